"""What the cogs share: the limits of options."""

import discord
from discord.app_commands import Range
from discord.ext import commands

from bot.engine.actions.infection import MAX_ANNOUNCEMENT
from bot.gateway.dispatcher import Dispatcher
from bot.gateway.input_limits import DAYS, DR, LEVEL, MAX_LIST, MAX_LONG_LIST, MODIFIER, POOL, WOUND_NUMBER
from bot.rules.model.bounds import MAX_NAME, MAX_NOTE
from bot.rules.model.sheet import MAX_DAMAGE_TEXT, MAX_SCORE
from bot.text.typed import entered

NameOption = Range[str, 1, MAX_NAME]
NamesOption = Range[str, 1, 1000]
NoteOption = Range[str, 1, MAX_NOTE]
DamageOption = Range[str, 1, MAX_DAMAGE_TEXT]
AnnouncementOption = Range[str, 1, MAX_ANNOUNCEMENT]
ListOption = Range[str, 1, MAX_LIST]
LongListOption = Range[str, 1, MAX_LONG_LIST]
DiceOption = Range[str, 1, 2000]
WoundOption = Range[int, *WOUND_NUMBER]
LevelOption = Range[int, *LEVEL]
ScoreOption = Range[int, 0, MAX_SCORE]
SpeedOption = Range[float, 0.0, float(MAX_SCORE)]
PoolOption = Range[int, *POOL]
DrOption = Range[int, *DR]
ModifierOption = Range[int, *MODIFIER]
DaysOption = Range[int, *DAYS]


class BaseCog(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher

    def interaction_check(self, interaction: discord.Interaction) -> bool:
        """discord.py calls this just before it hands a command its options, so no untidy text gets past."""
        for option, value in list(interaction.namespace):
            if isinstance(value, str):
                setattr(interaction.namespace, option, entered(option, value))
        return True
