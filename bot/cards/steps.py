"""The likely next steps, as buttons."""

from itertools import islice

from bot.cards.card import Button, Style
from bot.cards.text import clip, counted, percent
from bot.engine.context import Context
from bot.rules import Character, Healer, Wound
from bot.rules.model.events import Standing
from bot.rules.odds import exact, triage
from bot.rules.treatment import firstaid, surgery

_PARTY_BUTTONS = 18
_WOUNDS_WITH_BUTTONS = 3
_WORTH_OPERATING = 6  # below this skill, critical failures outnumber successes


def _roll_button(character: Character, standing: Standing, resting: bool, name: str = "") -> Button | None:
    """In a fight's heat, the rolls that are due come without the days of some earlier rest."""
    whose = f": {name}" if name else ""
    if standing.days_owed and not character.awaiting and (resting or not standing.due):
        days = "Roll on" if character.infected else f"Roll {counted(standing.days_owed, 'day')}"
        return Button(days + whose, "heal", (character.id,), "primary")
    if standing.due:
        return Button(f"Roll{whose}" if name else "Roll what is due", "roll", (character.id,), "primary")
    return None


def _operation(ctx: Context, label: str, verb: str, patient: Character, wound: Wound | None, surgeon: Healer) -> Button:
    """It names the surgeon and their chance, so that nobody operates by accident."""
    play, who = ctx.play, surgeon.character
    target = surgery.target(play, surgeon, surgery.stabilizing_modifiers(play, patient) if verb == "stabilize" else ())
    chance = percent(triage.chance_at(target))
    if verb == "amputate":
        chance = f"{percent(float(exact.chance_of('critical failure', target)))} death"
    by = clip(who.name, 16) if who else f"skill {surgeon.skill}"
    args = (patient.id, wound.number if wound else None, who.id if who else None, surgeon.skill)
    style: Style = "danger" if verb in ("cauterize", "amputate") else "secondary"
    return Button(f"{label}{f' #{wound.number}' if wound else ''} ({by}, {chance})", verb, args, style)


def _first_aid(ctx: Context, patient: Character, label: str = "First aid") -> list[Button]:
    """By the party's best. With a choice of wounds it opens triage, and rolls nothing."""
    play = ctx.play
    if not firstaid.can_aid(play, patient, _fresh(patient)) or (medic := ctx.copy.best_at("First Aid")) is None:
        return []
    (wound, procedure), *others = islice(firstaid.possible(play, patient, reversed(patient.wounds)), 2)
    by = clip(medic.name, 16)
    if others:
        return [Button(f"{label} (triage by {by})", "sort", (patient.id, medic.id))]
    chance = triage.chance_at(firstaid.target(play, patient, wound, procedure, Healer(medic)))
    return [Button(f"{label} ({by}, {percent(chance)})", "aid", (patient.id, wound.number, medic.id, None, None))]


def operations(ctx: Context, patient: Character, wound: Wound, surgeon: Healer | None) -> list[Button]:
    """What can be done for an infected wound."""
    possible = {"cauterize": surgery.can_cauterize(ctx.play, wound), "amputate": surgery.can_amputate(patient, wound)}
    return [
        _operation(ctx, verb.title(), verb, patient, wound, surgeon)
        for verb, can in possible.items()
        if can and surgeon
    ]


def party_surgeon(ctx: Context) -> Healer | None:
    best = ctx.copy.best_at("Surgery")
    return Healer(best) if best else None


def _surgical(ctx: Context, patient: Character) -> list[Button]:
    infected = [wound for wound in patient.wounds if wound.infection == "infected" and not patient.awaiting]
    needy = [each for each in patient.wounds if surgery.operable(ctx.play, patient, each) and not patient.bleeds(each)]
    surgeon = party_surgeon(ctx) if infected or needy or patient.dying else None
    buttons = []
    if surgeon and patient.dying:
        buttons.append(_operation(ctx, "Stabilize", "stabilize", patient, None, surgeon))
    if surgeon and surgeon.level(ctx.play, "Surgery").value >= _WORTH_OPERATING:
        buttons += [
            _operation(ctx, "Operate on", "treat", patient, each, surgeon) for each in needy[:_WOUNDS_WITH_BUTTONS]
        ]
    for wound in infected[:_WOUNDS_WITH_BUTTONS]:
        buttons += operations(ctx, patient, wound, surgeon)
    return [*buttons, Button("The odds", "prognosis", (patient.id, None, None, 0))] if infected else buttons


def _up_to_date(character: Character, standing: Standing) -> bool:
    return (character.halted or not standing.days_owed) and all(kind != "bleeding" for kind, _ in standing.due)


def _fresh(character: Character) -> list[Wound]:
    """Treating a wound that has begun to heal is no longer anyone's likely next step."""
    return [wound for wound in reversed(character.wounds) if not wound.healing or wound.bleeding]


def gm_steps(character: Character, named: bool = False) -> list[Button]:
    who = f" ({clip(character.name, 40)})" if named else ""
    buttons = [Button(f"GM: decide{who}", "review", (character.id,), "primary")] if character.awaiting else []
    unworded = list({effect.wound: None for effect in character.lasting if effect.text is None})[:2]
    return buttons + [Button(f"GM: word the effect of #{n}{who}", "word", (character.id, n)) for n in unworded]


def for_one(ctx: Context, character: Character, standing: Standing, resting: bool = True) -> list[Button]:
    if character.dead or character.npc:
        return []
    buttons = gm_steps(character)
    if roll := _roll_button(character, standing, resting):
        buttons.append(roll)
    elif ctx.play.damage.faintness(ctx.play, character) and not character.awaiting:
        buttons.append(Button("Roll to stay conscious", "conscious", (character.id,)))
    if _up_to_date(character, standing):
        if firstaid.unbandaged(_fresh(character)) or any(loss.bleeding for loss in character.losses):
            style: Style = "success" if character.bleeding else "secondary"
            buttons.append(Button("Bandage", "bandage", (character.id,), style))
        buttons += _first_aid(ctx, character)
        buttons += _surgical(ctx, character)
    return buttons


def urgent(ctx: Context, patient: Character) -> list[Button]:
    """What could be done for someone before time passes."""
    name, buttons = clip(patient.name, 30), []
    if patient.dying and not patient.npc and (surgeon := party_surgeon(ctx)):
        buttons.append(_operation(ctx, f"Stabilize {name}", "stabilize", patient, None, surgeon))
    if patient.bleeding and firstaid.can_bandage(patient):
        buttons.append(Button(f"Bandage {name}", "bandage", (patient.id,), "success"))
    elif not patient.npc:
        buttons += _first_aid(ctx, patient, f"First aid: {name}")
    return buttons


def for_several(ctx: Context, standings: list[tuple[Character, Standing]], resting: bool = True) -> list[Button]:
    """Each player's own button. Past Discord's limit, the others have the GM's button, `/roll` and `/heal`."""
    rolls, others = [], []
    for each, standing in standings:
        if each.npc or each.dead:
            continue
        if roll := _roll_button(each, standing, resting, clip(each.name, 30)):
            rolls.append(roll)
        others += gm_steps(each, named=True)
        if _up_to_date(each, standing):
            others += urgent(ctx, each)
    everyone = []
    if resting and len(rolls) > 1:
        everyone = [Button("GM: roll for everyone", "everyone")]
    elif sum(roll.verb == "roll" for roll in rolls) > 1:
        everyone = [Button("GM: roll for everyone what is due", "due")]
    return [*[*rolls, *others][:_PARTY_BUTTONS], *everyone]
