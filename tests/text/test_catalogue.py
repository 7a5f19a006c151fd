"""The code and the catalogue agree: no message is missing, unused, or short of an argument."""

import ast
import re
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from bot.cards import character_results, event_lines, headline, worst_news
from bot.datafiles import DATA
from bot.rules.model.events import What
from bot.rules.timeline.due import TIMERS
from bot.rules.timeline.timer import Timer
from bot.state.journal import Verb
from bot.text import ENGLISH, Phrase, keyed, listed, percent, say, term

ROOT = Path(__file__).parents[2]
SAYING = {"Phrase", "say", "Refusal", "NotUpToDate", "NoDayOwed"}


class Arguments(Visitor):
    def __init__(self, entry):
        self.names = set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


@cache
def entries(language="en"):
    files = sorted((DATA / "text" / language).glob("*.ftl"))
    parser = FluentParser(with_spans=False)
    return [(file.stem, entry) for file in files for entry in parser.parse(file.read_text("utf-8")).body]


@cache
def messages(language="en"):
    """Each message's arguments, by its id."""
    return {each.id.name: Arguments(each).names for _, each in entries(language) if isinstance(each, ftl.Message)}


@cache
def source():
    files = [file for folder in ("bot", "cogs") for file in (ROOT / folder).rglob("*.py")]
    return [(file.name, node) for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]


def calls(*names):
    for file, node in source():
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names and node.args:
            yield f"{file}:{node.lineno}", node


def test_every_file_parses_and_holds_only_its_own_ids_once():
    assert not [each.content for _, each in entries() if isinstance(each, ftl.Junk)]
    ids = [(file, each.id.name) for file, each in entries() if isinstance(each, ftl.Message)]
    assert not [id for file, id in ids if id.partition("-")[0] != file]
    assert len(ids) == len(messages())


def test_every_message_that_the_code_names_is_there_and_gets_its_arguments():
    faults = []
    for where, call in calls(*SAYING):
        first = call.args[0]
        given = {each.arg for each in call.keywords}
        for choice in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
            if isinstance(choice, ast.Constant):
                wanted = messages().get(choice.value)
                if wanted is None or (None not in given and wanted - given):
                    faults.append(f"{where} {choice.value}")
    assert not faults


def test_every_message_is_used():
    literals = {node.value for _, node in source() if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    in_data = "".join(file.read_text("utf-8") for file in DATA.rglob("*.toml"))
    referred = "".join(file.read_text("utf-8") for file in (DATA / "text" / "en").glob("*.ftl"))
    literals |= {*re.findall(r"[a-z0-9-]+", in_data), *re.findall(r"\{ ([a-z][a-z0-9-]+) \}", referred)}
    families = [getattr(call.args[0], "value", None) for _, call in calls("keyed")]
    families += [f"term-{call.args[0].value}" for _, call in calls("term") if isinstance(call.args[0], ast.Constant)]
    built = (
        "command-",
        "term-place-",
        "place-name-",
        "place-plan-",
        *(f"{family}-" for family in families if isinstance(family, str)),
    )
    assert not [id for id in messages() if id not in literals and not id.startswith(built)]


ROLLED = [timer.kind for timer in TIMERS if type(timer).roll is not Timer.roll]
# These are due from the moment that they are called for, so they are never ahead.
AT_ONCE = {"death", "knockdown", "knockback", "consciousness", "stun", "lasting"}
SEEN = {"seen dead", "seen dying"}  # told by the word for that state
FAMILIES = {
    "notice": set(get_args(What)) - event_lines.SILENT,
    "headline-topic": get_args(Verb),
    "headline-news": {*worst_news.BAD, *character_results.NEWS, *character_results.CORRECTIONS, *headline.OF_EVERYONE}
    - SEEN,
    "term-roll": ROLLED,
    "status-coming": {timer.kind for timer in TIMERS if type(timer).next_at is not Timer.next_at} - AT_ONCE,
    "term-danger": [timer.kind for timer in TIMERS if type(timer).endangers is not Timer.endangers],
}


@pytest.mark.parametrize("family", FAMILIES)
def test_every_keyword_has_its_words(family):
    assert FAMILIES[family]
    assert not [keyword for keyword in FAMILIES[family] if not ENGLISH.has(keyed(family, keyword))]


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        (Phrase("unit-days", count=1), "1 day"),
        (Phrase("unit-days", count=1000), "1,000 days"),
        (Phrase("card-total", current=-3, maximum=12, unit=term("score", "hp")), "−3 of 12 HP"),
        (listed(["{ $a }", term("place", "left arm"), 3], "or"), "{ $a }, left arm or 3"),
        (term("damage", "pi++"), "huge piercing"),
        (percent(0.5), "50.0%"),
        (percent(0.9999), "over 99.9%"),
    ],
)
def test_a_phrase_becomes_text(phrase, text):
    assert say(phrase) == str(phrase) == text


def test_a_list_too_long_for_fluent_is_cut_short():
    assert say(listed(["x" * 100] * 200)).endswith("… and " + "x" * 100)
