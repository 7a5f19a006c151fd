"""Psionic healing. Ford, "Psionic Healing"."""

from dataclasses import replace
from math import ceil

from bot.rules.injury import crippling, wounds
from bot.rules.model.body.places import place_on
from bot.rules.model.character import Character, Crippling
from bot.rules.model.events import Check, Modifier, typed_level
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.model.secrets import guarded
from bot.rules.model.sheet import Psi, Sheet
from bot.rules.model.wound import Wound
from bot.rules.treatment import rolls_first
from bot.rules.treatment.failed_treatment import backfire
from bot.rules.treatment.healers import Healer
from bot.rules.treatment.spell_rolls import must_have_a_chance
from bot.text import Phrase, term


def superficial_wounds(play: Play, patient: Character) -> list[Wound]:
    if not play.healing.course.banded:
        raise Refusal("treatment-psi-whole")
    return [wound for wound in patient.wounds if wound.points and play.band(patient, wound) == "superficial"]


def within_reach(play: Play, patient: Character, wound: Wound, healer: Healer) -> bool:
    psi = healer.character.sheet.psi if healer.character else None
    return psi is None or play.reaches(patient, wound, psi.reach)


def psi_heal(
    play: Play,
    patient: Character,
    targets: list[Wound],
    healer: Healer,
    points: int | None = None,
    *,
    vouched: bool = False,
) -> None:
    """One wound's case, or all the Superficial ones. With no `points`, as much as the healer can manage.

    A healer whom the GM has `vouched` for needs no ability on the sheet.
    """
    patient.must_live()
    healer.must_be_able()
    sheet = healer.character.sheet if healer.character else Sheet()
    if vouched and healer.character and healer.skill is None and sheet.psi is None:
        sheet = replace(sheet, psi=Psi())
        play.notice("prerequisite", healer.character, words=Phrase("power-needs-psi"))
    psi = sheet.psi or Psi()
    terms = play.edition.psi_terms(sheet, play.settings.psi_cost)
    level = terms.level if healer.skill is None else Modifier(typed_level(Phrase("power-healing")), healer.skill)
    if level is None:
        raise Refusal("power-no-psi")
    if psi.empathic and healer.character is patient:
        raise Refusal("power-empath-self")
    if psi.empathic and healer.character:  # who is about to be hurt
        rolls_first.must_be_up_to_date(play, healer.character)
    if terms.most is not None and (points or 1) > terms.most:
        raise Refusal("power-beyond-power")
    healer.must_afford(terms.cost(1))
    key = healer.tally_key("psi")
    modifiers = [
        Modifier(Phrase("power-earlier-healings"), terms.repeat_penalty * patient.healings.get(key, 0)),
        Modifier(Phrase("power-patient-unconscious"), -2 * patient.unconscious),
    ]
    must_have_a_chance(play, healer, level, modifiers)
    # The wounds come last, or an attempt that could never be made would sound an NPC's for nothing.
    cases = [play.case(patient, wound) for wound in targets]
    targets = [wound for case in cases for wound in case]
    rolls_first.must_be_up_to_date(play, patient, targets)
    _must_reach(play, patient, targets, healer, psi)
    need = sum(play.size(patient, wounds.to_restore(case)) for case in cases)
    affordable = max(0, healer.character.fp) * terms.per // terms.fp if healer.character else need
    amount = min(need, points or max(1, min(affordable, terms.most or need)))
    cost = terms.cost(amount)
    healer.must_afford(cost, sized_by=patient)

    check = healer.roll(play, "psionics", level, patient, targets[0] if len(targets) == 1 else None, modifiers)
    if not check.succeeded:
        _fail(play, patient, targets[0], healer, check)
        return
    patient.healings[key] = patient.healings.get(key, 0) + 1
    healer.tire(play, cost, Phrase("power-psi-price", fp=terms.fp, points=terms.per))
    if points and points > need:
        play.notice("remark", patient, words=Phrase("power-fewer-needed", points=points, need=need))
    empath = healer.character if psi.empathic else None
    for case in cases:
        if size := min(amount, play.size(patient, wounds.to_restore(case))):
            amount -= size
            _mend(play, patient, case, size, empath)


def _fail(play: Play, patient: Character, wound: Wound, healer: Healer, check: Check) -> None:
    if healer.character:
        lost = play.throw("fatigue", healer.character) if healer.character.fp > 1 else 1
        healer.tire(play, lost, Phrase("power-failure"))
    if check.outcome == "critical failure":
        backfire(play, patient, wound, Phrase("power-psi-backfired"))


def _mend(play: Play, patient: Character, case: list[Wound], size: int, empath: Character | None) -> None:
    crippled = crippling.crippled(play, patient)
    wounds.stop_all_bleeding(play, patient, case)
    left = size * play.scale(patient)
    for wound in case:
        healed = wounds.restore(play, patient, wound, left, Phrase("power-psionic-healing"))
        left -= healed
        if healed and empath and not empath.dead:
            taken = ceil(healed * play.scale(empath) / play.scale(patient))
            lame = [part for part in crippled if patient.body.is_within(wound.place, part)]
            _take_on(play, empath, wound, taken, lame)


def _must_reach(play: Play, patient: Character, targets: list[Wound], healer: Healer, psi: Psi) -> None:
    beyond = [wound for wound in targets if not within_reach(play, patient, wound, healer)]
    if not any(wound.points for wound in targets):
        why = Phrase("power-no-such-wound", name=patient.name)
    elif beyond:
        why = Phrase("power-beyond-reach", band=term("band", psi.reach), wound=beyond[0].number)
    else:
        return
    # The reason tells a wound's size.
    raise Refusal(guarded(why, Phrase("power-psi-no-use", name=patient.name), patient))


def _take_on(play: Play, healer: Character, healed: Wound, points: int, lame: list[str]) -> None:
    same = next((each for each in healer.wounds if each.type == healed.type and each.drained), None)
    place = healer.nearest_left(place_on(healer.body, healed.place))
    wound = same or wounds.open_wound(healer, place, healed.type, healed.cause)
    wound.exposed = wound.drained
    wounds.worsen(play, healer, wound, points, Phrase("power-empathy"))
    for part in lame:
        if part != healer.body.trunk and healer.body.is_within(place, part):
            crippling.cripple(play, healer, Crippling(part, play.now, "with wound", wound.number))
