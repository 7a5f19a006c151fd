"""The forms that change or copy a character's sheet. Each makes the action of a /character command."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast, get_args

from bot.engine.action import Action
from bot.engine.actions.character_copy import CharacterCopyAction
from bot.engine.actions.character_edit import CharacterEditAction
from bot.engine.actions.character_equip import CharacterEquipAction
from bot.engine.actions.character_forms import FIGURES, read_count, read_figures
from bot.engine.sheet_options.edits import PsiReach, SheetEdits
from bot.engine.sheet_options.equipment import Equipment, Kit
from bot.gateway.form_boxes import (
    Typed,
    form_about,
    gms_form_about,
    menu_box,
    number_in,
    text_box,
)
from bot.gateway.forms import Box, Form
from bot.gateway.input_limits import LEVEL, MAX_LIST, MAX_LONG_LIST
from bot.gateway.setup import sheet_edits
from bot.rules.model.body.place_names import body_name
from bot.rules.model.body.plans import PLAN_NAMES
from bot.rules.model.bounds import MAX_NAME
from bot.text import Phrase, keyed

_AN_ID = 20


def _edit(who: str) -> Form:
    def action(typed: Typed) -> Action:
        edits = replace(sheet_edits(typed), armour=typed["armour"] or None, spells=typed["spells"] or None)
        return CharacterEditAction(name=who, edits=edits, rename=typed["rename"] or None)

    lists = [text_box(key, MAX_LIST) for key in ("armour", "traits", "spells")]
    return form_about(
        "edit", who, [text_box("scores"), *lists, text_box("rename", MAX_NAME)], action, "gm-control-edit"
    )


def _equip(who: str) -> Form:
    def action(typed: Typed) -> Action:
        figures = read_figures(typed["figures"], FIGURES)
        whole = {name: int(level) for name, level in figures.items()}
        equipment = Equipment(
            weapons=typed["weapons"], skills=typed["skills"], drop=typed["drop"], speed=figures.get("speed"),
            move=whole.get("move"), dodge=whole.get("dodge"), will=whole.get("will"), per=whole.get("per"),
            sm=whole.get("sm"), parry=whole.get("parry"), block=whole.get("block"),
            kit=cast(Kit | None, number_in(typed, "kit", 0, 2)),
        )  # fmt: skip
        return CharacterEquipAction(name=who, equipment=equipment)

    lists = [text_box(key, MAX_LONG_LIST, paragraph=True) for key in ("weapons", "skills")]
    kits = {str(kit): Phrase("figure-kit-value", kit=kit) if kit else Phrase("form-kit-none") for kit in get_args(Kit)}
    boxes = [*lists, text_box("drop", MAX_LIST), text_box("figures"), menu_box("kit", kits, required=False)]
    return form_about("equip", who, boxes, action, "gm-control-edit")


def _body(who: str) -> Form:
    def action(typed: Typed) -> Action:
        edits = SheetEdits(body=typed["body"] or None, thrust=typed["thrust"] or None, swing=typed["swing"] or None)
        return CharacterEditAction(name=who, edits=edits)

    plans = {name: body_name(name) for name in PLAN_NAMES}
    boxes = [menu_box("body", plans, required=False), text_box("thrust"), text_box("swing")]
    return form_about("body", who, boxes, action, "gm-control-edit")


def _power(who: str) -> Form:
    def action(typed: Typed) -> Action:
        edits = SheetEdits(
            psi=cast(PsiReach | None, typed["reach"] or None),
            psi_skill=number_in(typed, "psi-skill", *LEVEL),
            psi_power=number_in(typed, "psi-power", *LEVEL),
            empathic=typed["empathic"] == "yes" if typed["empathic"] else None,
        )
        return CharacterEditAction(name=who, edits=edits)

    reaches = {each: Phrase(keyed("choice-psi", each)) for each in get_args(PsiReach)}
    answers = {"yes": Phrase("form-yes"), "no": Phrase("form-no")}
    levels = [text_box("psi-skill"), text_box("psi-power")]
    boxes = [menu_box("reach", reaches, required=False), *levels, menu_box("empathic", answers, required=False)]
    return form_about("power", who, boxes, action, "gm-control-edit")


def _player(who: str) -> Form:
    def action(typed: Typed) -> Action:
        return CharacterEditAction(name=who, player=int(typed["player"]))

    return gms_form_about("player", who, [Box("player", Phrase("form-label-player"), _AN_ID, member=True)], action)


def _copy(who: str) -> Form:
    def action(typed: Typed) -> Action:
        return CharacterCopyAction(name=who, called=typed["called"] or None, count=read_count(typed["count"]))

    return gms_form_about("copy", who, [text_box("count"), text_box("called", MAX_NAME)], action)


SHEET_FORMS: dict[str, Callable[[str], Form]] = {
    "edit": _edit,
    "equip": _equip,
    "body": _body,
    "power": _power,
    "player": _player,
    "copy": _copy,
}
