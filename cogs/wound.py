"""/wound, /fall and /adjust."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.adjust import AdjustAction
from bot.engine.actions.fall import FallAction
from bot.engine.actions.wound import WoundAction
from bot.gateway.input_limits import WOUND_POINTS, YARDS_FALLEN
from bot.rules.corrections.overrides import AdjustableCondition
from bot.rules.injury.blow import MAX_HITS
from bot.rules.model.dice import MAX_DICE
from bot.rules.model.tables import Quality
from cogs import autocomplete
from cogs.options import (
    BaseCog,
    DamageOption,
    DiceOption,
    DrOption,
    ModifierOption,
    NameOption,
    NamesOption,
    NoteOption,
    ScoreOption,
    WoundOption,
)


class WoundCog(BaseCog):
    @app_commands.command()
    @app_commands.autocomplete(
        target=autocomplete.group, location=autocomplete.aim, into=autocomplete.wound, attacker=autocomplete.character
    )
    async def wound(
        self,
        interaction: discord.Interaction,
        target: NamesOption,
        damage: DamageOption,
        location: DamageOption | None = None,
        dr: DrOption | None = None,
        final: bool = False,
        cause: NameOption | None = None,
        into: WoundOption | None = None,
        attacker: NameOption | None = None,
        yards: Range[int, 0, MAX_DICE] | None = None,
        quality: Quality | None = None,
        note: NoteOption | None = None,
        hits: Range[int, 1, MAX_HITS] = 1,
        half: bool = False,
        source: NameOption | None = None,
        dice: DiceOption | None = None,
    ) -> None:
        action = WoundAction(
            target=target, damage=damage, location=location, dr=dr, final=final, cause=cause, into=into,
            attacker=attacker, yards=yards, quality=quality, note=note, hits=hits, half=half, source=source, dice=dice,
        )  # fmt: skip
        await self.dispatcher.serve(interaction, action)

    @app_commands.command()
    @app_commands.autocomplete(target=autocomplete.group)
    async def fall(
        self,
        interaction: discord.Interaction,
        target: NamesOption,
        damage: DamageOption | None = None,
        yards: Range[int, *YARDS_FALLEN] | None = None,
        soft: bool = False,
        split: bool = True,
        dice: DiceOption | None = None,
    ) -> None:
        await self.dispatcher.serve(
            interaction, FallAction(target=target, damage=damage, yards=yards, soft=soft, split=split, dice=dice)
        )

    @app_commands.command()
    @app_commands.autocomplete(
        character=autocomplete.character,
        wound=autocomplete.wound,
        give_back=autocomplete.part,
        location=autocomplete.location,
        move_to=autocomplete.character,
    )
    async def adjust(
        self,
        interaction: discord.Interaction,
        character: NameOption,
        wound: WoundOption | None = None,
        points: Range[int, *WOUND_POINTS] | None = None,
        bleeding: bool | None = None,
        modifier: ModifierOption | None = None,
        impose: AdjustableCondition | None = None,
        lift: AdjustableCondition | None = None,
        revive: bool = False,
        give_back: DamageOption | None = None,
        lasting: NoteOption | None = None,
        lasting_months: Range[int, 0, 1200] | None = None,
        end_exposure: bool = False,
        fp: ScoreOption | None = None,
        location: DamageOption | None = None,
        move_to: NameOption | None = None,
        strike: bool = False,
    ) -> None:
        action = AdjustAction(
            character=character, wound=wound, points=points, bleeding=bleeding, modifier=modifier, impose=impose,
            lift=lift, revive=revive, give_back=give_back, lasting=lasting, lasting_months=lasting_months,
            end_exposure=end_exposure, fp=fp, location=location, move_to=move_to, strike=strike,
        )  # fmt: skip
        await self.dispatcher.serve(interaction, action)
