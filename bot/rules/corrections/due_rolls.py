"""The rolls that a correction withdraws, and those that it calls for."""

from dataclasses import replace

from bot.rules.corrections import replay, shock
from bot.rules.corrections.replay import Landing, Replay
from bot.rules.injury import conditions, crippling
from bot.rules.injury.conditions import count_deaths
from bot.rules.model.character import Character, Due
from bot.rules.model.play import Play
from bot.rules.model.wound import Wound

# What a failed roll of each kind can leave.
_CAUSES = {
    "death": ("dead", "mortal"),
    "knockdown": ("stunned", "prone", "unconscious"),
    "consciousness": ("unconscious",),
}


def still_owed(play: Play, victim: Character, roll: Due) -> bool:
    if roll.kind not in conditions.FLEETING or not conditions.rolls_can_lapse(play, victim):
        return True
    return not shock.lapsed(play, victim, roll.at)


def follow(play: Play, victim: Character, before: Replay, after: Replay) -> set[str]:
    """Gives the conditions that a needless roll may have left."""
    death = victim.death
    if death and not death.outright:
        victim.due = list(death.due) or _cut_short(before)
    if conditions.rolls_can_lapse(play, before.victim) and not conditions.rolls_can_lapse(play, victim):
        _bring_back_the_lapsed(victim)
    uncalled: set[str] = set()
    more = after.death_rolls - before.death_rolls
    for hit in {**before.hits, **after.hits}:
        wrong = before.hits.get(hit)
        right = after.hits.get(hit)
        if wrong == right:
            continue
        # These two differ if the sheet or the rules have changed since the hit.
        replayed = wrong.rolls if wrong else []
        called = _called(victim, wrong) if wrong else []
        wanted = right.rolls if right else []
        more += count_deaths(replayed) - _deaths_dealt_with(called, replayed, wanted)
        uncalled |= _follow_fleeting(play, victim, called, replayed, wanted)
    uncalled |= _follow_death_rolls(play, victim, more, after)
    if play.injury(after.victim) < play.injury(before.victim):
        _withdraw_out_of_reach(play, victim, after)
    if not conditions.rolls_can_lapse(play, before.victim):
        # Only the wrong blow may have kept these from lapsing.
        victim.due = [roll for roll in victim.due if still_owed(play, victim, roll)]
    if play.fighting(victim) and not play.damage.faintness(play, victim):
        # A turn called for it, and no hit.
        victim.due = [roll for roll in victim.due if roll.kind != "consciousness"]
    if death and not death.outright:
        victim.death = replace(death, due=tuple(victim.due))
    if victim.dead:
        victim.due = []
    return uncalled


def _bring_back_the_lapsed(victim: Character) -> None:
    """The right blow would have kept them, unless it took a later hit to bring them so low."""
    latest = max((blow.at for wound in victim.wounds for blow in wound.blows or ()), default=0)
    if not victim.unconscious and any(roll.at >= latest for roll in victim.lapsed):
        victim.due += [roll for roll in victim.lapsed if roll.kind in conditions.FLEETING]
    victim.lapsed = ()


def _cut_short(dealt: Replay) -> list[Due]:
    """Death rolls come first, so a failed one leaves the other rolls of its hit unmade, and those of later hits."""
    unmade: list[Due] = []
    for landing in reversed(dealt.hits.values()):
        unmade[:0] = [roll for roll in landing.rolls if roll.kind in conditions.FLEETING]
        if count_deaths(landing.rolls):
            return unmade
    return []


def _called(victim: Character, landing: Landing) -> list[Due]:
    """What the hit did call for. With no record of that, it is what it would call for today."""
    blow = landing.record
    if blow.met is None:
        return landing.rolls
    known = [*(roll for roll in victim.due if roll.hit == blow.hit), *landing.rolls]
    bare = [Due(kind, blow.at, risk=risk, hit=blow.hit) for kind, risk in blow.called]
    return [next((each for each in known if _alike(each, roll)), roll) for roll in bare]


def _alike(one: Due, other: Due) -> bool:
    return (one.kind, one.risk) == (other.kind, other.risk)


def _deaths_dealt_with(called: list[Due], replayed: list[Due], wanted: list[Due]) -> int:
    """A line that only a later change of sheet or rules put in the hit's way calls for no roll now."""
    return max(count_deaths(called), min(count_deaths(replayed), count_deaths(wanted)))


def _follow_death_rolls(play: Play, victim: Character, more: int, after: Replay) -> set[str]:
    if more >= 0:
        if not victim.dead:
            victim.due += [Due("death", play.now) for _ in range(more)]
        return set()
    owed = [roll for roll in victim.due if roll.kind == "death"]
    still_called = {hit for hit, landing in after.hits.items() if count_deaths(landing.rolls)}
    owed.sort(key=lambda roll: roll.hit not in still_called)
    for roll in owed[more:]:
        victim.due.remove(roll)
    if len(owed) >= -more:
        return set()
    collapse = ["unconscious"] if "Hard to Kill" in victim.sheet.traits else []
    return {*_CAUSES["death"], *collapse}


def _withdraw_out_of_reach(play: Play, victim: Character, after: Replay) -> None:
    """Bleeding may have crossed a line unseen, if healing followed. Its roll goes once no wounds could reach one."""
    bled = [roll for roll in victim.due if roll.kind == "death" and roll.hit is None]
    highest = max((landing.met + _taken(play, victim, landing) for landing in after.hits.values()), default=0)
    highest += sum(_growth(play, victim, wound) for wound in victim.wounds)
    worst = Character(victim.id, victim.name, sheet=victim.sheet)
    worst.wounds = [Wound(1, victim.body.trunk, "cr", highest, highest)]
    play.damage.worsened(replay.aside(play), worst, highest)
    if not (worst.due or worst.dead or after.death_rolls):
        victim.due = [roll for roll in victim.due if roll not in bled]


def _taken(play: Play, victim: Character, landing: Landing) -> int:
    return sum(crippling.capped(play, victim, place, points) for place, points in landing.shares)


def _growth(play: Play, victim: Character, wound: Wound) -> int:
    """The most that it has had by no blow."""
    most = wound.peak if wound.drained else wound.points
    return max(0, most - sum(crippling.capped(play, victim, wound.place, blow.points) for blow in wound.blows or ()))


def _follow_fleeting(
    play: Play, victim: Character, called: list[Due], replayed: list[Due], wanted: list[Due]
) -> set[str]:
    """One hit's rolls. One that was made is not made again, even at another modifier."""
    made = []
    for roll in called:
        if roll in wanted or roll.kind not in conditions.FLEETING:
            continue
        if owed := _owed(victim, roll):
            victim.due.remove(owed)
        else:
            made.append(roll)
    for roll in wanted:
        repeats = roll in called or any(_alike(each, roll) for each in made)
        spared = roll in replayed and all(each.kind != roll.kind for each in called)
        if roll.kind not in conditions.FLEETING or repeats or spared or victim.unconscious:
            continue
        if still_owed(play, victim, roll):
            victim.due.append(roll)
    return {condition for roll in made for condition in _CAUSES[roll.kind]}


def _owed(victim: Character, roll: Due) -> Due | None:
    return next((each for each in victim.due if _alike(each, roll) and each.hit == roll.hit), None)
