"""/ward."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.ward import WardCloseAction, WardCycleAction, WardOpenAction
from bot.gateway import pages
from bot.gateway.descriptions import command_group, labelled
from bot.rules.model.tables import FORD
from bot.rules.model.ward import MAX_CONVALESCENCE, MAX_PATIENTS
from bot.text import Phrase, term
from cogs import autocomplete
from cogs.options import BaseCog, DiceOption, ListOption, ModifierOption, NameOption

_PRESETS = {
    key: Phrase("command-ward-kind", label=term("ward", key), convalescence=row.convalescence, mortality=row.mortality)
    for key, row in FORD.wards.items()
}
Patients = Range[int, 1, MAX_PATIENTS]


class WardCog(BaseCog):
    ward = command_group("ward")

    @ward.command()
    async def open(
        self,
        interaction: discord.Interaction,
        name: NameOption,
        patients: Patients,
        convalescence: Range[int, 1, MAX_CONVALESCENCE],
        mortality: Range[int, 0, 100],
    ) -> None:
        action = WardOpenAction(name=name, patients=patients, convalescence=convalescence, mortality=mortality)
        await self.dispatcher.serve(interaction, action)

    @ward.command(extras=labelled(kind=_PRESETS))
    async def preset(self, interaction: discord.Interaction, name: NameOption, patients: Patients, kind: str) -> None:
        preset = FORD.wards[kind]
        action = WardOpenAction(
            name=name, patients=patients, convalescence=preset.convalescence, mortality=preset.mortality
        )
        await self.dispatcher.serve(interaction, action)

    @ward.command()
    @app_commands.autocomplete(name=autocomplete.ward)
    async def cycle(
        self,
        interaction: discord.Interaction,
        name: NameOption,
        skills: ListOption | None = None,
        modifier: ModifierOption | None = None,
        dice: DiceOption | None = None,
    ) -> None:
        action = WardCycleAction(name=name, skills=skills, modifier=modifier, dice=dice)
        await self.dispatcher.serve(interaction, action)

    @ward.command()
    async def list(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.show(interaction, pages.wards)

    @ward.command()
    @app_commands.autocomplete(name=autocomplete.ward)
    async def close(self, interaction: discord.Interaction, name: NameOption) -> None:
        await self.dispatcher.serve(interaction, WardCloseAction(name=name))
