"""/character remove."""

from bot.engine import access
from bot.engine.action import Action
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.model.attack import without_attackers


class CharacterRemoveAction(Action):
    id = "character remove"
    verb = "character"

    name: str | None = None
    dead: bool = False

    def run(self, ctx: Context) -> None:
        if self.name is None and not self.dead:
            raise Refusal("character-remove-whom")
        if self.name is None:
            named = [each for each in ctx.copy.everyone() if each.npc and ctx.viewer.sees(each)]
        else:
            named = access.several(ctx, self.name)
        leaving = [each for each in named if each.dead or not self.dead]
        if not leaving:
            raise Refusal("character-none-dead")
        for character in leaving:
            access.must_control(ctx, character, "gm-control-remove")
            if character.wounds or character.dead:
                access.must_be_gm(ctx, "gm-remove-wounded")
        for character in leaving:
            dismiss(ctx, character)


def dismiss(ctx: Context, character: Character) -> None:
    ctx.play.notice("removed", character)
    ctx.journal.departed.append(character)
    del ctx.roster[character.id]
    for patient in ctx.roster.values():
        patient.incoming = without_attackers(patient.incoming, [character.id])
        if patient.care and patient.care.doctor == character.id:
            patient.care = None
            ctx.play.notice("no care", patient)
