"""The likely next steps. They are posted for all to see, so none is offered for an NPC."""

from itertools import islice

from bot.engine.context import Context
from bot.rules import Character
from bot.rules.injury.conditions import conditions
from bot.rules.model.dice import chance_to_succeed
from bot.rules.model.events import Notice, Standing
from bot.rules.model.secrets import PLAYERS
from bot.rules.model.wound import Wound
from bot.rules.odds import exact
from bot.rules.timeline import due
from bot.rules.treatment import firstaid, surgery
from bot.rules.treatment.healers import Healer
from bot.state.journal import Record
from bot.text import Phrase, keyed, percent, term
from bot.views import afflictions
from bot.views.buttons import ButtonStyle, Offer, offer, short
from bot.views.next_time import next_time, wait

_PARTY_BUTTONS = 18
_WOUNDS_WITH_BUTTONS = 3
_WORTH_OPERATING = 6  # below this skill, critical failures outnumber successes
_MEDICS_NAME = 16


def _whose(label: Phrase, character: Character, named: bool) -> Phrase:
    return Phrase("offer-whose", label=label, name=short(character.name)) if named else label


def rolls(ctx: Context, character: Character, standing: Standing, resting: bool, named: bool = False) -> list[Offer]:
    """In a fight's heat, the rolls that are due come without the days of some earlier rest."""
    if standing.days_owed and not character.awaiting and (resting or not standing.due):
        days = Phrase("offer-roll-on") if character.infected else Phrase("offer-roll-days", days=standing.days_owed)
        return [offer(ctx, _whose(days, character, named), "heal", character.id, style="primary")]
    if standing.due:
        label = Phrase("offer-roll-for", name=short(character.name)) if named else Phrase("offer-roll")
        return [offer(ctx, label, "roll", character.id, style="primary")]
    return []


def _operation(
    ctx: Context, verb: str, patient: Character, wound: Wound | None, surgeon: Healer, named: bool = False
) -> Offer:
    """It names the surgeon and their chance, so that nobody operates by accident."""
    modifiers = surgery.stabilizing_modifiers(ctx.play, patient) if verb == "stabilize" else []
    target = surgeon.target(ctx.play, "Surgery", modifiers)
    chance = float(exact.chance_of("critical failure", target)) if verb == "amputate" else chance_to_succeed(target)
    who = surgeon.character
    label = Phrase(
        keyed("offer-operation", f"{verb} named" if named else verb),
        name=short(patient.name),
        wound=wound.number if wound else 0,
        surgeon=short(who.name, _MEDICS_NAME) if who else Phrase("offer-typed-surgeon", skill=surgeon.skill or 0),
        chance=percent(chance),
    )
    style: ButtonStyle = "danger" if verb in ("cauterize", "amputate") else "secondary"
    number = wound.number if wound else None
    return offer(ctx, label, verb, patient.id, number, who.id if who else None, surgeon.skill, style=style)


def first_aid(ctx: Context, patient: Character, named: bool = False) -> list[Offer]:
    """By the party's best. With a choice of wounds it opens triage, and rolls nothing."""
    play = ctx.play
    choices = list(islice(firstaid.possible(play, patient, _fresh_first(patient)), 2))
    if not choices or not _is_fresh(choices[0][0]):
        return []
    medic = ctx.copy.peek_best_at("First Aid")
    if medic is None:
        return []
    (wound, procedure), *others = choices
    aid = _whose(Phrase("offer-aid"), patient, named)
    by = short(medic.name, _MEDICS_NAME)
    apart = play.healing.course.apart
    if others and apart:
        return [offer(ctx, Phrase("offer-triage-by", label=aid, medic=by), "sort", patient.id, medic.id)]
    chance = chance_to_succeed(firstaid.target(play, patient, wound, procedure, Healer(medic)))
    label = Phrase("offer-aid-by", label=aid, medic=by, chance=percent(chance))
    return [offer(ctx, label, "aid", patient.id, wound.number if apart else None, medic.id, None, None)]


def operations(ctx: Context, patient: Character, wound: Wound, surgeon: Healer | None) -> list[Offer]:
    """What can be done for an infected wound."""
    if surgeon is None:
        return []
    possible = {"cauterize": surgery.can_cauterize(ctx.play, wound), "amputate": surgery.can_amputate(patient, wound)}
    return [_operation(ctx, verb, patient, wound, surgeon) for verb, can in possible.items() if can]


