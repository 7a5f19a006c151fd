"""/bandage, /firstaid, /surgery and /care."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.treatment.attending import Attend
from bot.engine.actions.treatment.operating import Procedure, Surgery
from bot.engine.actions.treatment.treating import Bandage, FirstAid
from bot.gateway.describing import labelled
from bot.rules.model.tables import FORD, Spell
from bot.text import term
from cogs import complete
from cogs.options import Level, Name, Names, Pool, Shift, Short, Topic, Totals, WoundNumber

_DAILY_SPELLS = {str(key): term("spell", row.name) for key, row in FORD.spells.items()}


class FirstAidCog(Topic):
    @app_commands.command()
    @app_commands.autocomplete(patient=complete.group, wound=complete.wound)
    async def bandage(self, interaction: discord.Interaction, patient: Names, wound: WoundNumber | None = None) -> None:
        await self.dispatcher.act(interaction, Bandage(patient=patient, wound=wound))

    @app_commands.command()
    @app_commands.autocomplete(patient=complete.character, wound=complete.wound, medic=complete.character)
    async def firstaid(
        self,
        interaction: discord.Interaction,
        patient: Name | None = None,
        wound: WoundNumber | None = None,
        medic: Name | None = None,
        skill: Level | None = None,
        modifier: Shift | None = None,
        minutes: Range[int, 0, 99_999] | None = None,
        dice: Totals | None = None,
    ) -> None:
        action = FirstAid(
            patient=patient, wound=wound, medic=medic, skill=skill, modifier=modifier, minutes=minutes, dice=dice
        )
        await self.dispatcher.act(interaction, action)

    @app_commands.command()
    @app_commands.autocomplete(
        patient=complete.character, wound=complete.wound, location=complete.part, medic=complete.character
    )
    async def surgery(
        self,
        interaction: discord.Interaction,
        patient: Name,
        procedure: Procedure,
        wound: WoundNumber | None = None,
        location: Short | None = None,
        medic: Name | None = None,
        skill: Level | None = None,
        modifier: Shift | None = None,
        dice: Totals | None = None,
    ) -> None:
        action = Surgery(
            patient=patient, procedure=procedure, wound=wound, location=location, medic=medic, skill=skill,
            modifier=modifier, dice=dice,
        )  # fmt: skip
        await self.dispatcher.act(interaction, action)

    @app_commands.command(extras=labelled(spell=_DAILY_SPELLS))
    @app_commands.autocomplete(patient=complete.group, doctor=complete.character)
    async def care(
        self,
        interaction: discord.Interaction,
        patient: Names,
        doctor: Name | None = None,
        skill: Level | None = None,
        spell: Spell | None = None,
        energy: Pool | None = None,
        stop: bool = False,
    ) -> None:
        action = Attend(patient=patient, medic=doctor, skill=skill, spell=spell, energy=energy, stop=stop)
        await self.dispatcher.act(interaction, action)
