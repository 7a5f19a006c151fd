"""The order of a fight, and its turns."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.rules.combat import defence, manoeuvres
from bot.rules.injury import conditions, fatigue, posture, timed_conditions
from bot.rules.injury.posture import Posture
from bot.rules.model.character import Character
from bot.rules.model.fight import Fight
from bot.rules.model.play import Play
from bot.rules.model.refusal import NotNow, NotUpToDate, Refusal
from bot.rules.timeline import clock
from bot.rules.timeline.due import TIMERS, owed
from bot.rules.timeline.stun import Consciousness
from bot.text import Phrase, listed, term

_CONSCIOUSNESS = Consciousness()


def running(play: Play) -> Fight:
    if play.campaign.fight is None:
        raise Refusal("fight-none")
    return play.campaign.fight


def can_act(character: Character) -> bool:
    return not character.dead and not character.unconscious and character.mortal_since is None


def must_be_able(play: Play, character: Character, *, gm: bool) -> None:
    """Refuse an attack or a manoeuvre by someone who cannot act. A GM may overlook a roll owed, or a spent turn.

    Outside a fight a roll holds up only those at 0 HP or less, whom it may kill or knock out.
    """
    character.must_live()
    timed_conditions.must_be_able(character)
    if character.stunned:
        why = "fight-turn-lost" if character.rallying else "fight-stunned"
        raise NotNow(why, character.id, name=character.name)
    if character.stance.idle and play.acting(character):
        raise NotNow("attack-turn-lost", character.id, name=character.name)
    if gm:
        return
    if play.acting(character) and character.id in running(play).risen:
        raise NotNow("fight-turn-spent", character.id, name=character.name)
    if play.campaign.fight is None and conditions.rolls_can_lapse(play, character):
        return
    if kinds := owed(play, character):
        rolls = listed(term("roll", kind) for kind in kinds)
        raise NotUpToDate("fight-roll-first", character.id, name=character.name, rolls=rolls)


def _initiative(character: Character) -> tuple[float, int, bool, int]:
    """Lower goes first."""
    return -character.sheet.basic_speed, -character.sheet.dx, character.npc, character.serial


def step_from(play: Play, index: int) -> tuple[str, ...]:
    """Who would act next, from this place in the order to its end: one player's character, or a run of NPCs."""
    step: list[str] = []
    for key in running(play).order[index:]:
        character = play.campaign.characters.get(key)
        if character is None or not can_act(character):
            continue
        if not character.npc:
            return tuple(step or [key])
        step.append(key)
    return tuple(step)


def cursor(fight: Fight) -> int:
    """The first place in the order whose turn has not come this round."""
    return max((fight.order.index(key) + 1 for key in fight.acting), default=len(fight.order))


def up_next(play: Play) -> tuple[str, ...]:
    return step_from(play, cursor(running(play))) or step_from(play, 0)


def _present(play: Play, keys: Iterable[str]) -> list[Character]:
    return [play.campaign.characters[key] for key in keys if key in play.campaign.characters]


def _begin(play: Play, step: tuple[str, ...]) -> None:
    fight = running(play)
    tested = [key for key in fight.tested if key not in step]
    for character in _present(play, step):
        for timer in TIMERS:
            timer.start_turn(play, character)
        if play.damage.faintness(play, character):
            tested.append(character.id)
    play.campaign.fight = replace(fight, acting=step, tested=tuple(tested), acted=(), risen=())


def _finish(play: Play, keys: Iterable[str]) -> None:
    for character in _present(play, keys):
        for timer in TIMERS:
            timer.end_turn(play, character)


def _go_on_from(play: Play, index: int) -> bool:
    """Begin the next step, and say whether that took a new round."""
    fight = running(play)
    step = step_from(play, index)
    new_round = not step
    if new_round:
        _pass_over(play, fight.order[index:])
        play.campaign.fight = replace(fight, round=fight.round + 1, acting=())
        clock.tick(play)
        index = 0
        step = step_from(play, 0)
    end = fight.order.index(step[-1]) if step else 0
    _pass_over(play, fight.order[index:end])
    _begin(play, step)
    return new_round


def _pass_over(play: Play, keys: Sequence[str]) -> None:
    _finish(play, [each.id for each in _present(play, keys) if not can_act(each)])


def whose_turn(names: Sequence[str]) -> Phrase:
    first, second, *_ = [*names, "", ""]
    return Phrase("fight-whose-turn", acting=len(names), name=first, second=second, others=len(names) - 1)


def _announce(play: Play) -> None:
    fight = running(play)
    words = whose_turn([each.name for each in _present(play, fight.acting)])
    play.notice("turn", amount=fight.round, words=words)


def _enlist(play: Play, joiners: Sequence[Character]) -> None:
    """Each takes their place among the others, whose own order never changes."""
    fight = running(play)
    order = _present(play, fight.order)
    for joiner in joiners:
        joiner.must_live()
        if joiner.id in fight.order:
            raise Refusal("fight-in-already", name=joiner.name)
        joiner.hidden = False
        slower = (index for index, each in enumerate(order) if _initiative(each) > _initiative(joiner))
        order.insert(next(slower, len(order)), joiner)
    play.campaign.fight = replace(fight, order=tuple(each.id for each in order))


