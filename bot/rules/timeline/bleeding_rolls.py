"""Bleeding, a minute and a wound at a time, and the fluid that a large burn loses."""

from bot.rules.injury import wounds
from bot.rules.model import traits
from bot.rules.model.character import HOUR, MINUTE, Character
from bot.rules.model.play import Play
from bot.rules.model.wound import Wound
from bot.rules.timeline.regeneration import regenerate, regrowth
from bot.rules.timeline.timer import Timer
from bot.text import Phrase, term


def _bleed_together(play: Play, victim: Character, wound: Wound) -> list[Wound]:
    """Those of its case that the next roll is for, oldest first. One that was dealt after that minute waits."""
    case = sorted((each for each in play.case(victim, wound) if each.bleeding), key=lambda each: each.bled_until)
    return [each for each in case if each.bled_until < case[0].bled_until + MINUTE]


def roll_minute(play: Play, victim: Character, wound: Wound) -> None:
    """One roll for the wound's case."""
    case = _bleed_together(play, victim, wound)
    until = case[0].bled_until + MINUTE
    for each in case:
        each.bled_until = until
    # Ordinary bleeding is the base game's, in points. A bleeder is Carmer's, whose rules count in sizes.
    scale = 1 if wound.bleeding == "bleeding" else play.scale(victim)
    if traits.has(victim.sheet, "hemophilia"):
        lost = sum(max(1, play.size(victim, each.points)) for each in case) * scale
        wounds.drain(play, victim, "blood", lost, term("trait", "Hemophilia"))
        return
    course = play.healing.course
    check = play.roll_ht("bleeding", victim, [course.bleeding(play, victim, wound)], wound if course.apart else None)
    clotting = 1 + max(each.clotting for each in case) if check.succeeded else 0
    for each in case:
        each.clotting = clotting
    if not check.succeeded:
        lost = 3 if check.outcome == "critical failure" else 1
        wounds.drain(play, victim, "blood", lost * scale, term("cause", "bleeding"))
    elif check.outcome == "critical success" or clotting >= (4 if wound.bleeding == "gusher" else 3):
        wounds.stop_all_bleeding(play, victim, case)


class BleedingRoll(Timer):
    """Wounds roll by the minute. A stump bleeds by the second, with no roll."""

    kind = "bleeding"

    def owed(self, play: Play, character: Character) -> int:
        """Once, however many minutes and wounds there are."""
        return int(any(wounds.minutes_of_bleeding_owed(play, wound) > 0 for wound in character.wounds))

    def roll(self, play: Play, character: Character) -> None:
        # Minutes are counted back from now, so wounds that began a few seconds apart still roll by number.
        wound = min(character.wounds, key=lambda each: (-wounds.minutes_of_bleeding_owed(play, each), each.number))
        roll_minute(play, character, wound)

    def next_at(self, play: Play, character: Character) -> int | None:
        if any(loss.bleeding for loss in character.losses):
            return play.now + 1
        return min((wound.bled_until + MINUTE for wound in character.wounds if wound.bleeding), default=None)

    def endangers(self, play: Play, character: Character) -> bool:
        return character.bleeding

    def elapse(self, play: Play, character: Character, since: int) -> None:
        if stumps := sum(loss.bleeding for loss in character.losses):
            wounds.drain(play, character, "blood", stumps * (play.now - since), Phrase("time-stumps"))


class FluidLoss(Timer):
    """Regeneration goes with it, since a burn loses less as it shrinks."""

    kind = "fluid"

    def next_at(self, play: Play, character: Character) -> int | None:
        burns = [wound for wound in character.wounds if wounds.fluid_loss(play, character, wound)]
        return min((wound.bled_until + HOUR for wound in burns), default=None)

    def endangers(self, play: Play, character: Character) -> bool:
        return self.next_at(play, character) is not None

    def elapse(self, play: Play, character: Character, since: int) -> None:
        while since < play.now and not character.dead:
            until = play.now
            if regrowth(character) and self.endangers(play, character) and not play.spent:
                until = min(play.now, since + HOUR)
            regenerate(play, character, until - since)
            _lose_fluid(play, character, until)
            since = until


def _lose_fluid(play: Play, victim: Character, until: int) -> None:
    for wound in [wound for wound in victim.wounds if wound.whole_body and wound.kind == "burn"]:
        rate = wounds.fluid_loss(play, victim, wound)
        hours = (until - wound.bled_until) // HOUR
        if not rate:
            wound.bled_until = until  # so that a change of scale cannot charge for these hours later
        elif hours > 0:
            wound.bled_until += hours * HOUR
            wounds.drain(play, victim, "fluid", hours * rate, Phrase("time-fluid-rate", rate=rate, wound=wound.number))