def party_surgeon(ctx: Context) -> Healer | None:
    best = ctx.copy.best_at("Surgery")
    return Healer(best) if best else None


def _surgical(ctx: Context, patient: Character) -> list[Offer]:
    infected = [wound for wound in patient.wounds if wound.infection == "infected" and not patient.awaiting]
    needy = surgery.ready_wounds(ctx.play, patient)
    if not (infected or needy or patient.dying):
        return []
    surgeon = party_surgeon(ctx)
    offers = []
    if surgeon and surgery.can_stabilize(ctx.play, patient):
        offers.append(_operation(ctx, "stabilize", patient, None, surgeon))
    if surgeon and surgeon.level(ctx.play, "Surgery").value >= _WORTH_OPERATING:
        offers += [_operation(ctx, "treat", patient, each, surgeon) for each in needy[:_WOUNDS_WITH_BUTTONS]]
    for wound in infected[:_WOUNDS_WITH_BUTTONS]:
        offers += operations(ctx, patient, wound, surgeon)
    if infected:
        offers.append(offer(ctx, Phrase("offer-odds"), "prognosis", patient.id, None, None, 0))
    return offers


def _up_to_date(character: Character, standing: Standing) -> bool:
    return (character.halted or not standing.days_owed) and all(kind != "bleeding" for kind, _ in standing.due)


def _is_fresh(wound: Wound) -> bool:
    """Treating a wound that has begun to heal is no longer anyone's likely next step."""
    return not wound.healing or wound.bleeding is not None


def _fresh_first(character: Character) -> list[Wound]:
    return sorted(character.wounds, key=_is_fresh, reverse=True)


def for_the_gm(ctx: Context, character: Character, named: bool = False) -> list[Offer]:
    offers = []
    if character.awaiting:
        label = _about(Phrase("offer-decide"), character, named)
        offers.append(offer(ctx, label, "review", character.id, style="primary"))
    if any(wound.veiled for wound in character.wounds):
        offers.append(afflictions.offer_to_announce(ctx, character))
    if not character.lasting:
        return offers
    effects = [effect for effect in character.lasting if not character.has_lost(effect.place)]
    unworded = list({effect.wound: None for effect in effects if effect.text is None})
    for number in unworded[:2]:
        label = _about(Phrase("offer-word", wound=number), character, named)
        offers.append(offer(ctx, label, "word", character.id, number))
    return offers


def decisions(ctx: Context, patient: Character) -> list[Offer]:
    """On all of their waiting wounds. Only a card for the GM alone may have these."""
    return [
        offer(ctx, Phrase("offer-announce"), "announce", patient.id, style="danger"),
        offer(ctx, Phrase("offer-speak"), "speak", patient.id, style="primary"),
        offer(ctx, Phrase("offer-overrule"), "overrule", patient.id, style="success"),
    ]


def _about(label: Phrase, character: Character, named: bool) -> Phrase:
    return Phrase("offer-about", label=label, name=short(character.name, 40)) if named else label


def for_one(
    ctx: Context, character: Character, standing: Standing, resting: bool = True, onward: bool = True
) -> list[Offer]:
    """`onward` adds the passing of time, which is no next step straight after a blow."""
    return for_anyone(ctx, character, standing, resting, onward) if PLAYERS.knows(character) else []


def for_anyone(
    ctx: Context, character: Character, standing: Standing, resting: bool = True, onward: bool = True
) -> list[Offer]:
    """Of an NPC, only a card for the GM alone may have these."""
    if character.dead:
        return []
    offers = _rolls_and_treatments(ctx, character, standing, resting)
    return offers + next_time(ctx, [character], offers) if onward else offers


def _may_strain(ctx: Context, character: Character) -> bool:
    """Out of a fight, the roll to stay conscious is for whoever would act, which the dying cannot."""
    if character.awaiting or character.dying or ctx.play.fighting(character):
        return False
    return bool(ctx.play.damage.faintness(ctx.play, character))


