"""/campaign: its settings, its tracker, and its beginning and end."""

import hashlib
from dataclasses import replace
from typing import Literal

from bot.engine import access
from bot.engine.action import Action
from bot.engine.actions import campaign_channel
from bot.engine.context import Context
from bot.engine.questions import Question, in_turn
from bot.rules import Character, Refusal, settings
from bot.rules.campaign import Settings
from bot.rules.model.events import Edit
from bot.rules.model.tables import TREATMENT, Cell, Column
from bot.rules.systems import carmer
from bot.state import names
from bot.state.documents import HEAD, HEAD_SCHEMA, PIN_SCHEMA, TRACKER, Head, TrackerMessage
from bot.text import Phrase, Value, listed, signed, term, verbatim

_BLEEDS = {"bleeder": Phrase("figure-cell-bleeder"), "gusher": Phrase("figure-cell-gusher")}


class CampaignSetupAction(Action):
    id = "campaign setup"
    verb = "setup"

    changes: dict[str, object]
    clear: str | None = None
    preset: settings.Preset | None = None
    must_change: bool = False

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "gm-setup")
        if self.clear and self.clear in self.changes:
            raise Refusal("campaign-set-and-clear", setting=self.clear)
        if self.changes.get("gm_role") == ctx.request.server:  # the id of @everyone
            raise Refusal("campaign-role-everyone")
        preset = settings.PRESETS[self.preset] if self.preset else {}
        before = ctx.campaign.settings
        living = [each for each in ctx.copy.everyone() if not each.dead]
        infected = list(filter(_has_an_infection, living))
        changes = preset | self.changes | ({self.clear: None} if self.clear else {})
        effects = settings.change_settings(ctx.play, changes)
        if self.must_change and ctx.campaign.settings == before:
            raise Refusal("system-unchanged")
        cured = [each for each in infected if not _has_an_infection(each)]
        _ask_about_rules(ctx, effects, cured, killed=[each for each in living if each.dead])
        ctx.copy.head = replace(ctx.copy.head, gm=ctx.caller.user)


def _has_an_infection(character: Character) -> bool:
    return any(wound.infection for wound in character.wounds)


def _ask_about_rules(ctx: Context, effects: list[Phrase], cured: list[Character], killed: list[Character]) -> None:
    """Only if something is lost. In private, since players may not know of an infection."""
    sentences = []
    if killed:
        sentences.append(Phrase("system-question-kills", names=listed(each.name for each in killed)))
    if cured:
        sentences.append(Phrase("system-question-cures", names=listed(each.name for each in cured)))
    if sentences:
        ctx.questions.ask(Question(Phrase("system-question-title"), in_turn(*sentences, *effects), private=True))


def spell_cell(cell: Cell) -> Phrase:
    parts: list[Value] = [signed(cell.modifier)]
    if cell.lasting:
        parts.append(Phrase("figure-cell-lasting"))
    if cell.bleeds:
        parts.append(_BLEEDS[cell.bleeds])
    return verbatim(tuple(parts))


class CampaignTableAction(Action):
    id = "campaign table"
    verb = "table"

    row: str | None = None
    column: Column | None = None
    modifier: int | None = None
    lasting: bool | None = None
    bleeds: Literal["no", "bleeder", "gusher"] | None = None
    reset: bool = False

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "gm-table")
        carmer.must_have_rows(ctx.play)
        given = {"modifier": self.modifier, "lasting": self.lasting, "bleeds": self.bleeds}
        changes = {key: None if value == "no" else value for key, value in given.items() if value is not None}
        if self.reset == bool(changes) or not (self.reset or (self.row and self.column)):
            raise Refusal("campaign-cell-incomplete")
        house = {row: dict(cells) for row, cells in ctx.campaign.house_cells.items()}
        for row in [self.row] if self.row else TREATMENT:
            for column in [self.column] if self.column else TREATMENT[row].cells:
                old = carmer.cell(ctx.play, row, column)
                ours = TREATMENT[row].cells[column]
                new = ours if self.reset else Cell.model_validate(old.model_dump() | changes)
                house.setdefault(row, {})[column] = new
                if new == ours:
                    del house[row][column]
                if new != old:
                    cell = Phrase("figure-cell", wound=term("wound", row), result=term("outcome", column))
                    ctx.play.tell(Edit(field=cell, before=spell_cell(old), after=spell_cell(new)))
        if not ctx.play.events:
            raise Refusal("campaign-cell-same")
        ctx.campaign.house_cells = {row: cells for row, cells in house.items() if cells}


class CampaignNewAction(Action):
    id = "campaign new"
    verb = "campaign"
    repairs = True

    name: str

    async def consult(self, ctx: Context) -> None:
        self._earlier = await campaign_channel.earlier_campaign(ctx)

    def run(self, ctx: Context) -> None:
        role = campaign_channel.gm_role_to_keep(ctx, self._earlier, "gm-campaign-new")
        taken = access.channel_campaigns(ctx).get(names.fold(self.name))
        campaign_channel.move_in(ctx, self._earlier)
        if taken:
            raise Refusal("campaign-name-taken", name=taken[0])
        rules = Settings(gm_role=role, language=ctx.servers_language.code)
        head = Head(names.new_name(self.name), rules, gm=ctx.caller.user)
        ctx.copy.rewrite({HEAD: HEAD_SCHEMA.write(head)})
        ctx.play.notice("campaign begun", text=head.name)


def title(ctx: Context) -> Phrase:
    """The campaign as a question names it."""
    name = ctx.copy.head.name
    if ctx.copy.id:
        return verbatim(name) if name else Phrase("campaign-of-channel")
    if name:
        return Phrase("campaign-main-named", name=name)
    return Phrase("campaign-main")


def digest(ctx: Context) -> str:
    """Changes with any play. The tracker moves by itself, so it is left out."""
    texts = sorted(item for item in ctx.copy.stored.documents.items() if item[0] != TRACKER)
    return hashlib.sha256(repr(texts).encode()).hexdigest()


class CampaignDeleteAction(Action):
    id = "campaign delete"
    verb = "campaign"
    kind = "aside"
    repairs = True

    exported: str | None = None  # a digest of what the export held

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "gm-campaign-delete")
        if not ctx.copy.stored.documents or ctx.copy.stored.documents == campaign_channel.kept_documents(ctx):
            raise Refusal("campaign-nothing-to-delete")
        # Play since the question was put would be missing from its export, so it is put again.
        if digest(ctx) != self.exported:
            ctx.questions.agreed.clear()
        self.exported = digest(ctx)
        text = Phrase("campaign-delete-text")
        ctx.questions.ask(
            Question(Phrase("campaign-delete-title", campaign=title(ctx)), text, private=True, with_export=True)
        )
        ctx.play.notice("campaign deleted", text=ctx.copy.head.name)
        campaign_channel.move_out(ctx)


class CampaignTrackerAction(Action):
    """Note where the tracker is. With `replaces`, only if it is still that message."""

    id = "campaign tracker"
    verb = "aside"
    kind = "aside"

    pin: TrackerMessage | None
    replaces: int | None = None

    def run(self, ctx: Context) -> None:
        if self.replaces is None:
            access.must_be_gm(ctx, "gm-tracker")
        elif ctx.copy.pin is None or ctx.copy.pin.message != self.replaces:
            raise Refusal("campaign-tracker-moved")
        ctx.copy.rewrite({TRACKER: PIN_SCHEMA.write(self.pin) if self.pin else None})
