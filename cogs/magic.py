"""/cast, /psi and /potion."""

import discord
from discord import app_commands

from bot.engine.actions.treatment.powers import Cast, Drink, PsiHeal
from bot.gateway.describing import labelled
from bot.rules.treatment.cures import SPELLS, AnySpell
from bot.rules.treatment.potions import Potion
from bot.text import term
from cogs import complete
from cogs.options import Level, Name, Note, Pool, Score, Shift, Short, Topic, Totals, WoundNumber

_SPELLS = {str(key): term("spell", row.name) for key, row in SPELLS.items()}


class MagicCog(Topic):
    @app_commands.command(extras=labelled(spell=_SPELLS))
    @app_commands.autocomplete(
        patient=complete.character, wound=complete.spell_wound, location=complete.part, caster=complete.character
    )
    async def cast(
        self,
        interaction: discord.Interaction,
        spell: AnySpell,
        patient: Name,
        energy: Pool | None = None,
        wound: Short | None = None,
        caster: Name | None = None,
        skill: Level | None = None,
        outside: Score = 0,
        location: Short | None = None,
        item: bool = False,
        modifier: Shift | None = None,
        dice: Totals | None = None,
    ) -> None:
        action = Cast(
            spell=spell, patient=patient, energy=energy, wound=wound, caster=caster, skill=skill, item=item,
            outside=outside, location=location, modifier=modifier, dice=dice,
        )  # fmt: skip
        await self.dispatcher.act(interaction, action)

    @app_commands.command()
    @app_commands.autocomplete(patient=complete.character, wound=complete.psi_wound, healer=complete.character)
    async def psi(
        self,
        interaction: discord.Interaction,
        patient: Name,
        wound: Short | None = None,
        points: Pool | None = None,
        healer: Name | None = None,
        skill: Level | None = None,
        modifier: Shift | None = None,
        dice: Totals | None = None,
    ) -> None:
        action = PsiHeal(
            patient=patient, wound=wound, points=points, healer=healer, skill=skill, modifier=modifier, dice=dice
        )
        await self.dispatcher.act(interaction, action)

    @app_commands.command()
    @app_commands.autocomplete(patient=complete.character, wound=complete.wound)
    async def potion(
        self,
        interaction: discord.Interaction,
        patient: Name,
        kind: Potion | None = None,
        amount: Short | None = None,
        wound: WoundNumber | None = None,
        note: Note | None = None,
        dice: Totals | None = None,
    ) -> None:
        action = Drink(patient=patient, potion=kind, amount=amount, wound=wound, note=note, dice=dice)
        await self.dispatcher.act(interaction, action)
