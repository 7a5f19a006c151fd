"""Which side is meant, when a treatment names a place and no side."""

from collections.abc import Callable

from bot.rules.model.body.place_names import place_name
from bot.rules.model.body.places import named, no_one_place, read_place
from bot.rules.model.character import Character
from bot.rules.model.refusal import Refusal
from bot.text import listed, quoted


def hurt_place(patient: Character, typed: str, is_hurt: Callable[[str], bool]) -> str:
    """A blow falls on the right side. A treatment goes to the one that is hurt, and never guesses."""
    body = patient.body
    if typed in body or no_one_place(typed):
        return read_place(body, typed, patient.name)
    places = named(body, typed, patient.name).places
    hurt = list(filter(is_hurt, places))
    meant = hurt or places
    if len(meant) == 1:
        return meant[0]
    choices = listed(map(place_name, meant), "or")
    raise Refusal("action-which-side", name=patient.name, typed=quoted(typed), hurt=len(hurt), places=choices)
