"""How a character, or a ward, stands."""

from collections.abc import Iterable

from bot.cards.text import capital, dotted, gauge, lined, number, unit
from bot.rules.model.events import Owed, Standing, WardState
from bot.text import say, signed, term
from bot.views.events import SeenStanding

_SPARKS = "▁▂▃▄▅▆▇█"
# Of someone who is out cold, these go without saying.
_LESSER = ("reeling", "stunned", "prone", "kneeling")


def total(standing: Standing) -> str:
    return say("card-total", current=standing.current, maximum=standing.maximum, unit=unit(standing.unit))


def total_gauge(standing: Standing, width: int = 10) -> str:
    return gauge(standing.current / standing.maximum, width)


def states(standing: Standing) -> list[str]:
    unsaid = _LESSER if "unconscious" in standing.conditions else ()
    words = [say(term("condition", each)) for each in standing.conditions if each not in unsaid]
    if standing.rank and standing.penalty:
        words.insert(0, f"{say(term('rank', standing.rank))} {signed(standing.penalty)}")
    return words


def _owed(kind: str, count: int) -> str:
    if count == 1:
        return say(term("roll", kind))
    if kind == "waking":  # the first success ends them, so their number tells nothing
        return say("card-due-waking")
    return f"{say(term('roll', kind))} ×{count}"


def owed_rolls(due: Iterable[Owed]) -> tuple[str, ...]:
    return tuple(_owed(kind, count) for kind, count in due)


def owing(standing: Standing) -> list[str]:
    lines = []
    if standing.due:
        lines.append(say("card-due", rolls=owed_rolls(standing.due)))
    if standing.days_owed:
        lines.append(say("card-days-to-roll", days=standing.days_owed))
    return lines


def fp_left(fp: tuple[int, int]) -> str:
    return say("card-total", current=fp[0], maximum=fp[1], unit=term("score", "fp"))


def standing_text(standing: Standing | SeenStanding, *, injury_changed: bool = True) -> str:
    """Where the action was about FP, they stand in for an injury that it left as it was."""
    if isinstance(standing, SeenStanding):
        return capital(say(term("state", standing.word)))
    gauges = []
    if injury_changed or not standing.fp:
        gauges.append(f"{total_gauge(standing)} **{total(standing)}**")
    if standing.fp:
        left, most = standing.fp
        gauges.append(f"{gauge(left / max(1, most))} **{fp_left(standing.fp)}**")
    return lined([dotted([*gauges, *states(standing)]), *owing(standing)])


def in_brief(standing: Standing | SeenStanding) -> list[str]:
    if isinstance(standing, SeenStanding):
        return [f"**{say(term('state', standing.word))}**"]
    return [f"**{total(standing)}**", *states(standing)]


def ward_text(ward: WardState) -> str:
    dead = sum(ward.deaths)
    if not ward.patients:
        lines = [say("setting-ward-empty", dead=dead)]
    elif not ward.convalescence:
        lines = [say("setting-ward-over", patients=ward.patients, dead=dead)]
    else:
        lines = [
            say("setting-ward-living", patients=ward.patients, dead=dead),
            say("setting-ward-cycles", cycles=ward.convalescence, mortality=ward.mortality),
        ]
    if ward.deaths:
        worst = max(*ward.deaths, 1)
        sparks = "".join(_SPARKS[deaths * (len(_SPARKS) - 1) // worst] for deaths in ward.deaths)
        counts = tuple(map(number, ward.deaths))
        lines.append(say("setting-ward-deaths", sparks=sparks * (len(sparks) > 1), counts=counts))
    return lined(lines)
