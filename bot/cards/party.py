"""Everyone at a glance: the party's status, the tracker, and the GM's lists."""

from bot.cards import steps
from bot.cards.card import SICKLY, Button, Card, paginate
from bot.cards.lines import owing, states, total, total_gauge
from bot.cards.text import counted, escape, game_time
from bot.cards.wound_lines import known_infection, wound_text
from bot.engine import access
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.timeline import due

_NOBODY_YET = "Nobody is here yet. Begin with `/character add` or `/character import`."


def _glance(ctx: Context, character: Character, gm: bool) -> str:
    play, name = ctx.play, f"**{escape(character.name)}**"
    standing = due.standing(play, character)
    if character.npc and not gm:
        return f"{name} · {standing.word}"
    if character.dead:
        return f"{name} · 💀 dead"
    infections = {known_infection(play, character, wound, gm) for wound in character.wounds}
    flags = [
        counted(len(character.wounds), "wound") if character.wounds else "",
        *states(standing),
        "🩸 bleeding" if character.bleeding else "💧 losing fluid" if "fluid" in due.dangers(play, character) else "",
        "☠️ gangrene" if "gangrene" in infections else "🦠 infected" if "infected" in infections else "",
        "⏳ awaits the GM" if character.awaiting else "",
        *(f"🎲 {line}" for line in owing(standing)),
    ]
    return "\n".join(
        filter(
            None,
            [
                f"{name} {total_gauge(standing, 6)} {total(standing)}",
                f"↳ {told}" if (told := " · ".join(filter(None, flags))) else "",
            ],
        )
    )


def _title(ctx: Context) -> str:
    return escape(ctx.copy.head.name or "The party")


async def party(ctx: Context, page: int = 0) -> Card:
    everyone = ctx.copy.everyone()
    card = Card(_title(ctx), topic="Status", footer=game_time(ctx.campaign.clock))
    lines = [_glance(ctx, each, ctx.gm) for each in everyone] or [_NOBODY_YET]
    if ctx.gm:
        waiting = [
            f"⏳ **{escape(each.name)}'s wound #{wound.number}** is infected, and waits for you to announce it."
            for each in everyone
            for wound in each.awaiting
        ]
        if ctx.copy.pin and ctx.copy.pin.trouble:
            waiting.append(f"📌 {ctx.copy.pin.trouble}")
        lines = [*waiting, "", *lines]
        card.private = bool(waiting) or any(each.npc for each in everyone)
    card.buttons = steps.for_several(ctx, [(each, due.standing(ctx.play, each)) for each in everyone])
    card.show_page(lines, page, "party")
    return card


def tracker(ctx: Context) -> Card:
    pages = paginate([_glance(ctx, each, gm=False) for each in ctx.copy.everyone()] or [_NOBODY_YET])
    card = Card(_title(ctx), pages[0], topic="Tracker", footer=game_time(ctx.campaign.clock), campaign=ctx.copy.id)
    if len(pages) > 1:
        card.footer += f" · Page 1 of {len(pages)}"
        card.buttons = [Button("See everyone", "party", (0,))]
    return card


async def characters(ctx: Context, page: int = 0) -> Card:
    lines = [
        f"**{escape(each.name)}** · "
        + (f"<@{each.player}>" if each.player else "NPC")
        + " · their default" * each.chosen
        for each in ctx.copy.everyone()
    ]
    card = Card(counted(len(lines), "character"), topic="Characters", private=True)
    card.show_page(lines or [_NOBODY_YET], page, "characters")
    return card


async def infections(ctx: Context, page: int = 0) -> Card:
    access.must_be_gm(ctx, "see that list")
    cases = [(each, wound) for each in ctx.copy.everyone() if not each.dead for wound in each.wounds if wound.infection]
    lines = [f"**{escape(each.name)}:** {wound_text(ctx.play, each, wound, gm=True)}" for each, wound in cases]
    card = Card(counted(len(cases), "infection"), colour=SICKLY, topic="Behind the screen", private=True)
    waiting = {each.id: each for each, _ in cases if each.awaiting}
    card.buttons = [steps.gm_steps(each, named=True)[0] for each in waiting.values()][:20]
    card.show_page(lines or ["Nobody is infected."], page, "infections")
    return card


async def review(ctx: Context, name: str) -> Card:
    """The GM's choice on a character's first waiting wound, or on all of them."""
    access.must_be_gm(ctx, "decide that")
    patient = access.character(ctx, name)
    if not patient.awaiting:
        raise Refusal(f"Nothing of {patient.name}'s awaits you any more.")
    card = Card(f"{escape(patient.name)} has an infection", colour=SICKLY, topic="Behind the screen", private=True)
    lines = [wound_text(ctx.play, patient, wound, gm=True) for wound in patient.awaiting]
    card.text = paginate(lines)[0]
    card.footer = "Players know only that a wound awaits you. Overruling takes away the infection and nothing else."
    if len(lines) > 1:
        card.footer += f" The buttons act on all {len(lines)}; the /infection commands can take them one by one."
    card.buttons = [
        Button("Announce", "announce", (patient.id,), "danger"),
        Button("Announce in my words", "speak", (patient.id,), "primary"),
        Button("Overrule", "overrule", (patient.id,), "success"),
    ]
    return card
