"""Cosmo's Severity System: wounds are Severity Points, counted against Maximum Injury and each part's bar."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil

from bot.rules.injury import conditions, crippling, injury_traits, wounds
from bot.rules.model import traits
from bot.rules.model.body.place_names import place_name
from bot.rules.model.character import Character, Due, Loss
from bot.rules.model.dice import MAX_DICE
from bot.rules.model.events import Bar, Edit, Modifier, Rank, Reckoning, Standing
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import Sheet
from bot.rules.model.system_contract import Hit
from bot.rules.model.tables import SEVERITY, Quality
from bot.rules.model.tally import Tally
from bot.rules.model.wound import Wound
from bot.text import Phrase, term, verbatim

_DEPTH = {"none": 0, "minor": 0, "major": 2, "severe": 3, "fatal": 3}


def _share(maximum: int, fraction: Fraction) -> int:
    return ceil(maximum * fraction.numerator / fraction.denominator)


def _whole_maximum(character: Character) -> int:
    return 2 * character.sheet.st * character.sheet.ht


def bar(character: Character, part: str) -> int:
    return _share(_whole_maximum(character), SEVERITY.bars[character.body.part(part).role])


def maximum_injury(character: Character) -> int:
    if not character.losses:
        return max(1, _whole_maximum(character))
    body = character.body
    gone = body.highest(loss.part for loss in character.losses if loss.settled)
    return max(1, _whole_maximum(character) - sum(bar(character, part) for part in gone if body.bar_of(part) == part))


def _bars(character: Character) -> list[Bar]:
    body = character.body
    points: dict[str, int] = {}
    for wound in character.wounds:
        if wound.points and (part := body.bar_of(wound.place)):
            points[part] = points.get(part, 0) + wound.points
    return [Bar(part, points[part], bar(character, part)) for part in sorted(points, key=body.places.index)]


def _living_points(character: Character) -> int:
    return sum(wound.points for wound in character.wounds if not character.has_lost(wound.place))


@lru_cache(maxsize=64)
def _ranks(maximum: int) -> tuple[Rank, ...]:
    return tuple(Rank(name, _share(maximum, row.at)) for name, row in SEVERITY.ranks.items())


def _rank(character: Character, points: int) -> str:
    """Severe at worst: only a death makes the rank Fatal, since lost limbs and a fallen maximum never kill."""
    reached = [name for name, least in _ranks(maximum_injury(character)) if name != "fatal" and points >= least]
    return reached[-1] if reached else "none"


def _penalty(rank: str) -> int:
    return SEVERITY.ranks[rank].penalty if rank in SEVERITY.ranks else 0


class Severity:
    title = Phrase("system-severity")
    unit = "SP"
    adds_up = True
    wounds_bleed = False
    comas_kill = False
    most_points: int | None = MAX_DICE

    def remarks(self, play: Play, character: Character | None = None) -> list[Phrase]:
        if character is None:
            return [Phrase("system-severity-unfinished", scale=SEVERITY.scale)]
        if character.sheet.hp is not None:
            return [Phrase("system-severity-hp")]
        return []

    def deathless(self, sheet: Sheet) -> bool:
        return False

    def reminders(self, victim: Character) -> list[Phrase]:
        return injury_traits.reminders(victim.sheet, with_hit_points=False)

    def vet(self, play: Play, character: Character) -> None:
        if not _whole_maximum(character):
            raise Refusal("system-no-maximum-injury", name=character.name)

    def scale(self, play: Play, character: Character) -> int:
        return SEVERITY.scale

    def momentum(self, yards: int | None, quality: Quality | None) -> list[Modifier]:
        quality = quality or "good"
        moved = Modifier(Phrase("blow-yards-moved"), yards or 0)
        weapon = Modifier(Phrase("blow-weapon", quality=term("quality", quality)), SEVERITY.quality[quality])
        return [moved, weapon]

    def injury(self, play: Play, victim: Character, tally: Tally) -> int:
        tally.wound(up=True)
        first = tally.steps[0]
        steps = (first._replace(name=Phrase("blow-potential-impact", type=first.name)), *tally.steps[1:])
        play.tell(Reckoning(of=Phrase("blow-impact"), steps=steps), victim)
        return tally.amount and play.throw("severity", victim, count=tally.amount, sides=10)

    def join(self, play: Play, victim: Character, wound: Wound, points: int, *, blow: bool) -> int:
        return wound.points + points

    def total(self, points: Iterable[int]) -> int:
        return sum(points)

    def limit(self, play: Play, victim: Character, place: str) -> int | None:
        return None

    def maim(self, play: Play, victim: Character, wound: Wound, blow: int) -> bool:
        hurt = next((each for each in _bars(victim) if each.part == victim.body.bar_of(wound.place)), None)
        if hurt is None or traits.has(victim.sheet, "diffuse") or victim.has_lost(hurt.part):
            return False
        if hurt.points >= hurt.limit * (1 if play.settings.sever_at == "bar" else 2):
            bleeding = victim.body.is_limb(hurt.part) and conditions.can_bleed(play, victim)
            crippling.lose(victim, Loss(hurt.part, bleeding, settled=False))
            play.notice("severed", victim, place=hurt.part)
            if bleeding:
                play.notice("stump", victim, place=hurt.part)
            if not victim.body.is_limb(hurt.part):
                conditions.kill(play, victim, Phrase("blow-severed", part=place_name(hurt.part)), outright=True)
            return True
        if hurt.points - blow < hurt.limit <= hurt.points:
            play.notice("crippled", victim, place=hurt.part)
            if victim.body.role(hurt.part) == "head":
                conditions.knock_out(play, victim, outright=True)
            return True
        return False

    def react(self, play: Play, victim: Character, hit: Hit) -> None:
        rank = _rank(victim, victim.injury)
        grave = hit.maimed or hit.severe == "major" or rank != _rank(victim, victim.injury - hit.injury)
        if grave and not victim.unconscious:
            penalty = Modifier(Phrase("roll-rank", rank=term("rank", rank)), _penalty(rank))
            victim.due.append(Due("knockdown", play.now, (penalty,) if penalty.value else ()))

    def worsened(self, play: Play, victim: Character, by: int, hit: Hit | None = None) -> None:
        # A maximum that has fallen below the total kills only with the next point.
        if by and self.to_kill(play, victim) <= 0:
            conditions.kill(play, victim, Phrase("blow-fatal-severity"), outright=True)
        elif not victim.dead and (rank := _rank(victim, victim.injury)) != _rank(victim, victim.injury - by):
            play.notice("rank", victim, amount=_penalty(rank), words=term("rank", rank))
        injury_traits.drop_a_mook(play, victim, by)

    def to_kill(self, play: Play, victim: Character) -> int:
        return maximum_injury(victim) - _living_points(victim)

    def standing(self, play: Play, character: Character) -> Standing:
        maximum = maximum_injury(character)
        points = character.injury
        fatal = character.dead and (self.to_kill(play, character) <= 0 or character.beheaded_at)
        rank = "fatal" if fatal else _rank(character, points)
        return Standing(
            unit=self.unit,
            current=points,
            maximum=maximum,
            left=1 - points / maximum,
            depth=_DEPTH[rank],
            word=conditions.state_in_a_word(character, 1 - points / maximum),
            conditions=conditions.conditions(character),
            rank=rank,
            penalty=_penalty(rank),
            ranks=_ranks(maximum),
            bars=tuple(_bars(character)),
        )

    def crippled(self, play: Play, character: Character) -> list[str]:
        if traits.has(character.sheet, "diffuse"):
            return []
        return [
            each.part for each in _bars(character) if each.points >= each.limit and not character.has_lost(each.part)
        ]

    def faintness(self, play: Play, character: Character) -> Modifier | None:
        return None

    def end_fight(self, play: Play, characters: Sequence[Character]) -> None:
        play.notice("fight over")
        for character in characters:
            if character.dead or all(loss.settled for loss in character.losses):
                continue
            before = maximum_injury(character)
            for loss in character.losses:
                loss.settled = True
            for wound in [wound for wound in character.wounds if character.has_lost(wound.place)]:
                wounds.drop(play, character, wound, Phrase("system-lost-with-part"))
            after = maximum_injury(character)
            edit = Edit(field=Phrase("system-maximum-injury"), before=verbatim(str(before)), after=verbatim(str(after)))
            play.tell(edit, character)

    def summary(self, play: Play, character: Character) -> dict[str, int | str | None]:
        standing = self.standing(play, character)
        return {"sp": standing.current, "mi": standing.maximum, "rank": standing.rank, "penalty": standing.penalty}
