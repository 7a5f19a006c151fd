"""/bandage, /firstaid, /surgery and /care."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.treating import Attend, Bandage, FirstAid, Procedure, Surgery
from cogs import complete
from cogs.options import DICE, MODIFIER, OWN, SKILL, Level, Name, Shift, Short, Topic, Totals, WoundNumber

_MEDIC = "Who does it (default: your character; for a GM, the party's best)"


class FirstAidCog(Topic):
    @app_commands.command(description="Bandage every bare wound: no roll, and it stops ordinary bleeding")
    @app_commands.describe(patient="Who is bandaged", wound="The Light wound that gets the point back")
    @app_commands.autocomplete(patient=complete.character, wound=complete.wound)
    async def bandage(self, interaction: discord.Interaction, patient: Name, wound: WoundNumber | None = None) -> None:
        await self.dispatcher.act(interaction, Bandage(patient=patient, wound=wound))

    @app_commands.command(description="Treat a wound, which can help or harm; with several, see the odds first")
    @app_commands.describe(
        patient=OWN,
        wound="Which wound (default: the only one, or else triage)",
        medic=_MEDIC,
        skill=SKILL,
        modifier=MODIFIER,
        minutes="How much time there is",
        dice=DICE,
    )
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

    @app_commands.command(description="Operate: treat a grievous wound, cauterize, amputate, or stabilize the dying")
    @app_commands.describe(
        patient="Who is operated on",
        procedure="What to do",
        wound="Which wound (default: the one that needs it)",
        location="Where to amputate (default: as far as the wound has reached)",
        medic=_MEDIC,
        skill=SKILL,
        modifier=MODIFIER,
        dice=DICE,
    )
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

    @app_commands.command(description="Put a patient under a doctor, who then rolls for each wound during rest")
    @app_commands.describe(
        patient="Who is cared for", doctor=_MEDIC, skill="A Physician level, instead of a sheet's", stop="End the care"
    )
    @app_commands.autocomplete(patient=complete.character, doctor=complete.character)
    async def care(
        self,
        interaction: discord.Interaction,
        patient: Name,
        doctor: Name | None = None,
        skill: Level | None = None,
        stop: bool = False,
    ) -> None:
        await self.dispatcher.act(interaction, Attend(patient=patient, medic=doctor, skill=skill, stop=stop))
