"""A fight as the table may know it: the order, the turn, and what can be done on it."""

from dataclasses import dataclass

from bot.engine import planned_attacks, weapon_names
from bot.engine.context import Context
from bot.engine.planned_attacks import fighters, is_free
from bot.rules import Character
from bot.rules.injury import crippling, penalties, posture
from bot.rules.model.attack import Attack
from bot.rules.model.body.place_names import place_name
from bot.rules.model.body.places import LARGE_AREA, RANDOM, WHOLE_BODY
from bot.rules.model.events import Modifier, Standing
from bot.rules.model.secrets import PLAYERS
from bot.rules.timeline import due, turns
from bot.text import Phrase, signed, verbatim
from bot.views import character_line, defence_call, next_steps
from bot.views.afflictions import names, offer_to_douse
from bot.views.buttons import ButtonStyle, Offer, offer, short
from bot.views.character_line import CharacterLine, NpcLine

_NPC_BUTTONS = 6


@dataclass(frozen=True, slots=True)
class Actor:
    """A player's character on their turn, and what their wounds cost them."""

    name: str
    player: int | None
    standing: Standing
    shock: int
    move: int
    dodge: int
    crippled: list[str]
    lost: list[str]
    fp: tuple[int, int]
    afflictions: tuple[Phrase, ...]
    aimed: int  # turns
    loses_turn: bool
    in_melee: list[Modifier]  # for their posture and their legs
    to_defend: list[Modifier]


@dataclass(frozen=True, slots=True)
class Turn:
    round: int
    acting: list[Actor | NpcLine]
    next: list[str]
    order: list[tuple[CharacterLine | NpcLine, bool]]  # each with whether it is their turn; empty unless asked for


def _actor(ctx: Context, character: Character) -> Actor | NpcLine:
    return in_numbers(ctx, character) if PLAYERS.knows(character) else character_line.npc_line(ctx, character)


def in_numbers(ctx: Context, character: Character) -> Actor:
    play = ctx.play
    return Actor(
        character.name,
        character.player,
        due.standing(play, character),
        character.shock,
        penalties.move(play, character),
        penalties.dodge(play, character),
        crippling.crippled(play, character),
        character.severed,
        (character.fp, character.sheet.max_fp),
        names(character, PLAYERS),
        character.aim.turns if character.aim else 0,
        character.stance.idle,
        posture.on_melee(play, character),
        posture.on_defence(character),
    )


def turn(ctx: Context, *, with_order: bool = False) -> Turn:
    fight = turns.running(ctx.play)
    listed = fighters(ctx, fight.order) if with_order else []
    return Turn(
        fight.round,
        [_actor(ctx, each) for each in fighters(ctx, fight.acting)],
        [each.name for each in fighters(ctx, turns.up_next(ctx.play))],
        [(character_line.line_of(ctx, each, PLAYERS), each.id in fight.acting) for each in listed],
    )


def _hit_again(ctx: Context, attacker: Character) -> list[Offer]:
    """Their last blow, if it can still be dealt."""
    last = attacker.last_blow
    target = ctx.roster.get(last.target) if last else None
    if not last or not target or not ctx.play.fighting(target) or not turns.can_act(target):
        return []
    place = last.place or target.body.trunk
    if last.weapon not in attacker.sheet.weapons or target.has_lost(place):
        return []
    if place not in (*target.body.places, RANDOM, WHOLE_BODY, LARGE_AREA):
        return []
    label = Phrase(
        "fight-offer-again" if PLAYERS.knows(attacker) else "fight-offer-npc-again",
        name=short(attacker.name, 16),
        weapon=short(last.weapon, 20),
        target=short(target.name, 16),
        place=place_name(place),
    )
    arguments = (attacker.id, weapon_names.tag(last.weapon), target.id, weapon_names.tag(place))
    return [offer(ctx, label, "strike", *arguments, style="danger")]


def _choices(attack: Attack, trunk: str) -> tuple[Phrase, ...]:
    """All that one press would commit them to."""
    choices = {
        verbatim(short(attack.weapon, 20)): True,
        place_name(attack.place or trunk): attack.place not in (None, trunk),
        **planned_attacks.choices(attack),
        Phrase("attack-unaware"): attack.unaware,
        verbatim(signed(attack.modifier)): attack.modifier,
    }
    return tuple(words for words, holds in choices.items() if holds)


def _attack_again(ctx: Context) -> list[Offer]:
    attacks = planned_attacks.to_repeat(ctx)
    if not attacks:
        return []
    attacker, target = ctx.roster[attacks[0].attacker], ctx.roster[attacks[0].target]
    name, foe = short(attacker.name, 16), short(target.name, 16)
    if len(attacks) > 1:
        label = Phrase("turn-offer-mob", count=len(attacks))
    elif not PLAYERS.knows(attacker):
        label = Phrase("turn-offer-npc-again", name=name, target=foe)
    else:
        what = _choices(attacks[0], target.body.trunk)
        label = Phrase("turn-offer-again", target=foe, what=what, count=attacker.stance.attacks + 1)
    style: ButtonStyle = "secondary" if attacker.stance.attacks else "danger"
    return [offer(ctx, label, "again", planned_attacks.fingerprint(ctx, attacks), style=style)]


