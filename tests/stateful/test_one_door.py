"""`rules/model/secrets.py` says who may know what. These read the source for a module that decides for itself."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
MARKS = ("hidden", "secret", "veiled")

# Each only hands the mark on, or shows it to someone who may know it. Anything else asks a `Viewer`.
SHOWN = {
    "bot/cards/report.py: story.hidden",
    "bot/cards/status.py: view.hidden",
    "bot/views/afflictions.py: each.hidden",
    "bot/views/afflictions.py: each.veiled",
    "bot/views/afflictions.py: wound.veiled",
    "bot/views/history.py: each.hidden",
    "bot/views/next_steps.py: wound.veiled",
    "bot/views/sheet.py: character.hidden",
    "bot/views/status.py: character.hidden",
}


def nodes(kind, *folders):
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    trees = {file.relative_to(ROOT).as_posix(): ast.parse(file.read_text("utf-8")) for file in files}
    found = [(name, node) for name, tree in trees.items() for node in ast.walk(tree) if isinstance(node, kind)]
    assert found
    return found


def reads(attributes, *folders):
    return {f"{name}: {ast.unparse(node)}" for name, node in nodes(ast.Attribute, *folders) if node.attr in attributes}


def test_nothing_that_draws_asks_who_is_an_npc_or_a_gm():
    assert not reads(("npc", "gm", "awaiting"), "bot/cards", "bot/pictures", "cogs")


def test_nothing_that_answers_goes_by_the_marks_of_a_secret():
    assert reads(MARKS, "bot/views", "bot/cards", "bot/pictures", "bot/gateway", "cogs") == SHOWN


def test_a_view_does_not_look_behind_its_viewer():
    assert not [each for each in reads(("gm",), "bot/views") if each.endswith("viewer.gm")]


def test_nothing_is_made_secret_or_private_by_asking_who_is_an_npc():
    given = nodes(ast.keyword, "bot/rules", "bot/engine", "bot/views")
    secrecy = [f"{name}: {ast.unparse(node)}" for name, node in given if node.arg in ("secret", "private")]
    assert secrecy
    assert not [each for each in secrecy if ".npc" in each]
