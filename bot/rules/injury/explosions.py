"""How far an explosion carries, and how many of its fragments hit."""

from fractions import Fraction

from bot.rules.injury.damage import Damage
from bot.rules.injury.damage_table import DAMAGE
from bot.rules.model.character import Character
from bot.rules.model.dice import outcome_of
from bot.rules.model.events import Reckoning
from bot.rules.model.play import Play
from bot.rules.model.tally import Tally
from bot.text import Phrase, term

_BLAST = DAMAGE.blast
_FRAGMENTS = DAMAGE.fragments


def blast_reaches(damage: Damage, yards: int) -> bool:
    """A bare number has no dice to measure by, and only fades."""
    return damage.explodes and (not damage.dice or yards <= damage.dice * damage.times * _BLAST.yards_per_die)


def fade(tally: Tally, yards: int) -> None:
    if yards:
        why = Phrase("blast-faded", yards=yards, each=_BLAST.divisor_per_yard)
        tally.multiply(Fraction(1, _BLAST.divisor_per_yard * yards), why)


def fragments_reach(fragments: Damage, yards: int) -> bool:
    return yards <= fragments.dice * fragments.times * _FRAGMENTS.yards_per_die


def fragments_hitting(play: Play, victim: Character, yards: int, prone: bool) -> int:
    target = Tally(_FRAGMENTS.skill, Phrase("blast-fragments-skill"))
    for_range = next((value for most, value in _FRAGMENTS.range.items() if yards <= most), _FRAGMENTS.farther)
    target.add(for_range, Phrase("blast-range", yards=yards))
    target.add(_FRAGMENTS.prone * prone, term("condition", "prone"))
    play.tell(Reckoning(of=Phrase("blast-fragments-target"), steps=tuple(target.steps)), victim)
    total = play.throw("fragments", victim, count=3)
    hits = 0
    if outcome_of(total, target.amount).endswith("success"):
        hits = 1 + (target.amount - total) // _FRAGMENTS.margin_per_hit
    play.notice("seen", victim, words=Phrase("blast-fragments-hit", count=hits))
    return hits
