"""The game, as a library: synchronous, with no Discord in it and no I/O beyond reading its tables at import.

A rule takes a `Play` (a campaign and a source of dice), changes that campaign, and appends events to it.
`Campaign.after` runs a rule on a copy. The names below are public, and later releases keep them.
"""

from bot.rules.campaign import Campaign, Settings
from bot.rules.care import take_on
from bot.rules.character import Character, Wound
from bot.rules.clock import pass_time, rest, settle
from bot.rules.damage import Damage, parse_damage
from bot.rules.dice import Dice, EnteredDice, RandomDice, outcome_of
from bot.rules.due import owed, roll_due, standing
from bot.rules.events import Event
from bot.rules.firstaid import bandage, first_aid
from bot.rules.healers import Healer
from bot.rules.infection import announce, overrule
from bot.rules.injury import Blow, fall, strike
from bot.rules.odds import outcomes
from bot.rules.play import Play
from bot.rules.prognosis import foretell
from bot.rules.psionics import psi_heal
from bot.rules.recovery import heal
from bot.rules.refusal import Refusal
from bot.rules.sheet import Sheet
from bot.rules.spells import cast
from bot.rules.surgery import amputate, cauterize, operate, stabilize
from bot.rules.triage import prospects
from bot.rules.wards import Ward, cycle, open_ward

__all__ = [
    "Blow", "Campaign", "Character", "Damage", "Dice", "EnteredDice", "Event", "Healer", "Play", "RandomDice",
    "Refusal", "Settings", "Sheet", "Ward", "Wound", "amputate", "announce", "bandage", "cast", "cauterize", "cycle",
    "fall", "first_aid", "foretell", "heal", "open_ward", "operate", "outcome_of", "outcomes", "overrule", "owed",
    "parse_damage", "pass_time", "prospects", "psi_heal", "rest", "roll_due", "settle", "stabilize", "standing",
    "strike", "take_on",
]  # fmt: skip
