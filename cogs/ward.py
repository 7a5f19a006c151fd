"""/ward."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.engine.actions.wards import CloseWard, CycleWard, OpenWard
from bot.gateway import pages
from bot.rules.model.tables import FORD
from bot.rules.model.ward import MAX_CYCLES, MAX_PATIENTS
from cogs import complete
from cogs.options import DICE, CommaList, Name, Shift, Topic, Totals

_NAME, _PATIENTS = "The ward's name", "How many patients"
_PRESETS = [
    Choice(name=f"{preset.label}: convalescence {preset.convalescence}, mortality {preset.mortality}%", value=key)
    for key, preset in FORD.wards.items()
]
Patients = Range[int, 1, MAX_PATIENTS]


class WardCog(Topic):
    ward = app_commands.Group(name="ward", description="GM: field hospitals and plague houses")

    @ward.command(description="GM: open a ward; /ward preset has ready figures")
    @app_commands.describe(
        name=_NAME,
        patients=_PATIENTS,
        convalescence="Cycles until the survivors return to duty (7 or 8 for battle wounds)",
        mortality="The percentage that die in each cycle",
    )
    async def open(
        self,
        interaction: discord.Interaction,
        name: Name,
        patients: Patients,
        convalescence: Range[int, 1, MAX_CYCLES],
        mortality: Range[int, 0, 100],
    ) -> None:
        action = OpenWard(name=name, patients=patients, convalescence=convalescence, mortality=mortality)
        await self.dispatcher.act(interaction, action)

    @ward.command(description="GM: open a ward for battle wounds or a plague, with ready figures")
    @app_commands.describe(name=_NAME, patients=_PATIENTS, kind="What ails them")
    @app_commands.choices(kind=_PRESETS)
    async def preset(self, interaction: discord.Interaction, name: Name, patients: Patients, kind: str) -> None:
        preset = FORD.wards[kind]
        action = OpenWard(name=name, patients=patients, convalescence=preset.convalescence, mortality=preset.mortality)
        await self.dispatcher.act(interaction, action)

    @ward.command(description="GM: run one cycle; each doctor rolls for a share of the patients")
    @app_commands.describe(
        name=_NAME,
        skills="One Physician level for each doctor (12 14); none means no doctor",
        modifier="For conditions, supplies or fatigue",
        dice=DICE,
    )
    @app_commands.autocomplete(name=complete.ward)
    async def cycle(
        self,
        interaction: discord.Interaction,
        name: Name,
        skills: CommaList | None = None,
        modifier: Shift | None = None,
        dice: Totals | None = None,
    ) -> None:
        await self.dispatcher.act(interaction, CycleWard(name=name, skills=skills, modifier=modifier, dice=dice))

    @ward.command(description="GM: every ward, and its course so far")
    async def list(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.show(interaction, pages.wards)

    @ward.command(description="GM: close a ward")
    @app_commands.describe(name=_NAME)
    @app_commands.autocomplete(name=complete.ward)
    async def close(self, interaction: discord.Interaction, name: Name) -> None:
        await self.dispatcher.act(interaction, CloseWard(name=name))
