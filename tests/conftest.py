"""Costs that every test would otherwise pay."""

import gc
import os
import sys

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
    """The slow folders go first, so that the run does not end with one core at work.

    They take turns, a file each, or every worker would be waiting on a real process at once.
    """
    turns = {}
    for folder in SLOW_FOLDERS:
        files = dict.fromkeys(item.path for item in items if folder in item.nodeid.split("/"))
        turns |= {file: turn for turn, file in enumerate(files)}
    items.sort(key=lambda item: turns.get(item.path, len(turns)))
    gc.freeze()


def pytest_runtest_logfinish():
    """Between tests their bots are garbage, so each is searched once. What outlives a test is a cache, and stays."""
    if gc.get_count()[0] > 10_000:
        gc.collect(1)
