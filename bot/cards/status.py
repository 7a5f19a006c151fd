"""One character as they stand: every wound in words, and a picture of the body."""

from bot.background import in_background
from bot.cards import party, steps
from bot.cards.card import BLOOD, GRAVE, MENDING, PARCHMENT, Card, File
from bot.cards.lines import standing_text, states, total
from bot.cards.text import clip, counted, escape, gauge, number, signed
from bot.cards.wound_lines import known_infection, lasting_text, wound_choice, wound_text
from bot.engine import access
from bot.engine.actions.sheet_edits import figures
from bot.engine.context import Context
from bot.pictures.figure import Figure, Mark
from bot.rules import Character, Play
from bot.rules.injury import conditions, wounds
from bot.rules.model.character import DAY, Crippling
from bot.rules.model.events import Standing
from bot.rules.model.refusal import listed
from bot.rules.timeline import due
from bot.rules.treatment import care

_LISTS = ("DR", "Traits", "Psionic healing")
_LASTS = {
    "unknown": "an HT roll will say for how long",
    "until healed": "until fully healed",
    "for good": "for good",
}


async def status(ctx: Context, name: str | None = None, page: int = 0) -> Card:
    if name is None and (ctx.gm or access.own(ctx) is None):
        return await party.party(ctx, page)
    character = access.character(ctx, name)
    if character.npc and not ctx.gm:
        return _from_outside(ctx, character)
    play, standing = ctx.play, due.standing(ctx.play, character)
    card = Card(f"{escape(character.name)}: {total(standing)}", topic="Status")
    card.colour = GRAVE if character.dead else BLOOD if character.wounds else MENDING
    card.private = ctx.gm and (character.npc or bool(character.awaiting))
    card.buttons = steps.for_one(ctx, character, standing)
    lines = [standing_text(standing, screened=False), *_bars(standing), *_troubles(play, character)]
    lines += [f"\n{wound_text(play, character, wound, ctx.gm)}" for wound in character.wounds] or ["No wounds."]
    sheet = figures(play, character.sheet) | {"FP": f"{character.fp} of {character.sheet.max_fp}"}
    scores = [f"{key} {value}" for key, value in sheet.items() if key not in _LISTS]
    lines += ["", " · ".join(scores), *(f"{key}: {escape(sheet[key])}" for key in _LISTS if key in sheet)]
    if card.show_page(lines, page, "status", character.id) == 0:
        drawn = figure(play, character, standing, ctx.gm)
        picture = await in_background(ctx.request.server, lambda: _draw(drawn))
        card.file = File("body.png", picture, _alt(play, character, standing, ctx.gm))
    return card


def _from_outside(ctx: Context, npc: Character) -> Card:
    word = ctx.play.damage.standing(ctx.play, npc).word
    places = dict.fromkeys(wound.place for wound in npc.wounds if wound.type not in ("blood", "fluid"))
    facts = {"Hit": list(places), "Crippled": conditions.crippled(ctx.play, npc), "Lost": npc.severed}
    text = "\n".join(f"{fact}: {listed(parts)}." for fact, parts in facts.items() if parts)
    return Card(f"{escape(npc.name)}: {word}", text, PARCHMENT, topic="Status")


def _bars(standing: Standing) -> list[str]:
    lines = []
    if standing.ranks:
        ranks = (f"{name.title()} {number(points)}" for name, points in standing.ranks)
        marked = (
            f"**{text}**" if rank.name == standing.rank else text
            for rank, text in zip(standing.ranks, ranks, strict=True)
        )
        lines.append(f"Ranks: {' · '.join(marked)}")
    if standing.penalty:
        lines.append(
            f"Penalty: **{signed(standing.penalty)}** on all tasks, {signed(standing.penalty // 2)} on mental ones"
        )
    return lines + [f"{gauge(points / limit, 6)} {part} {points} of {limit}" for part, points, limit in standing.bars]


def _how_long(play: Play, crippling: Crippling) -> str:
    if crippling.lasts == "months":
        return f"for {counted(-(-(crippling.at - play.now) // DAY), 'more day')}"
    return _LASTS.get(crippling.lasts, f"until wound #{crippling.wound} heals")


def _troubles(play: Play, character: Character) -> list[str]:
    lines = [f"Shock: −{character.shock} next turn"] if character.shock else []
    if character.fading_since is not None:
        lines.append("⚠️ **Sinking:** a roll to live every 12 hours, until stabilized or healed above −HP")
    lines += [f"🦴 **Crippled {each.part}** *({_how_long(play, each)})*" for each in character.cripplings]
    lines += [f"🦴 **Crippled {part}** *(while at its bar)*" for part in play.damage.crippled(play, character)]
    bleeding = {loss.part for loss in character.losses if loss.bleeding}
    lines += [f"🪓 **Lost: {part}**{' · 🩸 the stump bleeds' * (part in bleeding)}" for part in character.severed]
    lines += [lasting_text(effect, play.now) for effect in character.lasting]
    if attending := care.attendance(play, character):
        doctor = attending.doctor.character
        untended = len(character.wounds) - len(attending.wounds)
        short = f", with no time for {counted(untended, 'wound')}" if untended else ""
        lines.append(
            f"🩺 Under the care of {escape(doctor.name) if doctor else 'a doctor'}, {care.interval(play)}{short}"
        )
    elif character.care:
        lines.append("🩺 Their doctor cannot attend them now")
    return lines


def figure(play: Play, character: Character, standing: Standing, gm: bool) -> Figure:
    marks = []
    for wound in character.wounds:
        state = known_infection(play, character, wound, gm)
        marks.append(
            Mark(
                wound.number,
                wound.place,
                wounds.label(play, character, wound),
                wound.points,
                play.band(character, wound),
                bleeding=character.bleeds(wound),
                dressed=wound.bandaged or wound.treatment in ("success", "critical success"),
                infection="none" if state == "none" else "gangrene" if state == "gangrene" else "infected",
                spread_to=None if state == "none" else wound.spread_to,
            )
        )
    return Figure(
        character.name,
        total(standing),
        standing.left,
        tuple(states(standing)),
        tuple(marks),
        tuple(conditions.crippled(play, character)),
        tuple(character.severed),
        standing.bars,
    )


def _alt(play: Play, character: Character, standing: Standing, gm: bool) -> str:
    marks = "; ".join(wound_choice(play, character, wound, gm) for wound in character.wounds) or "no wounds"
    lost = f" Lost: {listed(character.severed)}." if character.severed else ""
    return clip(f"A figure of {character.name}, at {total(standing)}.{lost} It shows {marks}.", 1024)


def _draw(drawn: Figure) -> bytes:
    # Pillow is loaded by the first picture, so that a bot that draws none does without its memory.
    from bot.pictures.portrait import draw_body

    return draw_body(drawn)
