"""/hit: a blow dealt by a character, with a weapon off their sheet."""

from dataclasses import replace

from bot.engine import access, weapon_names
from bot.engine.actions.targets import BlowAction, ask_leave, at_distance, to_ask, without_the_dead
from bot.engine.confirmations import days_owed
from bot.engine.context import Context
from bot.rules import Blow, Character, Refusal, parse_damage, strike
from bot.rules.injury.damage import Damage, spell_damage
from bot.rules.model.body.place_names import place_name
from bot.rules.model.body.places import LARGE_AREA, RANDOM, WHOLE_BODY
from bot.rules.model.character import LastBlow
from bot.rules.model.events import Throw
from bot.rules.model.secrets import PLAYERS, guarded
from bot.rules.model.traits import kept_source
from bot.rules.timeline import turns
from bot.text import Phrase, listed, respelled, verbatim


def attacker_of(ctx: Context, typed: str | None) -> Character:
    """A GM who names nobody means whoever's turn it is."""
    fight = ctx.campaign.fight
    if typed is None and ctx.gm and fight and len(fight.acting) == 1:
        typed = fight.acting[0]
    if typed is None and ctx.gm and access.own(ctx) is None:
        raise Refusal("fight-which-attacker")
    return access.controlled(ctx, typed, "fight-control")


class HitAction(BlowAction):
    id = "hit"
    verb = "wound"

    weapon: str | None = None
    damage: str | None = None
    attacker: str | None = None
    energy: int | None = None
    yards: int | None = None
    out_of_turn: bool | None = None  # when it was struck, since the turn may move before anyone confirms

    def run(self, ctx: Context) -> None:
        attacker = self._attacker(ctx)
        targets = self.targets(ctx)
        victims = without_the_dead(ctx, targets.named)
        if ctx.gm and self.attacker is None and [each.id for each in victims] == [attacker.id]:
            raise Refusal("fight-which-attacker")
        written = self._written(attacker)
        damage = self._read(attacker, written)
        aims = self.aims(damage, victims, targets, typed=self.weapon is None)
        source = kept_source(self.source or "") or None
        secret = not PLAYERS.knows(attacker)
        blow = Blow(damage, secret=secret, hits=self.hits, half=self.half, source=source, yards=self.yards)
        blows = {
            victim.id: replace(blow, place=aims.get(victim.id), distance=targets.distance(victim)) for victim in victims
        }
        ctx.play.damage.momentum(self.yards, None)  # which refuses what the model does not use, before anyone is asked
        for each in blows.values():
            each.must_be_playable()
        # By id, so that a confirmation means the same people.
        self.attacker = attacker.id
        self.target = targets.by_id()
        if self.out_of_turn is None:
            fight = ctx.campaign.fight
            self.out_of_turn = fight is not None and attacker.id not in fight.acting
        attacker.hidden = False
        turns.act(ctx.play, attacker)
        ctx.journal.named.append(attacker.id)
        shown = respelled("damage", spell_damage(damage) if self.energy else written)
        means = Phrase("fight-typed", damage=shown)
        if self.weapon:
            means = Phrase("fight-weapon", weapon=self.weapon, damage=shown)
        _ask_victims(ctx, attacker, victims, means, blows, self.out_of_turn)
        seen = (
            Phrase("fight-struck-with", name=attacker.name, weapon=self.weapon)
            if self.weapon
            else verbatim(attacker.name)
        )
        words = guarded(Phrase("fight-struck-with", name=attacker.name, weapon=means), seen, attacker)
        victims = days_owed.roll_first(ctx, victims)
        start = len(ctx.play.events)
        for victim in victims:
            ctx.play.notice("struck by", victim, words=words)
            strike(ctx.play, victim, blows[victim.id])
        for event in ctx.play.events[start:]:
            if isinstance(event, Throw) and event.purpose == "damage" and not secret:
                event.open = True
        if self.weapon and len(victims) == 1:
            attacker.last_blow = LastBlow(victims[0].id, self.weapon, aims[victims[0].id])

    def _attacker(self, ctx: Context) -> Character:
        attacker = attacker_of(ctx, self.attacker)
        # A GM may record a blow that landed before the stun or the agony did.
        if not ctx.gm or not turns.can_act(attacker):
            turns.must_be_able(ctx.play, attacker, gm=ctx.gm)
        return attacker

    def _written(self, attacker: Character) -> str:
        if self.damage is not None and self.weapon is not None:
            raise Refusal("fight-weapon-and-damage")
        if self.damage is not None:
            return self.damage
        self.weapon = weapon_names.chosen(attacker, self.weapon)
        return attacker.sheet.weapons[self.weapon].damage

    def _read(self, attacker: Character, written: str) -> Damage:
        try:
            return parse_damage(written).dealt_by(attacker.sheet, self.energy)
        except Refusal as refusal:
            if self.weapon is None or refusal.phrase.id in ("damage-needs-energy", "damage-needless-energy"):
                raise
            raise Refusal("fight-unreadable", weapon=self.weapon, why=refusal.phrase) from refusal


def _ask_victims(
    ctx: Context,
    attacker: Character,
    victims: list[Character],
    means: Phrase,
    blows: dict[str, Blow],
    out_of_turn: bool,
) -> None:
    for theirs in to_ask(ctx, victims, out_of_turn):
        names = listed(at_distance(each, blows[each.id].distance) for each in theirs)
        title = Phrase("fight-leave-title", name=attacker.name, names=names)
        closest = min(theirs, key=lambda each: blows[each.id].distance)
        nearest = blows[closest.id]
        place = LARGE_AREA if nearest.distance else nearest.place or closest.body.trunk
        weapon = Phrase("blast-times", weapon=means, hits=nearest.hits) if nearest.hits > 1 else means
        text = Phrase("fight-leave-text", weapon=weapon, place=place_name(place))
        ask_leave(ctx, attacker, theirs[0], title, text, out_of_turn)


class PickedHitAction(HitAction):
    """From a button or a menu, which give the weapon and the place by their tags."""

    id = "hit picked"

    tags: tuple[str, str] | None = None

    def run(self, ctx: Context) -> None:
        if self.tags:
            weapon, place = self.tags
            attacker = access.controlled(ctx, self.attacker, "fight-control")
            self.weapon = weapon_names.by_tag(weapon, attacker.sheet.weapons)
            body = access.character(ctx, self.target).body
            self.location = weapon_names.by_tag(place, [RANDOM, WHOLE_BODY, LARGE_AREA, *body.places])
        super().run(ctx)
