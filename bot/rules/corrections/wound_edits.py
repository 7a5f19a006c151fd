"""A wound made what the right blow would have left: other points, another place, another owner, or none at all."""

from copy import copy
from dataclasses import replace

from bot.rules.corrections import replay, shock, wear
from bot.rules.corrections.corrected_blows import corrected, has_bled, put, untouched
from bot.rules.corrections.effects import following
from bot.rules.injury import infection, injury, location, wounds
from bot.rules.injury.exposure import joined_wound
from bot.rules.model import traits
from bot.rules.model.body.place_names import place_name
from bot.rules.model.body.places import RANDOM, place_on
from bot.rules.model.character import DAY, HOUR, Character, Due, Rest
from bot.rules.model.events import WoundChange
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.model.wound import BLOWS_KEPT, Dealt, Wound
from bot.text import Phrase, listed, term

THE_GM = Phrase("correction-the-gm")


def remove_wound(play: Play, victim: Character, wound: Wound) -> None:
    """The wound never happened."""
    play.notice("struck out", victim, wound)
    wear.give_back(play, victim, wound)
    wrong = copy(wound)
    with following(play, victim, maiming=True):
        _remove(play, victim, wound, wrong)


def amend(
    play: Play,
    victim: Character,
    wound: Wound,
    *,
    points: int | None = None,
    place: str | None = None,
    owner: Character | None = None,
) -> Wound:
    """Gives the wound as it now is, which on a new owner is another."""
    fresh = untouched(play, victim, wound)
    wrong = copy(wound)
    if points == 0:
        with following(play, victim, maiming=fresh):
            _remove(play, victim, wound, wrong)
        return wound
    place = place or wound.place
    _must_fit(victim, wound, owner or victim, place)
    if owner is not None and owner is not victim:
        return _move(play, victim, wound, owner, place, points)
    if place == wound.place and (points is None or (points == wound.points and not fresh)):
        return wound
    right = corrected(play, victim, wound, victim, place, points)
    if place != wound.place:
        play.notice("relocated", victim, wound, place=place, words=place_name(wound.place))
    with following(play, victim, maiming=fresh):
        _rewrite(play, victim, wound, wrong, right, fresh)
    if place != wrong.place:
        wear.follow(play, victim, wound)
    return wound


def _must_fit(victim: Character, wound: Wound, owner: Character, place: str) -> None:
    if place == RANDOM:
        raise Refusal("correction-no-dice")
    if wound.drained and place != wound.place:
        raise Refusal("correction-has-no-place", wound=wound.number, cause=wounds.cause_words(wound.cause))
    if wound.drained and owner is not victim and any(each.type == wound.type for each in owner.wounds):
        raise Refusal("correction-one-drain", name=owner.name, cause=wounds.cause_words(wound.cause))
    if place_on(owner.body, place) != place:
        places = listed(map(place_name, owner.body.places), "or")
        raise Refusal("body-move-lacks", name=owner.name, place=place_name(place), places=places)
    # A wound may move about within a part that is gone, since it may be what took that part.
    losses = [loss.part for loss in owner.losses if owner.body.is_within(place, loss.part)]
    if owner is not victim or not all(victim.body.is_within(wound.place, part) for part in losses):
        location.must_have(owner, place)


def _rewrite(play: Play, victim: Character, wound: Wound, wrong: Wound, right: Wound, fresh: bool) -> None:
    put(wound, right.place)
    wound.points = right.points
    wound.peak = right.peak
    wound.blows = right.blows
    if wound.points != wrong.points:
        _tell_of_points(play, victim, wound, wrong.points)
    _follow_bleeding(play, victim, wound, wrong, fresh and not injury.may_bleed(play, victim, wrong))
    if wounds.fluid_loss(play, victim, wound) and not wounds.fluid_loss(play, victim, wrong):
        wound.bled_until = play.now
        play.notice("losing fluid", victim, wound)
    if fresh:
        _refund_fluid(play, victim, wrong, wounds.fluid_loss(play, victim, wound))
    if wound.points < wrong.points:
        _tell_of_drain(play, victim, wrong)
    _follow_lasting(play, victim, wound, wrong)


def _tell_of_points(play: Play, victim: Character, wound: Wound, before: int) -> None:
    label = wounds.label(play, victim, wound)
    change = WoundChange(label=label, place=wound.place, before=before, after=wound.points, cause=THE_GM)
    change.new = not before and bool(wound.points) and not wound.infection
    wounds.tell_of_change(play, victim, wound, change)


