"""How deadly each preset is, by one yardstick."""

from collections.abc import Mapping
from functools import cache

from bot.rules.campaign import Campaign, Settings
from bot.rules.model.body.plans import plan
from bot.rules.model.character import Character
from bot.rules.model.dice import EnteredDice
from bot.rules.model.play import Play
from bot.rules.model.wound import Wound
from bot.rules.odds.prognosis import foretell
from bot.rules.settings import PRESETS

CUT = 6


def _dressed_cut_kills(settings: Settings) -> float:
    cut = Wound(1, plan().trunk, "cut", CUT, CUT, bandaged=True, aided=True)
    patient = Character("patient", "Patient", wounds=[cut], last_wound=1)
    play = Play(Campaign(settings), EnteredDice([]))
    play.healing.course.treat(play, patient, cut, "success")
    return foretell(play, patient).whole.death


@cache
def deadliness() -> Mapping[str, float]:
    """The chance that a cut, dressed with a plain success, kills an average patient. Slow the first time."""
    return {name: _dressed_cut_kills(Settings.model_validate(preset)) for name, preset in PRESETS.items()}
