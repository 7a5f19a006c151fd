"""The base game's damage model: wounds come off hit points."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal

from bot.rules.injury import conditions, crippling, injury_traits
from bot.rules.model import traits
from bot.rules.model.body.parts import Role
from bot.rules.model.character import Character, Crippling, Due, Loss
from bot.rules.model.events import Modifier, Reckoning, Standing
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import Sheet
from bot.rules.model.system_contract import Hit
from bot.rules.model.tables import Quality
from bot.rules.model.tally import Tally
from bot.rules.model.wound import Wound
from bot.text import Phrase

# The share of HP that all the parts of one kind can just bear between them. A single part counts as one of a pair.
_BEARS: dict[Role | None, Fraction] = {"limb": Fraction(1), "extremity": Fraction(2, 3)}
# Times HP in injury, so that 6 is −5 × HP.
_CERTAIN_DEATH = 6
_UNNATURAL = 2
_UNKILLABLE = 11
_DURABLE = 10  # in one blow


def _hp(play: Play, character: Character) -> int:
    return play.edition.max_hp(character.sheet)


def _certain_death(sheet: Sheet) -> int:
    if traits.has(sheet, "unkillable"):
        return _UNKILLABLE
    return _UNNATURAL if traits.has(sheet, "unnatural") else _CERTAIN_DEATH


def _cross_lines(play: Play, victim: Character, by: int) -> None:
    hp = _hp(play, victim)
    injury = play.injury(victim)
    times = _certain_death(victim.sheet)
    if times == _CERTAIN_DEATH and not injury_traits.is_mook(victim.sheet):
        # Certain death makes these moot, but a correction may take that death back.
        victim.due += [Due("death", play.now) for line in play.edition.death_lines(hp) if injury - by < line <= injury]
    if injury < times * hp:
        return
    cause = Phrase("blow-certain-death") if times == _CERTAIN_DEATH else Phrase("blow-destroyed", times=times - 1)
    conditions.kill(play, victim, cause, outright=True)


class HitPoints:
    title = Phrase("system-hit-points")
    unit = "HP"
    adds_up = True
    wounds_bleed = True
    comas_kill = True
    most_points: int | None = None

    def remarks(self, play: Play, character: Character | None = None) -> list[Phrase]:
        if character is None and play.settings.sever_at != "double":
            return [Phrase("system-sever-at-idle")]
        return []

    def deathless(self, sheet: Sheet) -> bool:
        return traits.has(sheet, "unkillable") or injury_traits.is_durable(sheet)

    def reminders(self, victim: Character) -> list[Phrase]:
        return injury_traits.reminders(victim.sheet, with_hit_points=True)

    def vet(self, play: Play, character: Character) -> None:
        if _hp(play, character) < 1:
            raise Refusal("system-no-hit-points", name=character.name)

    def scale(self, play: Play, character: Character) -> int:
        return play.edition.scale(_hp(play, character))

    def momentum(self, yards: int | None, quality: Quality | None) -> list[Modifier]:
        if yards is not None or quality is not None:
            raise Refusal("system-no-momentum")
        return []

    def injury(self, play: Play, victim: Character, tally: Tally) -> int:
        tally.wound(up=False)
        if len(tally.steps) > 1:
            play.tell(Reckoning(of=Phrase("blow-injury"), steps=tuple(tally.steps)), victim)
        return tally.amount

    def join(self, play: Play, victim: Character, wound: Wound, points: int, *, blow: bool) -> int:
        return wound.points + points

    def total(self, points: Iterable[int]) -> int:
        return sum(points)

    def limit(self, play: Play, victim: Character, place: str) -> int | None:
        body = victim.body
        part = body.cripples(place)
        if part is None or body.role(part) not in _BEARS or traits.has(victim.sheet, "diffuse"):
            return None
        return _hp(play, victim) * _BEARS[body.role(part)] // max(2, body.count_like(part)) + 1

    def maim(self, play: Play, victim: Character, wound: Wound, blow: int) -> bool:
        part = victim.body.cripples(wound.place)
        if part is None or traits.has(victim.sheet, "diffuse") or victim.has_lost(wound.place):
            return False
        least = self.limit(play, victim, wound.place) or play.edition.to_blind(_hp(play, victim))
        if blow < least:
            return False
        destroyed = play.edition.severs and blow >= 2 * least
        met = play.injury(victim) - min(blow, self.limit(play, victim, wound.place) or blow)
        if injury_traits.is_durable(victim.sheet) and met <= _hp(play, victim):
            return False
        earlier = [each.lasts for each in victim.cripplings if each.part == part]
        if (destroyed and wound.type == "cut") or injury_traits.is_brittle(victim.sheet):
            crippling.lose(victim, Loss(part))
            play.notice("severed", victim, place=part)
        elif destroyed and "for good" not in earlier:
            victim.cripplings = [each for each in victim.cripplings if each.part != part]
            crippling.cripple(play, victim, Crippling(part, play.now, "for good"))
            play.notice("crippled for good", victim, place=part)
        elif not earlier:
            lasts: Literal["until healed", "unknown"] = (
                "until healed" if injury_traits.is_mook(victim.sheet) else "unknown"
            )
            crippling.cripple(play, victim, Crippling(part, play.now, lasts))
        return not earlier

    def react(self, play: Play, victim: Character, hit: Hit) -> None:
        if victim.unconscious or injury_traits.is_durable(victim.sheet):
            return
        if not traits.has(victim.sheet, "no shock"):
            shock = play.edition.shock(_hp(play, victim), hit.injury)
            conditions.shock(play, victim, shock, critical=hit.severe == "shock")
        play.edition.stagger(play, victim, hit)
        if self.faintness(play, victim) and not play.fighting(victim):
            victim.due.append(Due("consciousness", play.now))

    def worsened(self, play: Play, victim: Character, by: int, hit: Hit | None = None) -> None:
        if victim.dead:
            return
        durable = injury_traits.is_durable(victim.sheet)
        if not durable or (hit and hit.bane):
            _cross_lines(play, victim, by)
        if durable and hit and hit.injury >= _DURABLE * _hp(play, victim):
            conditions.kill(play, victim, Phrase("blow-overwhelming"), outright=True)
        injury_traits.drop_a_mook(play, victim, by)

    def to_kill(self, play: Play, victim: Character) -> int:
        hp = _hp(play, victim)
        by_total = _certain_death(victim.sheet) * hp - play.injury(victim)
        if not injury_traits.is_durable(victim.sheet):
            return by_total
        if not victim.dead:
            return _DURABLE * hp
        # What killed it is one great blow, or else its Vulnerability.
        blows = [(blow, wound) for wound in victim.wounds for blow in wound.blows or ()]
        by_one_blow = _DURABLE * hp - max((min(blow.points, wound.points) for blow, wound in blows), default=0)
        latest = max((blow for blow, _ in blows), key=lambda blow: blow.hit, default=None)
        if (latest and latest.bane) or (victim.death and injury_traits.afflicted_by_bane(victim)):
            return min(by_one_blow, by_total)
        return by_one_blow

    def standing(self, play: Play, character: Character) -> Standing:
        hp = _hp(play, character)
        left = hp - play.injury(character)
        reeling = play.edition.reeling(hp, left) and not (left >= 0 and injury_traits.is_durable(character.sheet))
        return Standing(
            unit=self.unit,
            current=left,
            maximum=hp,
            left=left / hp,
            depth=(left <= 0) + (left < 0) + (left <= -hp),
            word=conditions.state_in_a_word(character, left / hp),
            conditions=conditions.conditions(character, reeling),
        )

    def crippled(self, play: Play, character: Character) -> list[str]:
        return []

    def faintness(self, play: Play, character: Character) -> Modifier | None:
        hp = _hp(play, character)
        if play.injury(character) < hp or character.unconscious or character.dead or character.woken:
            return None
        if injury_traits.is_durable(character.sheet) or injury_traits.is_mook(character.sheet):
            return None
        return Modifier(Phrase("roll-far-below-zero"), play.edition.faintness(hp, hp - play.injury(character)))

    def end_fight(self, play: Play, characters: Sequence[Character]) -> None:
        if play.campaign.fight is None:
            raise Refusal("fight-none")
        play.notice("fight over")

    def summary(self, play: Play, character: Character) -> dict[str, int | str | None]:
        return {"hp": _hp(play, character) - play.injury(character)}
