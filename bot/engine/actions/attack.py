"""/attack: the roll to hit, by one attacker or by a mob."""

from dataclasses import replace

from bot.engine import access, outdated_imports, planned_attacks, weapon_names
from bot.engine.action import Action
from bot.engine.actions.hit import attacker_of
from bot.engine.actions.targets import ask_leave, at_distance, read_targets, to_ask
from bot.engine.confirmations import days_owed
from bot.engine.context import Context
from bot.rules import Refusal
from bot.rules.combat import attack as attacks
from bot.rules.combat.attack_level import attack_level
from bot.rules.model.attack import Attack, Manoeuvre
from bot.rules.model.body.place_names import place_name
from bot.rules.model.body.places import LARGE_AREA, read_aim
from bot.rules.model.character import LastBlow
from bot.rules.model.secrets import PLAYERS, guarded
from bot.rules.model.sheet import MAX_SCORE
from bot.rules.timeline import turns
from bot.text import Phrase, listed, signed, verbatim

_MOST_SHOTS = MAX_SCORE  # which is the highest RoF


class PlannedAttacksAction(Action):
    """Attacks whose choices are all made, each with its own attacker and target."""

    id = "attack planned"
    verb = "attack"

    planned: tuple[Attack, ...] = ()
    out_of_turn: bool | None = None  # when it was made, since the turn may move before anyone confirms

    @property
    def slow(self) -> bool:  # type: ignore[override]  # a single blow is too quick to be worth a thread
        return len(self.planned) > 1 or any(each.shots > 1 or each.near for each in self.planned)

    def run(self, ctx: Context) -> None:
        self._must_be_theirs(ctx)
        allowed = _allowed(ctx, self.planned)
        if self.out_of_turn is None:
            fight = ctx.campaign.fight
            self.out_of_turn = fight is not None and allowed[0].attacker not in fight.acting
        for attack in allowed:
            _ask_victims(ctx, attack, self.out_of_turn)
        victims = dict.fromkeys(key for attack in allowed for key in _victims(attack))
        days_owed.roll_first(ctx, [ctx.roster[key] for key in victims])
        for attack in allowed:
            _make_if_still_allowed(ctx, attack)
        outdated_imports.remind(ctx, [ctx.roster[key] for each in allowed for key in (each.attacker, each.target)])

    def _must_be_theirs(self, ctx: Context) -> None:
        if len(self.planned) > 1:
            access.must_be_gm(ctx, "attack-gm-several")
        if sum(each.shots * len(_victims(each)) for each in self.planned) > _MOST_SHOTS:
            raise Refusal("attack-too-many", most=_MOST_SHOTS)
        for attack in self.planned:
            access.controlled(ctx, attack.attacker, "fight-control")
            for key in _victims(attack):
                access.character(ctx, key)
            if attack.unaware:
                access.must_be_gm(ctx, "attack-gm-unaware")


class AttackAction(PlannedAttacksAction):
    id = "attack"

    target: str
    weapon: str | None = None
    attacker: str | None = None
    location: str | None = None
    manoeuvre: Manoeuvre = "attack"
    deceptive: int = 0
    range: int | None = None
    shots: int = 1
    energy: int | None = None
    yards: int | None = None
    modifier: int = 0
    unaware: bool = False

    @property
    def slow(self) -> bool:  # type: ignore[override]
        return self.shots > 1 or self.attacker is not None or "," in self.target

    def run(self, ctx: Context) -> None:
        self.planned = self.planned or self._plan(ctx)  # kept by id, so that a confirmation means the same people
        super().run(ctx)

    def _plan(self, ctx: Context) -> tuple[Attack, ...]:
        targets = read_targets(ctx, self.target)
        struck = [each for each in targets.named if not targets.distance(each)]
        if len(struck) != 1:
            raise Refusal("attack-one-target")
        target = struck[0]
        attackers = [attacker_of(ctx, None)] if self.attacker is None else access.several(ctx, self.attacker)
        for attacker in attackers:
            access.must_control(ctx, attacker, "fight-control")
        if self.attacker is None and ctx.gm and attackers[0] is target:
            raise Refusal("fight-which-attacker")
        choices = Attack(
            attacker="", target=target.id, weapon="", manoeuvre=self.manoeuvre, deceptive=self.deceptive,
            place=self.location and read_aim(target.body, self.location, target.name), range=self.range,
            shots=self.shots, energy=self.energy, yards=self.yards, modifier=self.modifier, unaware=self.unaware,
            near=tuple((each.id, targets.distance(each)) for each in targets.named if each is not target),
        )  # fmt: skip
        standing = [each for each in attackers if turns.can_act(each)] or attackers
        if fallen := [each.name for each in attackers if each not in standing and PLAYERS.sees(each)]:
            ctx.play.notice("remark", words=Phrase("attack-fallen-passed-over", names=listed(fallen)))
        return tuple(
            replace(choices, attacker=each.id, weapon=weapon_names.chosen(each, self.weapon)) for each in standing
        )


