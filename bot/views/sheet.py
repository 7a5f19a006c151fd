"""A character's sheet, and the ways to change it."""

from dataclasses import dataclass

from bot.engine import access
from bot.engine.context import Context
from bot.engine.sheet_options.figures import figures
from bot.rules import Character
from bot.rules.model.body.plans import plan
from bot.text import Phrase
from bot.views.buttons import Menu, Offer, short
from bot.views.status_menu import option, switch


@dataclass(frozen=True, slots=True)
class SheetView:
    id: str
    name: str
    figures: dict[Phrase, Phrase]
    offers: list[Offer]
    menu: Menu


def _upkeep(ctx: Context, character: Character) -> list[Offer]:
    offers = [option("body", character), option("power", character)] if access.controls(ctx, character) else []
    if character.player == ctx.caller.user and not character.dead and access.own(ctx) is not character:
        offers.append(option("use", character))
    if character.player == ctx.caller.user:
        offers.append(Offer(Phrase("block-offer-upload"), "upload"))
    if ctx.gm:
        offers += [option("copy", character), option("player", character)]
    if ctx.gm and not character.npc:
        offers.append(option("npc", character))
    if ctx.gm and character.npc and not ctx.play.fighting(character):
        offers.append(switch("hide", character, on=not character.hidden))
    if ctx.gm or (access.controls(ctx, character) and not character.wounds and not character.dead):
        offers.append(option("remove", character))
    return offers


def sheet(ctx: Context, name: str) -> SheetView:
    character = access.character(ctx, name)
    if not ctx.viewer.knows(character):
        access.must_be_gm(ctx, "gm-numbers")
    held = figures(ctx.play, character.sheet)
    if character.body == plan():  # goes without saying
        del held[Phrase("figure-body")]
    offers = [Offer(Phrase("menu-back"), "status", (character.id, 0))]
    if access.controls(ctx, character):
        offers += [option("edit", character), option("equip", character)]
    menu = Menu(Phrase("menu-prompt", name=short(character.name)), _upkeep(ctx, character))
    return SheetView(character.id, character.name, held, offers, menu)
