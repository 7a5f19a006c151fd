"""What all healing spells share: the level, the roll and the cost. Ford, "Healing Spells"."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.rules.model import traits
from bot.rules.model.character import Character
from bot.rules.model.events import Check, Modifier, typed_level
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.model.secrets import guarded
from bot.rules.model.tables import SpellRow
from bot.rules.model.wound import Wound
from bot.rules.treatment.failed_treatment import backfire
from bot.rules.treatment.healers import Healer, skill_level
from bot.text import Phrase, listed, signed, term

_ITEM_POWER = 15  # the least at which an enchanted item works
_SAFE_PHYSICIAN = 15
_LEAST_TARGET = 3


@dataclass(frozen=True, slots=True)
class Casting:
    spell: str
    row: SpellRow
    energy: int
    caster: Healer
    item: bool = False
    outside: int = 0  # energy that is not the caster's, and is spent first
    at_leisure: bool = False  # on a day of rest: it is that day's only one, and its FP are back by night

    def level(self, play: Play) -> Modifier:
        if self.item:
            return _item_level(play, self.caster, self.row)
        return _level(play, self.caster, self.row)

    def cost(self, play: Play) -> int:
        # An item's Power is nobody's skill, and earns no discount.
        if self.item or not self.row.discounted:
            return self.energy
        discount = max(0, (self.level(play).value - 10) // 5)
        return max(0, self.energy - discount)

    def earlier(self, patient: Character) -> int:
        if self.at_leisure:
            return 0
        return patient.healings.get(self.caster.tally_key(self.spell), 0)

    def modifiers(self, play: Play, patient: Character) -> list[Modifier]:
        modifiers = [Modifier(Phrase("power-earlier-castings"), -3 * self.earlier(patient))]
        if self.caster.character is patient:
            modifiers.append(Modifier(Phrase("power-healing-oneself"), -play.size(patient, play.injury(patient))))
        return modifiers


def must_be_possible(play: Play, patient: Character, casting: Casting) -> None:
    """Ask this before looking at the patient, or a casting that could never be made would sound an NPC for nothing."""
    patient.must_live()
    casting.caster.must_be_able()
    level = casting.level(play)
    if not casting.at_leisure:
        casting.caster.must_afford(max(0, casting.cost(play) - casting.outside))
    must_have_a_chance(play, casting.caster, level, casting.modifiers(play, patient))


def attempt(
    play: Play, patient: Character, casting: Casting, targets: list[Wound], effect: Callable[[Check], None]
) -> None:
    """Roll, and pay. A backfire falls on the first of the targets."""
    caster = casting.caster
    earlier = casting.earlier(patient)
    modifiers = casting.modifiers(play, patient)
    if not casting.at_leisure:
        _warn_of_prerequisites(play, casting)
        patient.healings[caster.tally_key(casting.spell)] = earlier + 1
    only = targets[0] if len(targets) == 1 else None
    cost = casting.cost(play)
    check = caster.roll(play, "spell", casting.level(play), patient, only, modifiers)
    outcome = check.outcome
    physician = caster.character and skill_level(play, caster.character.sheet, "Physician").value >= _SAFE_PHYSICIAN
    if outcome == "critical failure" and physician and not earlier:
        outcome = "failure"
        play.notice("remark", patient, words=Phrase("power-cannot-backfire"))

    price = Phrase("power-energy", energy=casting.energy)
    if cost < casting.energy:
        price = Phrase("power-energy-less", energy=casting.energy, less=casting.energy - cost)
    if outcome == "failure":
        _pay(play, casting, 1, Phrase("power-failure"))
    elif outcome == "critical failure":
        if targets:
            backfire(play, patient, targets[0], Phrase("power-spell-backfired"))
        _pay(play, casting, max(1, cost), price)
    elif outcome == "success":
        effect(check)
        _pay(play, casting, cost, price)
    else:
        effect(check)
        _pay(play, casting, 0, Phrase("power-critical-success"))
    if casting.item and caster.character is None:
        play.notice("remark", words=Phrase("power-no-caster"))


def _pay(play: Play, casting: Casting, cost: int, why: Phrase) -> None:
    if casting.at_leisure:
        return
    drawn = min(cost, casting.outside)
    if casting.outside:
        words = Phrase("power-drawn", drawn=drawn, outside=casting.outside)
        play.notice("remark", casting.caster.character, words=words)
    casting.caster.tire(play, cost - drawn, why)


def _warn_of_prerequisites(play: Play, casting: Casting) -> None:
    mage = casting.caster.character
    if mage is None or casting.item:
        return
    if missing := [term("spell", name) for name in casting.row.needs if name not in mage.sheet.spells]:
        words = Phrase("power-needs-spells", spell=term("spell", casting.row.name), missing=listed(missing))
        play.notice("prerequisite", mage, words=words)


def must_have_a_chance(play: Play, healer: Healer, level: Modifier, modifiers: list[Modifier]) -> None:
    """No spell or psionic power is tried at a target under 3."""
    every = [each for each in [*modifiers, *healer.modifiers(play, mental=True)] if each.value]
    target = level.value + sum(each.value for each in every)
    if target >= _LEAST_TARGET:
        return
    base = Phrase("power-level", skill=level.name, level=str(level.value))
    changes = [Phrase("power-modifier", value=signed(each.value), reason=each.name) for each in every]
    words = Phrase("power-no-chance-at", least=_LEAST_TARGET, target=str(target), sums=(base, *changes))
    raise Refusal(guarded(words, Phrase("power-no-chance", least=_LEAST_TARGET), healer.character))


def _item_level(play: Play, caster: Healer, row: SpellRow) -> Modifier:
    spell = term("spell", row.name)
    if caster.character and row.item_physician:
        sheet = caster.character.sheet
        mage = sheet.spells or sheet.other_spells or traits.has(sheet, "mage")
        if not mage and skill_level(play, sheet, "Physician").value < row.item_physician:
            raise Refusal("power-item-needs-physician", level=row.item_physician, spell=spell)
    item = Phrase("power-item", spell=spell)
    if caster.skill is None:
        return Modifier(item, _ITEM_POWER)
    return Modifier(typed_level(item), caster.skill)


def _level(play: Play, caster: Healer, row: SpellRow) -> Modifier:
    spell = term("spell", row.name)
    mage = caster.character
    if caster.skill is not None:
        return Modifier(typed_level(spell), caster.skill)
    if mage is None:
        raise Refusal("power-nobody-knows", spell=spell)
    if row.name not in mage.sheet.spells:
        raise Refusal("power-unknown-spell", name=mage.name, spell=spell)
    return Modifier(spell, mage.sheet.spells[row.name])
