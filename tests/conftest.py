"""Costs that every test would otherwise pay."""

import gc
import os
import sys
from collections import defaultdict

import pytest

# Where an image forbids bytecode, each process that a test starts would compile every library again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

gc.set_threshold(500_000)  # The default spends a sixth of the run searching the libraries and the catalogue.

SLOW_FOLDERS = ["demo", "stateful", "process", "cogs"]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One to a core, and one more, since the tests of real processes mostly wait."""
    return 1 + (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count())


def pytest_collection_modifyitems(items):
    """Each slow folder is spread evenly through the run, or several workers would wait on real processes at once.

    The last tenth is left to the others, so that the run does not end with one core at work.
    """
    folders = defaultdict(dict)
    for item in items:
        folders[next((each for each in SLOW_FOLDERS if each in item.nodeid.split("/")), None)][item.path] = None
    places = {}
    for folder, files in folders.items():
        end = 0.9 if folder else 1
        places |= {file: end * number / len(files) for number, file in enumerate(files)}
    items.sort(key=lambda item: (places[item.path], item.path))
    gc.freeze()


def pytest_runtest_logfinish():
    """Between tests their bots are garbage, so each is searched once. What outlives a test is a cache, and stays."""
    if gc.get_count()[0] > 10_000:
        gc.collect()
        gc.freeze()
