"""Crippled and lost parts, and the cap on a blow that cripples. Each damage model has its own thresholds."""

from bot.rules.model.body.place_names import place_name
from bot.rules.model.character import Character, Crippling, Loss
from bot.rules.model.events import Reckoning, Step
from bot.rules.model.play import Play
from bot.text import Phrase


def lose(victim: Character, loss: Loss) -> None:
    for beyond in victim.losses:
        beyond.bleeding &= not victim.body.is_within(beyond.part, loss.part)
    victim.losses.append(loss)
    victim.cripplings = [each for each in victim.cripplings if not victim.body.is_within(each.part, loss.part)]


def cripple(play: Play, victim: Character, crippling: Crippling) -> None:
    """A part that is crippled again keeps its earlier crippling too, and recovers when both have ended."""
    earlier = [(each.lasts, each.wound) for each in victim.cripplings if each.part == crippling.part]
    if ("for good", None) not in earlier and (crippling.lasts, crippling.wound) not in earlier:
        victim.cripplings.append(crippling)
    play.notice("crippled", victim, place=crippling.part)


def crippled(play: Play, character: Character) -> list[str]:
    parts = [*(each.part for each in character.cripplings), *play.damage.crippled(play, character)]
    return list(dict.fromkeys(parts))


def crippled_or_lost(play: Play, character: Character) -> list[str]:
    return [*crippled(play, character), *character.severed]


def capped(play: Play, victim: Character, place: str, points: int) -> int:
    """What a blow of so many points leaves there."""
    return min(points, play.damage.limit(play, victim, place) or points)


def tell_of_cap(play: Play, victim: Character, place: str, points: int) -> int:
    """Gives the points that are kept."""
    kept = capped(play, victim, place, points)
    if kept < points:
        whole = Step("", "", Phrase("blow-whole"), points)
        lost = Step("−", str(points - kept), Phrase("blow-beyond-crippling"), kept)
        play.tell(Reckoning(of=Phrase("blow-place-takes", place=place_name(place)), steps=(whole, lost)), victim)
    return kept
