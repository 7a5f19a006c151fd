"""The healing spells. Ford, "Healing Spells"."""

from collections.abc import Mapping

from bot.rules.injury import wounds
from bot.rules.model import traits
from bot.rules.model.character import Character, Wound
from bot.rules.model.events import Modifier, typed_level
from bot.rules.model.play import Play, within
from bot.rules.model.refusal import Refusal
from bot.rules.model.tables import FORD, Spell, SpellRow
from bot.rules.treatment import readiness
from bot.rules.treatment.healers import Healer, skill_level
from bot.rules.treatment.mishaps import backfire
from bot.text import Phrase, listed, term

_ITEM_POWER = 15  # the least at which an enchanted item works
_SAFE_PHYSICIAN = 15
_LEAST_TARGET = 3


def can_reach(play: Play, patient: Character, wound: Wound, spell: Spell) -> bool:
    row = FORD.spells[spell]
    if not wound.points or (row.burns_only and wound.kind != "burn"):
        return False
    return play.settings.partial_spells or within(play.band(patient, wound), row.reach)


def must_have_a_chance(play: Play, healer: Healer, level: Modifier, modifiers: list[Modifier]) -> None:
    """No spell or psionic power is tried at a target under 3."""
    every = [each for each in [*modifiers, *healer.modifiers(play, mental=True)] if each.value]
    target = level.value + sum(each.value for each in every)
    if target >= _LEAST_TARGET:
        return
    base = Phrase("power-level", skill=level.name, level=str(level.value))
    changes = [Phrase("power-modifier", value=f"{each.value:+}", reason=each.name) for each in every]
    words = Phrase("power-no-chance-at", least=_LEAST_TARGET, target=str(target), sums=(base, *changes))
    if healer.character:
        words = healer.character.guarded(words, Phrase("power-no-chance", least=_LEAST_TARGET))
    raise Refusal(words)


def _must_take(row: SpellRow, energy: int) -> None:
    spell = term("spell", row.name)
    if row.most_energy and not 1 <= energy <= row.most_energy:
        raise Refusal("power-energy-range", spell=spell, most=row.most_energy)
    if energy < 1:
        raise Refusal("power-energy-least", spell=spell)


