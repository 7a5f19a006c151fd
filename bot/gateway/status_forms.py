"""The forms that a character's status opens. Each makes the action of the command that it is named after."""

from collections.abc import Callable
from typing import cast, get_args

from bot.engine.action import Action
from bot.engine.actions.adjust import AdjustAction
from bot.engine.actions.afflict import (
    AfflictConditionAction,
    AfflictEndAction,
    AfflictHiddenAction,
    AfflictStartAction,
)
from bot.engine.actions.attack import AttackAction
from bot.engine.actions.cast import CastAction
from bot.engine.actions.check import CheckAction
from bot.engine.actions.fall import FallAction
from bot.engine.actions.fatigue import FatigueAction
from bot.engine.actions.infection import MAX_ANNOUNCEMENT, InfectionStartAction
from bot.engine.actions.potion import PotionAction
from bot.engine.actions.psi import PsiAction
from bot.engine.actions.rest import RestAction
from bot.engine.actions.surgery import Procedure, SurgeryAction
from bot.engine.actions.wound import WoundAction
from bot.gateway.form_boxes import (
    Typed,
    form_about,
    gms_form_about,
    menu_box,
    modifier_in,
    number_in,
    text_box,
    wound_in,
)
from bot.gateway.forms import Form
from bot.gateway.input_limits import DAYS, DR, FATIGUE, POOL, RANGE, WOUND_POINTS, YARDS_FALLEN
from bot.gateway.sheet_forms import SHEET_FORMS
from bot.rules.model.afflictions import AFFLICTIONS, ConditionName
from bot.rules.model.bounds import MAX_NAME, MAX_NOTE
from bot.rules.treatment.other_spells import SPELLS, AnySpell
from bot.rules.treatment.potions import POTIONS
from bot.text import Phrase, keyed, term


def _wound(who: str) -> Form:
    def action(typed: Typed) -> Action:
        return WoundAction(
            target=who,
            damage=typed["damage"],
            location=typed["location"] or None,
            dr=number_in(typed, "dr", *DR),
            note=typed["note"] or None,
        )

    boxes = [text_box("damage", required=True), text_box("location"), text_box("dr"), text_box("note", MAX_NOTE)]
    return form_about("wound", who, boxes, action, "gm-control-wound")


def _attack(typed: Typed, attacker: str | None, target: str, weapon: str) -> Action:
    return AttackAction(
        attacker=attacker,
        target=target,
        weapon=weapon or None,
        location=typed["location"] or None,
        range=number_in(typed, "range", *RANGE),
        modifier=modifier_in(typed) or 0,
    )


def _attack_by(who: str) -> Form:
    def action(typed: Typed) -> Action:
        return _attack(typed, who, typed["target"], typed["weapon"])

    boxes = [
        text_box("target", required=True),
        text_box("weapon"),
        text_box("location"),
        text_box("range"),
        text_box("modifier"),
    ]
    return form_about("attack-by", who, boxes, action, "fight-control")


def _attack_on(who: str) -> Form:
    def action(typed: Typed) -> Action:
        return _attack(typed, None, who, typed["own-weapon"])

    return form_about(
        "attack-on",
        who,
        [text_box("own-weapon"), text_box("location"), text_box("range"), text_box("modifier")],
        action,
    )


def _days(who: str) -> Form:
    def action(typed: Typed) -> Action:
        return RestAction(days=number_in(typed, "days", *DAYS) or 1)

    return form_about("days", who, [text_box("days", required=True)], action)


def _fall(who: str) -> Form:
    def action(typed: Typed) -> Action:
        return FallAction(target=who, yards=number_in(typed, "yards", *YARDS_FALLEN))

    return form_about("fall", who, [text_box("yards", required=True)], action, "gm-control-wound")


def _check(who: str) -> Form:
    def action(typed: Typed) -> Action:
        return CheckAction(character=who, against=typed["against"], modifier=modifier_in(typed))

    return form_about(
        "check", who, [text_box("against", required=True), text_box("modifier")], action, "gm-control-roll"
    )


def _fatigue(who: str) -> Form:
    def action(typed: Typed) -> Action:
        return FatigueAction(character=who, points=number_in(typed, "fatigue", *FATIGUE) or 0)

    return form_about("fatigue", who, [text_box("fatigue", required=True)], action, "gm-control-edit")


