"""What the fork server of `warm` loads once, and what each of its children then does."""

import gc
import io
import os
import re
import runpy
import sys
from pathlib import Path

from bot.__main__ import main
from bot.gateway.client import Sawbones
from bot.rules import parse_damage
from bot.state.schema import Schema
from bot.text import LANGUAGES

for language in LANGUAGES.values():
    for file in language.folder.glob("*.ftl"):
        for message in re.findall(r"^(\w[\w-]*) =", file.read_text(encoding="utf-8"), flags=re.M):
            language.grammar(message, {})  # which parses and compiles it
    language.forget_files = lambda: None  # or each child would parse them again
_ADAPTERS = [each.adapter for each in gc.get_objects() if type(each) is Schema]  # each is built when first wanted
parse_damage("1 cr")  # and so is the grammar
gc.freeze()  # or each child's collector would touch, and so copy, every page


async def _at_once(bot, shard_id, *, initial):
    """discord.py waits 5 seconds before any session but the first, for a limit that the loopback Discord lacks."""


Sawbones.before_identify_hook = _at_once


def sawbones(arguments, first, typed, home, env, log):
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output, stream.fileno())
    os.chdir(home)
    os.environ.clear()
    os.environ.update(env)
    runpy.run_path(str(Path(env["PYTHONPATH"]) / "sitecustomize.py"))  # as a new interpreter would
    sys.argv, sys.stdin = ["sawbones", *arguments], io.StringIO(typed)
    exec(first, {})
    main()
