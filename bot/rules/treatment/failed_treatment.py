"""What treatment that goes wrong does to a wound."""

from bot.rules.injury import wounds
from bot.rules.injury.injury import may_bleed
from bot.rules.model.character import Character
from bot.rules.model.play import Play
from bot.rules.model.wound import Wound
from bot.text import Phrase


def maltreat(play: Play, patient: Character, wound: Wound, points: int, cause: Phrase) -> None:
    could_bleed = may_bleed(play, patient, wound)
    wounds.worsen(play, patient, wound, points, cause)
    covered = wound.bandaged or wound.aided
    if not could_bleed and not covered and may_bleed(play, patient, wound):
        wounds.start_bleeding(play, patient, wound)


def backfire(play: Play, patient: Character, wound: Wound, cause: Phrase) -> None:
    """What a critical failure does to a wound's case, by spell or by psionics."""
    worst = wounds.worst_first(play.case(patient, wound))[0]
    maltreat(play, patient, worst, play.throw("backfire", patient, worst) * play.scale(patient), cause)
