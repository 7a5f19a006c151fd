"""/ward."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.treatment.wards import CloseWard, CycleWard, OpenWard
from bot.gateway import pages
from bot.gateway.describing import command_group, labelled
from bot.rules.model.tables import FORD
from bot.rules.model.ward import MAX_CYCLES, MAX_PATIENTS
from bot.text import Phrase, term
from cogs import complete
from cogs.options import CommaList, Name, Shift, Topic, Totals

_PRESETS = {
    key: Phrase("command-ward-kind", label=term("ward", key), convalescence=row.convalescence, mortality=row.mortality)
    for key, row in FORD.wards.items()
}
Patients = Range[int, 1, MAX_PATIENTS]


class WardCog(Topic):
    ward = command_group("ward")

    @ward.command()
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

    @ward.command(extras=labelled(kind=_PRESETS))
    async def preset(self, interaction: discord.Interaction, name: Name, patients: Patients, kind: str) -> None:
        preset = FORD.wards[kind]
        action = OpenWard(name=name, patients=patients, convalescence=preset.convalescence, mortality=preset.mortality)
        await self.dispatcher.act(interaction, action)

    @ward.command()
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

    @ward.command()
    async def list(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.show(interaction, pages.wards)

    @ward.command()
    @app_commands.autocomplete(name=complete.ward)
    async def close(self, interaction: discord.Interaction, name: Name) -> None:
        await self.dispatcher.act(interaction, CloseWard(name=name))
