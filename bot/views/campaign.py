"""The campaign itself: its settings, its treatment table, its wards and its export."""

from dataclasses import dataclass

from bot.background import in_background
from bot.engine import access, weights
from bot.engine.actions.campaign import spell_cell
from bot.engine.context import Context
from bot.rules import settings
from bot.rules.campaign import Settings
from bot.rules.model.events import WardState
from bot.rules.model.tables import TREATMENT
from bot.rules.systems import carmer
from bot.rules.treatment import care
from bot.state.export import HISTORY_BYTES, HISTORY_KEPT, Export, write_export
from bot.store import Entry
from bot.text import Phrase

_BATCH = 25


@dataclass(frozen=True, slots=True)
class Rules:
    settings: Settings
    damage: Phrase
    healing: Phrase
    remarks: list[Phrase]
    preset: str | None


@dataclass(frozen=True, slots=True)
class Tracker:
    channel: int
    trouble: str | None


@dataclass(frozen=True, slots=True)
class Overview:
    name: str | None
    channel: int
    characters: int
    clock: int
    pin: Tracker | None
    rules: Rules
    runs_the_game: bool


@dataclass(frozen=True, slots=True)
class CellView:
    words: Phrase
    own: bool
    attested: bool


@dataclass(frozen=True, slots=True)
class WardList:
    wards: list[WardState]
    tl: int
    interval: Phrase | None


@dataclass(frozen=True, slots=True)
class Exported:
    file: Export
    entries: int  # that there were to choose from


def rules(ctx: Context) -> Rules:
    play = ctx.play
    remarks = [*settings.remarks(play), *play.damage.remarks(play), *play.healing.course.remarks(play)]
    chosen = ctx.campaign.settings
    return Rules(chosen, play.damage.title, play.healing.title, remarks, settings.preset_in_use(chosen))


def tracker(ctx: Context) -> Tracker | None:
    pin = ctx.copy.pin
    return Tracker(pin.channel, pin.trouble) if pin else None


async def overview(ctx: Context) -> Overview:
    known = ctx.roster if ctx.gm else access.listings(ctx)  # a GM's count reads nobody, so damage does not stop it
    return Overview(ctx.copy.head.name, ctx.copy.id, len(known), ctx.campaign.clock, tracker(ctx), rules(ctx), ctx.gm)


def treatment_table(ctx: Context) -> dict[str, list[CellView]]:
    carmer.must_have_rows(ctx.play)
    house = ctx.campaign.house_cells
    return {
        name: [
            CellView(
                spell_cell(carmer.cell(ctx.play, name, column)), column in house.get(name, {}), column in row.attested
            )
            for column in row.cells
        ]
        for name, row in TREATMENT.items()
    }


def wards(ctx: Context) -> WardList:
    access.must_be_gm(ctx, "gm-wards-list")
    interval = care.interval(ctx.play) if ctx.play.care.rounds else None
    return WardList([ward.state() for ward in ctx.campaign.wards], ctx.campaign.settings.tl, interval)


async def _latest(ctx: Context) -> list[Entry]:
    """Just more history than an export has room for. A few entries at a time, since one may be megabytes."""
    entries: list[Entry] = []
    size = 0
    while len(entries) <= HISTORY_KEPT and size <= HISTORY_BYTES:
        before = entries[-1].seq if entries else None
        batch = await ctx.store.history(ctx.request.server, ctx.copy.id, _BATCH, before=before)
        entries += batch
        size += sum(len(entry.record) for entry in batch if entry.kind != "undone")
        if len(batch) < _BATCH:
            break
    return entries


async def export(ctx: Context) -> Exported:
    access.must_be_gm(ctx, "gm-export")
    entries = await _latest(ctx)
    weight = weights.of_text(ctx.copy.stored.size + sum(len(entry.record) for entry in entries))
    file = await in_background(ctx.request.server, lambda: write_export(ctx.copy, entries[:HISTORY_KEPT]), weight)
    return Exported(file, len(entries))
