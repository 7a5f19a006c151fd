"""/wound, /fall and /adjust."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.correcting import Adjust
from bot.engine.actions.injury.hurting import Fall, Strike
from bot.rules.corrections.adjusting import Condition
from bot.rules.injury.blow import MAX_HITS
from bot.rules.injury.damage import MAX_POINTS
from bot.rules.model.dice import MAX_DICE
from bot.rules.model.tables import Quality
from cogs import complete
from cogs.options import Armour, Name, Names, Note, Score, Shift, Short, Topic, Totals, WoundNumber


class WoundCog(Topic):
    @app_commands.command()
    @app_commands.autocomplete(
        target=complete.group, location=complete.aim, into=complete.wound, attacker=complete.character
    )
    async def wound(
        self,
        interaction: discord.Interaction,
        target: Names,
        damage: Short,
        location: Short | None = None,
        dr: Armour | None = None,
        final: bool = False,
        cause: Name | None = None,
        into: WoundNumber | None = None,
        attacker: Name | None = None,
        yards: Range[int, 0, MAX_DICE] | None = None,
        quality: Quality | None = None,
        note: Note | None = None,
        hits: Range[int, 1, MAX_HITS] = 1,
        half: bool = False,
        source: Name | None = None,
        dice: Totals | None = None,
    ) -> None:
        action = Strike(
            target=target, damage=damage, location=location, dr=dr, final=final, cause=cause, into=into,
            attacker=attacker, yards=yards, quality=quality, note=note, hits=hits, half=half, source=source, dice=dice,
        )  # fmt: skip
        await self.dispatcher.act(interaction, action)

    @app_commands.command()
    @app_commands.autocomplete(target=complete.group)
    async def fall(
        self,
        interaction: discord.Interaction,
        target: Names,
        damage: Short | None = None,
        yards: Range[int, 1, MAX_DICE] | None = None,
        soft: bool = False,
        split: bool = True,
        dice: Totals | None = None,
    ) -> None:
        await self.dispatcher.act(
            interaction, Fall(target=target, damage=damage, yards=yards, soft=soft, split=split, dice=dice)
        )

    @app_commands.command()
    @app_commands.autocomplete(
        character=complete.character,
        wound=complete.wound,
        give_back=complete.part,
        location=complete.location,
        move_to=complete.character,
    )
    async def adjust(
        self,
        interaction: discord.Interaction,
        character: Name,
        wound: WoundNumber | None = None,
        points: Range[int, 0, MAX_POINTS] | None = None,
        bleeding: bool | None = None,
        modifier: Shift | None = None,
        impose: Condition | None = None,
        lift: Condition | None = None,
        revive: bool = False,
        give_back: Short | None = None,
        lasting: Note | None = None,
        lasting_months: Range[int, 0, 1200] | None = None,
        end_exposure: bool = False,
        fp: Score | None = None,
        location: Short | None = None,
        move_to: Name | None = None,
        strike: bool = False,
    ) -> None:
        action = Adjust(
            character=character, wound=wound, points=points, bleeding=bleeding, modifier=modifier, impose=impose,
            lift=lift, revive=revive, give_back=give_back, lasting=lasting, lasting_months=lasting_months,
            end_exposure=end_exposure, fp=fp, location=location, move_to=move_to, strike=strike,
        )  # fmt: skip
        await self.dispatcher.act(interaction, action)
