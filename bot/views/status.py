"""One character as they stand."""

from dataclasses import dataclass
from math import ceil

from bot.engine import access
from bot.engine.context import Context
from bot.rules import Character
from bot.rules.injury import penalties
from bot.rules.injury.crippling import crippled
from bot.rules.model.body.bodies import Body
from bot.rules.model.character import DAY, MONTH, Crippling, Lasting
from bot.rules.model.events import Standing
from bot.rules.model.play import Play
from bot.rules.model.wear import dr_left
from bot.rules.timeline import due
from bot.rules.treatment import care, firstaid
from bot.text import Phrase, term
from bot.views import character_line, next_steps, status_menu, wounds
from bot.views.afflictions import in_full
from bot.views.buttons import Menu, Offer, offer
from bot.views.next_rolls import NextRoll, next_rolls
from bot.views.wounds import WoundView

_BUTTONS = 4  # which with Sheet make one row


@dataclass(frozen=True, slots=True)
class NpcStatus:
    """An NPC, as players see them."""

    line: character_line.NpcLine
    hit: list[str]
    crippled: list[str]
    menu: Menu


@dataclass(frozen=True, slots=True)
class CripplingView:
    part: str
    lasts: str  # as a `Crippling`, or `at its bar`
    days: int = 0
    wound: int = 0


@dataclass(frozen=True, slots=True)
class LastingView:
    """A lasting effect. It lasts `for good`, for `months` once its wound has healed, or for `days` more."""

    place: str
    text: str | None
    lasts: str
    wound: int
    months: int
    days: int


@dataclass(frozen=True, slots=True)
class WearView:
    place: str
    lost: int
    left: int  # of the general DR, which may have lost less than that against one type of damage
    whole: int


@dataclass(frozen=True, slots=True)
class Doctor:
    name: str | None
    interval: Phrase
    untended: int  # wounds that they have no time for


@dataclass(frozen=True, slots=True)
class Status:
    id: str
    name: str
    standing: Standing
    dead: bool
    shock: int
    fading: bool
    lame: list[CripplingView]
    lost: dict[str, bool]  # whether each stump bleeds
    scars: list[LastingView]
    in_care: bool
    doctor: Doctor | None  # who attends them now
    wounds: list[WoundView]
    lowered: dict[Phrase, Phrase]
    offers: list[Offer]
    menu: Menu
    private: bool
    body: Body
    hidden: bool = False
    ailments: tuple[Phrase, ...] = ()
    next_rolls: tuple[NextRoll, ...] = ()
    dying: bool = False
    auto: bool = False
    wear: tuple[WearView, ...] = ()


def _days_until(play: Play, clock: int) -> int:
    return ceil((clock - play.now) / DAY)


def _lameness(play: Play, crippling: Crippling) -> CripplingView:
    return CripplingView(crippling.part, crippling.lasts, _days_until(play, crippling.at), crippling.wound or 0)


def _scar(play: Play, effect: Lasting) -> LastingView:
    lasts = "months" if effect.healed_at is None else "days"
    days = _days_until(play, (effect.healed_at or 0) + effect.months * MONTH)
    return LastingView(
        effect.place, effect.text, "for good" if effect.permanent else lasts, effect.wound, effect.months, days
    )


def _doctor(play: Play, patient: Character) -> Doctor | None:
    attending = care.attendance(play, patient)
    if attending is None:
        return None
    doctor = attending.doctor.character
    return Doctor(doctor.name if doctor else None, care.interval(play), len(patient.wounds) - len(attending.wounds))


def _lowered(play: Play, character: Character) -> dict[Phrase, Phrase]:
    """FP, Move and Dodge, where they are not what the sheet gives."""
    now = {"fp": character.fp, "move": penalties.move(play, character), "dodge": penalties.dodge(play, character)}
    basic = {"fp": character.sheet.max_fp, "move": character.sheet.basic_move, "dodge": character.sheet.basic_dodge}
    return {
        term("score", score): Phrase("status-of", current=now[score], maximum=basic[score])
        for score in now
        if now[score] != basic[score]
    }


def _wear(character: Character) -> tuple[WearView, ...]:
    return tuple(
        WearView(place, lost, dr_left(character, place), character.sheet.dr_at(place))
        for place, lost in character.wear.items()
    )


def _stranger(ctx: Context, npc: Character) -> NpcStatus:
    places = dict.fromkeys(wound.place for wound in npc.wounds if not wound.drained)
    menu = status_menu.menu(ctx, npc, [], [])
    return NpcStatus(character_line.npc_line(ctx, npc), list(places), crippled(ctx.play, npc), menu)


def _offers(ctx: Context, character: Character, standing: Standing) -> list[Offer]:
    """Only a GM sees an NPC's card, so it can have what the cards posted for all must leave out."""
    if character.dead:
        return []
    if not character.npc:
        return next_steps.for_one(ctx, character, standing)
    offers = next_steps.stabilizing(ctx, character)
    if character.bleeding and firstaid.can_bandage(character):
        offers.append(offer(ctx, Phrase("offer-bandage"), "bandage", character.id, style="success"))
    return offers


def status(ctx: Context, character: Character) -> Status | NpcStatus:
    play = ctx.play
    viewer = ctx.viewer
    if not viewer.knows(character):
        return _stranger(ctx, character)
    standing = due.standing(play, character)
    lame = [_lameness(play, each) for each in character.cripplings]
    lame += [CripplingView(part, "at its bar") for part in play.damage.crippled(play, character)]
    stumps = {loss.part for loss in character.losses if loss.bleeding}
    steps = _offers(ctx, character, standing)
    if character.wear and access.controls(ctx, character):
        steps.append(offer(ctx, Phrase("armour-mend"), "mend", character.id))
    buttons, overflow = steps[:_BUTTONS], steps[_BUTTONS:]
    return Status(
        character.id,
        character.name,
        standing,
        dead=character.dead,
        shock=character.shock,
        fading=character.fading_since is not None,
        lame=lame,
        lost={part: part in stumps for part in character.severed},
        scars=[_scar(play, effect) for effect in character.lasting if not character.has_lost(effect.place)],
        in_care=character.care is not None,
        doctor=_doctor(play, character),
        wounds=[wounds.in_full(play, character, wound, viewer) for wound in character.wounds],
        lowered={} if character.dead else _lowered(play, character),
        offers=[*buttons, Offer(Phrase("menu-sheet"), "sheet", (character.id, 0))],
        menu=status_menu.menu(ctx, character, buttons, overflow),
        private=viewer.knows_more(character),
        body=character.body,
        hidden=character.hidden,
        ailments=in_full(play, character, viewer),
        next_rolls=tuple(next_rolls(play, character, viewer)),
        dying=character.dying,
        auto=character.auto and not character.npc,
        wear=_wear(character),
    )
