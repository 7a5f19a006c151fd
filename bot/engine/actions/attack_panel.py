"""/attack from the turn card's panel: keeping a choice, and acting on the choices that it shows."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from bot.engine import access, planned_attacks, weapon_names
from bot.engine.action import Action
from bot.engine.actions.attack import PlannedAttacksAction
from bot.engine.actions.fight_act import Act, FightActAction
from bot.engine.actions.hit import HitAction
from bot.engine.actions.targets import Targets
from bot.engine.context import Context
from bot.rules import Refusal
from bot.rules.model.attack import Attack, Manoeuvre
from bot.rules.model.body.places import RANDOM


def _weapon(ctx: Context, attack: Attack, tag: str) -> Attack:
    """Those of a mob who have no such weapon keep their own."""
    attacker = ctx.roster[attack.attacker]
    weapon = next((each for each in weapon_names.usable(attacker) if weapon_names.tag(each) == tag), attack.weapon)
    return planned_attacks.with_weapon(attack, attacker, weapon)


def _target(ctx: Context, attack: Attack, key: str) -> Attack:
    if key == attack.attacker:
        return attack
    if all(each.id != key for each in planned_attacks.living(ctx)):
        raise Refusal("panel-target-gone")
    return replace(attack, target=key)


def _place(ctx: Context, attack: Attack, tag: str) -> Attack:
    places = [RANDOM, *ctx.roster[attack.target].body.places]
    return replace(attack, place=next((each for each in places if weapon_names.tag(each) == tag), None))


def _manoeuvre(ctx: Context, attack: Attack, written: str) -> Attack:
    """A digit after its name is the steps of a deceptive attack."""
    name = written.rstrip("0123456789")
    manoeuvre = next((each for each in get_args(Manoeuvre) if each == name), attack.manoeuvre)
    return replace(attack, manoeuvre=manoeuvre, deceptive=int(written.removeprefix(name) or 0))


def _unaware(ctx: Context, attack: Attack, written: str) -> Attack:
    if int(written):
        access.must_be_gm(ctx, "attack-gm-unaware")
    return replace(attack, unaware=bool(int(written)))


CHOICES: dict[str, Callable[[Context, Attack, str], Attack]] = {
    "weapon": _weapon,
    "target": _target,
    "place": _place,
    "manoeuvre": _manoeuvre,
    "range": lambda ctx, attack, yards: replace(attack, range=int(yards)),
    "shots": lambda ctx, attack, shots: replace(attack, shots=int(shots)),
    "energy": lambda ctx, attack, energy: replace(attack, energy=int(energy)),
    "modifier": lambda ctx, attack, modifier: replace(attack, modifier=int(modifier)),
    "yards": lambda ctx, attack, yards: replace(attack, yards=int(yards) or None),
    "unaware": _unaware,
}


def _shown(ctx: Context, who: int | None) -> list[Attack]:
    attacks = planned_attacks.for_the_panel(ctx, who)
    if not attacks:
        raise Refusal("panel-changed")
    return attacks


class PlanAction(Action):
    """A pick is kept, but is no deed: it is not in the history, and /undo passes over it."""

    id = "attack plan"
    verb = "aside"
    kind = "aside"

    who: int | None
    choice: str
    value: str

    def run(self, ctx: Context) -> None:
        if self.choice not in CHOICES:
            raise Refusal("fault-old-button")
        for attack in _shown(ctx, self.who):
            ctx.roster[attack.attacker].plan = planned_attacks.fitted(
                ctx, CHOICES[self.choice](ctx, attack, self.value)
            )


class PlanBlastAction(Action):
    id = "attack plan blast"
    verb = "aside"
    kind = "aside"

    who: int | None
    yards: int
    ticked: int

    def run(self, ctx: Context) -> None:
        attack = _shown(ctx, self.who)[0]
        attack = planned_attacks.with_near(attack, planned_attacks.bystanders(ctx, attack), self.yards, self.ticked)
        ctx.roster[attack.attacker].plan = planned_attacks.fitted(ctx, attack)


def _as_labelled(ctx: Context, fingerprint: str, *candidates: list[Attack]) -> list[Attack]:
    for attacks in candidates:
        if attacks and planned_attacks.fingerprint(ctx, attacks) == fingerprint:
            return attacks
    raise Refusal("panel-changed")


class PanelAttackAction(PlannedAttacksAction):
    id = "attack from the panel"
    slow = True

    who: int | None
    fingerprint: str

    def run(self, ctx: Context) -> None:
        self.planned = self.planned or tuple(
            _as_labelled(ctx, self.fingerprint, planned_attacks.for_the_panel(ctx, self.who))
        )
        super().run(ctx)


class AttackAgainAction(PlannedAttacksAction):
    """Picks that were made since the button was drawn, and not acted on, do not change what it does."""

    id = "attack again"
    slow = True

    fingerprint: str

    def run(self, ctx: Context) -> None:
        if not self.planned:
            planned_attacks.must_have_the_turn(ctx)
            candidates = (planned_attacks.to_repeat(ctx), planned_attacks.to_repeat(ctx, picked=False))
            self.planned = tuple(_as_labelled(ctx, self.fingerprint, *candidates))
        super().run(ctx)


class PanelHitAction(HitAction):
    """Only the damage, of an attack that was rolled elsewhere."""

    id = "hit from the panel"

    target: str = ""
    who: int | None
    fingerprint: str

    def run(self, ctx: Context) -> None:
        if not self.target:
            attack, *_ = _as_labelled(ctx, self.fingerprint, planned_attacks.for_the_panel(ctx, self.who))
            victims = [ctx.roster[key] for key in (attack.target, *dict(attack.near))]
            self.target = Targets(victims, dict(attack.near)).by_id()
            self.attacker, self.weapon, self.location = attack.attacker, attack.weapon, attack.place
            self.energy, self.yards = attack.energy, attack.yards
            ctx.roster[attack.attacker].plan = replace(attack, near=(), yards=None)
        super().run(ctx)


class PanelActAction(Action):
    """/fight act, for each of those who are ticked. One of a mob who cannot holds up none of the others."""

    id = "fight act from the panel"
    verb = "stand"

    who: int | None
    manoeuvre: Act

    def run(self, ctx: Context) -> None:
        refusals = []
        group = planned_attacks.ticked(ctx, self.who)
        for character in group:
            try:
                FightActAction(manoeuvre=self.manoeuvre, character=character.id).run(ctx)
            except Refusal as refusal:
                refusals.append(refusal)
        if len(refusals) == len(group):
            raise next(iter(refusals), Refusal("fault-old-button"))
