"""/attack."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.attack import AttackAction
from bot.gateway.input_limits import RANGE
from bot.rules.model.attack import Manoeuvre
from bot.rules.model.dice import MAX_DICE
from bot.rules.model.sheet import MAX_SCORE
from cogs import autocomplete
from cogs.options import BaseCog, DamageOption, DiceOption, ModifierOption, NamesOption


class AttackCog(BaseCog):
    @app_commands.command()
    @app_commands.autocomplete(
        target=autocomplete.group, weapon=autocomplete.weapon, attacker=autocomplete.group, location=autocomplete.aim
    )
    async def attack(
        self,
        interaction: discord.Interaction,
        target: NamesOption,
        weapon: DamageOption | None = None,
        attacker: NamesOption | None = None,
        location: DamageOption | None = None,
        manoeuvre: Manoeuvre = "attack",
        deceptive: Range[int, 0, 20] = 0,
        range: Range[int, *RANGE] | None = None,
        shots: Range[int, 1, MAX_SCORE] = 1,
        energy: Range[int, 1, MAX_DICE] | None = None,
        yards: Range[int, 0, MAX_DICE] | None = None,
        modifier: ModifierOption = 0,
        unaware: bool = False,
        dice: DiceOption | None = None,
    ) -> None:
        action = AttackAction(
            target=target, weapon=weapon, attacker=attacker, location=location, manoeuvre=manoeuvre,
            deceptive=deceptive, range=range, shots=shots, energy=energy, yards=yards, modifier=modifier,
            unaware=unaware, dice=dice,
        )  # fmt: skip
        await self.dispatcher.serve(interaction, action)
