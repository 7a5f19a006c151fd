"""Psionic healing. Ford, "Psionic Healing"."""

from dataclasses import replace

from bot.rules.injury import conditions, wounds
from bot.rules.model import body
from bot.rules.model.character import Character, Crippling, Wound
from bot.rules.model.events import Modifier, typed_level
from bot.rules.model.play import Play, within
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import Psi, Sheet
from bot.rules.treatment import readiness
from bot.rules.treatment.healers import Healer
from bot.rules.treatment.mishaps import backfire
from bot.rules.treatment.spells import must_have_a_chance
from bot.text import Phrase


def superficial_wounds(play: Play, patient: Character) -> list[Wound]:
    return [wound for wound in patient.wounds if wound.points and play.band(patient, wound) == "superficial"]


def within_reach(play: Play, patient: Character, wound: Wound, healer: Healer) -> bool:
    psi = healer.character.sheet.psi if healer.character else None
    return psi is None or within(play.band(patient, wound), psi.reach)


def psi_heal(
    play: Play,
    patient: Character,
    targets: list[Wound],
    healer: Healer,
    points: int | None = None,
    *,
    vouched: bool = False,
) -> None:
    """One wound, or all the Superficial ones. With no `points`, as much as the healer can manage.

    A healer whom the GM has `vouched` for needs no ability on the sheet.
    """
    patient.must_live()
    healer.must_be_able()
    sheet = healer.character.sheet if healer.character else Sheet()
    if vouched and healer.character and healer.skill is None and sheet.psi is None:
        sheet = replace(sheet, psi=Psi())
        play.notice("prerequisite", healer.character, words=Phrase("power-needs-psi"))
    psi, terms = sheet.psi or Psi(), play.edition.psi_terms(sheet, play.settings.psi_cost)
    level = terms.level if healer.skill is None else Modifier(typed_level(Phrase("power-healing")), healer.skill)
    if level is None:
        raise Refusal("That takes a psionic healer. Give one the ability with /character edit psi, or type a skill.")
    if psi.empathic and healer.character is patient:
        raise Refusal("An empathic healer takes the wound on, and so cannot heal their own.")
    if terms.most is not None and (points or 1) > terms.most:
        raise Refusal("That is more than the healer's Power can heal in one attempt. Ask for fewer points.")
    healer.must_afford(terms.cost(1))
    key = healer.tally_key("psi")
    modifiers = [
        Modifier(Phrase("power-earlier-healings"), terms.repeat_penalty * patient.healings.get(key, 0)),
        Modifier(Phrase("power-patient-unconscious"), -2 * patient.unconscious),
    ]
    must_have_a_chance(play, healer, level, modifiers)
    # The wounds come last, or an attempt that could never be made would sound an NPC's for nothing.
    readiness.must_be_up_to_date(play, patient, targets)
    _must_reach(play, patient, targets, healer, psi)
    need = sum(play.size(patient, wound.points) for wound in targets)
    affordable = healer.character.fp * terms.per // terms.fp if healer.character else need
    amount = min(need, points or max(1, min(affordable, terms.most or need)))
    cost = terms.cost(amount)
    healer.must_afford(cost, secret=patient.npc)

    check = healer.roll(play, "psionics", level, patient, targets[0] if len(targets) == 1 else None, modifiers)
    if not check.succeeded:
        if healer.character:
            lost = play.throw("fatigue", healer.character) if healer.character.fp > 1 else 1
            healer.tire(play, lost, Phrase("power-failure"))
        if check.outcome == "critical failure":
            backfire(play, patient, targets[0], Phrase("power-psi-backfired"))
        return
    patient.healings[key] = patient.healings.get(key, 0) + 1
    healer.tire(play, cost, Phrase("power-psi-price", fp=terms.fp, points=terms.per))
    if points and points > need:
        play.notice("remark", patient, words=Phrase("power-fewer-needed", points=points, need=need))
    for wound in targets:
        if size := min(amount, play.size(patient, wound.points)):
            amount -= size
            lame = [part for part in conditions.crippled(play, patient) if body.is_within(wound.place, part)]
            wounds.stop_bleeding(play, patient, wound)
            healed = wounds.restore(play, patient, wound, size * play.scale(patient), Phrase("power-psionic-healing"))
            if psi.empathic and healer.character and not healer.character.dead:
                taken = -(-healed * play.scale(healer.character) // play.scale(patient))
                _take_on(play, healer.character, wound, taken, lame)


def _must_reach(play: Play, patient: Character, targets: list[Wound], healer: Healer, psi: Psi) -> None:
    beyond = [wound for wound in targets if not within_reach(play, patient, wound, healer)]
    hurt = any(wound.points for wound in targets)
    if patient.npc and (beyond or not hurt):  # the reason tells a wound's size
        raise Refusal(f"This healer can do nothing for {patient.name} that way. Try another wound, or another healer.")
    if not hurt:
        raise Refusal(f"{patient.name} has no such wound to heal. /status lists their wounds.")
    if beyond:
        raise Refusal(f"This healer mends only wounds up to {psi.reach.title()}, so not wound #{beyond[0].number}.")


def _take_on(play: Play, healer: Character, healed: Wound, points: int, lame: list[str]) -> None:
    same = next((each for each in healer.wounds if each.type == healed.type and each.type in ("blood", "fluid")), None)
    wound = same or wounds.open_wound(play, healer, healer.nearest_left(healed.place), healed.type, healed.cause)
    wound.exposed = wound.type in ("blood", "fluid")
    wounds.worsen(play, healer, wound, points, Phrase("power-empathy"))
    for part in lame:
        if not healer.has_lost(part):
            conditions.cripple(play, healer, Crippling(part, play.now, "with wound", wound.number))
