"""A button is about one thing in one state. Its id carries a stamp of that state, and a press checks it.

A stamp is made only of what the button's readers may know. Buttons without one say what they do in any state.
"""

import zlib
from collections.abc import Callable, Sequence

from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.model.refusal import NotNow, NotUpToDate
from bot.rules.model.secrets import PLAYERS
from bot.rules.model.wound import Wound
from bot.rules.timeline import due
from bot.rules.treatment.healers import Healer

ButtonArguments = Sequence[str | int | None]


def _wounds(patient: Character, number: int | None) -> list[Wound]:
    return [wound for wound in patient.wounds if number in (None, wound.number)]


def _healer(ctx: Context, key: str | None) -> object:
    healer = ctx.roster.peek(key) if key and key in ctx.roster else None
    if healer is None or not PLAYERS.knows(healer):
        return key
    return healer.sheet.iq, sorted(healer.sheet.skills.items()), Healer(healer).modifiers(ctx.play)


def _wound_stamp(wound: Wound) -> object:
    """What would make first aid another procedure. Ordinary bleeding does not, so a bandage may come first."""
    return wound.bleeding in ("bleeder", "gusher"), wound.shock_treated


def _treatment(ctx: Context, patient: Character, number: int | None, medic: str | None, *_: object) -> object:
    if not PLAYERS.knows(patient):
        return [wound.number for wound in _wounds(patient, number)], _healer(ctx, medic)
    states = [
        (each.number, each.points, each.drift, each.aided, each.infection == "infected", each.reach, _wound_stamp(each))
        for each in _wounds(patient, number)
    ]
    settings = ctx.campaign.settings
    rules = (settings.tl, settings.first_aid, settings.healing, settings.edition)
    return states, ctx.play.depth(patient), ctx.play.scale(patient), rules, _healer(ctx, medic)


def _advised(ctx: Context, patient: Character, medic: str | None, *_: object) -> object:
    return _treatment(ctx, patient, None, medic)


def _stabilizing(ctx: Context, patient: Character, _: None, surgeon: str | None, *__: object) -> object:
    return patient.operations, ctx.play.injury(patient), _healer(ctx, surgeon)


def _awaiting(ctx: Context, patient: Character) -> object:
    return [(wound.number, wound.points, wound.drift) for wound in patient.awaiting]


def _days(ctx: Context, patient: Character) -> object:
    infected = [(wound.number, wound.drift) for wound in patient.wounds if wound.infection == "infected"]
    return due.days_owed(patient), infected


def _wording(ctx: Context, patient: Character, number: int) -> object:
    return [effect.text for effect in patient.lasting if effect.wound == number]


def _condition(ctx: Context, patient: Character, _: str) -> object:
    injury = ctx.play.injury(patient) if PLAYERS.knows(patient) else None
    return patient.dead, injury, [(each.number, each.place) for each in patient.wounds], ctx.campaign.clock


# By verb. Each takes the character whom the button names first, and then its other arguments.
_OF_A_CHARACTER: dict[str, Callable[..., object]] = {
    "aid": _treatment,
    "advised": _advised,
    "treat": _treatment,
    "cauterize": _treatment,
    "amputate": _treatment,
    "stabilize": _stabilizing,
    "announce": _awaiting,
    "speak": _awaiting,
    "overrule": _awaiting,
    "heal": _days,
    "word": _wording,
    "lift": _condition,
}


def _clock(ctx: Context) -> object:
    return ctx.campaign.clock


def _turn(ctx: Context) -> object:
    fight = ctx.campaign.fight
    return ctx.campaign.clock, fight and (fight.round, fight.acting)


def _field(ctx: Context) -> object:
    """A menu of bystanders names them by their places in it."""
    order = ctx.campaign.fight.order if ctx.campaign.fight else ()
    return _turn(ctx), [key for key in order if key in ctx.roster and not ctx.roster.peek(key).dead]


def _dead_foes(ctx: Context) -> object:
    return [each.id for each in ctx.copy.everyone() if each.npc and each.dead and PLAYERS.sees(each)]


_OF_THE_CAMPAIGN: dict[str, Callable[[Context], object]] = {
    **dict.fromkeys(("rest", "everyone", "wait", "winded", "ignite"), _clock),
    **dict.fromkeys(("peace", "next", "idle", "stand", "arm", "aim", "strike"), _turn),
    **dict.fromkeys(("panel", "pick", "attack", "again", "deal", "act", "chances", "blast"), _turn),
    "near": _field,
    "caught": _field,
    "clear": _dead_foes,
}


def stamp(ctx: Context, verb: str, args: ButtonArguments) -> str:
    if verb in _OF_THE_CAMPAIGN:
        state = _OF_THE_CAMPAIGN[verb](ctx)
    elif verb in _OF_A_CHARACTER and (character := ctx.roster.get(str(args[0]))):
        state = _OF_A_CHARACTER[verb](ctx, character, *args[1:])
    else:
        return ""
    return f"{zlib.crc32(repr(state).encode()):x}"


def must_hold(verb: str, args: ButtonArguments, stamped: str, ctx: Context) -> None:
    now = stamp(ctx, verb, args)
    if now in (stamped, ""):  # with its character gone, the action has the better refusal
        return
    if verb == "heal":
        raise NotUpToDate("fault-old-button", str(args[0]))
    if verb in _OF_A_CHARACTER:
        raise NotNow("fault-old-button", str(args[0]))
    if _OF_THE_CAMPAIGN.get(verb) is _turn:
        raise Refusal("fight-old-turn")
    raise Refusal("fault-old-button")
