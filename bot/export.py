"""The export file: a summary for other tools, and everything that a restore needs."""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from bot import documents
from bot.documents import ID_PATTERN, Damaged, Head
from bot.journal import RECORD_FORM, Record
from bot.names import fold
from bot.rules import Character, Play, Refusal, Ward, Wound, body, conditions, standing
from bot.rules.campaign import MAX_CHARACTERS
from bot.rules.character import MAX_WOUNDS
from bot.rules.clock import MAX_CLOCK, MAX_DAYS, MAX_RESTS
from bot.rules.tables import TRAITS, TREATMENT
from bot.rules.traits import spell_trait
from bot.rules.wards import MAX_WARDS
from bot.sheets.limits import MAX_BYTES, load_json
from bot.store import Entry
from bot.table import Table

FORMAT = 1
HISTORY_KEPT = 2000
_LONGEST_LIST = 2000  # of rolls due, cripplings and the like: far past any that play makes
_DUE_LISTED = 100
HISTORY_BYTES = MAX_BYTES // 2
_OPENING = re.compile(rb"[\xef\xbb\xbf\xff\xfe\x00\s]*\{")  # in UTF-8 or UTF-16, with or without a byte-order mark


@dataclass(slots=True)
class Past:
    user: Annotated[int, Field(ge=0, lt=2**63)]
    record: Record


@dataclass(slots=True)
class Saved:
    head: Head
    characters: Annotated[list[Character], Field(max_length=MAX_CHARACTERS)]
    wards: Annotated[list[Ward], Field(max_length=MAX_WARDS)]
    history: Annotated[list[Past], Field(max_length=HISTORY_KEPT)] = field(default_factory=list)  # oldest first


_SAVED_FORM = TypeAdapter(Saved)


def _wound_summary(play: Play, character: Character, wound: Wound) -> dict[str, Any]:
    profile = play.profile(character, wound)
    return {
        "location": wound.place,
        "type": wound.type,
        "points": wound.points,
        "band": play.band(character, wound),
        "bleeding": character.bleeds(wound),
        "name": profile.name and profile.name.lower(),
        "modifier": profile.modifier,
        "open": profile.open,
        "infection": profile.infection,
        "spread_to": wound.spread_to,
        "cause": wound.cause,
        "note": wound.note,
    }


def _character_summary(play: Play, character: Character) -> dict[str, Any]:
    sheet, now = character.sheet, standing(play, character)
    return {
        "st": sheet.st,
        "iq": sheet.iq,
        "ht": sheet.ht,
        "max_hp": play.edition.max_hp(sheet),
        "hp": None,
        "max_fp": sheet.max_fp,
        "fp": character.fp,
        "dr": {place: sheet.dr_at(place) for place in body.PLACES},
        "skills": sheet.skills,
        "spells": sheet.spells,
        "traits": [spell_trait(*trait) for trait in sheet.traits.items()],
        "conditions": now.conditions,
        "due": [kind for kind, count in now.due for _ in range(min(count, _DUE_LISTED))],
        "days_owed": now.days_owed,
        "crippled": conditions.crippled(play, character),
        "severed": character.severed,
        "lasting": ["permanent" if effect.permanent else "temporary" for effect in character.lasting],
        "sp": None,
        "mi": None,
        "rank": None,
        "penalty": 0,
        "npc": character.npc,
        "under_care": character.care is not None,
        "wounds": {str(wound.number): _wound_summary(play, character, wound) for wound in character.wounds},
    } | play.damage.summary(play, character)


def summary(table: Table) -> dict[str, Any]:
    settings = table.campaign.settings.model_dump()
    # Discord's ids are too long for the numbers of many JSON readers.
    ids = {key: settings[key] and str(settings[key]) for key in ("gm_role", "gm_channel")}
    return {
        "settings": settings | ids,
        "clock": table.campaign.clock,
        "characters": {each.name: _character_summary(table.play, each) for each in table.everyone()},
        "wards": {
            ward.name: {"patients": ward.patients, "dead": sum(ward.deaths), "convalescence": ward.convalescence}
            for ward in table.campaign.wards
        },
    }


