"""The boxes of a form about one character: what they offer for that character, and how their numbers are read."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from bot.cards.wounds import wound_choice
from bot.engine import access, weapon_names
from bot.engine.action import Action
from bot.engine.actions.afflict import (
    ailment_name,
    names_on,
)
from bot.engine.context import Context
from bot.gateway.forms import MAX_CHOICES, Box, Form
from bot.gateway.input_limits import MODIFIER, WOUND_NUMBER
from bot.rules import Character, Refusal
from bot.rules.model.bounds import MAX_NAME
from bot.rules.model.sheet import MAX_DAMAGE_TEXT
from bot.rules.treatment.other_spells import SPELLS
from bot.text import Phrase, keyed, quoted, term, verbatim
from bot.views import autocomplete
from bot.views.buttons import short
from bot.views.status_menu import healers

Typed = Mapping[str, str]
Choices = Mapping[str, Phrase]

_WHOLE_NUMBER = re.compile(r"#?([-+]?) ?(\d{1,9})")


def text_box(key: str, most: int = MAX_DAMAGE_TEXT, *, required: bool = False, paragraph: bool = False) -> Box:
    label = Phrase(keyed("form-label", key))
    return Box(key, label, most, Phrase(keyed("form-example", key)), required, paragraph)


def menu_box(key: str, choices: Choices, *, required: bool = True) -> Box:
    return Box(key, Phrase(keyed("form-label", key)), MAX_NAME, required=required, choices=choices)


def number_in(typed: Typed, key: str, least: int, most: int) -> int | None:
    if not typed[key]:
        return None
    found = _WHOLE_NUMBER.fullmatch(typed[key].replace("−", "-"))
    number = int(found[1] + found[2]) if found else None
    if number is None or not least <= number <= most:
        label = Phrase(keyed("form-label", key))
        raise Refusal("form-number-unread", box=label, typed=quoted(typed[key]), least=least, most=most)
    return number


def modifier_in(typed: Typed) -> int | None:
    return number_in(typed, "modifier", *MODIFIER)


def wound_in(typed: Typed) -> int | None:
    return number_in(typed, "wound", *WOUND_NUMBER)


def _wounds(ctx: Context, character: Character) -> Choices:
    return {str(each.number): verbatim(wound_choice(each)) for each in autocomplete.all_wounds(ctx, character)}


def _spells(ctx: Context, character: Character) -> Choices:
    known = {spell for healer in healers(ctx) for spell in healer.sheet.spells}
    return {str(key): term("spell", row.name) for key, row in SPELLS.items() if row.name in known}


def _ailments(ctx: Context, character: Character) -> Choices:
    return {name: ailment_name(name) for name in names_on([character])}


def _weapons(ctx: Context, character: Character | None) -> Choices:
    return {name: verbatim(name) for name in weapon_names.usable(character)} if character else {}


def _targets(ctx: Context, attacker: Character) -> Choices:
    others = [each for each in ctx.copy.everyone() if each is not attacker and not each.dead]
    return {each.name: verbatim(each.name) for each in others if ctx.viewer.sees(each)}


# By a box's key. With none to choose from, or more than a menu holds, it is typed.
_CHOSEN_FROM: dict[str, Callable[[Context, Character], Choices]] = {
    "wound": _wounds,
    "spell": _spells,
    "ailment": _ailments,
    "target": _targets,
    "weapon": _weapons,
    "own-weapon": lambda ctx, _: _weapons(ctx, access.own(ctx)),
}


def _scores_now(ctx: Context, character: Character) -> Phrase:
    sheet = character.sheet
    hp = ctx.play.edition.max_hp(sheet)
    return Phrase("form-scores-now", st=sheet.st, dx=sheet.dx, iq=sheet.iq, ht=sheet.ht, hp=hp, fp=sheet.max_fp)


def _fitted(ctx: Context, character: Character, box: Box) -> Box:
    """What they now are is shown as the example, and not filled in, or sending it could undo a change made since."""
    if box.key == "scores":
        return replace(box, example=_scores_now(ctx, character))
    if box.key == "rename":
        return replace(box, example=verbatim(character.name))
    choices = _CHOSEN_FROM[box.key](ctx, character) if box.key in _CHOSEN_FROM else {}
    return replace(box, choices=choices) if 0 < len(choices) <= MAX_CHOICES else box


def form_about(
    verb: str, who: str, boxes: list[Box], action: Callable[[Typed], Action], control: str | None = None
) -> Form:
    """`control` is the refusal for anyone but their player or a GM, who would otherwise hear it only after typing."""
    title = keyed("form-title", verb)
    form = Form(Phrase(title, name=""), tuple(boxes), action, gm_only=False, repeats=True)

    def opening(ctx: Context) -> Form:
        character = access.controlled(ctx, who, control) if control else access.character(ctx, who)
        fitted = tuple(_fitted(ctx, character, box) for box in boxes)
        return replace(form, title=Phrase(title, name=short(character.name, 20)), boxes=fitted)

    return replace(form, opening=opening)


def gms_form_about(verb: str, who: str, boxes: list[Box], action: Callable[[Typed], Action]) -> Form:
    return replace(form_about(verb, who, boxes, action), gm_only=True)
