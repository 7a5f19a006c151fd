"""/wound, /fall, /fight and /adjust."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.hurting import Fall, Strike
from bot.engine.actions.rulings import Adjust
from bot.engine.actions.timekeeping import EndFight
from bot.rules.corrections.adjusting import Condition
from bot.rules.injury.damage import MAX_POINTS
from bot.rules.model.dice import MAX_DICE
from bot.rules.model.tables import Quality
from cogs import complete
from cogs.options import DICE, Armour, Name, Names, Note, Score, Shift, Short, Topic, Totals, WoundNumber

_TARGET = "Who is hit: a name, a list (Ann, Bob), a mob (Bandit*) or a range (Bandit 2-4)"


class WoundCog(Topic):
    fight = app_commands.Group(name="fight", description="The fight as a whole")

    @app_commands.command(description="Deal one blow: it becomes a wound of its own")
    @app_commands.describe(
        target=_TARGET,
        damage="As the books write it: 7 imp, 2d+1 cut, 3d(2) pi+, sw+2 cut",
        location="Where: a place, random or whole body (default: torso)",
        dr="DR to use for this hit, in place of all that the sheet gives",
        final="You have worked out the injury yourself: skip DR, multipliers and d10s",
        cause="Names a whole-body exposure, such as fire or poison",
        into="Add to this wound instead of making a new one",
        attacker="Whose sw or thr it is",
        yards="Severity System: yards that the attacker moved last turn",
        quality="Severity System: the weapon's quality",
        note="A few words to keep with the wound",
        dice=DICE,
    )
    @app_commands.autocomplete(
        target=complete.group, location=complete.location, into=complete.wound, attacker=complete.character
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
        dice: Totals | None = None,
    ) -> None:
        action = Strike(
            target=target, damage=damage, location=location, dr=dr, final=final, cause=cause, into=into,
            attacker=attacker, yards=yards, quality=quality, note=note, dice=dice,
        )  # fmt: skip
        await self.dispatcher.act(interaction, action)

    @app_commands.command(description="A fall, or something falling on someone")
    @app_commands.describe(
        target=_TARGET,
        damage="The fall's damage, such as 3d",
        yards="The height, instead of the damage",
        soft="The ground is soft",
        split="Share the injury among random places (default: yes)",
        dice=DICE,
    )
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

    @fight.command(
        name="end", description="GM, Severity System: drop the wounds of lost parts and lower Maximum Injury"
    )
    async def end(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.act(interaction, EndFight())

    @app_commands.command(description="GM: correct a wound or a character")
    @app_commands.describe(
        character="Whom to correct",
        wound="Which wound",
        points="The injury that it should have been; 0 removes it",
        bleeding="Start or stop the wound's bleeding",
        modifier="The wound's new healing modifier",
        impose="A condition to give them",
        lift="A condition to end, such as waking them",
        revive="Bring them back, just clear of what killed them",
        give_back="A lost or crippled part to make whole",
        lasting="The words for a lasting effect, or none to end it",
        lasting_months="How many months a lasting effect outlasts its wound",
        end_exposure="The fire, poison or disease is over: more of it makes a new wound",
        fp="The FP that they have left",
        location="Where the wound should have been",
        move_to="Whom the wound should have hit",
        strike="The wound never happened",
    )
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
