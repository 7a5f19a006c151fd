"""/fight, /hit and /check."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.injury.checking import MakeCheck
from bot.engine.actions.injury.fighting import EndFight, JoinFight, LeaveFight, NextTurn, StartFight
from bot.engine.actions.injury.hitting import Hit
from bot.gateway import pages
from bot.gateway.describing import command_group
from bot.rules.injury.blow import MAX_HITS
from cogs import complete
from cogs.options import Name, Names, Shift, Short, Topic, Totals


class FightCog(Topic):
    fight = command_group("fight")

    @fight.command()
    @app_commands.autocomplete(who=complete.group)
    async def start(self, interaction: discord.Interaction, who: Names | None = None) -> None:
        await self.dispatcher.act(interaction, StartFight(who=who))

    @fight.command()
    async def next(self, interaction: discord.Interaction, round: bool = False) -> None:
        await self.dispatcher.act(interaction, NextTurn(round=round))

    @fight.command()
    @app_commands.autocomplete(who=complete.group)
    async def join(self, interaction: discord.Interaction, who: Names) -> None:
        await self.dispatcher.act(interaction, JoinFight(who=who))

    @fight.command()
    @app_commands.autocomplete(who=complete.group)
    async def leave(self, interaction: discord.Interaction, who: Names) -> None:
        await self.dispatcher.act(interaction, LeaveFight(who=who))

    @fight.command()
    async def show(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.show(interaction, pages.fight, likely_private=False)

    @fight.command()
    async def end(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.act(interaction, EndFight())

    @app_commands.command()
    @app_commands.autocomplete(
        target=complete.group, weapon=complete.weapon, attacker=complete.character, location=complete.aim
    )
    async def hit(
        self,
        interaction: discord.Interaction,
        target: Names,
        weapon: Short | None = None,
        damage: Short | None = None,
        attacker: Name | None = None,
        location: Short | None = None,
        hits: Range[int, 1, MAX_HITS] = 1,
        half: bool = False,
        source: Name | None = None,
        dice: Totals | None = None,
    ) -> None:
        action = Hit(
            target=target,
            weapon=weapon,
            damage=damage,
            attacker=attacker,
            location=location,
            hits=hits,
            half=half,
            source=source,
            dice=dice,
        )
        await self.dispatcher.act(interaction, action)

    @app_commands.command()
    @app_commands.autocomplete(against=complete.feat, character=complete.character)
    async def check(
        self,
        interaction: discord.Interaction,
        against: Short,
        character: Name | None = None,
        modifier: Shift | None = None,
        dice: Totals | None = None,
    ) -> None:
        action = MakeCheck(against=against, character=character, modifier=modifier, dice=dice)
        await self.dispatcher.act(interaction, action)
