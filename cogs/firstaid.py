"""/bandage, /firstaid, /surgery and /care."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.bandage import BandageAction
from bot.engine.actions.care import CareAction
from bot.engine.actions.firstaid import FirstAidAction
from bot.engine.actions.surgery import Procedure, SurgeryAction
from bot.gateway.descriptions import labelled
from bot.rules.model.tables import FORD, Spell
from bot.text import term
from cogs import autocomplete
from cogs.options import (
    BaseCog,
    DamageOption,
    DiceOption,
    LevelOption,
    ModifierOption,
    NameOption,
    NamesOption,
    PoolOption,
    WoundOption,
)

_DAILY_SPELLS = {str(key): term("spell", row.name) for key, row in FORD.spells.items()}


class FirstAidCog(BaseCog):
    @app_commands.command()
    @app_commands.autocomplete(patient=autocomplete.group, wound=autocomplete.wound)
    async def bandage(
        self, interaction: discord.Interaction, patient: NamesOption, wound: WoundOption | None = None
    ) -> None:
        await self.dispatcher.serve(interaction, BandageAction(patient=patient, wound=wound))

    @app_commands.command()
    @app_commands.autocomplete(patient=autocomplete.character, wound=autocomplete.wound, medic=autocomplete.character)
    async def firstaid(
        self,
        interaction: discord.Interaction,
        patient: NameOption | None = None,
        wound: WoundOption | None = None,
        medic: NameOption | None = None,
        skill: LevelOption | None = None,
        modifier: ModifierOption | None = None,
        minutes: Range[int, 0, 99_999] | None = None,
        dice: DiceOption | None = None,
    ) -> None:
        action = FirstAidAction(
            patient=patient, wound=wound, medic=medic, skill=skill, modifier=modifier, minutes=minutes, dice=dice
        )
        await self.dispatcher.serve(interaction, action)

    @app_commands.command()
    @app_commands.autocomplete(
        patient=autocomplete.character,
        wound=autocomplete.wound,
        location=autocomplete.part,
        medic=autocomplete.character,
    )
    async def surgery(
        self,
        interaction: discord.Interaction,
        patient: NameOption,
        procedure: Procedure,
        wound: WoundOption | None = None,
        location: DamageOption | None = None,
        medic: NameOption | None = None,
        skill: LevelOption | None = None,
        modifier: ModifierOption | None = None,
        dice: DiceOption | None = None,
    ) -> None:
        action = SurgeryAction(
            patient=patient, procedure=procedure, wound=wound, location=location, medic=medic, skill=skill,
            modifier=modifier, dice=dice,
        )  # fmt: skip
        await self.dispatcher.serve(interaction, action)

    @app_commands.command(extras=labelled(spell=_DAILY_SPELLS))
    @app_commands.autocomplete(patient=autocomplete.group, doctor=autocomplete.character)
    async def care(
        self,
        interaction: discord.Interaction,
        patient: NamesOption,
        doctor: NameOption | None = None,
        skill: LevelOption | None = None,
        spell: Spell | None = None,
        energy: PoolOption | None = None,
        stop: bool = False,
    ) -> None:
        action = CareAction(patient=patient, medic=doctor, skill=skill, spell=spell, energy=energy, stop=stop)
        await self.dispatcher.serve(interaction, action)
