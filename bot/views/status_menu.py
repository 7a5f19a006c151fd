"""The menu under a character's status: whatever its reader could do next with them, and nothing that they could not."""

from bot.engine import access, weapon_names
from bot.engine.actions.afflict import names_on
from bot.engine.actions.care import may_end_care
from bot.engine.context import Context
from bot.engine.planned_attacks import MENU_LENGTH
from bot.rules import Character
from bot.rules.injury.conditions import conditions
from bot.rules.odds.prognosis import has_odds
from bot.rules.timeline import due, turns
from bot.rules.treatment import firstaid
from bot.rules.treatment.healers import can_treat
from bot.text import Phrase, keyed, term, verbatim
from bot.views.buttons import Argument, Menu, Offer, offer, short

_LIFTED = ("stunned", "prone", "kneeling", "unconscious", "mortal")


def option(verb: str, character: Character, *args: Argument) -> Offer:
    """With no stamp, since it says what it does in any state."""
    return Offer(Phrase(keyed("menu-do", verb)), verb, (character.id, *args))


def switch(verb: str, character: Character, on: bool) -> Offer:
    return Offer(Phrase(keyed("menu-switch", verb), on=int(on)), verb, (character.id, int(on)))


def healers(ctx: Context) -> list[Character]:
    """Those who treat for the caller when no medic is named."""
    candidates = ctx.copy.party() if ctx.gm else [access.own(ctx)]
    return [each for each in candidates if each and can_treat(each)]


def _first_aid(ctx: Context, patient: Character, buttons: list[Offer]) -> list[Offer]:
    """By the caller's own character, where the button names the party's best."""
    own = access.own(ctx)
    for button in buttons:
        if button.verb in ("aid", "sort") and (own is None or own.id in button.args[1:]):
            return []
    if ctx.viewer.knows(patient) and not firstaid.plans(ctx.play, patient):
        return []
    return [option("aid", patient, None, None, None, None)]


def _must_roll_first(ctx: Context, patient: Character) -> bool:
    return ctx.viewer.knows(patient) and bool(due.days_owed(patient)) and not patient.halted


def _treatments(ctx: Context, patient: Character, buttons: list[Offer]) -> list[Offer]:
    able = healers(ctx)
    hurt = any(not wound.drained or ctx.viewer.knows(patient) for wound in patient.wounds)
    offers = []
    if hurt and able and not _must_roll_first(ctx, patient):
        offers += _first_aid(ctx, patient, buttons)
    if hurt and (ctx.gm or access.own_listings(ctx)):
        offers.append(option("potion", patient))
    if any(each.sheet.spells for each in able):
        offers.append(option("cast", patient))
    if hurt and any(each.sheet.psi for each in able):
        offers.append(option("psi", patient))
    operable = ctx.play.healing.course.surgical or patient.dying
    if hurt and able and operable and not _must_roll_first(ctx, patient):
        offers.append(option("surgery", patient))
    if not ctx.viewer.knows(patient):
        return offers
    if patient.care and may_end_care(ctx, patient):
        offers.append(switch("care", patient, on=False))
    elif hurt and able and not patient.care:
        offers.append(switch("care", patient, on=True))
    return offers


def _attacks(ctx: Context, character: Character) -> list[Offer]:
    """By them for whoever controls them, and on an NPC for a player."""
    by_them = access.controls(ctx, character)
    attacker = character if by_them else access.own(ctx)
    if ctx.campaign.settings.turn_button != "attack" or not (by_them or character.npc):
        return []
    if attacker is None or not turns.can_act(attacker) or not weapon_names.usable(attacker):
        return []
    return [option("attack-by" if by_them else "attack-on", character)]


def _for_their_player(ctx: Context, character: Character) -> list[Offer]:
    offers = [option(verb, character) for verb in ("wound", "fall", "check", "fatigue")]
    if has_odds(character) and ctx.viewer.knows_infections(character):
        offers.append(option("prognosis", character, None, None, 0))
    may_call_a_rest = ctx.gm or ctx.campaign.settings.pace == "players"
    if character.wounds and may_call_a_rest and not ctx.campaign.fight:
        offers.append(option("days", character))
    return offers


def _roll_for_me(character: Character) -> Offer:
    on = int(not character.auto)
    return Offer(Phrase("time-auto-offer", on=on), "auto", (character.id, on))


def _can_fester(ctx: Context, character: Character) -> bool:
    """Whether or not one already does, since players can open a GM's menu."""
    if not ctx.play.healing.course.festers or ctx.campaign.settings.infection == "off":
        return False
    return any(wound.kind and not wound.drained for wound in character.wounds)


def _for_the_gm(ctx: Context, character: Character) -> list[Offer]:
    offers = [option("adjust", character)] if character.wounds else []
    if character.dead:
        return [*offers, option("revive", character)]
    if _can_fester(ctx, character):
        offers.append(option("infect", character))
    offers += [option("afflict", character), option("condition", character)]
    if names_on([character]):
        offers.append(option("relieve", character))
    for condition in _LIFTED:
        if condition in conditions(character):
            label = Phrase("menu-lift", condition=term("condition", condition))
            offers.append(offer(ctx, label, "lift", character.id, condition))
    if ctx.campaign.fight:
        offers.append(switch("muster", character, on=not ctx.play.fighting(character)))
    return offers


def menu(ctx: Context, character: Character, buttons: list[Offer], overflow: list[Offer]) -> Menu:
    """It begins with the likely steps for which the card had no room, and repeats none of its buttons."""
    steps = buttons + overflow
    offers = []
    if not character.dead:
        offers += _treatments(ctx, character, steps)
        offers += _attacks(ctx, character)
    if not character.dead and access.controls(ctx, character):
        offers += _for_their_player(ctx, character)
    offers.append(option("history", character, None, None))
    if access.controls(ctx, character):
        offers += [option("edit", character), option("equip", character)]
    if access.controls(ctx, character) and not character.npc and not character.dead:
        offers.append(_roll_for_me(character))
    if ctx.gm:
        offers += _for_the_gm(ctx, character)
    taken = {(each.verb, each.args) for each in steps}
    options = overflow + [each for each in offers if (each.verb, each.args) not in taken]
    return Menu(Phrase("menu-prompt", name=short(character.name)), options[:MENU_LENGTH])


def of_characters(everyone: list[Character]) -> Menu:
    """Under the party's status. If they are too many for it, players' characters and the living come first."""
    likeliest = sorted(everyone, key=lambda each: (each.npc, each.dead))[:MENU_LENGTH]
    return Menu(Phrase("menu-open"), [Offer(verbatim(each.name), "status", (each.id, 0)) for each in likeliest])
