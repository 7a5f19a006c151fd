"""Who must agree to a treatment, and what they are told of its risks."""

from collections.abc import Sequence

from bot.questions import Question
from bot.rules import Character, Healer, Wound, firstaid, infection, odds, surgery, triage
from bot.rules.refusal import listed
from bot.table import Table

_MEDIC = "the medic's player"


def _on_anothers(table: Table, patient: Character) -> bool:
    return not table.gm and patient.player not in (None, table.caller.user)


def _name(healer: Healer) -> str:
    return healer.character.name if healer.character else "Someone of typed skill"


def _open_handed(patient: Character, healer: Healer) -> bool:
    """Whether the table may be told the chances."""
    return not patient.npc and not (healer.character and healer.character.npc)


def _basis(treated: Sequence[Wound]) -> str:
    return repr([(each.number, each.points, each.drift, each.infection, each.reach) for each in treated])


def _aid_odds(table: Table, patient: Character, medic: Healer, treated: Sequence[Wound]) -> str:
    if not _open_handed(patient, medic):
        return ""
    weighed = [(wound.number, *triage.weigh(table.play, patient, wound, medic)) for wound in treated[:10]]
    return "".join(
        f" Wound #{number}: {float(success):.1%} success, {float(harms):.1%} worse."
        for number, _, success, _, harms in weighed
    )


def _ill_advised(table: Table, patient: Character, medic: Healer, wound: Wound) -> bool:
    if not _open_handed(patient, medic):
        return False
    _, _, helps, harms = triage.weigh(table.play, patient, wound, medic)
    return helps <= harms


def _ask_the_medic(table: Table, medic: Healer, title: str, text: str, treated: Sequence[Wound]) -> bool:
    """A patient's player may ask for a treatment, but only its medic can give it. Says whether they were asked."""
    if medic.character is None or table.gm or medic.character.player == table.caller.user:
        return False
    table.ask(Question(title, text, medic.character.player, _MEDIC, topic="medic", basis=_basis(treated)))
    return True


def to_first_aid(table: Table, patient: Character, medic: Healer, treated: Sequence[Wound], pressed: bool) -> None:
    play, who = table.play, _name(medic)
    treated = [wound for wound, _ in firstaid.possible(play, patient, treated)]
    critical = [wound for wound in treated if play.band(patient, wound) == "critical"]
    if pressed and treated:
        chances = _aid_odds(table, patient, medic, treated)
        warning = " That is likelier to harm than to help." if _ill_advised(table, patient, medic, treated[0]) else ""
        text = f"{who} would roll, and a wound gets one attempt.{chances}{warning}"
        asked = _ask_the_medic(table, medic, f"Will {who} give {patient.name} first aid?", text, treated)
        if warning and not asked:
            title, decider = f"Try first aid on {patient.name} anyway?", table.caller.user
            table.ask(Question(title, text, decider, _MEDIC, topic="advice", basis=_basis(treated)))
    if critical and _on_anothers(table, patient):
        text = (
            f"{who} offers to treat wound {listed(f'#{wound.number}' for wound in critical)}. It is Critical, and "
            f"first aid that goes wrong can make it worse.{_aid_odds(table, patient, medic, critical)}"
        )
        table.ask(Question(f"First aid for {patient.name}?", text, patient.player, basis=_basis(critical)))


def _chance(table: Table, surgeon: Healer) -> str:
    if surgeon.character and surgeon.character.npc:
        return ""
    level = surgeon.level(table.play, "Surgery")
    typed = f" and a typed {surgeon.modifier:+}" if surgeon.modifier else ""
    chance = triage.chance_at(surgery.target(table.play, surgeon))
    return f", at {level.name} {level.value}{typed} ({chance:.1%} success)"


def _to_surgery(table: Table, patient: Character, surgeon: Healer, wound: Wound, what: str, risk: str) -> None:
    who = _name(surgeon)
    text = f"{who} would {what} wound #{wound.number}{_chance(table, surgeon)}. {risk}"
    _ask_the_medic(table, surgeon, f"Will {who} {what} {patient.name}?", text, [wound])
    if _on_anothers(table, patient):
        table.ask(Question(f"Let {who} {what} {patient.name}?", text, patient.player, basis=_basis([wound])))


def to_operation(table: Table, patient: Character, surgeon: Healer, wound: Wound) -> None:
    risk = "A critical failure can open it anew and leave a lasting effect."
    _to_surgery(table, patient, surgeon, wound, "operate on", risk)


def to_cautery(table: Table, patient: Character, surgeon: Healer, wound: Wound) -> None:
    risk = "A wound gets one cautery, and a failure slows its healing."
    if wound.infection == "infected" and not patient.npc:
        margin = table.play.profile(patient, wound).modifier - infection.FATAL
        risks = {1: "Any failure kills.", 2: "A failure brings gangrene, and a critical failure kills."}
        risk = risks.get(max(1, margin), "A failure feeds the infection.")
    _to_surgery(table, patient, surgeon, wound, "cauterize", risk)


def to_stabilizing(table: Table, patient: Character, surgeon: Healer) -> None:
    who = _name(surgeon)
    _ask_the_medic(table, surgeon, f"Will {who} stabilize {patient.name}?", "It takes an hour's surgery.", [])


def to_amputation(table: Table, patient: Character, surgeon: Healer, part: str, taken: Sequence[Wound]) -> None:
    who, level = _name(surgeon), surgeon.level(table.play, "Surgery")
    risk = f"{who} will cut. A critical failure kills."
    if not (surgeon.character and surgeon.character.npc):
        death = float(odds.chance_of("critical failure", surgery.target(table.play, surgeon)))
        risk = f"{who} will cut, at {level.name} {level.value}. A critical failure kills: {death:.1%}."
    text = f"{risk} Otherwise the {part} is gone for good, with everything below it."
    _ask_the_medic(table, surgeon, f"Will {who} amputate {patient.name}'s {part}?", text, taken)
    table.ask(Question(f"Amputate {patient.name}'s {part}?", text, patient.player, basis=_basis(taken)))