def _rolls_and_treatments(ctx: Context, character: Character, standing: Standing, resting: bool) -> list[Offer]:
    offers = for_the_gm(ctx, character)
    if owed := rolls(ctx, character, standing, resting):
        offers += owed
    elif _may_strain(ctx, character):
        offers.append(offer(ctx, Phrase("offer-conscious"), "conscious", character.id))
    offers += afflictions.offer_to_douse(ctx, character)
    if ctx.play.fighting(character) or not _up_to_date(character, standing):
        return offers  # treatment waits for the aftermath, unless somebody types it
    if firstaid.unbandaged(filter(_is_fresh, character.wounds)) or any(loss.bleeding for loss in character.losses):
        style: ButtonStyle = "success" if character.bleeding else "secondary"
        offers.append(offer(ctx, Phrase("offer-bandage"), "bandage", character.id, style=style))
    return offers + first_aid(ctx, character) + _surgical(ctx, character)


def stabilizing(ctx: Context, patient: Character) -> list[Offer]:
    surgeon = party_surgeon(ctx) if surgery.can_stabilize(ctx.play, patient) else None
    return [_operation(ctx, "stabilize", patient, None, surgeon, named=True)] if surgeon else []


def urgent(ctx: Context, patient: Character) -> list[Offer]:
    """What could be done for someone before time passes."""
    if not PLAYERS.knows(patient):
        return []
    offers = stabilizing(ctx, patient)
    if patient.bleeding and firstaid.can_bandage(patient):
        label = Phrase("offer-bandage-named", name=short(patient.name))
        return [*offers, offer(ctx, label, "bandage", patient.id, style="success")]
    return offers + first_aid(ctx, patient, named=True) + _second_operations(ctx, patient)


def _second_operations(ctx: Context, patient: Character) -> list[Offer]:
    """The time that has passed may have been for these."""
    again = [each for each in surgery.ready_wounds(ctx.play, patient) if each.retry_at]
    surgeon = party_surgeon(ctx) if again else None
    if surgeon is None:
        return []
    operation = _operation(ctx, "treat", patient, again[0], surgeon)
    return [operation._replace(label=_whose(operation.label, patient, named=True))]


def before_time_passes(ctx: Context, patient: Character) -> list[Offer]:
    """Nobody is treated until what they owe has been rolled."""
    standing = due.standing(ctx.play, patient)
    if not PLAYERS.knows(patient):
        return []
    if patient.dying and patient.operate_at > ctx.play.now and not standing.due:
        return [wait(ctx, patient.operate_at), *urgent(ctx, patient)]
    if _up_to_date(patient, standing) and not (patient.dying and standing.due):
        return urgent(ctx, patient)
    return rolls(ctx, patient, standing, resting=False, named=True)


def for_several(
    ctx: Context, standings: list[tuple[Character, Standing]], resting: bool = True, onward: bool = True
) -> list[Offer]:
    """Each player's own button. Past Discord's limit, the others have the GM's button, `/roll` and `/heal`."""
    owed = []
    others = []
    for character, standing in standings:
        if character.dead or not PLAYERS.knows(character):
            continue
        owed += rolls(ctx, character, standing, resting, named=True)
        others += for_the_gm(ctx, character, named=True)
        if _up_to_date(character, standing) and not ctx.play.fighting(character):
            others += urgent(ctx, character)
    offers = [*owed, *others][:_PARTY_BUTTONS]
    if resting and len(owed) > 1:
        offers.append(offer(ctx, Phrase("offer-everyone"), "everyone"))
    elif sum(each.verb == "roll" for each in owed) > 1:
        offers.append(offer(ctx, Phrase("offer-everyone-due"), "due"))
    if onward:
        offers += next_time(ctx, [each for each, _ in standings if not each.npc and not each.dead], offers)
    return offers


def after_a_correction(ctx: Context, record: Record) -> list[Offer]:
    """Lifting each condition that a needless roll caused, and that its character still has."""
    offers = []
    for event in record.events:
        if not isinstance(event, Notice) or event.what != "may lift" or event.who not in ctx.roster:
            continue
        character = ctx.roster[event.who]
        if event.text in conditions(character):
            label = Phrase("offer-lift", condition=term("condition", event.text), name=short(character.name, 40))
            offers.append(offer(ctx, label, "lift", character.id, event.text, style="success"))
    return offers
