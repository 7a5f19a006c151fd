"""Bleeding that a bandage, or even first aid, cannot stop."""

from bot.rules.model import traits
from bot.rules.model.character import Character
from bot.rules.model.wound import Wound


def defies_bandage(patient: Character, wound: Wound) -> bool:
    return wound.bleeding in ("bleeder", "gusher") or (bool(wound.bleeding) and traits.has(patient.sheet, "hemophilia"))


def only_surgery_stops(patient: Character, wound: Wound) -> bool:
    inside = wound.kind == "stab" and patient.body.role(wound.place) in ("torso", "vitals", "groin")
    return inside and bool(wound.bleeding) and traits.has(patient.sheet, "hemophilia")
