"""A campaign's settings, and its beginning and end."""

import hashlib
from dataclasses import dataclass, replace
from typing import Literal

from bot import access, documents, names
from bot.actions import sites
from bot.actions.base import Action
from bot.documents import HEAD, HEAD_FORM, PIN_FORM, TRACKER, Head, Pin
from bot.questions import Question
from bot.rules import Refusal, Settings, carmer, corrections
from bot.rules.events import Edit
from bot.rules.tables import TREATMENT, Cell, Column
from bot.table import Table


@dataclass(kw_only=True)
class Setup(Action):
    verb = "setup"

    changes: dict[str, object]
    clear: str | None = None

    def run(self, table: Table) -> None:
        access.must_be_gm(table, "change the campaign's settings")
        if self.clear in self.changes:
            raise Refusal(f"Give {self.clear} or clear it, not both.")
        if self.changes.get("gm_role") == table.request.server:  # the id of @everyone
            raise Refusal(
                "@everyone cannot be the GM role, since nothing would be secret from anyone. "
                "Make a role for your GMs, and give it to as many as you like."
            )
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

    async def consult(self, table: Table) -> None:
        self._site = await sites.survey(table)

    def run(self, table: Table) -> None:
        role = sites.founders_role(table, self._site, "start a campaign")
        taken = access.channel_campaigns(table).get(names.fold(self.name))
        sites.move_in(table, self._site)
        if taken:
            raise Refusal(f"Another channel's campaign is called {taken[0]}. Choose another name.")
        head = Head(names.new_name(self.name), Settings(gm_role=role), gm=table.caller.user)
        table.rewrite({HEAD: documents.write(HEAD_FORM, head)})
        table.play.notice("campaign begun", text=head.name)


def title(table: Table) -> str:
    """The campaign as a question names it."""
    if table.id:
        return table.head.name or "this channel's campaign"
    if table.head.name:
        return f"the server's main campaign, {table.head.name}"
    return "the server's main campaign"


def digest(table: Table) -> str:
    """Changes with any play. The tracker moves by itself, so it is left out."""
    texts = sorted(item for item in table.stored.documents.items() if item[0] != TRACKER)
    return hashlib.sha256(repr(texts).encode()).hexdigest()


@dataclass(kw_only=True)
class Delete(Action):
    verb = "campaign"
    kind = "aside"
    repairs = True

    exported: str | None = None  # a digest of what the export held

    def run(self, table: Table) -> None:
        access.must_be_gm(table, "delete a campaign")
        if not table.stored.documents or table.stored.documents == sites.remnant(table):
            raise Refusal("There is nothing here to delete.")
        # Play since the question was put would be missing from its export, so it is put again.
        table.confirmed &= digest(table) == self.exported
        self.exported = digest(table)
        text = "Its characters, wards, settings and history go for good, and /undo cannot bring them back."
        table.ask(Question(f"Delete {title(table)}?", text, private=True, with_export=True))
        table.play.notice("campaign deleted", text=table.head.name)
        sites.move_out(table)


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
