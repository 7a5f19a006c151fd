"""/fight, /hit and /check."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.check import CheckAction, SecretCheckAction
from bot.engine.actions.fight import (
    FightEndAction,
    FightJoinAction,
    FightLeaveAction,
    FightNextAction,
    FightStartAction,
)
from bot.engine.actions.fight_act import Act, FightActAction
from bot.engine.actions.hit import HitAction
from bot.gateway import pages
from bot.gateway.descriptions import command_group
from bot.rules.injury.blow import MAX_HITS
from bot.rules.model.dice import MAX_DICE
from cogs import autocomplete
from cogs.options import BaseCog, DamageOption, DiceOption, ModifierOption, NameOption, NamesOption, PoolOption


class FightCog(BaseCog):
    fight = command_group("fight")

    @fight.command()
    @app_commands.autocomplete(who=autocomplete.group)
    async def start(self, interaction: discord.Interaction, who: NamesOption | None = None) -> None:
        await self.dispatcher.serve(interaction, FightStartAction(who=who))

    @fight.command()
    @app_commands.autocomplete(character=autocomplete.group)
    async def act(self, interaction: discord.Interaction, manoeuvre: Act, character: NamesOption | None = None) -> None:
        await self.dispatcher.serve(interaction, FightActAction(manoeuvre=manoeuvre, character=character))

    @fight.command()
    async def next(self, interaction: discord.Interaction, round: bool = False) -> None:
        await self.dispatcher.serve(interaction, FightNextAction(round=round))

    @fight.command()
    @app_commands.autocomplete(who=autocomplete.group)
    async def join(self, interaction: discord.Interaction, who: NamesOption) -> None:
        await self.dispatcher.serve(interaction, FightJoinAction(who=who))

    @fight.command()
    @app_commands.autocomplete(who=autocomplete.group)
    async def leave(self, interaction: discord.Interaction, who: NamesOption) -> None:
        await self.dispatcher.serve(interaction, FightLeaveAction(who=who))

    @fight.command()
    async def show(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.show(interaction, pages.fight, likely_private=False)

    @fight.command()
    async def end(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.serve(interaction, FightEndAction())

    @app_commands.command()
    @app_commands.autocomplete(
        target=autocomplete.group,
        weapon=autocomplete.weapon,
        attacker=autocomplete.character,
        location=autocomplete.aim,
    )
    async def hit(
        self,
        interaction: discord.Interaction,
        target: NamesOption,
        weapon: DamageOption | None = None,
        damage: DamageOption | None = None,
        attacker: NameOption | None = None,
        location: DamageOption | None = None,
        hits: Range[int, 1, MAX_HITS] = 1,
        half: bool = False,
        source: NameOption | None = None,
        energy: PoolOption | None = None,
        yards: Range[int, 0, MAX_DICE] | None = None,
        dice: DiceOption | None = None,
    ) -> None:
        action = HitAction(
            target=target,
            weapon=weapon,
            damage=damage,
            attacker=attacker,
            location=location,
            hits=hits,
            half=half,
            source=source,
            energy=energy,
            yards=yards,
            dice=dice,
        )
        await self.dispatcher.serve(interaction, action)

    @app_commands.command()
    @app_commands.autocomplete(against=autocomplete.feat, character=autocomplete.group)
    async def check(
        self,
        interaction: discord.Interaction,
        against: DamageOption,
        character: NamesOption | None = None,
        modifier: ModifierOption | None = None,
        secret: bool = False,
        dice: DiceOption | None = None,
    ) -> None:
        kind = SecretCheckAction if secret else CheckAction
        action = kind(against=against, character=character, modifier=modifier, dice=dice)
        await self.dispatcher.serve(interaction, action)
