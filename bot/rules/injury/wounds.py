"""The only ways in which a wound is made, grows, shrinks or goes."""

from collections.abc import Iterable
from typing import Literal

from bot.rules.model.afflictions import AFFLICTIONS
from bot.rules.model.body.places import WHOLE_BODY
from bot.rules.model.character import DAY, MAX_WOUNDS, MINUTE, Character
from bot.rules.model.events import WoundChange
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.model.system_contract import Hit
from bot.rules.model.wound import Bleeding, Wound, WoundType
from bot.text import Phrase, keyed, term, verbatim
from bot.text.meanings import kept

_OWN_CAUSES = (
    "fire", "corrosion", "poison", "exposure", "blood loss", "fluid loss", "fatigue", "unknown ailment", "sunstroke",
    "acid", *AFFLICTIONS,
)  # fmt: skip


def kept_cause(typed: str) -> str:
    """In English if the rules know it, since some causes have a rule of their own."""
    return kept(typed, "exposure", *_OWN_CAUSES)


def cause_words(cause: str | None) -> Phrase:
    """The catalogue's words for a cause that the rules gave, and a GM's own as it was typed."""
    if cause in _OWN_CAUSES:
        return term("exposure", cause)
    return verbatim(cause or "")


def noun(wound: Wound) -> Phrase:
    """What kind of thing it is, with no hint of its size."""
    if not (wound.whole_body and wound.cause):
        return Phrase("blow-noun", kind=_shown_kind(wound))
    if wound.kind:
        return Phrase("blow-burns-from", cause=cause_words(wound.cause))
    return cause_words(wound.cause)


def label(play: Play, character: Character, wound: Wound) -> Phrase:
    if wound.whole_body and not wound.kind:
        return _ailment(wound.cause)
    kind = _shown_kind(wound)
    name = play.profile(character, wound).name
    if not name and not play.healing.course.banded:
        return Phrase("treatment-plain-label", kind=kind)
    if not name:
        return Phrase("blow-label", band=term("band", play.band(character, wound)), kind=kind)
    if name == "Superficial":  # a row of the treatment table, but no noun
        return Phrase("blow-label", band=term("band", "superficial"), kind=kind)
    if kind == "puncture":
        return Phrase(keyed("blow-puncture", name))
    return term("wound", name)


def _shown_kind(wound: Wound) -> str:
    """A bullet's wound is treated as a stab, but nobody would call it one."""
    if wound.type.startswith("pi"):
        return "puncture"
    return wound.kind or "toxic"


def _ailment(cause: str | None) -> Phrase:
    if not cause:
        return Phrase("blow-toxic-label")
    if cause in _OWN_CAUSES:
        return term("ailment", cause)
    return verbatim(cause[0].upper() + cause[1:])


def _tell(
    play: Play, character: Character, wound: Wound, before: int, cause: Phrase, name: Phrase, new: bool = False
) -> None:
    change = WoundChange(label=name, place=wound.place, before=before, after=wound.points, cause=cause, new=new)
    tell_of_change(play, character, wound, change)


def tell_of_change(play: Play, character: Character, wound: Wound, change: WoundChange) -> None:
    if not play.damage.adds_up:
        others = [each.points for each in character.wounds if each.number != wound.number]
        change.moved = play.damage.total([*others, change.after]) - play.damage.total([*others, change.before])
    play.tell(change, character, wound)


def open_wound(victim: Character, place: str, type: WoundType, cause: str | None = None) -> Wound:
    """A new record, with no points yet."""
    if len(victim.wounds) >= MAX_WOUNDS:
        raise Refusal("body-too-many-wounds", name=victim.name)
    return _open(victim, place, type, cause)


def open_or_join(victim: Character, type: WoundType, cause: str) -> Wound:
    """A whole-body wound for harm that time brings, which cannot be refused. Past the limit, each type shares one."""
    alike = [wound for wound in victim.wounds if wound.whole_body and wound.type == type]
    if alike and len(victim.wounds) >= MAX_WOUNDS:
        return alike[-1]
    return _open(victim, WHOLE_BODY, type, cause)


def _open(victim: Character, place: str, type: WoundType, cause: str | None) -> Wound:
    if all(wound.aided or not wound.kind for wound in victim.wounds):
        victim.bandage_point = False
    victim.last_wound += 1
    wound = Wound(victim.last_wound, place, type, 0, 0, cause=cause, exposed=cause is not None, blows=())
    victim.wounds.append(wound)
    return wound


def add_points(play: Play, victim: Character, wound: Wound, points: int, cause: Phrase, *, blow: bool = False) -> None:
    """Enlarge the wound, leaving what that does to the victim to the caller. After a blow it needs its care anew."""
    before = wound.points
    new = wound.peak == 0
    was_draining = fluid_loss(play, victim, wound)
    if blow:
        wound.bandaged = wound.aided = wound.shock_treated = False
        wound.clotting = 0
        if not wound.healing:
            wound.treatment = None
    victim.woken = False
    wound.points = play.damage.join(play, victim, wound, points, blow=blow)
    wound.peak = max(wound.peak, wound.points)
    _tell(play, victim, wound, before, cause, label(play, victim, wound), new)
    if not was_draining and fluid_loss(play, victim, wound):
        wound.bled_until = play.now
        play.notice("losing fluid", victim, wound)


