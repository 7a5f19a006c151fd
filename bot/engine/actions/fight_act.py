"""/fight act: a manoeuvre that is no attack."""

from typing import Literal

from bot.engine import access
from bot.engine.action import Action
from bot.engine.actions.check import tell_of_the_unable
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.combat import manoeuvres
from bot.rules.injury.posture import Posture
from bot.rules.timeline import turns

Act = Literal["aim", "defend", "stand", "kneel", "lie"]

_POSTURES: dict[Act, Posture | None] = {"stand": None, "kneel": "kneeling", "lie": "prone"}


def _actors(ctx: Context, typed: str | None) -> list[Character]:
    """With no name it is whoever's turn it is, if the caller may act for them. Of a group, the fallen are left out."""
    fight = ctx.campaign.fight
    if typed is None and fight and len(fight.acting) == 1:
        acting = ctx.roster[fight.acting[0]]
        if access.controls(ctx, acting):
            return [acting]
    named = access.several(ctx, typed)
    for character in named:
        access.must_control(ctx, character, "fight-control")
    able = [each for each in named if turns.can_act(each)] or named
    tell_of_the_unable(ctx, named, able)
    return able


class FightActAction(Action):
    id = "fight act"
    verb = "stand"

    manoeuvre: Act
    character: str | None = None

    def run(self, ctx: Context) -> None:
        for character in _actors(ctx, self.character):
            self._act(ctx, character)

    def _act(self, ctx: Context, character: Character) -> None:
        play = ctx.play
        turns.must_be_able(play, character, gm=ctx.gm)
        if not ctx.gm and play.fighting(character) and not play.acting(character):
            raise Refusal("fight-act-out-of-turn", name=character.name)
        takes_the_turn = self.manoeuvre not in _POSTURES or turns.rises(play, character, _POSTURES[self.manoeuvre])
        if takes_the_turn and not ctx.gm and character.stance.attacks:
            raise Refusal("attack-attacked-already", name=character.name)
        if self.manoeuvre in _POSTURES:
            turns.change_posture(play, character, _POSTURES[self.manoeuvre])
            return
        turns.act(play, character)
        if self.manoeuvre == "aim":
            manoeuvres.aim(play, character)
        else:
            manoeuvres.defend(play, character)