def _follow_bleeding(play: Play, victim: Character, wound: Wound, wrong: Wound, may_start: bool) -> None:
    scratch = wound.bleeding == "bleeding" and wounds.is_a_scratch(play, victim, wound)
    if wound.bleeding and (scratch or wound.whole_body):
        wound.bleeding = None
        wound.clotting = 0
        play.notice("stopped", victim, wound)
    elif (
        may_start
        and wound.blows
        and not wound.bleeding
        and not wound.bandaged
        and injury.may_bleed(play, victim, wound)
    ):
        wounds.start_bleeding(play, victim, wound)
        # It has bled since the blow, if that time is known.
        if wrong.blows:
            wound.bled_until = wrong.blows[-1].at


def _has_complications(play: Play, victim: Character, wound: Wound, peak: int) -> bool:
    """Whether its treatment, on a wound of that size, calls for the roll for a lasting effect."""
    if wound.treatment is None:
        return False
    patient = Character(victim.id, victim.name, sheet=victim.sheet)
    play.healing.course.treat(replay.aside(play), patient, replace(wound, peak=peak), wound.treatment)
    return bool(patient.due)


def _lasting_rolls(victim: Character, wound: Wound) -> list[Due]:
    return [roll for roll in victim.due if roll.kind == "lasting" and roll.wound == wound.number]


def _follow_lasting(play: Play, victim: Character, wound: Wound, wrong: Wound) -> None:
    owed = _lasting_rolls(victim, wound)
    for roll in owed:
        roll.place = wound.place
    for effect in victim.lasting:
        if effect.wound == wound.number:
            effect.place = wound.place
    if wound.points == wrong.points or victim.dead:
        return
    called = _has_complications(play, victim, wrong, wrong.peak)
    right = _has_complications(play, victim, wound, wound.points)
    if called and not right and wound.points < wrong.points:
        _withdraw_lasting(play, victim, wound)
    elif right and not called:
        victim.due.append(Due("lasting", play.now, wound=wound.number, place=wound.place))
        play.notice("called for", victim, wound, words=term("roll", "lasting"), amount=1)


def _withdraw_lasting(play: Play, victim: Character, wound: Wound) -> None:
    if owed := _lasting_rolls(victim, wound):
        victim.due = [roll for roll in victim.due if roll not in owed]
        play.notice("withdrawn", victim, wound, words=term("roll", "lasting"), amount=len(owed))
    if any(effect.wound == wound.number for effect in victim.lasting):
        words = Phrase("correction-lasting-stands", wound=wound.number)
        play.notice("remark", victim, wound, words=words)


def _refund_fluid(play: Play, victim: Character, wrong: Wound, rate: int) -> None:
    """Fluid goes with no roll, so what the right burn would not have lost comes back. No more is ever taken."""
    fluid = next((each for each in victim.wounds if each.type == "fluid"), None)
    if fluid is None or not wrong.blows:
        return
    hours = max(0, wrong.bled_until - wrong.blows[-1].at) // HOUR
    # A death may have cut the loss short.
    lost = min(fluid.points, hours * wounds.fluid_loss(play, victim, wrong))
    if lost > hours * rate:
        wounds.restore(play, victim, fluid, lost - hours * rate, THE_GM)


def _tell_of_drain(play: Play, victim: Character, wrong: Wound) -> None:
    bandaged_stump = victim.has_lost(wrong.place) and not victim.bleeds(wrong)
    bled = has_bled(wrong) or bandaged_stump
    burned = wrong.whole_body and wrong.kind == "burn"
    for each in victim.wounds:
        if (each.type == "blood" and bled) or (each.type == "fluid" and burned):
            words = Phrase("correction-drain-stands", cause=wounds.cause_words(each.cause), wound=each.number)
            play.notice("remark", victim, each, words=words)


def _remove(play: Play, victim: Character, wound: Wound, wrong: Wound) -> None:
    if not wound.points:  # only its infection kept it, so no change of points will tell of this
        play.notice("remark", victim, wound, words=Phrase("correction-wound-gone", wound=wound.number))
    wounds.drop(play, victim, wound, THE_GM)
    if untouched(play, victim, wrong):
        _refund_fluid(play, victim, wrong, 0)
    _tell_of_drain(play, victim, wrong)
    _withdraw_lasting(play, victim, wound)
    hits = {blow.hit for blow in wrong.blows or ()}
    victim.due = [roll for roll in victim.due if roll.kind != "knockback" or roll.hit not in hits]


