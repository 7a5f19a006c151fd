"""The rule systems plug in by protocols, so nothing that serves all of them may know one by name."""

import ast
from pathlib import Path

import pytest

from bot.rules.systems.registry import DAMAGE_MODELS, EDITIONS, HEALING_MODELS

ROOT = Path(__file__).parents[2]
SLOTS = {"damage", "healing", "edition"}
NAMES = {*DAMAGE_MODELS, *HEALING_MODELS, *EDITIONS}
MODELS = [*DAMAGE_MODELS.values(), *EDITIONS.values()]
MODELS += [part for each in HEALING_MODELS.values() for part in (each.mending, each.course)]
CLASSES = {type(model).__name__ for model in MODELS}
PATTERNS = ("cogs/*.py", "bot/cards/*.py", "bot/views/*.py", "bot/engine/actions/**/*.py", "bot/rules/systems/[cf]*.py")


def chooses(node):
    """Whether an expression looks at which system is in play: its setting, its title or its unit."""
    for each in ast.walk(node):
        match each:
            case ast.Attribute(ast.Name("settings") | ast.Attribute(attr="settings"), attr) if attr in SLOTS:
                return True
            case ast.Attribute(ast.Attribute(attr=slot), "title" | "unit" | "__class__") if slot in SLOTS:
                return True
    return False


def offences(source):
    tree = ast.parse(source)
    own = {node.name for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
    # `hp` is also a figure on the sheet, so it counts only where something is compared with it.
    for node in ast.walk(tree):
        match node:
            case ast.Constant(str(text)) if text in NAMES - {"hp"}:
                yield node.lineno
            case ast.Name(name) | ast.Attribute(attr=name) | ast.alias(name) if name in CLASSES - own:
                yield node.lineno
            case ast.Compare() if any(getattr(each, "value", None) in ("hp", "HP", "SP") for each in ast.walk(node)):
                yield node.lineno
            case ast.Compare() | ast.Subscript() if chooses(getattr(node, "slice", node)):
                yield node.lineno
            case ast.Match(subject) if chooses(subject):
                yield node.lineno


@pytest.mark.parametrize("pattern", PATTERNS)
def test_no_system_is_named_or_branched_on(pattern):
    files = [file for file in ROOT.glob(pattern) if file.name != "help.py"]  # a system has a page of the manual
    assert files
    assert not [f"{file.name}:{line}" for file in files for line in offences(file.read_text(encoding="utf-8"))]


@pytest.mark.parametrize(
    "source",
    [
        "x = 'severity'",
        "if name == 'hp': pass",
        "if play.settings.healing != usual: pass",
        "x = WORDS[settings.edition]",
        "match play.damage.unit:\n    case _: pass",
        "from bot.rules.ford import NaturalRecovery",
        "isinstance(play.damage, severity.Severity)",
    ],
)
def test_the_search_finds_each_way_of_doing_it(source):
    assert list(offences(source))