def _would_shoot(character: Character) -> bool:
    """With the weapon that they last chose or, before they have chosen, with any."""
    weapons = character.sheet.weapons
    last = character.plan or character.last_attack
    return any(weapon.ranged for name, weapon in weapons.items() if last is None or name == last.weapon)


def _is_alone(ctx: Context, character: Character) -> bool:
    others = (key for key in turns.running(ctx.play).order if key != character.id and key in ctx.roster)
    return all(ctx.roster.peek(key).dead for key in others)


def _attacks(ctx: Context, character: Character) -> list[Offer]:
    if not weapon_names.usable(character) or _is_alone(ctx, character):
        return []
    if planned_attacks.rolled_weapons(ctx, character):
        return [*_attack_again(ctx), offer(ctx, Phrase("turn-offer-attack"), "panel", None, 0, style="primary")]
    return [offer(ctx, Phrase("fight-offer-hit"), "arm", character.id, style="danger"), *_hit_again(ctx, character)]


def _manoeuvres(ctx: Context, character: Character) -> list[Offer]:
    offers = _attacks(ctx, character)
    if ctx.campaign.settings.turn_button == "attack" and not planned_attacks.has_acted(ctx, character):
        if _would_shoot(character):
            offers.append(offer(ctx, Phrase("turn-offer-aim"), "act", None, "aim"))
        offers.append(offer(ctx, Phrase("turn-offer-defend"), "act", None, "defend"))
    if _can_rise(ctx, character):
        offers.append(offer(ctx, Phrase("fight-offer-stand"), "stand", character.id))
    return offers


def _can_rise(ctx: Context, character: Character) -> bool:
    if planned_attacks.has_acted(ctx, character):
        return False
    return posture.of(character) is not None and posture.can_stand(ctx.play, character)


def _for_a_player(ctx: Context, character: Character) -> list[Offer]:
    """While they owe a roll they can only open their menus, which they will need if they make it on another card."""
    standing = due.standing(ctx.play, character)
    if character.incoming and not character.dead:
        offers = defence_call.choices(ctx, character)
    else:
        offers = next_steps.rolls(ctx, character, standing, resting=False) if standing.due else []
    if turns.may_decline(ctx.play, character):
        offers.append(offer(ctx, Phrase("fight-offer-nothing"), "idle", character.id))
    if is_free(character) and character.id not in turns.running(ctx.play).risen:
        offers += [each for each in _manoeuvres(ctx, character) if not standing.due or each.verb in ("panel", "arm")]
    offers += offer_to_douse(ctx, character)
    return [*offers, offer(ctx, Phrase("fight-offer-end-turn"), "next", style="success")]


def _for_the_gm(ctx: Context, npcs: list[Character]) -> list[Offer]:
    free = [each for each in npcs if is_free(each)]
    offers = _attack_again(ctx)
    has_a_target = bool(npcs) and not _is_alone(ctx, npcs[0])
    if has_a_target:
        offers.append(offer(ctx, Phrase("turn-offer-npcs"), "panel", None, 0, style="primary"))
    unrolled = [each for each in free if weapon_names.usable(each) and not planned_attacks.rolled_weapons(ctx, each)]
    if unrolled and has_a_target:
        offers.append(offer(ctx, Phrase("fight-offer-npc-hit"), "arm", None, style="danger"))
    offers += [each for npc in unrolled[: 4 * _NPC_BUTTONS] for each in _hit_again(ctx, npc)][:_NPC_BUTTONS]
    for npc in [each for each in free if _can_rise(ctx, each)][:_NPC_BUTTONS]:
        offers.append(offer(ctx, Phrase("fight-offer-npc-stand", name=short(npc.name)), "stand", npc.id))
    offers += [each for npc in free for each in offer_to_douse(ctx, npc)][: _NPC_BUTTONS - 2]
    return [*offers, offer(ctx, Phrase("fight-offer-next"), "next", style="success")]


def _is_won(ctx: Context) -> bool:
    """Whether one side has nobody left standing. Every hit's card asks, so a side is read only until one stands."""
    sides: dict[bool, list[str]] = {}
    for key in turns.running(ctx.play).order:
        if key in ctx.roster:
            sides.setdefault(ctx.copy.is_npc(key), []).append(key)
    standing = [any(turns.can_act(ctx.roster[key]) for key in side) for side in sides.values()]
    return not (standing and all(standing))


def offers(ctx: Context) -> list[Offer]:
    """What can be done on the present turn."""
    acting = planned_attacks.acting(ctx)
    found = _for_a_player(ctx, acting[0]) if acting and not acting[0].npc else _for_the_gm(ctx, acting)
    if _is_won(ctx):
        found.append(offer(ctx, Phrase("offer-peace"), "peace"))
    return found


def others_rolls(ctx: Context) -> list[Offer]:
    """The buttons of the players whose turn it is not, and who owe a roll. A defence has a call of its own."""
    waiting = [each for each in ctx.copy.party() if not ctx.play.acting(each) and due.owed(ctx.play, each)]
    waiting = [each for each in waiting if not each.incoming]
    return [
        step for each in waiting[:10] for step in next_steps.rolls(ctx, each, due.standing(ctx.play, each), False, True)
    ]
