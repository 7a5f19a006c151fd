"""The healing spells that the articles do not have. Each finds what it would work on, or refuses, before any roll."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeGuard

from bot.rules.injury import afflictions, conditions, crippling, fatigue, infection, wounds
from bot.rules.model.afflictions import Affliction, AfflictionKind
from bot.rules.model.body.place_names import place_name
from bot.rules.model.character import DAY, MONTH, Character, PartRestoration
from bot.rules.model.events import Check, Modifier
from bot.rules.model.play import Play
from bot.rules.model.refusal import NotNow, Refusal, TooSoon
from bot.rules.model.secrets import guarded, has_shown
from bot.rules.model.tables import FORD, Spell, SpellRow, read_table
from bot.rules.model.wound import Wound
from bot.rules.treatment import firstaid, rolls_first, spells
from bot.rules.treatment.spell_rolls import Casting, attempt, must_be_possible
from bot.text import Phrase, listed, term

Cure = Literal["bleeding", "great", "cure", "neutralize", "awaken", "lend", "restoration", "regeneration"]
AnySpell = Literal[Spell, Cure]
SPELLS: dict[str, SpellRow] = {
    str(key): row for table in (FORD.spells, read_table("spells", dict[Cure, SpellRow])) for key, row in table.items()
}
OF_A_PART = ("restoration", "regeneration")
_OF_A_WOUND = ("bleeding", "cure", "neutralize")
_GREAT_HEALING = "anyone/great"  # among the day's healings
_TO_AWAKEN = -3


class _SpellTarget(NamedTuple):
    wound: Wound | None
    part: str | None


class _SpellEffect(NamedTuple):
    """What a success does, and the wounds that the spell is on."""

    effect: Callable[[Check], None]
    targets: list[Wound]


def restores_points(spell: str) -> TypeGuard[Spell]:
    return spell in FORD.spells


def energy_for(row: SpellRow, typed: int | None) -> int:
    spell = term("spell", row.name)
    if not row.energies:
        if typed is None:
            raise Refusal("power-energy-needed", spell=spell)
        spells.must_take(row, typed)
        return typed
    if typed is not None and typed not in row.energies:
        raise Refusal("power-energy-fixed", spell=spell, energies=listed(map(str, row.energies), "or"))
    return typed or row.energies[0]


def cast(play: Play, patient: Character, casting: Casting, number: int | None = None, part: str | None = None) -> None:
    if number is not None and casting.spell not in _OF_A_WOUND:
        raise Refusal("power-wound-unused", spell=_name(casting))
    must_be_possible(play, patient, casting)
    target = _SpellTarget(None if number is None else patient.wound(number), part)
    planned = _EFFECTS[casting.spell](play, patient, casting, target)
    attempt(play, patient, casting, planned.targets, planned.effect)


def _name(casting: Casting) -> Phrase:
    return term("spell", casting.row.name)


def _no_use(patient: Character, casting: Casting, why: Phrase) -> Refusal:
    return NotNow(guarded(why, Phrase("power-no-use", spell=_name(casting), name=patient.name), patient), patient.id)


def _stop_bleeding(play: Play, patient: Character, casting: Casting, target: _SpellTarget) -> _SpellEffect:
    bleeding = wounds.worst_first([wound for wound in patient.wounds if patient.bleeds(wound)])
    bare = wounds.worst_first(firstaid.unbandaged(patient.wounds))
    saves = casting.energy == max(casting.row.energies) and patient.dying
    rolls_first.must_be_up_to_date(play, patient, [*bleeding, *bare])
    if saves:
        rolls_first.must_have_rolled_to_live(play, patient)
    elif not bleeding and not firstaid.can_bandage(patient):
        raise _no_use(patient, casting, Phrase("power-nothing-to-stop", name=patient.name))

    def effect(check: Check) -> None:
        for wound in bleeding:
            wounds.stop_bleeding(play, patient, wound)
        if target.wound and firstaid.takes_the_point(play, patient, target.wound):
            firstaid.bandage(play, patient, target.wound.number)
        elif firstaid.can_bandage(patient):
            firstaid.bandage(play, patient)
        if saves:
            patient.fading_since = None
            conditions.stabilize(play, patient)

    likeliest = bleeding or bare or wounds.worst_first(patient.wounds)
    return _SpellEffect(effect, [target.wound] if target.wound else likeliest[:1])


def _great_healing(play: Play, patient: Character, casting: Casting, target: _SpellTarget) -> _SpellEffect:
    rolls_first.must_be_up_to_date(play, patient)
    if _GREAT_HEALING in patient.healings:
        raise TooSoon("power-great-spent", patient.id, (play.now // DAY + 1) * DAY, name=patient.name)
    if not play.injury(patient):
        raise _no_use(patient, casting, Phrase("power-nothing-to-restore", name=patient.name))
    patient.healings[_GREAT_HEALING] = 1
    targets = wounds.worst_first(patient.wounds)

    def effect(check: Check) -> None:
        for wound in targets:
            wounds.stop_bleeding(play, patient, wound)
            wounds.restore(play, patient, wound, wound.points, _name(casting))

    return _SpellEffect(effect, targets)


def _disease_key(disease: Affliction) -> str:
    return f"disease/{disease.since}/{disease.name}"


def _cure_disease(play: Play, patient: Character, casting: Casting, target: _SpellTarget) -> _SpellEffect:
    """With no wound named, the infection that is nearest to killing comes first, and then the oldest disease."""
    infection.must_not_await(patient)
    among = [target.wound] if target.wound else patient.wounds
    rolls_first.must_be_up_to_date(play, patient, among)
    infected = [wound for wound in among if wound.infection and infection.cure_key(wound) not in patient.tries]
    if wound := min(infected, key=lambda wound: play.profile(patient, wound).modifier, default=None):
        patient.tries[infection.cure_key(wound)] = 1
        return _SpellEffect(lambda check: infection.cure(play, patient, wound, _name(casting)), [wound])
    diseases = _aimed_at(play, patient, "disease", target)
    untried = [each for each in diseases if _disease_key(each) not in patient.tries]
    if not untried:
        raise _no_use(patient, casting, Phrase("power-nothing-to-cure", name=patient.name))
    patient.tries[_disease_key(untried[0])] = 1
    return _ending(play, patient, untried[0])


def _aimed_at(play: Play, patient: Character, kind: AfflictionKind, target: _SpellTarget) -> list[Affliction]:
    """Or the spell's refusal would be a free test for what is hidden."""
    running = [each for each in afflictions.running(patient, kind) if has_shown(patient, each, play.now)]
    return [each for each in running if target.wound is None or each.wound == target.wound.number]


