"""/cast, /psi and /potion."""

import discord
from discord import app_commands

from bot.engine.actions.cast import CastAction
from bot.engine.actions.potion import PotionAction
from bot.engine.actions.psi import PsiAction
from bot.gateway.descriptions import labelled
from bot.rules.treatment.other_spells import SPELLS, AnySpell
from bot.rules.treatment.potions import Potion
from bot.text import term
from cogs import autocomplete
from cogs.options import (
    BaseCog,
    DamageOption,
    DiceOption,
    LevelOption,
    ModifierOption,
    NameOption,
    NoteOption,
    PoolOption,
    ScoreOption,
    WoundOption,
)

_SPELLS = {str(key): term("spell", row.name) for key, row in SPELLS.items()}


class CastCog(BaseCog):
    @app_commands.command(extras=labelled(spell=_SPELLS))
    @app_commands.autocomplete(
        patient=autocomplete.character,
        wound=autocomplete.spell_wound,
        location=autocomplete.part,
        caster=autocomplete.character,
    )
    async def cast(
        self,
        interaction: discord.Interaction,
        spell: AnySpell,
        patient: NameOption,
        energy: PoolOption | None = None,
        wound: DamageOption | None = None,
        caster: NameOption | None = None,
        skill: LevelOption | None = None,
        outside: ScoreOption = 0,
        location: DamageOption | None = None,
        item: bool = False,
        modifier: ModifierOption | None = None,
        dice: DiceOption | None = None,
    ) -> None:
        action = CastAction(
            spell=spell, patient=patient, energy=energy, wound=wound, caster=caster, skill=skill, item=item,
            outside=outside, location=location, modifier=modifier, dice=dice,
        )  # fmt: skip
        await self.dispatcher.serve(interaction, action)

    @app_commands.command()
    @app_commands.autocomplete(
        patient=autocomplete.character, wound=autocomplete.psi_wound, healer=autocomplete.character
    )
    async def psi(
        self,
        interaction: discord.Interaction,
        patient: NameOption,
        wound: DamageOption | None = None,
        points: PoolOption | None = None,
        healer: NameOption | None = None,
        skill: LevelOption | None = None,
        modifier: ModifierOption | None = None,
        dice: DiceOption | None = None,
    ) -> None:
        action = PsiAction(
            patient=patient, wound=wound, points=points, healer=healer, skill=skill, modifier=modifier, dice=dice
        )
        await self.dispatcher.serve(interaction, action)

    @app_commands.command()
    @app_commands.autocomplete(patient=autocomplete.character, wound=autocomplete.wound)
    async def potion(
        self,
        interaction: discord.Interaction,
        patient: NameOption,
        kind: Potion | None = None,
        amount: DamageOption | None = None,
        wound: WoundOption | None = None,
        note: NoteOption | None = None,
        dice: DiceOption | None = None,
    ) -> None:
        action = PotionAction(patient=patient, potion=kind, amount=amount, wound=wound, note=note, dice=dice)
        await self.dispatcher.serve(interaction, action)
