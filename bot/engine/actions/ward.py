"""/ward: field hospitals and plague houses."""

import re

from bot.engine import access
from bot.engine.action import Action
from bot.engine.context import Context
from bot.rules import Refusal
from bot.rules.model.sheet import MAX_LEVEL
from bot.rules.model.ward import Ward
from bot.rules.treatment.wards import cycle, open_ward
from bot.state import names
from bot.text import quoted
from bot.text.meanings import is_word


class WardOpenAction(Action):
    id = "ward open"
    verb = "ward"

    name: str
    patients: int
    convalescence: int
    mortality: int

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "gm-ward-open")
        name = names.new_name(self.name)
        if any(names.fold(ward.name) == names.fold(name) for ward in ctx.campaign.wards):
            raise Refusal("action-ward-taken", name=name)
        open_ward(ctx.play, Ward(name, self.patients, self.convalescence, self.mortality))


class WardCycleAction(Action):
    id = "ward cycle"
    verb = "ward"

    name: str
    skills: str | None = None
    modifier: int | None = None

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "gm-ward-cycle")
        words = [word for word in re.findall(r"[^\s,;]+", self.skills or "") if not is_word(word, "and", "none")]
        for word in words:
            if not word.isdecimal() or int(word) > MAX_LEVEL:
                raise Refusal("action-ward-skill", typed=quoted(word), most=MAX_LEVEL)
        cycle(ctx.play, access.ward(ctx, self.name), [int(word) for word in words], self.modifier or 0)


class WardCloseAction(Action):
    id = "ward close"
    verb = "ward"

    name: str

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "gm-ward-close")
        ward = access.ward(ctx, self.name)
        ctx.campaign.wards.remove(ward)
        ctx.play.notice("ward closed", text=ward.name)
        ctx.play.tell(ward.state())
