"""The healing spells. Ford, "Healing Spells"."""

from collections.abc import Mapping

from bot.rules.injury import wounds
from bot.rules.model import traits
from bot.rules.model.character import Character, Wound
from bot.rules.model.events import Modifier
from bot.rules.model.play import Play, within
from bot.rules.model.refusal import Refusal, listed
from bot.rules.model.tables import FORD, Spell, SpellRow
from bot.rules.treatment import readiness
from bot.rules.treatment.healers import Healer, skill_level
from bot.rules.treatment.mishaps import backfire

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
    sums = ", ".join([f"{level.name} {level.value}", *(f"{each.value:+} {each.name}" for each in every)])
    figures = "" if healer.character and healer.character.npc else f", and this is {target} ({sums})"
    raise Refusal(
        f"No spell or power is tried at a target under {_LEAST_TARGET}{figures}. "
        "Let someone else try, or wait until the penalties are less."
    )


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
    if not 1 <= energy <= (row.most_energy or energy):
        raise Refusal(f"{row.name} takes from 1 to {row.most_energy or 'any amount of'} energy.")
    level = _level(play, caster, row, item)
    # An item's Power is nobody's skill, and earns no discount.
    cost = energy if item else max(0, energy - max(0, (level.value - 10) // 5))
    caster.must_afford(cost)
    earlier = patient.healings.get(caster.tally_key(spell), 0)
    modifiers = [Modifier("earlier castings today", -3 * earlier)]
    if caster.character is patient:
        modifiers.append(Modifier("healing oneself", -play.size(patient, patient.injury)))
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
        play.notice("remark", patient, text="A physician's first casting of the day cannot backfire.")

    price = f"{energy} energy" + (f", {energy - cost} less for skill" if cost < energy else "")
    if outcome == "failure":
        caster.tire(play, 1, "a failure")
    elif outcome == "critical failure":
        backfire(play, patient, targets[0], "the spell backfired")
        caster.tire(play, max(1, cost), price)
    else:
        _share_out(play, patient, row, energy, targets, shares)
        caster.tire(play, *((cost, price) if outcome == "success" else (0, "a critical success")))
    if item and caster.character is None:
        play.notice("remark", text="No caster was named for the item, so nobody spends FP.")


def _share_out(
    play: Play, patient: Character, row: SpellRow, energy: int, targets: list[Wound], shares: Mapping[int, int | None]
) -> None:
    per_energy = row.per_energy * play.scale(patient)
    left = energy * per_energy
    # Chosen shares are served first, so that a wound with none cannot use them up.
    for wound in sorted(targets, key=lambda wound: shares.get(wound.number) is None):
        if given := min(left, (shares.get(wound.number) or energy) * per_energy):
            wounds.stop_bleeding(play, patient, wound)
            left -= wounds.restore(play, patient, wound, given, row.name)
        elif shares:
            play.notice("remark", patient, text=f"No energy was left for wound #{wound.number}.")
    unshared = energy - sum(share or energy for share in shares.values())
    if shares and unshared > 0:
        play.notice("remark", patient, text=f"The shares left {unshared} of the {energy} energy unused.")


def _targets(
    play: Play, patient: Character, spell: Spell, energy: int, shares: Mapping[int, int | None]
) -> list[Wound]:
    row = FORD.spells[spell]
    limit = "burns" if row.burns_only else f"wounds up to {row.reach.title()}"
    if not patient.injury:
        raise Refusal(f"{patient.name} has nothing for a spell to restore. /status shows how they are.")
    if not shares:
        reachable = wounds.worst_first([wound for wound in patient.wounds if can_reach(play, patient, wound, spell)])
        if not reachable and patient.npc:
            raise Refusal(f"{row.name} can do nothing for {patient.name}. Try another spell.")
        if not reachable:
            raise Refusal(f"{row.name} heals only {limit}, and {patient.name} has none. Try another spell.")
        return reachable if row.shared else reachable[:1]
    if len(shares) > 1 and not row.shared:
        raise Refusal(f"{row.name} heals one wound at a time. Name just one.")
    if sum(share or 0 for share in shares.values()) > energy:
        raise Refusal(f"Those shares come to more than the {energy} energy put into the spell.")
    named = [patient.wound(number) for number in shares]
    for wound in named:
        if can_reach(play, patient, wound, spell):
            continue
        if patient.npc:  # the spells that would work tell its size
            raise Refusal(f"{row.name} can do nothing for wound #{wound.number}. Try another spell, or another wound.")
        if not wound.points:
            raise Refusal(f"Wound #{wound.number} has no points left to restore. Choose another.")
        able = [each.name for key, each in FORD.spells.items() if can_reach(play, patient, wound, key)]
        raise Refusal(f"{row.name} heals only {limit}, so not wound #{wound.number}. Try {listed(able, 'or')}.")
    return named


def _level(play: Play, caster: Healer, row: SpellRow, item: bool) -> Modifier:
    sheet = caster.character.sheet if caster.character else None
    if item:
        mage = sheet is None or sheet.spells or traits.has(sheet, "mage")
        if sheet and not mage and skill_level(play, sheet, "Physician").value < (row.item_physician or -99):
            raise Refusal(f"Someone who is not a mage needs Physician {row.item_physician} to use a {row.name} item.")
        if caster.skill is None:
            return Modifier(f"{row.name} item", _ITEM_POWER)
        return Modifier(f"{row.name} item (typed)", caster.skill)
    if sheet and (missing := [name for name in row.needs if name not in sheet.spells]):
        play.notice("prerequisite", caster.character, text=f"{row.name} calls for {listed(missing)}")
    if caster.skill is not None:
        return Modifier(f"{row.name} (typed)", caster.skill)
    if sheet is None or row.name not in sheet.spells:
        who = f"{caster.character.name} has no" if caster.character else "Nobody here has a"
        raise Refusal(f"{who} level in {row.name}. Set one with /character edit spells, or type a skill.")
    return Modifier(row.name, sheet.spells[row.name])