def still_exposed(play: Play, wound: Wound) -> bool:
    """Whether more of its cause adds to it: until the GM ends that, or a day passes with none."""
    if not wound.exposed:
        return False
    if wound.blows:
        return play.now - wound.blows[-1].at < DAY
    # With no time on record, a day of rest is the only sign that a day has passed.
    return not (wound.healing or wound.rested)


def retype(play: Play, victim: Character, wound: Wound, type: WoundType) -> None:
    """An exposure that began with no damage type takes the first that is given. Its fluid loss starts now."""
    wound.type = type
    wound.bled_until = play.now
    wound.untyped = False
    if fluid_loss(play, victim, wound):
        play.notice("losing fluid", victim, wound)


def worsen(play: Play, victim: Character, wound: Wound, points: int, cause: Phrase, bane: Hit | None = None) -> None:
    """By no blow. `bane` is for harm that meets a Vulnerability, which kills as such a blow would."""
    met = play.injury(victim)
    add_points(play, victim, wound, points, cause)
    play.damage.worsened(play, victim, play.injury(victim) - met, bane)


def drain(play: Play, victim: Character, type: Literal["blood", "fluid"], points: int, cause: Phrase) -> None:
    """Lost blood, and lost fluid, are each one whole-body wound. The dead lose no more."""
    wound = next((wound for wound in victim.wounds if wound.type == type), None)
    wound = wound or open_or_join(victim, type, f"{type} loss")
    worsen(play, victim, wound, min(points, max(1, play.damage.to_kill(play, victim))), cause)


def fluid_loss(play: Play, victim: Character, wound: Wound) -> int:
    """Points an hour. Ford, "First Aid", on large burns."""
    if not wound.whole_body or wound.kind != "burn" or wound.shock_treated or victim.dead:
        return 0
    if not play.healing.course.burns_drain:
        return 0
    return play.size(victim, wound.points) // 5 * play.scale(victim)


def restore(play: Play, patient: Character, wound: Wound, points: int, cause: Phrase) -> int:
    """Take up to so many points off, and say how many came off. An infected wound stays, even with none left."""
    before = wound.points
    name = label(play, patient, wound)
    wound.points = max(0, before - points)
    if wound.points != before:
        _tell(play, patient, wound, before, cause, name)
    stop_if_a_scratch(play, patient, wound)
    close_if_healed(play, patient, wound)
    return before - wound.points


def share_out(play: Play, patient: Character, among: Iterable[Wound], points: int, cause: Phrase) -> None:
    """Each wound takes what it can, and the rest pass to the next."""
    for wound in among:
        if points > 0:
            points -= restore(play, patient, wound, points, cause)


def to_restore(among: Iterable[Wound]) -> int:
    """What healing must take off to close them. What they do to their owner is `Play.injury`."""
    return sum(wound.points for wound in among)


def is_a_scratch(play: Play, character: Character, wound: Wound) -> bool:
    """Whether it is too small to bleed."""
    return play.size(character, wound.points) < play.healing.course.least_to_bleed


def stop_if_a_scratch(play: Play, patient: Character, wound: Wound) -> None:
    if wound.bleeding == "bleeding" and is_a_scratch(play, patient, wound):
        stop_bleeding(play, patient, wound)


def close_if_healed(play: Play, patient: Character, wound: Wound) -> None:
    if wound.points or wound.infection:
        return
    patient.wounds = [other for other in patient.wounds if other is not wound]
    for effect in patient.lasting:
        if effect.wound == wound.number:
            effect.healed_at = play.rolled_until


def drop(play: Play, patient: Character, wound: Wound, cause: Phrase) -> None:
    """The wound goes, and its infection with it."""
    wound.infection = wound.bleeding = None
    restore(play, patient, wound, wound.points, cause)


def start_bleeding(play: Play, victim: Character, wound: Wound, how: Bleeding = "bleeding") -> None:
    if victim.dead or (how == "bleeding" and wound.bleeding):
        return
    wound.bleeding = how
    wound.bled_until = play.now
    wound.clotting = 0
    play.notice(how, victim, wound)


def stop_bleeding(play: Play, patient: Character, wound: Wound) -> None:
    if patient.bleeds(wound):
        wound.bleeding = None
        wound.clotting = 0
        for loss in patient.losses:
            loss.bleeding &= not patient.body.is_within(wound.place, loss.part)
        play.notice("stopped", patient, wound)


def stop_all_bleeding(play: Play, patient: Character, among: Iterable[Wound]) -> None:
    for wound in among:
        stop_bleeding(play, patient, wound)


def on_part(character: Character, part: str) -> list[Wound]:
    """Those that would go with the part."""
    return [wound for wound in character.wounds if character.body.is_within(wound.place, part)]


def worst_first(wounds: list[Wound]) -> list[Wound]:
    return sorted(wounds, key=lambda wound: (-wound.points, wound.number))


def minutes_of_bleeding_owed(play: Play, wound: Wound) -> int:
    return (play.now - wound.bled_until) // MINUTE if wound.bleeding else 0
