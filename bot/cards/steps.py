"""The likely next steps, as buttons."""

from bot import access
from bot.cards.card import Button, Style
from bot.cards.text import clip, counted, number
from bot.rules import Character, Healer, Wound, firstaid, surgery
from bot.rules.events import Standing
from bot.table import Table

_PARTY_BUTTONS = 18
_WOUNDS_WITH_BUTTONS = 3
_WORTH_OPERATING = 6  # below this skill, critical failures outnumber successes


def _roll_button(character: Character, standing: Standing, label: str = "") -> Button | None:
    if standing.days_owed and not character.awaiting:
        days = "Roll on" if character.infected else f"Roll {counted(standing.days_owed, 'day')}"
        return Button(label or days, "heal", (character.id,), "primary")
    return Button(label or "Roll what is due", "roll", (character.id,), "primary") if standing.due else None


def _operation(table: Table, label: str, verb: str, patient: Character, wound: Wound | None, surgeon: Healer) -> Button:
    """It names the surgeon and their skill, so that nobody operates by accident."""
    who, level = surgeon.character, surgeon.level(table.play, "Surgery").value
    by = f"{clip(who.name, 16)}, skill {number(level)}" if who else f"skill {level}"
    args = (patient.id, wound.number if wound else None, who.id if who else None, surgeon.skill)
    style: Style = "danger" if verb in ("cauterize", "amputate") else "secondary"
    return Button(f"{label}{f' #{wound.number}' if wound else ''} ({by})", verb, args, style)


def operations(table: Table, patient: Character, wound: Wound, surgeon: Healer | None) -> list[Button]:
    """What can be done for an infected wound."""
    possible = {"cauterize": surgery.can_cauterize(table.play, wound), "amputate": surgery.can_amputate(patient, wound)}
    return [
        _operation(table, verb.title(), verb, patient, wound, surgeon)
        for verb, can in possible.items()
        if can and surgeon
    ]


def party_surgeon(table: Table) -> Healer | None:
    best = access.best_of_party(table, "Surgery")
    return Healer(best) if best else None


def _surgical(table: Table, patient: Character) -> list[Button]:
    infected = [wound for wound in patient.wounds if wound.infection == "infected" and not patient.awaiting]
    needy = [
        each for each in patient.wounds if surgery.operable(table.play, patient, each) and not patient.bleeds(each)
    ]
    surgeon = party_surgeon(table) if infected or needy or patient.mortal_since is not None else None
    buttons = []
    if surgeon and patient.mortal_since is not None:
        buttons.append(_operation(table, "Stabilize", "stabilize", patient, None, surgeon))
    if surgeon and surgeon.level(table.play, "Surgery").value >= _WORTH_OPERATING:
        buttons += [
            _operation(table, "Operate on", "treat", patient, each, surgeon) for each in needy[:_WOUNDS_WITH_BUTTONS]
        ]
    for wound in infected[:_WOUNDS_WITH_BUTTONS]:
        buttons += operations(table, patient, wound, surgeon)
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


def for_one(table: Table, character: Character, standing: Standing) -> list[Button]:
    if character.dead or character.npc:
        return []
    buttons = gm_steps(character)
    if roll := _roll_button(character, standing):
        buttons.append(roll)
    elif table.play.damage.faintness(table.play, character) and not character.awaiting:
        buttons.append(Button("Roll to stay conscious", "conscious", (character.id,)))
    if _up_to_date(character, standing):
        fresh = _fresh(character)
        if firstaid.unbandaged(fresh) or any(loss.bleeding for loss in character.losses):
            buttons.append(
                Button("Bandage", "bandage", (character.id,), "success" if character.bleeding else "secondary")
            )
        if firstaid.can_aid(table.play, character, fresh):
            buttons.append(Button("First aid", "aid", (character.id, None, None, None, None)))
        buttons += _surgical(table, character)
    return buttons


def for_several(table: Table, standings: list[tuple[Character, Standing]]) -> list[Button]:
    """Each player's own button. Past Discord's limit, the others have the GM's button, `/roll` and `/heal`."""
    rolls, others = [], []
    for each, standing in standings:
        if each.npc or each.dead:
            continue
        name = clip(each.name, 30)
        if roll := _roll_button(each, standing, f"Roll: {name}"):
            rolls.append(roll)
        others += gm_steps(each, named=True)
        if not _up_to_date(each, standing):
            continue
        if each.bleeding and firstaid.can_bandage(each):
            others.append(Button(f"Bandage: {name}", "bandage", (each.id,), "success"))
        elif firstaid.can_aid(table.play, each, _fresh(each)):
            others.append(Button(f"First aid: {name}", "aid", (each.id, None, None, None, None)))
    everyone = [Button("GM: roll for everyone", "everyone")] if len(rolls) > 1 else []
    return [*[*rolls, *others][:_PARTY_BUTTONS], *everyone]
