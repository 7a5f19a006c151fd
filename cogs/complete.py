"""Autocomplete. It only suggests: whatever arrives is checked like anything typed.

A client may send a text option's label instead of its value. So each label is its value, perhaps with a description
in brackets that the option's reader passes over.
"""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any, TypeVar, cast

import discord
from discord.app_commands import Choice

from bot import access, groups, names
from bot.cards.text import clip
from bot.cards.wound_lines import wound_choice
from bot.client import Sawbones
from bot.desk import request_of
from bot.rules import Character, Refusal, Wound, body, spells
from bot.rules.tables import FORD
from bot.store import StoreUnavailable
from bot.table import Table

V = TypeVar("V", str, int)
Completer = Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[Any]]]]
_MOST, _MOBS_AT, _LONGEST = 25, 20, 100
_SQUARE = str.maketrans("()", "[]")


def _matching(offers: Iterable[tuple[str, V]], typed: str) -> list[Choice[V]]:
    """Those that start with what was typed, then those that contain it."""
    key = names.fold(str(typed))
    found = [(names.fold(label).removeprefix("#").find(key.removeprefix("#")), label, value) for label, value in offers]
    ranked = sorted((each for each in found if each[0] >= 0), key=lambda each: each[0] > 0)
    fitting = [(label, value) for _, label, value in ranked if len(str(value)) <= _LONGEST][:_MOST]
    # A label cut short would mean something else, or nothing.
    return [Choice(name=label if len(label) <= _LONGEST else str(value), value=value) for label, value in fitting]


def _from_table(offer: Callable[[Table, Any, str], Iterable[tuple[str, V]]]) -> Completer:
    async def complete(interaction: discord.Interaction, current: str) -> list[Choice[V]]:
        try:
            table = await cast(Sawbones, interaction.client).engine.look(request_of(interaction))
            return _matching(offer(table, interaction.namespace, str(current)), current)
        except (Refusal, StoreUnavailable):
            return []

    # discord.py takes a function with a dotted name for a method, and would pass it a cog.
    complete.__qualname__ = complete.__name__
    return complete


def _names(table: Table) -> list[str]:
    seats = [seat for _, seat in table.papers.seats.values()]
    seats.sort(key=lambda seat: (seat.player != table.caller.user, seat.player is None, names.in_order(seat.name)))
    return [seat.name for seat in seats]


@_from_table
def character(table: Table, given: Any, typed: str) -> Iterable[tuple[str, str]]:
    return [(name, name) for name in _names(table)]


def _mobs(table: Table, among: list[str]) -> list[tuple[str, str]]:
    """Those whose members are all among these names."""
    bases = dict.fromkeys(name.rpartition(" ")[0] for name in among if name.rpartition(" ")[2].isdecimal())
    offers = []
    for base in filter(None, bases):
        members = {seat.name for seat in access.mob(table, names.fold(base))}
        offer = (f"{base}* (all {len(members)})", f"{base}*")
        is_a_name = any(names.fold(text) in table.papers.seats for text in offer)
        if len(members) > 1 and members.issubset(among) and not is_a_name:
            offers.append(offer)
    return offers


def _names_and_mobs(table: Table, among: list[str]) -> list[tuple[str, str]]:
    offers = [(name, name) for name in among]
    # After the names, since one target is the usual thing, but not so far down that a large mob crowds itself out.
    offers[_MOBS_AT:_MOBS_AT] = _mobs(table, among)
    return offers


@_from_table
def group(table: Table, given: Any, typed: str) -> Iterable[tuple[str, str]]:
    """Characters and whole mobs, and after a comma, those who are not yet in the list."""
    everyone = _names(table)
    offers = _names_and_mobs(table, everyone)
    earlier, _, last = typed.rpartition(",")
    try:
        listed = {seat.name for seat in groups.read(table.papers.seats, earlier).members}
    except Refusal:
        return offers
    lead = typed.removesuffix(last.lstrip())
    others = _names_and_mobs(table, [name for name in everyone if name not in listed])
    return [*offers, *((lead + label, lead + value) for label, value in others)]


def _patient(table: Table, given: Any) -> Character:
    """Read as the command will read it, whether it holds a value, a label or a list."""
    patient, *others = access.several(table, given.patient or given.character or given.target)
    if others:
        raise Refusal("A wound belongs to one character.")
    return patient


def _described(table: Table, patient: Character, wounds: Iterable[Wound]) -> list[tuple[str, int]]:
    return [(wound_choice(table.play, patient, wound, table.gm), wound.number) for wound in wounds]


def _described_as_text(table: Table, patient: Character, wounds: Iterable[Wound]) -> list[tuple[str, str]]:
    offers = []
    for label, number in _described(table, patient, wounds):
        description = label.removeprefix(f"#{number} ").translate(_SQUARE)
        offers.append((clip(f"#{number} ({description}", _LONGEST - 1) + ")", str(number)))
    return offers


@_from_table
def wound(table: Table, given: Any, typed: str) -> Iterable[tuple[str, int]]:
    patient = _patient(table, given)
    return _described(table, patient, patient.wounds)


@_from_table
def infected_wound(table: Table, given: Any, typed: str) -> Iterable[tuple[str, int]]:
    patient = _patient(table, given)
    return _described(table, patient, (each for each in patient.wounds if each.infection and table.gm))


@_from_table
def spell_wound(table: Table, given: Any, typed: str) -> Iterable[tuple[str, str]]:
    patient = _patient(table, given)
    # Which of an NPC's wounds a spell can reach would tell a player their sizes.
    unfiltered = given.spell not in FORD.spells or access.screened(table, patient)
    reached = [
        each for each in patient.wounds if unfiltered or spells.can_reach(table.play, patient, each, given.spell)
    ]
    offers = _described_as_text(table, patient, reached)
    if not unfiltered and FORD.spells[given.spell].shared and len(offers) > 1:
        numbers = " ".join(number for _, number in offers)
        offers.append((f"{numbers} (shared, in that order)", numbers))
    return offers


@_from_table
def psi_wound(table: Table, given: Any, typed: str) -> Iterable[tuple[str, str]]:
    patient = _patient(table, given)
    each = _described_as_text(table, patient, patient.wounds)
    return [("Superficial (all such wounds together)", "superficial"), *each]


@_from_table
def ward(table: Table, given: Any, typed: str) -> Iterable[tuple[str, str]]:
    return [(each.name, each.name) for each in table.campaign.wards]


@_from_table
def campaign(table: Table, given: Any, typed: str) -> Iterable[tuple[str, str]]:
    return [(name, name) for name, _ in access.channel_campaigns(table).values() if table.gm]


async def location(interaction: discord.Interaction, current: str) -> list[Choice[Any]]:
    return _matching(((place, place) for place in (body.RANDOM, body.WHOLE_BODY, *body.PLACES)), current)


async def part(interaction: discord.Interaction, current: str) -> list[Choice[Any]]:
    return _matching(((place, place) for place in body.PLACES if body.kind_of(place) in body.PAIRED), current)