def cast(
    play: Play,
    patient: Character,
    spell: Spell,
    energy: int,
    caster: Healer,
    shares: Mapping[int, int | None] | None = None,
    *,
    item: bool = False,
) -> None:
    """`shares` names the wounds in order, each with the most energy that it gets, if the caster chose."""
    row = FORD.spells[spell]
    patient.must_live()
    caster.must_be_able()
    _must_take(row, energy)
    level = _item_level(play, caster, row) if item else _level(play, caster, row)
    # An item's Power is nobody's skill, and earns no discount.
    cost = energy if item else max(0, energy - max(0, (level.value - 10) // 5))
    caster.must_afford(cost)
    earlier = patient.healings.get(caster.tally_key(spell), 0)
    modifiers = [Modifier(Phrase("power-earlier-castings"), -3 * earlier)]
    if caster.character is patient:
        modifiers.append(Modifier(Phrase("power-healing-oneself"), -play.size(patient, patient.injury)))
    must_have_a_chance(play, caster, level, modifiers)
    # The wounds come last, or a casting that could never be made would sound an NPC's for nothing.
    shares = shares or {}
    targets = _targets(play, patient, spell, energy, shares)
    readiness.must_be_up_to_date(play, patient, targets)

    patient.healings[caster.tally_key(spell)] = earlier + 1
    outcome = caster.roll(play, "spell", level, patient, targets[0] if len(targets) == 1 else None, modifiers).outcome
    physician = caster.character and skill_level(play, caster.character.sheet, "Physician").value >= _SAFE_PHYSICIAN
    if outcome == "critical failure" and physician and not earlier:
        outcome = "failure"
        play.notice("remark", patient, words=Phrase("power-cannot-backfire"))

    price = Phrase("power-energy", energy=energy)
    if cost < energy:
        price = Phrase("power-energy-less", energy=energy, less=energy - cost)
    if outcome == "failure":
        caster.tire(play, 1, Phrase("power-failure"))
    elif outcome == "critical failure":
        backfire(play, patient, targets[0], Phrase("power-spell-backfired"))
        caster.tire(play, max(1, cost), price)
    else:
        _share_out(play, patient, row, energy, targets, shares)
        if outcome == "success":
            caster.tire(play, cost, price)
        else:
            caster.tire(play, 0, Phrase("power-critical-success"))
    if item and caster.character is None:
        play.notice("remark", words=Phrase("power-no-caster"))


def _share_out(
    play: Play, patient: Character, row: SpellRow, energy: int, targets: list[Wound], shares: Mapping[int, int | None]
) -> None:
    per_energy = row.per_energy * play.scale(patient)
    left = energy * per_energy
    # Chosen shares are served first, so that a wound with none cannot use them up.
    for wound in sorted(targets, key=lambda wound: shares.get(wound.number) is None):
        if given := min(left, (shares.get(wound.number) or energy) * per_energy):
            wounds.stop_bleeding(play, patient, wound)
            left -= wounds.restore(play, patient, wound, given, term("spell", row.name))
        elif shares:
            play.notice("remark", patient, words=Phrase("power-no-energy-left", wound=wound.number))
    unshared = energy - sum(share or energy for share in shares.values())
    if shares and unshared > 0:
        play.notice("remark", patient, words=Phrase("power-energy-unused", unshared=unshared, energy=energy))


def _targets(
    play: Play, patient: Character, spell: Spell, energy: int, shares: Mapping[int, int | None]
) -> list[Wound]:
    row = FORD.spells[spell]
    name = term("spell", row.name)
    if not patient.injury:
        nothing = Phrase("power-nothing-to-restore", name=patient.name)
        if not patient.wounds:
            raise Refusal(nothing)
        # Only an infection keeps a wound that has no points.
        raise Refusal(patient.guarded(nothing, _no_use(patient, row, next(iter(shares), None))))
    if not shares:
        return _worst_in_reach(play, patient, spell)
    if len(shares) > 1 and not row.shared:
        raise Refusal("power-one-wound", spell=name)
    if sum(share or 0 for share in shares.values()) > energy:
        raise Refusal("power-shares-too-large", energy=energy)
    named = [patient.wound(number) for number in shares]
    for wound in named:
        if not can_reach(play, patient, wound, spell):
            # The spells that would work tell its size.
            outside = _no_use(patient, row, wound.number)
            raise Refusal(patient.guarded(_why_out_of_reach(play, patient, wound, row), outside))
    return named


def _worst_in_reach(play: Play, patient: Character, spell: Spell) -> list[Wound]:
    row = FORD.spells[spell]
    reachable = wounds.worst_first([wound for wound in patient.wounds if can_reach(play, patient, wound, spell)])
    if not reachable:
        name = term("spell", row.name)
        inside = Phrase("power-none-in-reach", spell=name, reach=_reach(row), name=patient.name)
        raise Refusal(patient.guarded(inside, _no_use(patient, row, None)))
    return reachable if row.shared else reachable[:1]


def _no_use(patient: Character, row: SpellRow, number: int | None) -> Phrase:
    """What players are told of an NPC, whatever the reason."""
    spell = term("spell", row.name)
    if number is None:
        return Phrase("power-no-use", spell=spell, name=patient.name)
    return Phrase("power-no-use-for-wound", spell=spell, wound=number)


def _reach(row: SpellRow) -> Phrase:
    if row.burns_only:
        return Phrase("power-reach-burns")
    return Phrase("power-reach-band", band=term("band", row.reach))


def _why_out_of_reach(play: Play, patient: Character, wound: Wound, row: SpellRow) -> Phrase:
    if not wound.points:
        return Phrase("power-no-points-left", wound=wound.number)
    able = [term("spell", each.name) for key, each in FORD.spells.items() if can_reach(play, patient, wound, key)]
    return Phrase(
        "power-out-of-reach",
        spell=term("spell", row.name),
        reach=_reach(row),
        wound=wound.number,
        others=listed(able, "or"),
    )


def _item_level(play: Play, caster: Healer, row: SpellRow) -> Modifier:
    spell = term("spell", row.name)
    if caster.character and row.item_physician:
        sheet = caster.character.sheet
        mage = sheet.spells or traits.has(sheet, "mage")
        if not mage and skill_level(play, sheet, "Physician").value < row.item_physician:
            raise Refusal("power-item-needs-physician", level=row.item_physician, spell=spell)
    item = Phrase("power-item", spell=spell)
    if caster.skill is None:
        return Modifier(item, _ITEM_POWER)
    return Modifier(typed_level(item), caster.skill)


def _level(play: Play, caster: Healer, row: SpellRow) -> Modifier:
    spell = term("spell", row.name)
    mage = caster.character
    if mage and (missing := [term("spell", name) for name in row.needs if name not in mage.sheet.spells]):
        play.notice("prerequisite", mage, words=Phrase("power-needs-spells", spell=spell, missing=listed(missing)))
    if caster.skill is not None:
        return Modifier(typed_level(spell), caster.skill)
    if mage is None:
        raise Refusal("power-nobody-knows", spell=spell)
    if row.name not in mage.sheet.spells:
        raise Refusal("power-unknown-spell", name=mage.name, spell=spell)
    return Modifier(spell, mage.sheet.spells[row.name])