def _ending(play: Play, patient: Character, affliction: Affliction) -> _SpellEffect:
    rolls_first.must_have_suffered(play, patient, affliction)
    targets = [wound for wound in patient.wounds if wound.number == affliction.wound]
    return _SpellEffect(lambda check: afflictions.finish(play, patient, affliction), targets)


def _neutralize_poison(play: Play, patient: Character, casting: Casting, target: _SpellTarget) -> _SpellEffect:
    poisons = _aimed_at(play, patient, "poison", target)
    if not poisons:
        raise _no_use(patient, casting, Phrase("power-no-poison", name=patient.name))
    return _ending(play, patient, poisons[0])


def _awaken(play: Play, patient: Character, casting: Casting, target: _SpellTarget) -> _SpellEffect:
    if not patient.stunned and not patient.unconscious:
        raise Refusal("power-awake", name=patient.name)
    if not patient.stunned and patient.fp <= 0:
        raise _no_use(patient, casting, Phrase("power-too-spent-to-wake", name=patient.name))

    def effect(check: Check) -> None:
        if patient.stunned:
            patient.stunned = False
            play.notice("unstunned", patient)
        if not patient.unconscious or patient.fp <= 0:
            return
        margin = Modifier(Phrase("power-casters-margin"), max(0, check.target - check.total))
        if play.roll_ht("waking", patient, [Modifier(_name(casting), _TO_AWAKEN), margin]).succeeded:
            conditions.wake(play, patient)

    return _SpellEffect(effect, [])


def _lend_energy(play: Play, patient: Character, casting: Casting, target: _SpellTarget) -> _SpellEffect:
    if casting.caster.character is patient:
        raise Refusal("power-lend-self")
    if not patient.fatigue:
        raise _no_use(patient, casting, Phrase("power-not-tired", name=patient.name))

    def effect(check: Check) -> None:
        fatigue.restore(play, patient, casting.energy, _name(casting))

    return _SpellEffect(effect, [])


def parts_for(play: Play, patient: Character, spell: str) -> list[str]:
    """Restoration mends what is crippled, and Regeneration what is lost."""
    if spell == "restoration":
        return [part for part in crippling.crippled(play, patient) if not patient.has_lost(part)]
    return list(patient.severed)


def _mend_part(play: Play, patient: Character, casting: Casting, target: _SpellTarget) -> _SpellEffect:
    parts = parts_for(play, patient, casting.spell)
    untried = [part for part in parts if f"{casting.spell}/{part}" not in patient.tries]
    if not untried:
        raise Refusal("power-no-part", name=patient.name, spell=_name(casting))
    meant = [part for part in untried if target.part is None or patient.body.is_within(target.part, part)]
    if target.part in meant:
        meant = [target.part]
    if len(meant) != 1:
        choices = listed((place_name(part) for part in untried), "or")
        raise Refusal("power-which-part", name=patient.name, spell=_name(casting), parts=choices)
    part = meant[0]
    patient.tries[f"{casting.spell}/{part}"] = 1

    def effect(check: Check) -> None:
        patient.mending.append(PartRestoration(part, play.now + MONTH))
        play.notice("seen", patient, words=Phrase("power-will-mend", part=place_name(part)))

    return _SpellEffect(effect, wounds.worst_first(wounds.on_part(patient, part)))


_EFFECTS: dict[str, Callable[[Play, Character, Casting, _SpellTarget], _SpellEffect]] = {
    "bleeding": _stop_bleeding,
    "great": _great_healing,
    "cure": _cure_disease,
    "neutralize": _neutralize_poison,
    "awaken": _awaken,
    "lend": _lend_energy,
    "restoration": _mend_part,
    "regeneration": _mend_part,
}
