"""Where the two editions differ in more than their tables."""

from math import ceil, floor, sqrt

from bot.rules.injury import conditions, injury_traits
from bot.rules.injury.location import counted_name, counts_as
from bot.rules.model.body.parts import Role
from bot.rules.model.character import Character, Due
from bot.rules.model.events import Check, Modifier
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import Psi, Sheet
from bot.rules.model.system_contract import Hit, PsiTerms
from bot.rules.model.tables import EditionTable, read_table
from bot.text import Phrase, term

_KNOCKDOWN: dict[Role | None, int] = {"face": -5, "vitals": -5, "groin": -5, "skull": -10, "eye": -10}


class Fourth:
    table = read_table("edition-4e", EditionTable)
    most_shock: int | None = 4
    mortal_margin = 2
    severs = True

    def max_hp(self, sheet: Sheet) -> int:
        return sheet.hp or sheet.st

    def scale(self, hp: int) -> int:
        return max(1, hp // 10)

    def shock(self, hp: int, injury: int) -> int:
        return min(4, injury // self.scale(hp))

    def reeling(self, hp: int, left: int) -> bool:
        return left * 3 < hp

    def death_lines(self, hp: int) -> range:
        return range(2 * hp, 6 * hp, hp)

    def to_blind(self, hp: int) -> int:
        return hp // 10 + 1

    def faintness(self, hp: int, left: int) -> int:
        return ceil(left / hp)

    def stagger(self, play: Play, victim: Character, hit: Hit) -> None:
        hp = self.max_hp(victim.sheet)
        role = counts_as(victim.sheet, hit.place)
        if hit.maimed or hit.severe == "major" or hit.injury * 2 > hp:
            spared = injury_traits.is_uniform(victim.sheet) or (role == "skull" and hit.type == "tox")
            penalty = 0 if spared else _KNOCKDOWN.get(role, 0)
            place = Modifier(Phrase("blow-major-wound", place=counted_name(victim.sheet, hit.place)), penalty)
            victim.due.append(Due("knockdown", play.now, (place,) if place.value else ()))
        elif role in ("skull", "face", "eye", "vitals") and self.shock(hp, hit.injury):
            victim.due.append(Due("knockdown", play.now))

    def cripples_for_good(self, check: Check) -> bool:
        return check.outcome == "critical failure"

    def fall_dice(self, hp: int, yards: int, soft: bool) -> tuple[int, int]:
        hardness = 1 if soft else 2
        velocity = sqrt(21.4 * yards)
        return max(1, floor(hp * velocity / 100 * hardness + 0.5)), 0

    def psi_terms(self, sheet: Sheet, psi_cost: int) -> PsiTerms:
        level = Modifier(term("score", "iq"), sheet.iq) if sheet.psi else None
        return PsiTerms(level, most=None, fp=1, per=2, repeat_penalty=-3)


class Third:
    table = read_table("edition-3e", EditionTable)
    most_shock: int | None = None
    mortal_margin = 0
    severs = False

    def max_hp(self, sheet: Sheet) -> int:
        return sheet.hp or sheet.ht

    def scale(self, hp: int) -> int:
        return 1

    def shock(self, hp: int, injury: int) -> int:
        return injury

    def reeling(self, hp: int, left: int) -> bool:
        return left <= 3 and left < hp

    def death_lines(self, hp: int) -> range:
        return range(2 * hp, 6 * hp, 5)

    def to_blind(self, hp: int) -> int:
        return 3

    def faintness(self, hp: int, left: int) -> int:
        return 0

    def stagger(self, play: Play, victim: Character, hit: Hit) -> None:
        hp = self.max_hp(victim.sheet)
        role = counts_as(victim.sheet, hit.place)
        over_half = hit.injury * 2 > hp
        major = over_half or hit.severe == "major"
        concussed = role == "skull" and hit.injury * 3 > hp
        if major or concussed:
            conditions.stun(play, victim)
        if over_half and concussed:
            conditions.knock_out(play, victim, outright=True)
            return
        if major:
            victim.due.append(Due("knockdown", play.now, risk="prone"))
        if not concussed and (role in ("skull", "face", "eye") or (role == "vitals" and hit.type == "cr")):
            victim.due.append(Due("knockdown", play.now, risk="knockout"))

    def cripples_for_good(self, check: Check) -> bool:
        return check.miss >= 4

    def fall_dice(self, hp: int, yards: int, soft: bool) -> tuple[int, int]:
        if soft:
            raise Refusal("system-no-soft-ground")
        if yards <= 2:
            return yards, -4 * yards
        if yards <= 4:
            return yards, -3 * yards
        return yards, -2 * yards

    def psi_terms(self, sheet: Sheet, psi_cost: int) -> PsiTerms:
        psi = sheet.psi or Psi()
        level = None if psi.skill is None else Modifier(Phrase("power-healing"), psi.skill)
        return PsiTerms(level, most=psi.power, fp=psi_cost, per=1, repeat_penalty=0)
