"""/character add from a form, whose boxes are all text."""

import re
from collections.abc import Mapping

from bot.engine import access
from bot.engine.actions.character_add import CharacterAddAction
from bot.engine.context import Context
from bot.rules import Refusal
from bot.rules.model.sheet import MAX_DR, MAX_SCORE, MAX_SM
from bot.rules.model.world import MAX_CHARACTERS
from bot.state import names
from bot.text import listed, quoted, say, term

# The same limits as the options of /character add.
SCORES = {
    **dict.fromkeys(("st", "dx", "iq", "ht", "fp"), (0, MAX_SCORE)),
    "hp": (1, MAX_SCORE),
    "dr": (0, MAX_DR),
}
# And those of /character equip.
FIGURES = {
    **dict.fromkeys(("will", "per", "speed", "move", "dodge", "parry", "block"), (0, MAX_SCORE)),
    "sm": (-MAX_SM, MAX_SM),
}
_SCORE = re.compile(r"(?P<name>[^\W\d_]+(?: [^\W\d_]+)?) ?[:=]? ?(?P<level>[-+−]?[0-9]{1,9}(?:[.,][0-9]+)?)[ ,;.]*")


def read_figures(typed: str, limits: Mapping[str, tuple[int, int]]) -> dict[str, float]:
    """Such as `ST 12, HT 11`, by their names in English or in the reader's language. Only Speed has fractions."""
    aliases = {names.fold(say(term("score", score))): score for score in limits}
    figures: dict[str, float] = {}
    rest = typed
    while rest:
        found = _SCORE.match(rest)
        name = names.fold(found["name"]).removeprefix("basic ") if found else ""
        score = aliases.get(name, name)
        level = float(found["level"].replace(",", ".").replace("−", "-")) if found else 0.0
        if not found or score not in limits or not (level.is_integer() or score == "speed"):
            known = listed(term("score", each) for each in limits)
            raise Refusal("welcome-scores-unread", typed=quoted(rest), scores=known)
        least, most = limits[score]
        if not least <= level <= most:
            raise Refusal("welcome-score-range", score=term("score", score), least=least, most=most)
        if figures.setdefault(score, level) != level:
            raise Refusal("character-entry-twice", name=quoted(found["name"]))
        rest = rest[found.end() :]
    return figures


def read_count(typed: str) -> int:
    count = typed.strip() or "1"
    if not count.isdecimal() or not 1 <= int(count) <= MAX_CHARACTERS:
        raise Refusal("welcome-count-unread", typed=quoted(typed), most=MAX_CHARACTERS)
    return int(count)


class OwnCharacterFormAction(CharacterAddAction):
    """The caller plays it, even if they are a GM."""

    id = "character add own"

    def run(self, ctx: Context) -> None:
        self.player = ctx.caller.user
        super().run(ctx)


class FoesFormAction(CharacterAddAction):
    """Someone who is no longer a GM when they send the form must not get a mob of their own."""

    id = "character add foes"

    def run(self, ctx: Context) -> None:
        access.must_be_gm(ctx, "gm-only")
        super().run(ctx)
