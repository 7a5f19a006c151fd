"""Bleeding, a minute and a wound at a time."""

from bot.rules.injury import wounds
from bot.rules.model import traits
from bot.rules.model.character import MINUTE, Character
from bot.rules.model.events import Modifier
from bot.rules.model.play import Play
from bot.rules.model.tables import FORD
from bot.rules.model.wound import Wound
from bot.text import Phrase, term


def minutes_owed(play: Play, wound: Wound) -> int:
    return (play.now - wound.bled_until) // MINUTE if wound.bleeding else 0


def next_to_roll(play: Play, character: Character) -> Wound | None:
    owing = [wound for wound in character.wounds if minutes_owed(play, wound) > 0]
    # Minutes are counted back from now, so wounds that began a few seconds apart still roll by number.
    return min(owing, key=lambda wound: (-minutes_owed(play, wound), wound.number), default=None)


def roll_minute(play: Play, victim: Character, wound: Wound) -> None:
    wound.bled_until += MINUTE
    # Ordinary bleeding is the base game's, in points. A bleeder is Carmer's, whose rules count in sizes.
    scale = 1 if wound.bleeding == "bleeding" else play.scale(victim)
    if traits.has(victim.sheet, "hemophilia"):
        lost = max(1, play.size(victim, wound.points)) * scale
        wounds.drain(play, victim, "blood", lost, term("trait", "Hemophilia"))
        return
    band = play.band(victim, wound)
    size = Modifier(Phrase("roll-wound-band", band=term("band", band)), FORD.bands[band].bleeding)
    check = play.roll_ht("bleeding", victim, [size], wound)
    if check.succeeded:
        wound.clotting += 1
        if check.outcome == "critical success" or wound.clotting >= (4 if wound.bleeding == "gusher" else 3):
            wounds.stop_bleeding(play, victim, wound)
        return
    wound.clotting = 0
    lost = 3 if check.outcome == "critical failure" else 1
    wounds.drain(play, victim, "blood", lost * scale, term("cause", "bleeding"))


def defies_bandage(patient: Character, wound: Wound) -> bool:
    return wound.bleeding in ("bleeder", "gusher") or (bool(wound.bleeding) and traits.has(patient.sheet, "hemophilia"))


def only_surgery_stops(patient: Character, wound: Wound) -> bool:
    inside = wound.kind == "stab" and patient.body.role(wound.place) in ("torso", "vitals", "groin")
    return inside and bool(wound.bleeding) and traits.has(patient.sheet, "hemophilia")
