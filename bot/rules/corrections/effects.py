"""A corrected wound's effects on its owner: the difference between two replays, before and after."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace

from bot.rules.corrections import due_rolls, later_blows, lost_parts, replay
from bot.rules.corrections.replay import Replay
from bot.rules.corrections.shock import lapsed
from bot.rules.injury import conditions, infection, posture
from bot.rules.model.body.place_names import place_name
from bot.rules.model.character import Character, Death
from bot.rules.model.play import Play
from bot.rules.model.system_contract import Hit
from bot.rules.model.wound import Wound
from bot.text import Phrase, term


@contextmanager
def following(play: Play, character: Character, *, maiming: bool) -> Iterator[None]:
    """Change their wounds inside this. `maiming` says whether cripplings, severings and an outright death follow."""
    death = character.death
    margin = play.damage.to_kill(play, _as_dead(character, death))
    was_dead = character.dead
    killed_outright = death is not None and death.outright
    if killed_outright and maiming:
        _resume_life(play, character)
    before = replay.as_dealt(play, character)
    lame = posture.useless_legs(play, character)
    wrong = [copy(wound) for wound in character.wounds]
    yield
    after = _replay_anew(play, character, wrong, before)
    wrong_stumps = [copy(wound) for wound in character.wounds]
    if maiming and lost_parts.refund_stumps(play, character, before, after):
        after = _replay_anew(play, character, wrong_stumps, before)
    if before.rolled and after.hits != before.hits:
        play.notice("remark", character, words=Phrase("correction-rolls-stand"))
    lost_parts.recall(character, before, after)
    replay.keep(character, before, after)
    if maiming:
        lost_parts.follow_losses(play, character, before, after)
        lost_parts.follow_cripplings(play, character, before, after)
    else:
        lost_parts.withdraw_rolls(play, character, before, after)
        lost_parts.tell_what_stands(play, character, before, after)

    judged = _as_dead(character, death)
    doomed = conditions.past_living(play, judged)
    # Maximum Injury can fall below the wounds of the living, and then only a further point kills.
    dies = doomed and (was_dead or character.beheaded_at or play.damage.to_kill(play, judged) < margin)
    if dies:
        # Of those who end up dead, the lesser news goes without saying.
        unheard = replay.aside(play)
        _follow_blows(unheard, character, before, after)
        _kill(unheard if was_dead else play, character)
        return
    if was_dead and not character.dead:
        play.notice("revived", character)
    uncalled = _follow_blows(play, character, before, after)
    _follow_legs(play, character, lame, after.victim)
    if (killed_outright and not doomed) or _infection_went(play, character, wrong):
        uncalled.add("dead")
    _offer_to_lift(play, character, uncalled)


def _as_dead(character: Character, death: Death | None) -> Character:
    """Of the living, `to_kill` says what a further blow would need, and not whether those already taken kill."""
    return replace(character, dead=True, death=death)


def _replay_anew(play: Play, character: Character, wrong: list[Wound], before: Replay) -> Replay:
    later_blows.shift(play, character, wrong)
    return replay.as_corrected(play, character, before)


def _infection_went(play: Play, victim: Character, wrong: list[Wound]) -> bool:
    """Whether one that may have killed, by itself or by its surgery, went with its wound."""
    infected = [wound for wound in victim.wounds if wound.infection]
    if any(play.profile(victim, wound).modifier <= infection.FATAL for wound in infected):
        return False
    return len(infected) < sum(bool(wound.infection) for wound in wrong)


def _offer_to_lift(play: Play, character: Character, uncalled: set[str]) -> None:
    for condition in conditions.conditions(character):
        if condition in uncalled:
            play.notice("may lift", character, text=condition, words=term("condition", condition))


def _resume_life(play: Play, victim: Character) -> None:
    conditions.resume_life(victim)
    if lapsed(play, victim, victim.dazed_at):
        victim.shock = 0
        victim.stunned = victim.prone = False
    victim.due = [roll for roll in victim.due if due_rolls.still_owed(play, victim, roll)]
    for wound in victim.wounds:
        if wound.whole_body:
            wound.bled_until = play.now


def _kill(play: Play, victim: Character) -> None:
    part = victim.beheaded_at
    if part is None:
        # Their wounds are known to kill, even if they are of those who die only of a great blow or a Vulnerability.
        fatal = Hit(victim.body.trunk, "cr", play.injury(victim), maimed=False, bane=True)
        play.damage.worsened(play, victim, 1, fatal)
        return
    conditions.kill(play, victim, Phrase("blow-severed", part=place_name(part)), outright=True)


def _follow_blows(play: Play, victim: Character, before: Replay, after: Replay) -> set[str]:
    """Shock, stun, a knockout and the rolls owed. Gives the conditions that a needless roll may have left."""
    felled = before.victim.unconscious and victim.unconscious and victim.waived is not None
    out_since = victim.out_since
    if felled:
        victim.due += [roll for roll in victim.waived or () if due_rolls.still_owed(play, victim, roll)]
        conditions.wake(replay.aside(play), victim)
    owed = Counter(roll.kind for roll in victim.due)
    uncalled = due_rolls.follow(play, victim, before, after)
    if victim.dead:
        return uncalled

    _follow_shock(play, victim, before.victim, after.victim, later=after.shocked_by > before.shocked_by)
    if after.victim.unconscious and (felled or not before.victim.unconscious) and not victim.unconscious:
        conditions.knock_out(replay.aside(play) if felled else play, victim, outright=True)
        victim.out_since = out_since if felled else after.victim.out_since
    elif felled:
        play.notice("cleared", victim, words=term("condition", "unconscious"))
    elif before.victim.unconscious and not after.victim.unconscious:
        uncalled.add("unconscious")
    owed_now = Counter(roll.kind for roll in victim.due)
    for kind, count in (owed - owed_now).items():
        play.notice("withdrawn", victim, words=term("roll", kind), amount=count)
    for kind, count in (owed_now - owed).items():
        play.notice("called for", victim, words=term("roll", kind), amount=count)
    return uncalled


def _follow_legs(play: Play, victim: Character, lame: dict[str, posture.Limp], after: Character) -> None:
    """The fall that comes with a useless leg. `lame` has the legs that the wrong blow left so."""
    if after.lamed:
        dazed_at = max(after.dazed_at, victim.dazed_at)
        posture.fall_if_lamed(play, victim, lame)
        victim.dazed_at = dazed_at
        return
    if not victim.lamed or lame == posture.useless_legs(play, victim):
        return
    victim.lamed = False
    if victim.prone and victim.tripped:
        victim.prone = victim.tripped = False
        play.notice("cleared", victim, words=term("condition", "prone"))


def _follow_shock(play: Play, victim: Character, before: Character, after: Character, *, later: bool) -> None:
    """`later` says that the right shock comes from a later hit than the wrong one did."""
    if before.stunned and victim.stunned and not after.stunned:
        victim.stunned = False
        play.notice("cleared", victim, words=term("condition", "stunned"))
    if victim.unconscious and victim.shock != before.shock:
        return  # they were out before it landed
    dazed_at = max(after.dazed_at, victim.dazed_at if victim.stunned or victim.prone else 0)
    if after.stunned and not before.stunned:
        conditions.stun(play, victim)
        victim.dazed_at = dazed_at
    shock = after.shock
    if play.fighting(victim):
        shock = max(0, victim.shock + after.shock - before.shock)
        victim.shock_held = min(shock, max(0, victim.shock_held + after.shock_held - before.shock_held))
    elif not victim.shock and not later:
        return  # theirs is over, as when a turn ended it and the fight then ended too
    if after.shock != before.shock and shock != victim.shock:
        victim.shock = shock
        victim.dazed_at = dazed_at
        if victim.shock:
            play.notice("shock", victim, amount=victim.shock)
        else:
            play.notice("remark", victim, words=Phrase("correction-no-shock"))
