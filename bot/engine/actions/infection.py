"""/infection: the GM's word on infections."""

from bot.engine import access
from bot.engine.action import Action
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.injury import infection

MAX_ANNOUNCEMENT = 1000


class GmAction(Action):
    character: str
    wound: int | None = None

    def _subject(self, ctx: Context) -> Character:
        access.must_be_gm(ctx, "gm-only")
        return access.character(ctx, self.character)


class InfectionAnnounceAction(GmAction):
    id = "infection announce"
    verb = "announce"

    text: str | None = None

    def run(self, ctx: Context) -> None:
        infection.announce(ctx.play, self._subject(ctx), self.wound, self.text or None)


class InfectionOverruleAction(GmAction):
    id = "infection overrule"
    verb = "overrule"

    def run(self, ctx: Context) -> None:
        infection.overrule(ctx.play, self._subject(ctx), self.wound)


class OverruleWaitingAction(InfectionOverruleAction):
    """Unlike the command, it never reaches an infection that the table has been told of."""

    id = "infection overrule waiting"

    def run(self, ctx: Context) -> None:
        patient = self._subject(ctx)
        if not patient.awaiting:
            raise Refusal("action-nothing-awaits", name=patient.name)
        super().run(ctx)


class InfectionStartAction(GmAction):
    id = "infection start"
    verb = "announce"

    wound: int
    text: str | None = None

    def run(self, ctx: Context) -> None:
        infection.start(ctx.play, self._subject(ctx), self.wound, self.text or None)