def _move(play: Play, victim: Character, wound: Wound, owner: Character, place: str, points: int | None) -> Wound:
    fresh = untouched(play, victim, wound)
    joined = _same_exposure(play, owner, wound) if place == wound.place else None
    play.notice("moved", victim, wound, text=owner.name, amount=joined.number if joined else owner.last_wound + 1)
    moved = corrected(play, victim, wound, owner, place, points)
    worn = wear.give_back(play, victim, wound)
    wrong = copy(wound)
    with following(play, victim, maiming=True):
        moved.bleeding = wound.bleeding  # which a death may have hidden until now
        lasting = _lasting_rolls(victim, wound)
        days = [copy(rest) for rest in victim.rests if rest.covers(wound.number)]
        _remove(play, victim, wound, wrong)
    with following(play, owner, maiming=fresh):
        moved.blows = tuple(_dealt_anew(play, victim, owner, blow) for blow in moved.blows or ())
        if joined:
            _join(play, owner, joined, moved)
            wear.carry(play, owner, moved, worn)
            return joined
        moved.number = wounds.open_wound(owner, place, moved.type).number
        owner.wounds[-1] = moved
        _tell_of_points(play, owner, moved, 0)
        _settle_in(play, victim, owner, moved, wrong, fresh)
        if not owner.dead:
            owner.due += [replace(roll, wound=moved.number, place=place) for roll in lasting]
            _share_days(play, owner, moved, days)
            _carry_days(owner, moved, days)
    wear.carry(play, owner, moved, worn)
    return moved


def _dealt_anew(play: Play, victim: Character, owner: Character, blow: Dealt) -> Dealt:
    until = shock.carried(play, victim, owner, blow)
    return Dealt(injury.next_hit(owner), blow.at, blow.points, blow.fall, shock_until=until, bane=blow.bane)


def _same_exposure(play: Play, owner: Character, wound: Wound) -> Wound | None:
    """The wound that it would have added to. An infection keeps it apart, since that would be lost."""
    if wound.type == "blood" or wound.type == "fluid" or wound.infection or not wounds.still_exposed(play, wound):
        return None
    return joined_wound(play, owner, wound.cause or "", None if wound.untyped else wound.type)


def _join(play: Play, owner: Character, exposure: Wound, moved: Wound) -> None:
    if exposure.untyped and not moved.untyped:
        wounds.retype(play, owner, exposure, moved.type)
    wounds.add_points(play, owner, exposure, moved.points, THE_GM, blow=True)
    blows = sorted([*(exposure.blows or ()), *(moved.blows or ())], key=lambda blow: (blow.at, blow.hit))
    exposure.blows = tuple(blows[-BLOWS_KEPT:])
    if moved.note:
        injury.add_note(play, owner, exposure, moved.note)


def _share_days(play: Play, owner: Character, moved: Wound, days: list[Rest]) -> None:
    """It rests on its new owner's days since the blow, but for those that it has rolled already."""
    if not moved.blows:
        return
    rolled_until = min((rest.since for rest in days), default=play.now) if moved.healing or moved.rested else 0
    for rest in [each for each in owner.rests if each.wounds == moved.number - 1 and each.since >= moved.blows[-1].at]:
        rolled = min(rest.days, max(0, rolled_until - rest.since) // DAY)
        if rolled:
            owner.rests.append(replace(rest, days=rolled))
        rest.since += rolled * DAY
        rest.days -= rolled
        rest.wounds = moved.number
    owner.rests = [rest for rest in owner.rests if rest.days]


def _carry_days(owner: Character, moved: Wound, days: list[Rest]) -> None:
    """It keeps the days that it was owed, and gives its new owner's other wounds none."""
    shared = [rest for rest in owner.rests if rest.covers(moved.number)]
    for rest in days:
        end = rest.since + rest.days * DAY
        until = min((each.since for each in shared if each.since + each.days * DAY == end), default=end)
        if until > rest.since:
            own = replace(rest, days=(until - rest.since) // DAY, first=moved.number, wounds=moved.number)
            owner.rests.append(own)
    owner.rests.sort(key=lambda rest: rest.since)


def _settle_in(play: Play, victim: Character, owner: Character, moved: Wound, wrong: Wound, fresh: bool) -> None:
    """A wound bleeds and festers as its new owner's would."""
    if fresh or owner.dead or traits.has(owner.sheet, "no blood"):
        moved.bleeding = None
    _follow_bleeding(play, owner, moved, wrong, fresh)
    if wounds.fluid_loss(play, owner, moved):
        moved.bled_until = play.now
        play.notice("losing fluid", owner, moved)
    if moved.spread_to:
        moved.spread_to = infection.reach_on(owner, moved, victim.body)
    # An NPC's infection is a secret, and stays one until the GM announces it.
    if moved.infection and (victim.npc or owner.npc):
        infection.catch(play, owner, moved)
