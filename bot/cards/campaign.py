"""The campaign's own cards: its settings, its treatment table, its wards and its export."""

from bot.background import in_background
from bot.cards.card import Card, File
from bot.cards.lines import ward_text
from bot.cards.text import counted, escape, game_time
from bot.engine import access
from bot.engine.actions.campaigns import spell_cell
from bot.engine.context import Context
from bot.rules.model.tables import TREATMENT
from bot.rules.systems import carmer
from bot.rules.treatment import care
from bot.state.export import HISTORY_BYTES, HISTORY_KEPT, write_export
from bot.store import Entry

_BATCH = 25


def settings_fields(ctx: Context) -> list[tuple[str, str]]:
    play, settings = ctx.play, ctx.campaign.settings
    role, channel = settings.gm_role, settings.gm_channel
    rules = [
        f"`damage` **{settings.damage}**: {play.damage.title}",
        f"`healing` **{settings.healing}**: {play.healing.title}",
        " · ".join(
            f"`{key}` **{value}**"
            for key, value in settings
            if key not in ("damage", "healing", "gm_role", "gm_channel")
        ),
    ]
    people = [
        "Anyone with Manage Server" + (f", and <@&{role}>" if role else ". `gm_role` adds a role"),
        f"Secrets go to <#{channel}>, which only GMs should be able to read"
        if channel
        else "Secrets wait in a GM's `/status`. `gm_channel` sends them to a channel",
    ]
    remarks = [*play.damage.remarks(play), *play.healing.course.remarks(play)]
    fields = [("Rules", "\n".join(rules)), ("The GM", ".\n".join(people) + ".")]
    return [*fields, ("⚠️ Good to know", "\n".join(map(escape, remarks)))] if remarks else fields


async def show(ctx: Context) -> Card:
    home = f"<#{ctx.copy.id}> and its threads" if ctx.copy.id else "Every channel that has no campaign of its own"
    lines = [home, f"{counted(len(ctx.roster), 'character')} · {game_time(ctx.campaign.clock)}"]
    if ctx.copy.pin:
        lines.append(f"📌 {ctx.copy.pin.trouble or f'The tracker is in <#{ctx.copy.pin.channel}>.'}")
    title = escape(ctx.copy.head.name or "This server's campaign")
    return Card(title, "\n".join(lines), topic="Campaign", fields=settings_fields(ctx), private=True)


async def treatment_table(ctx: Context) -> Card:
    lines = [
        "**A reconstruction.** Our copy of Carmer's article has lost its table. Its prose fixes the cells marked †. "
        "The rest follow HârnMaster's healing rates; the burn rows, and where the marks fall, are our guess.",
        "\n*untreated or failure / critical failure / success / critical success*",
    ]
    for name, row in TREATMENT.items():
        house = ctx.campaign.house_cells.get(name, {})
        cells = [
            spell_cell(carmer.cell(ctx.play, name, column))
            + (" ✏️" if column in house else "†" * (column in row.attested))
            for column in row.cells
        ]
        lines.append(f"**{name}:** {' / '.join(cells)}")
    footer = "✏️ marks this campaign's own cells. A GM changes one with wound, result and modifier, or resets it."
    return Card("Healing modifiers", "\n".join(lines), topic="Treatment table", footer=footer, private=True)


async def wards(ctx: Context, page: int = 0) -> Card:
    access.must_be_gm(ctx, "list the wards")
    lines = [f"__{escape(ward.name)}__\n{ward_text(ward.state())}\n" for ward in ctx.campaign.wards]
    card = Card(counted(len(lines), "ward"), topic="Wards", private=True)
    if ctx.play.care.rounds:
        card.footer = f"At TL{ctx.campaign.settings.tl} a cycle comes {care.interval(ctx.play)}."
    card.show_page(lines or ["`/ward open` or `/ward preset` starts one."], page, "wards")
    return card


async def _latest(ctx: Context) -> list[Entry]:
    """Just more history than an export has room for. A few entries at a time, since one may be megabytes."""
    entries: list[Entry] = []
    size = 0
    while len(entries) <= HISTORY_KEPT and size <= HISTORY_BYTES:
        batch = await ctx.store.history(
            ctx.request.server, ctx.copy.id, _BATCH, before=entries[-1].seq if entries else None
        )
        entries += batch
        size += sum(len(entry.record) for entry in batch if entry.kind != "undone")
        if len(batch) < _BATCH:
            break
    return entries


async def export(ctx: Context) -> Card:
    access.must_be_gm(ctx, "export the campaign")
    entries = await _latest(ctx)
    written = await in_background(ctx.request.server, lambda: write_export(ctx.copy, entries[:HISTORY_KEPT]))
    text = (
        f"The whole campaign, and {_history_held(written.covered, len(entries))}. "
        "`/campaign restore` reads it, on any server. It holds the GM's secrets."
    )
    name = "sawbones.json"
    if written.compressed:
        name += ".gz"
        text += " It is compressed to fit Discord's 10 MiB, and restores as it is."
    if not written.summarised:
        text += " There was no room for the summary that other tools read."
    return Card("Export", text, topic="Campaign", file=File(name, written.content), private=True)


def _history_held(covered: int, entries: int) -> str:
    if covered == entries:
        return "all of its history"
    if not covered:
        return "none of its history, for want of room"
    return f"its latest {counted(covered, 'action')}"
