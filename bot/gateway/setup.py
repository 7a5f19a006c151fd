"""What the buttons of setting up do: the same actions as /campaign setup and /character add."""

from collections.abc import Mapping

from bot.cards import setup as setup_cards
from bot.cards.card import Card
from bot.engine.actions.character_forms import SCORES, FoesFormAction, OwnCharacterFormAction, read_count, read_figures
from bot.engine.context import Context
from bot.engine.sheet_options.edits import SheetEdits
from bot.engine.sheet_options.equipment import Equipment
from bot.gateway.forms import Box, Form
from bot.rules.model.bounds import MAX_NAME
from bot.text import Phrase
from bot.views import setup as setup_views

_SCORES = Box("scores", Phrase("welcome-box-scores"), 100, Phrase("welcome-example-scores"), required=False)
_SKILLS = Box("skills", Phrase("welcome-box-skills"), 500, Phrase("welcome-example-skills"), required=False)
_WEAPONS = Box("weapons", Phrase("welcome-box-weapons"), 500, Phrase("welcome-example-weapons"), required=False)
_TRAITS = Box("traits", Phrase("welcome-box-traits"), 500, Phrase("welcome-example-traits"), required=False)
_COUNT = Box("count", Phrase("welcome-box-count"), 4, Phrase("welcome-example-count"), required=False)
_NAME = Box("name", Phrase("welcome-box-name"), MAX_NAME)
_FOES_NAME = Box("name", Phrase("welcome-box-name"), MAX_NAME, Phrase("welcome-example-foe"))


async def begin(ctx: Context) -> Card:
    ctx.open_channels_own()
    return await (compare(ctx) if ctx.gm else people(ctx))


async def compare(ctx: Context, patient: str | None = None) -> Card:
    return setup_cards.how_gritty(await setup_views.how_gritty(ctx, patient))


async def people(ctx: Context) -> Card:
    ctx.open_channels_own()
    return setup_cards.welcome(setup_views.welcome(ctx))


def sheet_edits(typed: Mapping[str, str]) -> SheetEdits:
    scores = {score: int(level) for score, level in read_figures(typed["scores"], SCORES).items()}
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


def _own(typed: Mapping[str, str]) -> OwnCharacterFormAction:
    equipment = Equipment(skills=typed["skills"], weapons=typed["weapons"])
    return OwnCharacterFormAction(name=typed["name"], edits=sheet_edits(typed), equipment=equipment)


def _foes(typed: Mapping[str, str]) -> FoesFormAction:
    equipment = Equipment(weapons=typed["weapons"])
    return FoesFormAction(
        name=typed["name"], count=read_count(typed["count"]), edits=sheet_edits(typed), equipment=equipment
    )


OWN = Form(Phrase("welcome-form-own"), (_NAME, _SCORES, _SKILLS, _WEAPONS, _TRAITS), _own, gm_only=False, repeats=True)
FOES = Form(Phrase("welcome-form-foes"), (_FOES_NAME, _COUNT, _SCORES, _WEAPONS, _TRAITS), _foes, repeats=True)