def _potion(who: str) -> Form:
    def action(typed: Typed) -> Action:
        kind = next((each for each in POTIONS if each == typed["potion"]), None)
        return PotionAction(patient=who, potion=kind, amount=typed["amount"] or None, wound=wound_in(typed))

    kinds = {str(kind): Phrase(keyed("choice-kind", kind)) for kind in POTIONS}
    return form_about(
        "potion", who, [menu_box("potion", kinds, required=False), text_box("amount"), text_box("wound")], action
    )


def _cast(who: str) -> Form:
    def action(typed: Typed) -> Action:
        return CastAction(
            spell=cast(AnySpell, typed["spell"]),
            patient=who,
            energy=number_in(typed, "energy", *POOL),
            wound=typed["wound"] or None,
            location=typed["part"] or None,
            modifier=modifier_in(typed),
        )

    spells = {str(key): term("spell", row.name) for key, row in SPELLS.items()}
    boxes = [menu_box("spell", spells), text_box("energy"), text_box("wound"), text_box("part"), text_box("modifier")]
    return form_about("cast", who, boxes, action)


def _psi(who: str) -> Form:
    def action(typed: Typed) -> Action:
        points = number_in(typed, "healed", *POOL)
        return PsiAction(patient=who, wound=typed["wound"] or None, points=points, modifier=modifier_in(typed))

    return form_about("psi", who, [text_box("wound"), text_box("healed"), text_box("modifier")], action)


def _surgery(who: str) -> Form:
    def action(typed: Typed) -> Action:
        return SurgeryAction(
            patient=who,
            procedure=cast(Procedure, typed["procedure"]),
            wound=wound_in(typed),
            location=typed["part"] or None,
            modifier=modifier_in(typed),
        )

    procedures = {each: Phrase(keyed("choice-procedure", each)) for each in get_args(Procedure)}
    boxes = [menu_box("procedure", procedures), text_box("wound"), text_box("part"), text_box("modifier")]
    return form_about("surgery", who, boxes, action)


def _infect(who: str) -> Form:
    def action(typed: Typed) -> Action:
        return InfectionStartAction(character=who, wound=wound_in(typed) or 0, text=typed["announcement"])

    boxes = [text_box("wound", required=True), text_box("announcement", MAX_ANNOUNCEMENT, paragraph=True)]
    return gms_form_about("infect", who, boxes, action)


def _adjust(who: str) -> Form:
    def action(typed: Typed) -> Action:
        return AdjustAction(
            character=who,
            wound=wound_in(typed),
            points=number_in(typed, "points", *WOUND_POINTS),
            location=typed["place"] or None,
            move_to=typed["owner"] or None,
        )

    boxes = [text_box("wound"), text_box("points"), text_box("place"), text_box("owner", MAX_NAME)]
    return gms_form_about("adjust", who, boxes, action)


def _afflict(who: str) -> Form:
    def action(typed: Typed) -> Action:
        how = AfflictHiddenAction if typed["told"] == "hidden" else AfflictStartAction
        return how(target=who, preset=typed["affliction"])

    presets = {name: term("exposure", name) for name in AFFLICTIONS}
    told = {"open": Phrase("form-told-open"), "hidden": Phrase("form-told-hidden")}
    return gms_form_about("afflict", who, [menu_box("affliction", presets), menu_box("told", told)], action)


def _condition(who: str) -> Form:
    def action(typed: Typed) -> Action:
        condition = cast(ConditionName, typed["condition"])
        return AfflictConditionAction(target=who, condition=condition, lasts=typed["lasts"] or None)

    conditions = {name: term("condition", name) for name in get_args(ConditionName)}
    return gms_form_about("condition", who, [menu_box("condition", conditions), text_box("lasts")], action)


def _relieve(who: str) -> Form:
    def action(typed: Typed) -> Action:
        return AfflictEndAction(target=who, name=typed["ailment"])

    return gms_form_about("relieve", who, [text_box("ailment", required=True)], action)


# By the verb of the button, whose one argument is the character.
FORMS: dict[str, Callable[[str], Form]] = {
    **SHEET_FORMS,
    "wound": _wound,
    "attack-by": _attack_by,
    "attack-on": _attack_on,
    "days": _days,
    "fall": _fall,
    "check": _check,
    "fatigue": _fatigue,
    "potion": _potion,
    "cast": _cast,
    "psi": _psi,
    "surgery": _surgery,
    "infect": _infect,
    "adjust": _adjust,
    "afflict": _afflict,
    "condition": _condition,
    "relieve": _relieve,
}