def _victims(attack: Attack) -> list[str]:
    return [attack.target, *(key for key, _ in attack.near)]


def must_be_allowed(ctx: Context, attack: Attack) -> None:
    attacker = ctx.roster[attack.attacker]
    if attack.attacker == attack.target:
        raise Refusal("attack-on-oneself", name=attacker.name)
    turns.must_be_able(ctx.play, attacker, gm=ctx.gm)
    attack_level(ctx.play, attack)


def _allowed(ctx: Context, planned: tuple[Attack, ...]) -> list[Attack]:
    """One of a mob who cannot attack holds up none of the others."""
    refusals: dict[Attack, Refusal] = {}
    for attack in planned:
        try:
            must_be_allowed(ctx, attack)
        except Refusal as refusal:
            refusals[attack] = refusal
    allowed = [each for each in planned if each not in refusals]
    if not allowed:
        raise next(iter(refusals.values()), Refusal("fight-which-attacker"))
    for attack, why in refusals.items():
        _pass_over(ctx, attack, why)
    return allowed


def _pass_over(ctx: Context, attack: Attack, refusal: Refusal) -> None:
    attacker = ctx.roster[attack.attacker]
    target = ctx.roster[attack.target]
    why = guarded(refusal.phrase, verbatim(""), attacker, None if PLAYERS.sees(target) else target)
    words = Phrase("attack-passed-over", name=attacker.name, why=why)
    ctx.play.notice("remark", words=words, secret=not PLAYERS.sees(attacker))
    ctx.journal.named.append(attacker.id)


def _make_if_still_allowed(ctx: Context, attack: Attack) -> None:
    """An earlier attack, or the days that were owed, may have killed either of them."""
    try:
        must_be_allowed(ctx, attack)
    except Refusal as refusal:
        _pass_over(ctx, attack, refusal)
        return
    attacker = ctx.roster[attack.attacker]
    turns.act(ctx.play, attacker)
    ctx.journal.named.append(attacker.id)
    attacks.make(ctx.play, attack)
    attacker.last_blow = LastBlow(attack.target, attack.weapon, attack.place)


def _means(attack: Attack) -> Phrase:
    """The weapon, and each choice that makes it more dangerous."""
    choices = planned_attacks.choices(attack)
    choices[Phrase("attack-typed", modifier=signed(attack.modifier))] = attack.modifier
    if chosen := tuple(words for words, holds in choices.items() if holds):
        return Phrase("attack-weapon-and-choices", weapon=attack.weapon, choices=chosen)
    return verbatim(attack.weapon)


def _ask_victims(ctx: Context, attack: Attack, out_of_turn: bool) -> None:
    attacker = ctx.roster[attack.attacker]
    yards = dict(attack.near)
    living = [ctx.roster[key] for key in _victims(attack) if not ctx.roster[key].dead]
    for theirs in to_ask(ctx, living, out_of_turn):
        names = listed(at_distance(each, yards.get(each.id, 0)) for each in theirs)
        place = attack_level(ctx.play, attack).place if theirs[0].id == attack.target else LARGE_AREA
        text = Phrase("attack-leave-text", weapon=_means(attack), place=place_name(place))
        title = Phrase("attack-leave-title", name=attacker.name, names=names)
        ask_leave(ctx, attacker, theirs[0], title, text, out_of_turn)