def _dumps(value: object, *, canonical: bool = False) -> bytes:
    return json.dumps(value, ensure_ascii=canonical, sort_keys=canonical, separators=(",", ":")).encode()


def _checksum(campaign: object) -> str:
    """Of the values, so that a file may be indented or saved anew and still match."""
    return hashlib.sha256(_dumps(campaign, canonical=True)).hexdigest()


def write_export(table: Table, newest_first: list[Entry]) -> tuple[bytes, int]:
    """The file, and how many of the entries it covers."""
    state = Saved(table.head, table.everyone(), table.campaign.wards)
    campaign, facts = _SAVED_FORM.dump_python(state, mode="json", exclude_defaults=True), summary(table)
    room, history = min(HISTORY_BYTES, MAX_BYTES - len(_dumps([campaign, facts])) - 1000), []
    covered = 0
    for entry in newest_first:
        # Restored, an undone action would read as if it stood. The entry of its undo holds its record anyway.
        if entry.kind != "undone":
            room -= len(entry.record.encode()) + 50
            if room < 0:
                break
            with suppress(Damaged):  # one unreadable entry must not stand between a GM and their campaign
                documents.read(RECORD_FORM, entry.record)
                history.append({"user": entry.user, "record": json.loads(entry.record)})
        covered += 1
    campaign["history"] = history[::-1]
    file = {"format": FORMAT, "summary": facts, "campaign": campaign, "checksum": _checksum(campaign)}
    return _dumps(file), covered


def read_export(content: bytes) -> Saved:
    # Whatever does not even begin like an export is the wrong file, not a damaged one.
    file = load_json(content) if _OPENING.match(content) else None
    if not isinstance(file, dict) or type(file.get("format")) is not int or file["format"] < 1 or "summary" not in file:
        raise Refusal("That is not a Sawbones export. Send a file from /export; /character import takes sheets.")
    if file["format"] > FORMAT:
        raise Refusal("That export comes from a newer Sawbones. Whoever hosts this bot must update it first.")
    damaged = Refusal("That export is damaged or has been edited. Send the file just as /export gave it.")
    if file.get("checksum") != _checksum(file.get("campaign")):
        raise damaged
    try:
        saved = _SAVED_FORM.validate_json(_dumps(file.get("campaign"), canonical=True))
    except ValidationError as error:
        raise damaged from error
    if not _hangs_together(saved):
        raise damaged
    return saved


def _distinct(values: list[Any]) -> bool:
    return len(set(values)) == len(values)


def _hangs_together(saved: Saved) -> bool:
    return (
        _distinct([each.id for each in saved.characters])
        and _distinct([fold(each.name) for each in saved.characters])
        and _distinct([fold(ward.name) for ward in saved.wards])
        and saved.head.clock <= MAX_CLOCK
        and saved.head.house_cells.keys() <= TREATMENT.keys()
        and all(
            re.fullmatch(ID_PATTERN, each.id)
            and each.sheet.traits.keys() <= TRAITS.keys()
            and len(each.wounds) <= MAX_WOUNDS + 2
            and _distinct([wound.number for wound in each.wounds])
            and all(0 < wound.number <= each.last_wound and wound.points <= wound.peak for wound in each.wounds)
            and len(each.rests) <= MAX_RESTS
            and len(each.due) + len(each.cripplings) + len(each.losses) + len(each.lasting) <= _LONGEST_LIST
            and all(rest.days <= MAX_DAYS + 1 and rest.since <= saved.head.clock for rest in each.rests)
            and max(each.out_since or 0, each.mortal_since or 0) <= saved.head.clock
            and (each.care is None or each.care.doctor is not None or each.care.skill is not None)
            for each in saved.characters
        )
    )


def rehome(saved: Saved, ours: set[int]) -> Saved:
    """Forget a GM role or channel that is not among this server's ids."""
    settings = saved.head.settings
    foreign = {key: None for key in ("gm_role", "gm_channel") if getattr(settings, key) not in ours}
    return replace(saved, head=replace(saved.head, settings=settings.model_copy(update=foreign)))
