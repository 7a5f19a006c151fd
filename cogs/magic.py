"""/cast and /psi."""

import discord
from discord import app_commands

from bot.engine.actions.powers import Cast, PsiHeal
from bot.rules.model.tables import FORD, Spell
from cogs import complete
from cogs.options import DICE, MODIFIER, SKILL, Level, Name, Pool, Shift, Short, Topic, Totals


class MagicCog(Topic):
    @app_commands.command(description="Cast a healing spell")
    @app_commands.describe(
        spell="Which spell",
        patient="Who is healed",
        energy="How much energy goes into it",
        wound="Which wound (default: the worst in reach). Minor Healing takes several: 1 2, or 1=2 2=1",
        caster="Who casts (default: your character; for a GM, the party's best, or with an item nobody)",
        skill=SKILL,
        item="Cast from an enchanted item, at Power 15 or the typed skill. Its caster pays the whole energy",
        modifier=MODIFIER,
        dice=DICE,
    )
    @app_commands.choices(
        spell=[app_commands.Choice(name=row.name, value=str(key)) for key, row in FORD.spells.items()]
    )
    @app_commands.autocomplete(patient=complete.character, wound=complete.spell_wound, caster=complete.character)
    async def cast(
        self,
        interaction: discord.Interaction,
        spell: Spell,
        patient: Name,
        energy: Pool,
        wound: Short | None = None,
        caster: Name | None = None,
        skill: Level | None = None,
        item: bool = False,
        modifier: Shift | None = None,
        dice: Totals | None = None,
    ) -> None:
        action = Cast(
            spell=spell, patient=patient, energy=energy, wound=wound, caster=caster, skill=skill, item=item,
            modifier=modifier, dice=dice,
        )  # fmt: skip
        await self.dispatcher.act(interaction, action)

    @app_commands.command(description="Heal a wound psionically")
    @app_commands.describe(
        patient="Who is healed",
        wound="Which wound (default: the worst in reach), or superficial for all of those",
        points="How much to heal (default: as much as the healer can)",
        healer="Who heals (default: your character; for a GM, the party's psionic healer)",
        skill=SKILL,
        modifier=MODIFIER,
        dice=DICE,
    )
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
