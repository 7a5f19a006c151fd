"""A button is about one thing in one state. Its id carries a stamp of that state, and a press checks it.

A stamp is made only of what the button's readers may know. Buttons without one say what they do in any state.
"""

import zlib
from collections.abc import Callable, Sequence

from bot.rules import Character, Healer, Refusal, Wound, due
from bot.rules.refusal import NotUpToDate
from bot.table import Table

Arguments = Sequence[str | int | None]


def _wounds(patient: Character, number: int | None) -> list[Wound]:
    return [wound for wound in patient.wounds if number in (None, wound.number)]


def _healer(table: Table, key: str | None) -> object:
    healer = table.roster.get(key) if key else None
    if healer is None or healer.npc:
        return key
    return healer.sheet.iq, sorted(healer.sheet.skills.items()), Healer(healer).modifiers(table.play)


def _mark(wound: Wound) -> object:
    """What would make first aid another procedure. Ordinary bleeding does not, so a bandage may come first."""
    return wound.bleeding in ("bleeder", "gusher"), wound.shock_treated


def _treatment(table: Table, patient: Character, number: int | None, medic: str | None, *_: object) -> object:
    if patient.npc:
        return [wound.number for wound in _wounds(patient, number)], _healer(table, medic)
    states = [
        (each.number, each.points, each.drift, each.aided, each.infection == "infected", each.reach, _mark(each))
        for each in _wounds(patient, number)
    ]
    settings = table.campaign.settings
    rules = (settings.tl, settings.first_aid, settings.healing, settings.edition)
    return states, table.play.depth(patient), table.play.scale(patient), rules, _healer(table, medic)


def _advised(table: Table, patient: Character, medic: str | None, *_: object) -> object:
    return _treatment(table, patient, None, medic)


def _stabilizing(table: Table, patient: Character, _: None, surgeon: str | None, *__: object) -> object:
    return patient.operations, patient.injury, _healer(table, surgeon)


def _awaiting(table: Table, patient: Character) -> object:
    return [(wound.number, wound.points, wound.drift) for wound in patient.awaiting]


def _days(table: Table, patient: Character) -> object:
    infected = [(wound.number, wound.drift) for wound in patient.wounds if wound.infection == "infected"]
    return due.days_owed(patient), infected


def _wording(table: Table, patient: Character, number: int) -> object:
    return [effect.text for effect in patient.lasting if effect.wound == number]


def _condition(table: Table, patient: Character, _: str) -> object:
    return patient.dead, patient.last_wound, table.campaign.clock


# By verb. Each takes the character whom the button names first, and then its other arguments.
_OF_A_CHARACTER: dict[str, Callable[..., object]] = {
    "aid": _treatment,
    "advised": _advised,
    "treat": _treatment,
    "cauterize": _treatment,
    "amputate": _treatment,
    "stabilize": _stabilizing,
    "announce": _awaiting,
    "speak": _awaiting,
    "overrule": _awaiting,
    "heal": _days,
    "word": _wording,
    "lift": _condition,
}
_OF_THE_CLOCK = ("rest", "everyone", "peace")


def stamp(table: Table, verb: str, args: Arguments) -> str:
    state: object
    if verb in _OF_THE_CLOCK:
        state = table.campaign.clock
    elif verb in _OF_A_CHARACTER and (character := table.roster.get(str(args[0]))):
        state = _OF_A_CHARACTER[verb](table, character, *args[1:])
    else:
        return ""
    return f"{zlib.crc32(repr(state).encode()):x}"


def must_hold(verb: str, args: Arguments, stamped: str, table: Table) -> None:
    now = stamp(table, verb, args)
    if now in (stamped, ""):  # with its character gone, the action has the better refusal
        return
    words = "Things have changed since that button was posted, so nothing was done. /status has what can be done now."
    if verb == "heal":
        raise NotUpToDate(words, str(args[0]))
    raise Refusal(words)
