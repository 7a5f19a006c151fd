"""A campaign's settings, and its beginning, restoring and end."""

import hashlib
from dataclasses import dataclass, replace
from typing import Literal

from bot import access, documents, names
from bot.actions.base import Action
from bot.documents import CHARACTER_FORM, HEAD, HEAD_FORM, PIN_FORM, TRACKER, WARDS, WARDS_FORM, Head, Pin
from bot.export import Saved
from bot.questions import Question
from bot.rules import Refusal, Settings, carmer, corrections
from bot.rules.events import Edit
from bot.rules.tables import TREATMENT, Cell, Column
from bot.table import Table

MAX_CAMPAIGNS = 25


@dataclass(kw_only=True)
class Setup(Action):
    verb = "setup"

    changes: dict[str, object]
    clear: str | None = None

    def run(self, table: Table) -> None:
        access.must_be_gm(table, "change the campaign's settings")
        if self.clear in self.changes:
            raise Refusal(f"Give {self.clear} or clear it, not both.")
        corrections.change_settings(table.play, self.changes | ({self.clear: None} if self.clear else {}))
        table.head = replace(table.head, gm=table.caller.user)


def spell_cell(cell: Cell) -> str:
    marks = ["lasting" if cell.lasting else "", cell.bleeds or ""]
    return ", ".join(filter(None, [f"{cell.modifier:+}".replace("+0", "0").replace("-", "−"), *marks]))


@dataclass(kw_only=True)
class SetCell(Action):
    verb = "table"

    row: str | None = None
    column: Column | None = None
    modifier: int | None = None
    lasting: bool | None = None
    bleeds: Literal["no", "bleeder", "gusher"] | None = None
    reset: bool = False

    def run(self, table: Table) -> None:
        access.must_be_gm(table, "change the treatment table")
        given = {"modifier": self.modifier, "lasting": self.lasting, "bleeds": self.bleeds}
        changes = {key: None if value == "no" else value for key, value in given.items() if value is not None}
        if self.reset == bool(changes) or not (self.reset or (self.row and self.column)):
            raise Refusal("Give a wound, a result and the new modifier or marks; or reset:True, for one cell or all.")
        house = {row: dict(cells) for row, cells in table.campaign.house_cells.items()}
        for row in [self.row] if self.row else TREATMENT:
            for column in [self.column] if self.column else TREATMENT[row].cells:
                old, ours = carmer.cell(table.play, row, column), TREATMENT[row].cells[column]
                new = ours if self.reset else Cell.model_validate(old.model_dump() | changes)
                house.setdefault(row, {})[column] = new
                if new == ours:
                    del house[row][column]
                if new != old:
                    table.play.tell(Edit(field=f"{row}, {column}", before=spell_cell(old), after=spell_cell(new)))
        if not table.play.events:
            raise Refusal("The table says that already. /campaign table shows it.")
        table.campaign.house_cells = {row: cells for row, cells in house.items() if cells}


@dataclass(kw_only=True)
class NewCampaign(Action):
    verb = "campaign"
    repairs = True

    name: str

    def run(self, table: Table) -> None:
        access.must_be_gm(table, "start a campaign")
        if table.id:
            raise Refusal("This channel has a campaign of its own already. Use another channel, or /campaign delete.")
        if len(table.campaigns.keys() - {0}) >= MAX_CAMPAIGNS:
            raise Refusal(f"A server may have {MAX_CAMPAIGNS} channel campaigns. End one with /campaign delete.")
        if taken := access.channel_campaigns(table).get(names.fold(self.name)):
            raise Refusal(f"Another channel's campaign is called {taken[0]}. Choose another name.")
        # Whoever is a GM by role stays one in the campaign that they start.
        head = Head(names.new_name(self.name), Settings(gm_role=table.campaign.settings.gm_role), gm=table.caller.user)
        table.sit_at(table.request.channel)
        table.rewrite({HEAD: documents.write(HEAD_FORM, head)})
        table.play.notice("campaign begun", text=head.name)


def _contents(table: Table) -> dict[str, str | None]:
    return dict.fromkeys(table.stored.documents.keys() - {HEAD, TRACKER})


@dataclass(kw_only=True)
class Restore(Action):
    verb = "campaign"
    repairs = slow = True

    saved: Saved

    async def consult(self, table: Table) -> None:
        """A campaign that already has the first character's history has had this file's, and is not told it twice."""
        server = table.request.server
        for character in self.saved.characters[:1]:
            if await table.store.history(server, table.id, 1, character.id):
                self.saved = replace(self.saved, history=[])

    def run(self, table: Table) -> None:
        access.must_be_gm(table, "restore a campaign")
        saved, here, replaced = self.saved, table.campaign.settings, _contents(table)
        if replaced:
            text = "Every character, ward and setting here gives way to the file's. /undo brings them back."
            table.ask(Question("Restore over this campaign?", text, private=True))
            # The question is stored, so it keeps only what the answer needs.
            self.saved = replace(saved, head=replace(saved.head, gm=None), history=[])
        else:
            table.edits.imported = [(past.user, past.record) for past in saved.history]
        kept = {key: getattr(saved.head.settings, key) or getattr(here, key) for key in ("gm_role", "gm_channel")}
        settings = saved.head.settings.model_copy(update=kept)
        head = replace(saved.head, name=table.head.name or saved.head.name, settings=settings, gm=table.caller.user)
        table.rewrite(
            replaced
            | {HEAD: documents.write(HEAD_FORM, head)}
            | ({WARDS: documents.write(WARDS_FORM, saved.wards)} if saved.wards else {})
            | {each.id: documents.write(CHARACTER_FORM, each) for each in saved.characters}
        )
        for character in table.roster.values():
            table.play.damage.vet(table.play, character)
        table.play.notice("campaign restored", amount=len(saved.characters))


@dataclass(kw_only=True)
class Delete(Action):
    verb = "campaign"
    kind = "aside"
    repairs = True

    exported: str | None = None  # a digest of what the export held

    def run(self, table: Table) -> None:
        access.must_be_gm(table, "delete a campaign")
        if not table.stored.documents:
            raise Refusal("There is nothing here to delete.")
        digest = hashlib.sha256(repr(sorted(table.stored.documents.items())).encode()).hexdigest()
        # Play since the question was put would be missing from its export, so it is put again.
        table.confirmed &= digest == self.exported
        self.exported = digest
        text = "Its characters, wards, settings and history go for good, and /undo cannot bring them back."
        table.ask(Question(f"Delete {table.head.name or 'this campaign'}?", text, private=True, with_export=True))
        table.play.notice("campaign deleted", text=table.head.name)
        table.rewrite(dict.fromkeys(table.stored.documents))
        table.edits.wiped = True


@dataclass(kw_only=True)
class MovePin(Action):
    """Note where the tracker is. With `replaces`, only if it is still that message."""

    verb = "aside"
    kind = "aside"

    pin: Pin | None
    replaces: int | None = None

    def run(self, table: Table) -> None:
        if self.replaces is None:
            access.must_be_gm(table, "post the tracker")
        elif table.pin is None or table.pin.message != self.replaces:
            raise Refusal("The tracker has moved.")
        table.rewrite({TRACKER: documents.write(PIN_FORM, self.pin) if self.pin else None})
