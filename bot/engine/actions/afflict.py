"""/afflict: poisons, diseases, hazards and conditions."""

from typing import Any, ClassVar, get_args

from bot.engine import access
from bot.engine.action import Action
from bot.engine.actions.targets import without_the_dead
from bot.engine.confirmations import days_owed
from bot.engine.context import Context
from bot.engine.party import party_or_several
from bot.rules import Character, Refusal
from bot.rules.injury import afflictions, timed_conditions
from bot.rules.injury.wounds import cause_words, kept_cause
from bot.rules.model.afflictions import AFFLICTIONS, AfflictionKind, AfflictionRow, ConditionName
from bot.rules.model.durations import parse_duration
from bot.rules.model.secrets import has_shown
from bot.state.journal import Verb
from bot.state.names import fold
from bot.text import Phrase, listed, quoted, term
from bot.text.meanings import meanings
from bot.text.phrase import say_in
from bot.text.typed import UNDERSTOOD


def names_on(characters: list[Character]) -> list[str]:
    """Of all their afflictions and conditions, hidden or not."""
    names = [each.name for character in characters for each in character.afflictions]
    names += [each.name for character in characters for each in character.conditions]
    return list(dict.fromkeys(names))


def ailment_name(name: str) -> Phrase:
    """Of an affliction or a condition."""
    return term("condition", name) if name in get_args(ConditionName) else cause_words(name)


def _spellings(name: str) -> set[str]:
    known = {**meanings("exposure", *AFFLICTIONS), **meanings("condition", *get_args(ConditionName))}
    said = [say_in(language, ailment_name(name)) for language in UNDERSTOOD.get()]
    return {*map(fold, said), *(spelling for spelling, keyword in known.items() if keyword == name)}


def _meant(typed: str, names: list[str]) -> list[str]:
    """A name in any case, or the start of only one."""
    key = fold(typed)
    exact = [name for name in names if key in _spellings(name)]
    found = exact or [name for name in names if any(each.startswith(key) for each in _spellings(name))]
    if len(set(map(fold, found))) != 1:
        raise Refusal("affliction-no-such", typed=quoted(typed), names=listed(map(ailment_name, names), "or"))
    return found


def _targets(ctx: Context, typed: str) -> list[Character]:
    access.must_be_gm(ctx, "affliction-gm")
    return party_or_several(ctx, typed)


class AfflictStartAction(Action):
    id = "afflict start"
    verb: ClassVar[Verb] = "afflict"
    slow = True

    target: str
    preset: str | None = None
    name: str | None = None
    sort: AfflictionKind | None = None
    delay: str | None = None
    resist: int | None = None
    damage: str | None = None
    every: str | None = None
    cycles: int | None = None

    def run(self, ctx: Context) -> None:
        victims = without_the_dead(ctx, _targets(ctx, self.target))
        name = kept_cause(self.name or "") or self.preset or ""
        affliction = afflictions.dose(ctx.play, name, self._figures(name), hidden=self.verb == "plant")
        for victim in days_owed.roll_first(ctx, victims, secretly=affliction.hidden):
            afflictions.start(ctx.play, victim, affliction)

    def _figures(self, name: str) -> AfflictionRow:
        """What was typed, over the preset's. A preset's bare name is taken for the preset."""
        if self.preset is None and name and self.damage:
            row = AfflictionRow(kind="poison", damage=self.damage)
        elif (preset := self.preset or fold(name)) in AFFLICTIONS:
            row = AFFLICTIONS[preset]
        else:
            raise Refusal("affliction-needs-figures")
        typed: dict[str, Any] = {"kind": self.sort, "resist": self.resist, "damage": self.damage, "cycles": self.cycles}
        typed["delay"] = self.delay and parse_duration(self.delay)
        typed["every"] = self.every and parse_duration(self.every)
        return row.model_copy(update={key: value for key, value in typed.items() if value is not None})


class AfflictHiddenAction(AfflictStartAction):
    id = "afflict start hidden"
    verb = "plant"


class AfflictConditionAction(Action):
    id = "afflict condition"
    verb = "afflict"

    target: str
    condition: ConditionName
    lasts: str | None = None

    def run(self, ctx: Context) -> None:
        victims = without_the_dead(ctx, _targets(ctx, self.target))
        seconds = None if self.lasts is None else parse_duration(self.lasts)
        if seconds == 0:
            raise Refusal("affliction-no-time")
        for victim in days_owed.roll_first(ctx, victims):
            timed_conditions.impose(ctx.play, victim, self.condition, seconds)


class AfflictEndAction(Action):
    id = "afflict end"
    verb = "afflict"

    target: str
    name: str | None = None

    def run(self, ctx: Context) -> None:
        characters = _targets(ctx, self.target)
        names = names_on(characters)
        if not names:
            raise Refusal("affliction-none", names=listed(each.name for each in characters))
        if self.name is not None:
            names = _meant(self.name, names)
        for character in characters:
            _end(ctx, character, names)


def _end(ctx: Context, character: Character, names: list[str]) -> None:
    """Of a list, the table is not told who had nothing to end, or it would know who had something hidden."""
    play = ctx.play
    if not set(names).intersection(names_on([character])):
        play.notice("remark", character, words=Phrase("affliction-nothing-to-end"), secret=True)
    for affliction in [each for each in character.afflictions if each.name in names]:
        afflictions.finish(play, character, affliction)
        if affliction.next_at <= play.now:
            unknown = not has_shown(character, affliction, play.now)
            play.notice("remark", character, words=Phrase("affliction-cycles-dropped"), secret=unknown)
    for condition in [each for each in character.conditions if each.name in names]:
        timed_conditions.lift(play, character, condition.name)


class AfflictAnnounceAction(Action):
    id = "afflict announce"
    verb = "afflict"

    target: str
    name: str | None = None
    text: str | None = None

    def run(self, ctx: Context) -> None:
        characters = _targets(ctx, self.target)
        names = list(dict.fromkeys(name for each in characters for name in afflictions.unannounced(each)))
        if not names:
            raise Refusal("affliction-none-hidden", names=listed(each.name for each in characters))
        if self.name is not None:
            names = _meant(self.name, names)
        elif len(names) > 1:
            raise Refusal("affliction-which", names=listed(map(ailment_name, names), "or"))
        for character in characters:
            for name in [name for name in afflictions.unannounced(character) if name in names]:
                afflictions.announce(ctx.play, character, name, self.text or "")


class DouseAction(Action):
    id = "douse"
    verb = "roll"

    character: str | None = None

    def run(self, ctx: Context) -> None:
        afflictions.douse(ctx.play, access.controlled(ctx, self.character, "gm-control-roll"))
