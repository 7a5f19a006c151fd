"""What the buttons of setting up do: the same actions as /campaign setup and /character add."""

from collections.abc import Mapping

from bot.cards.card import Card
from bot.cards.welcome import welcome
from bot.engine.actions.campaigns import Setup
from bot.engine.actions.roster.enrolling import SCORES, AddFoes, AddOwnCharacter, read_count, read_scores
from bot.engine.actions.roster.equipment import Equipment
from bot.engine.actions.roster.sheet_edits import SheetEdits
from bot.engine.context import Context
from bot.gateway.forms import Box, Form
from bot.rules.model.bounds import MAX_NAME
from bot.rules.settings import PRESETS, Preset
from bot.state import names
from bot.text import Phrase, say, term
from bot.views import welcome as welcome_views

_SCORES = Box("scores", Phrase("welcome-box-scores"), 100, Phrase("welcome-example-scores"), required=False)
_SKILLS = Box("skills", Phrase("welcome-box-skills"), 500, Phrase("welcome-example-skills"), required=False)
_WEAPONS = Box("weapons", Phrase("welcome-box-weapons"), 500, Phrase("welcome-example-weapons"), required=False)
_TRAITS = Box("traits", Phrase("welcome-box-traits"), 500, Phrase("welcome-example-traits"), required=False)
_COUNT = Box("count", Phrase("welcome-box-count"), 4, Phrase("welcome-example-count"), required=False)
_NAME = Box("name", Phrase("welcome-box-name"), MAX_NAME)
_FOES_NAME = Box("name", Phrase("welcome-box-name"), MAX_NAME, Phrase("welcome-example-foe"))


async def begin(ctx: Context) -> Card:
    """/help and the greeting belong to no campaign, so this finds the channel's own."""
    if ctx.request.channel in ctx.campaigns:
        ctx.open(ctx.request.channel)
    return welcome(await welcome_views.welcome(ctx))


def preset(name: Preset) -> Setup:
    if name not in PRESETS:
        raise KeyError(name)  # a later release's button
    return Setup(changes={}, preset=name)


def _edits(typed: Mapping[str, str]) -> SheetEdits:
    aliases = {names.fold(say(term("score", score))): score for score in SCORES}
    scores = read_scores(typed["scores"], aliases)
    return SheetEdits(
        st=scores.get("st"),
        dx=scores.get("dx"),
        iq=scores.get("iq"),
        ht=scores.get("ht"),
        hp=scores.get("hp"),
        fp=scores.get("fp"),
        dr=scores.get("dr"),
        traits=typed["traits"].strip() or None,
    )


def _own(typed: Mapping[str, str]) -> AddOwnCharacter:
    equipment = Equipment(skills=typed["skills"], weapons=typed["weapons"])
    return AddOwnCharacter(name=typed["name"], edits=_edits(typed), equipment=equipment)


def _foes(typed: Mapping[str, str]) -> AddFoes:
    equipment = Equipment(weapons=typed["weapons"])
    return AddFoes(name=typed["name"], count=read_count(typed["count"]), edits=_edits(typed), equipment=equipment)


OWN = Form(Phrase("welcome-form-own"), (_NAME, _SCORES, _SKILLS, _WEAPONS, _TRAITS), _own, gm_only=False, repeats=True)
FOES = Form(Phrase("welcome-form-foes"), (_FOES_NAME, _COUNT, _SCORES, _WEAPONS, _TRAITS), _foes, repeats=True)
