"""/time, /rest, /roll and /heal."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.action import Action
from bot.engine.actions.defend import DefenceOption, DefendAction
from bot.engine.actions.heal import HealAction
from bot.engine.actions.plain_dice import PlainDiceAction, are_plain_dice
from bot.engine.actions.rest import RestAction
from bot.engine.actions.roll import RollAction, RollForEveryoneAction
from bot.engine.actions.time import TimeAction
from bot.rules.model.character import DAY, HOUR, MINUTE
from cogs import autocomplete
from cogs.options import BaseCog, DaysOption, DiceOption, ModifierOption, NameOption, NamesOption

Amount = Range[int, 0, 100_000_000]


class HealCog(BaseCog):
    @app_commands.command()
    async def time(
        self,
        interaction: discord.Interaction,
        seconds: Amount = 0,
        minutes: Amount = 0,
        hours: Amount = 0,
        days: Amount = 0,
    ) -> None:
        await self.dispatcher.serve(
            interaction, TimeAction(seconds=seconds + minutes * MINUTE + hours * HOUR + days * DAY)
        )

    @app_commands.command()
    @app_commands.autocomplete(character=autocomplete.group)
    async def rest(
        self,
        interaction: discord.Interaction,
        days: DaysOption = 1,
        modifier: ModifierOption | None = None,
        character: NamesOption | None = None,
        travel: bool = False,
    ) -> None:
        await self.dispatcher.serve(
            interaction, RestAction(days=days, modifier=modifier, character=character, travel=travel)
        )

    @app_commands.command()
    @app_commands.autocomplete(character=autocomplete.character)
    async def roll(
        self,
        interaction: discord.Interaction,
        character: NameOption | None = None,
        dice: DiceOption | None = None,
        defence: DefenceOption | None = None,
        retreat: bool = False,
        modifier: ModifierOption = 0,
        everyone: bool = False,
    ) -> None:
        chooses = bool(defence or retreat or modifier)
        action: Action = RollAction(character=character, dice=dice)
        if dice and are_plain_dice(dice):
            action = PlainDiceAction(typed=dice, alone=not (character or chooses or everyone))
        elif everyone:
            action = RollForEveryoneAction(recovery=False, character=character, chooses=chooses, dice=dice)
        elif chooses:
            action = DefendAction(character=character, defence=defence, retreat=retreat, modifier=modifier, dice=dice)
        await self.dispatcher.serve(interaction, action)

    @app_commands.command()
    @app_commands.autocomplete(character=autocomplete.character)
    async def heal(
        self,
        interaction: discord.Interaction,
        character: NameOption | None = None,
        days: DaysOption | None = None,
        dice: DiceOption | None = None,
        everyone: bool = False,
    ) -> None:
        kind = RollForEveryoneAction if everyone else HealAction
        await self.dispatcher.serve(interaction, kind(character=character, days=days, dice=dice))