def start(play: Play, fighters: Sequence[Character]) -> None:
    if play.campaign.fight:
        raise Refusal("fight-running")
    if not any(map(can_act, fighters)):
        raise Refusal("fight-nobody")
    play.campaign.fight = Fight()
    _enlist(play, fighters)
    _begin(play, step_from(play, 0))
    _announce(play)


def next_turn(play: Play, *, whole_round: bool = False) -> None:
    """The turns that a whole round passes still start and end."""
    while True:
        fight = running(play)
        _finish(play, fight.acting)
        if _go_on_from(play, cursor(fight)) or not whole_round:
            break
    _announce(play)


def join(play: Play, joiners: Sequence[Character]) -> None:
    _enlist(play, joiners)
    for joiner in joiners:
        play.notice("joined", joiner)


def leave(play: Play, leavers: Sequence[Character]) -> None:
    fight = running(play)
    for leaver in leavers:
        if leaver.id not in fight.order:
            raise Refusal("fight-not-in", name=leaver.name)
        play.notice("left", leaver)
        _stand_down(play, leaver)
    _remove(play, {leaver.id for leaver in leavers})


def drop_the_absent(play: Play) -> None:
    """Whoever has been removed from the campaign leaves its fight."""
    fight = play.campaign.fight
    if fight and (absent := {key for key in fight.order if key not in play.campaign.characters}):
        _remove(play, absent)


def _remove(play: Play, keys: set[str]) -> None:
    fight = running(play)

    def without(fighters: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(key for key in fighters if key not in keys)

    play.campaign.fight = replace(
        fight, order=without(fight.order), acting=without(fight.acting), tested=without(fight.tested)
    )
    if fight.acting and not without(fight.acting):
        _go_on_from(play, len(without(fight.order[: cursor(fight)])))
        _announce(play)


def _stand_down(play: Play, character: Character) -> None:
    """Someone who has fallen to 0 HP since their last turn makes now the roll that their next would have brought."""
    if character.id not in running(play).tested and play.damage.faintness(play, character):
        _CONSCIOUSNESS.call_once(play, character)
    for timer in TIMERS:
        timer.stand_down(play, character)
    character.stunned &= not character.rallying
    character.rallying = False


def end(play: Play, everyone: Sequence[Character]) -> None:
    """In the Severity System it also settles lost parts, and so needs no fight to have been started."""
    defence.make_overdue(play)
    play.damage.end_fight(play, everyone)
    for character in everyone:
        character.lamed = False
    if fight := play.campaign.fight:
        for character in _present(play, fight.order):
            _stand_down(play, character)
            character.winded = fight.round > fatigue.LONG_FIGHT
    play.campaign.fight = None


def act(play: Play, character: Character) -> None:
    fight = play.campaign.fight
    if fight and play.acting(character) and _CONSCIOUSNESS.owed(play, character) and character.id not in fight.acted:
        play.campaign.fight = replace(fight, acted=(*fight.acted, character.id))


def may_decline(play: Play, character: Character) -> bool:
    """Whether they can still spare themselves this turn's roll to stay conscious."""
    owed = play.acting(character) and _CONSCIOUSNESS.owed(play, character)
    return bool(owed) and character.id not in running(play).acted


def rises(play: Play, character: Character, wanted: Posture | None) -> bool:
    """Whether that change of posture is the one that takes a turn."""
    return character.prone and wanted != "prone" and play.fighting(character)


def change_posture(play: Play, character: Character, wanted: Posture | None) -> None:
    """None is standing. In a fight, whoever is prone gets only to their knees, and that takes the turn."""
    if wanted == posture.of(character):
        raise Refusal("fight-posture-already", name=character.name, posture=wanted or "standing")
    if wanted != "prone" and not posture.has_legs_to_stand_on(play, character):
        raise Refusal("fight-no-legs", name=character.name)
    if wanted is None and not posture.can_stand(play, character):
        raise Refusal("fight-lamed", name=character.name, fighting=int(play.fighting(character)))
    act(play, character)
    if not rises(play, character, wanted):
        posture.take(play, character, wanted)
        return
    manoeuvres.give_up(character)
    posture.take(play, character, "kneeling")
    play.notice("seen", character, words=Phrase("fight-rising"))
    fight = running(play)
    if play.acting(character) and character.id not in fight.risen:
        play.campaign.fight = replace(fight, risen=(*fight.risen, character.id))


def do_nothing(play: Play, character: Character) -> None:
    """It spares them this turn's roll to stay conscious, and ends the turn."""
    if not may_decline(play, character):
        raise Refusal("fight-no-roll-to-decline", name=character.name)
    _CONSCIOUSNESS.withdraw(character)
    play.notice("did nothing", character)
    next_turn(play)
