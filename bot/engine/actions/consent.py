"""Who must agree to a treatment, and what they are told of its risks."""

from collections.abc import Sequence

from bot.engine.context import Context
from bot.engine.questions import Question
from bot.rules import Character, Healer, Wound
from bot.rules.injury import infection
from bot.rules.odds import exact, triage
from bot.rules.treatment import firstaid, surgery
from bot.text import listed

_MEDIC = "the medic's player"


def _on_anothers(ctx: Context, patient: Character) -> bool:
    return not ctx.gm and patient.player not in (None, ctx.caller.user)


def _name(healer: Healer) -> str:
    return healer.character.name if healer.character else "Someone of typed skill"


def _open_handed(patient: Character, healer: Healer) -> bool:
    """Whether the table may be told the chances."""
    return not patient.npc and not (healer.character and healer.character.npc)


def _basis(treated: Sequence[Wound]) -> str:
    return repr([(each.number, each.points, each.drift, each.infection, each.reach) for each in treated])


def _aid_odds(ctx: Context, patient: Character, medic: Healer, treated: Sequence[Wound]) -> str:
    if not _open_handed(patient, medic):
        return ""
    weighed = [(wound.number, *triage.weigh(ctx.play, patient, wound, medic)) for wound in treated[:10]]
    return "".join(
        f" Wound #{number}: {float(success):.1%} success, {float(harms):.1%} worse."
        for number, _, success, _, harms in weighed
    )


def _ill_advised(ctx: Context, patient: Character, medic: Healer, wound: Wound) -> bool:
    if not _open_handed(patient, medic):
        return False
    _, _, helps, harms = triage.weigh(ctx.play, patient, wound, medic)
    return helps <= harms


def _ask_the_medic(ctx: Context, medic: Healer, title: str, text: str, treated: Sequence[Wound]) -> bool:
    """A patient's player may ask for a treatment, but only its medic can give it. Says whether they were asked."""
    if medic.character is None or ctx.gm or medic.character.player == ctx.caller.user:
        return False
    ctx.questions.ask(Question(title, text, medic.character.player, _MEDIC, topic="medic", basis=_basis(treated)))
    return True


def to_first_aid(ctx: Context, patient: Character, medic: Healer, treated: Sequence[Wound], pressed: bool) -> None:
    play, who = ctx.play, _name(medic)
    treated = [wound for wound, _ in firstaid.possible(play, patient, treated)]
    critical = [wound for wound in treated if play.band(patient, wound) == "critical"]
    if pressed and treated:
        chances = _aid_odds(ctx, patient, medic, treated)
        warning = " That is likelier to harm than to help." if _ill_advised(ctx, patient, medic, treated[0]) else ""
        text = f"{who} would roll, and a wound gets one attempt.{chances}{warning}"
        asked = _ask_the_medic(ctx, medic, f"Will {who} give {patient.name} first aid?", text, treated)
        if warning and not asked:
            title, decider = f"Try first aid on {patient.name} anyway?", ctx.caller.user
            ctx.questions.ask(Question(title, text, decider, _MEDIC, topic="advice", basis=_basis(treated)))
    if critical and _on_anothers(ctx, patient):
        text = (
            f"{who} offers to treat wound {listed(f'#{wound.number}' for wound in critical)}. It is Critical, and "
            f"first aid that goes wrong can make it worse.{_aid_odds(ctx, patient, medic, critical)}"
        )
        ctx.questions.ask(Question(f"First aid for {patient.name}?", text, patient.player, basis=_basis(critical)))


def _chance(ctx: Context, surgeon: Healer) -> str:
    if surgeon.character and surgeon.character.npc:
        return ""
    level = surgeon.level(ctx.play, "Surgery")
    typed = f" and a typed {surgeon.modifier:+}" if surgeon.modifier else ""
    chance = triage.chance_at(surgery.target(ctx.play, surgeon))
    return f", at {level.name} {level.value}{typed} ({chance:.1%} success)"


def _to_surgery(ctx: Context, patient: Character, surgeon: Healer, wound: Wound, what: str, risk: str) -> None:
    who = _name(surgeon)
    text = f"{who} would {what} wound #{wound.number}{_chance(ctx, surgeon)}. {risk}"
    _ask_the_medic(ctx, surgeon, f"Will {who} {what} {patient.name}?", text, [wound])
    if _on_anothers(ctx, patient):
        ctx.questions.ask(Question(f"Let {who} {what} {patient.name}?", text, patient.player, basis=_basis([wound])))


def to_operation(ctx: Context, patient: Character, surgeon: Healer, wound: Wound) -> None:
    risk = "A critical failure can open it anew and leave a lasting effect."
    _to_surgery(ctx, patient, surgeon, wound, "operate on", risk)


def to_cautery(ctx: Context, patient: Character, surgeon: Healer, wound: Wound) -> None:
    risk = "A wound gets one cautery, and a failure slows its healing."
    if wound.infection == "infected" and not patient.npc:
        margin = ctx.play.profile(patient, wound).modifier - infection.FATAL
        risks = {1: "Any failure kills.", 2: "A failure brings gangrene, and a critical failure kills."}
        risk = risks.get(max(1, margin), "A failure feeds the infection.")
    _to_surgery(ctx, patient, surgeon, wound, "cauterize", risk)


def to_stabilizing(ctx: Context, patient: Character, surgeon: Healer) -> None:
    who = _name(surgeon)
    _ask_the_medic(ctx, surgeon, f"Will {who} stabilize {patient.name}?", "It takes an hour's surgery.", [])


def to_amputation(ctx: Context, patient: Character, surgeon: Healer, part: str, taken: Sequence[Wound]) -> None:
    who, level = _name(surgeon), surgeon.level(ctx.play, "Surgery")
    risk = f"{who} will cut. A critical failure kills."
    if not (surgeon.character and surgeon.character.npc):
        death = float(exact.chance_of("critical failure", surgery.target(ctx.play, surgeon)))
        risk = f"{who} will cut, at {level.name} {level.value}. A critical failure kills: {death:.1%}."
    text = f"{risk} Otherwise the {part} is gone for good, with everything below it."
    _ask_the_medic(ctx, surgeon, f"Will {who} amputate {patient.name}'s {part}?", text, taken)
    ctx.questions.ask(Question(f"Amputate {patient.name}'s {part}?", text, patient.player, basis=_basis(taken)))
