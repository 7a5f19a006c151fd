"""A character's wounds and what they owe. Totals are never stored: they follow from the wounds."""

from dataclasses import dataclass, field
from operator import attrgetter
from typing import Annotated, Literal

from pydantic import Field

from bot.rules.model.afflictions import MAX_AFFLICTIONS, Affliction, Condition
from bot.rules.model.anatomy import body_of
from bot.rules.model.attack import MAX_WAITING, Aim, Attack, IncomingAttack, Stance
from bot.rules.model.body.bodies import Body
from bot.rules.model.bounds import Count, Name, Note, Place, Shift, UserId
from bot.rules.model.events import Modifier
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import Origin, Sheet
from bot.rules.model.wound import Bleeding, Risk, Wound
from bot.text import listed

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
MONTH = 30 * DAY
MAX_WOUNDS = 100
# Every action asks these of every wound, many times over.
_POINTS = attrgetter("points")
_INFECTION = attrgetter("infection")
_BLEEDING = attrgetter("bleeding")


@dataclass(slots=True)
class Due:
    """A roll that waits for its owner, from `at` on. `risk` is what a failed knockdown roll does."""

    kind: str  # that of its timer
    at: Count
    modifiers: tuple[Modifier, ...] = ()
    risk: Risk = "stun"
    wound: Count | None = None
    place: Place | None = None
    hit: Count | None = None  # the one that called for it
    certain: bool = False  # a lasting effect comes whatever the roll, which only says for how long


@dataclass(slots=True)
class Crippling:
    """`at` is when it happened or, once it lasts for months, when it ends."""

    part: Place
    at: Count
    lasts: Literal["unknown", "until healed", "months", "for good", "with wound"] = "unknown"
    wound: Count | None = None


@dataclass(slots=True)
class Loss:
    """A part that is gone. It is `settled` once the fight in which it was lost is over."""

    part: Place
    bleeding: bool = False
    settled: bool = True


@dataclass(slots=True)
class Lasting:
    """A disadvantage left by a botched treatment. A temporary one ends `months` after its wound healed."""

    wound: Count
    place: Place
    permanent: bool
    text: Note | None = None
    months: Count = 3
    healed_at: Count | None = None


@dataclass(frozen=True, slots=True)
class HitWear:
    """What one wounding hit wore off a place's armour, for a correction to give back."""

    hit: Count
    place: Place
    points: Count


@dataclass(slots=True)
class Rest:
    """Days owed from `since`, for wounds numbered up to `wounds`. On days without rest only infections roll."""

    since: Count
    days: Count
    wounds: Count
    modifier: Shift = 0
    resting: bool = True
    travel: bool = False  # wounds roll, and nothing heals
    first: Count = 0  # above 0 for days that came with a moved wound, and are its alone

    def covers(self, number: int) -> bool:
        return self.first <= number <= self.wounds


@dataclass(slots=True)
class Care:
    """A doctor who is a character, or only a skill level."""

    doctor: str | None = None
    skill: Shift | None = None
    days: Count = 0
    spell: Name | None = None  # cast on each day of rest
    energy: Count = 0
    practice: Count = 0  # patients with the same number share one doctor of typed skill


@dataclass(frozen=True, slots=True)
class PartRestoration:
    """A crippled or lost part that magic makes whole at the clock `at`."""

    part: Place
    at: Count


@dataclass(frozen=True, slots=True)
class Death:
    """An `outright` death came with no roll. It keeps what it cut short, for a correction to give back."""

    outright: bool = False
    shock: Count = 0
    stunned: bool = False
    prone: bool = False
    out_since: Count | None = None
    coma: bool = False
    fading_since: Count | None = None
    mortal_since: Count | None = None
    operations: Count = 0
    due: tuple[Due, ...] = ()
    rests: tuple[Rest, ...] = ()
    halted: bool = False
    care: Care | None = None
    bleeding: tuple[tuple[Count, Bleeding], ...] = ()  # by wound
    stumps: tuple[Place, ...] = ()


@dataclass(frozen=True, slots=True)
class LastBlow:
    """A blow that one press can repeat."""

    target: str  # an id
    weapon: Name
    place: Name | None = None


@dataclass(slots=True)
class Character:
    # Who they are
    id: str
    name: Name
    player: UserId | None = None  # an NPC has none
    chosen: bool = False  # its player's default
    auto: bool = False  # Roll for me: the bot makes their player's rolls as they come due
    hidden: bool = False  # made ready beforehand, and unknown to the players
    serial: Count = 0  # rises with each character that is added
    sheet: Sheet = field(default_factory=Sheet)
    origin: Origin | None = None

    # Wounds, and what they leave
    wounds: list[Wound] = field(default_factory=list)
    last_wound: Count = 0
    last_hit: Count = 0
    cripplings: list[Crippling] = field(default_factory=list)
    losses: list[Loss] = field(default_factory=list)
    lasting: list[Lasting] = field(default_factory=list)

    # Armour
    wear: dict[Place, Count] = field(default_factory=dict)  # the DR that each place has lost
    worn_by: tuple[HitWear, ...] = ()

    # Afflictions and conditions
    afflictions: Annotated[list[Affliction], Field(max_length=MAX_AFFLICTIONS)] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)

    # Shock, stun and posture
    shock: Count = 0
    shock_held: Count = 0  # taken on their own turn, and so outlasting it
    stunned: bool = False
    rallying: bool = False  # they have made the roll that ends stun, and their next turn has not begun
    prone: bool = False
    kneeling: bool = False
    lamed: bool = False  # a leg gave way in this fight, or outside one in this minute
    tripped: bool = False  # prone by that alone
    dazed_at: Count = 0

    # Unconsciousness
    out_since: Count | None = None  # unconscious, and the clock at the last roll to wake
    coma: bool = False  # the one roll to wake at −HP has failed
    collapsed: bool = False  # unconscious until FP are above 0
    woken: bool = False  # and not hurt since, so they need no roll to stay conscious

    # Dying
    mortal_since: Count | None = None  # mortally wounded, and the clock at the last roll to live
    fading_since: Count | None = None  # in a coma and not stabilized, and the clock at the last roll to live
    operations: Count = 0  # failed attempts to stabilize
    operate_at: Count = 0
    dead: bool = False
    death: Death | None = None

    # Fatigue
    fatigue: Count = 0
    exertion: Count = 0  # the part of `fatigue` that was not spent on spells or psionics
    breather: Count = 0  # seconds toward the next FP
    winded: bool = False  # a long fight has just ended, and the GM may charge for it

    # Rolls that are due
    due: list[Due] = field(default_factory=list)
    waived: tuple[Due, ...] | None = None  # knocked out with no roll, and the rolls that were owed then
    lapsed: tuple[Due, ...] = ()  # the latest rolls that were never made, for a correction to call for again

    # Days of rest
    rests: list[Rest] = field(default_factory=list)
    between_days: bool = False  # some of the days owed have been rolled, and the rest wait
    halted: bool = False  # the days owed stopped at an infection
    called_rest: Count | None = None  # the clock at the end of the last rest that their player called
    unrested: Count = 0  # seconds toward an infection's next day
    regrowth: Count = 0  # seconds toward Regeneration's next point

    # Treatment
    bandage_point: bool = False  # bandaging has restored a point of the wounds that await simple first aid
    care: Care | None = None
    healings: dict[str, Count] = field(default_factory=dict)  # today's spells and psionics, by healer and power
    tries: dict[str, Count] = field(default_factory=dict)  # of spells that allow only one
    mending: list[PartRestoration] = field(default_factory=list)

    # In a fight
    last_blow: LastBlow | None = None
    last_attack: Attack | None = None
    plan: Attack | None = None  # picked, and not yet made
    stance: Stance = field(default_factory=Stance)
    aim: Aim | None = None
    loses_turn: bool = False  # their next, to a critical hit
    last_attacked: Count = 0  # numbers the attacks on them
    incoming: Annotated[tuple[IncomingAttack, ...], Field(max_length=MAX_WAITING)] = ()

    @property
    def npc(self) -> bool:
        return self.player is None

    @property
    def body(self) -> Body:
        return body_of(self.sheet)

    @property
    def injury(self) -> int:
        return sum(map(_POINTS, self.wounds))

    @property
    def fp(self) -> int:
        return max(-self.sheet.max_fp, self.sheet.max_fp - self.fatigue)

    @property
    def tired(self) -> bool:
        return 3 * self.fp < self.sheet.max_fp

    @property
    def unconscious(self) -> bool:
        return self.out_since is not None

    @property
    def dying(self) -> bool:
        """Whether they roll to live until a surgeon stabilizes them."""
        return self.mortal_since is not None or self.fading_since is not None

    @property
    def infected(self) -> bool:
        return any(map(_INFECTION, self.wounds))

    @property
    def awaiting(self) -> list[Wound]:
        """Wounds whose infection the GM has yet to announce."""
        return [wound for wound in self.wounds if wound.infection == "unannounced"]

    @property
    def severed(self) -> list[str]:
        """The highest part of each loss."""
        return self.body.highest(loss.part for loss in self.losses) if self.losses else []

    @property
    def beheaded_at(self) -> str | None:
        """The head or neck that they have lost."""
        return next((part for part in self.severed if self.body.role(part) in ("neck", "head")), None)

    def rolls_until(self, now: int) -> int:
        """The end of the first day that they still owe, or now. Rolls that go by the day have come no farther."""
        owed = (rest.since + DAY for rest in self.rests if rest.resting or self.infected)
        return min(now, next(owed, now))

    def is_afflicted(self, wound: Wound) -> bool:
        """Whether an affliction that adds into the wound still runs."""
        return any(each.wound == wound.number for each in self.afflictions)

    def has_lost(self, place: str) -> bool:
        return any(self.body.is_within(place, loss.part) for loss in self.losses)

    def nearest_left(self, place: str) -> str:
        """The place itself or, if it is gone, the stump."""
        return next(part for part in self.body.inward(place) if not self.has_lost(part))

    def bleeds(self, wound: Wound) -> bool:
        stump = any(loss.bleeding and self.body.is_within(wound.place, loss.part) for loss in self.losses)
        return stump or wound.bleeding is not None

    @property
    def bleeding(self) -> bool:
        return any(map(_BLEEDING, self.losses)) or any(map(_BLEEDING, self.wounds))

    def wound(self, number: int) -> Wound:
        for wound in self.wounds:
            if wound.number == number:
                return wound
        if not self.wounds:
            raise Refusal("body-no-wounds", name=self.name, wound=number)
        numbers = listed(f"#{wound.number}" for wound in self.wounds)
        raise Refusal("body-no-such-wound", name=self.name, wound=number, wounds=numbers)

    def must_live(self) -> None:
        if self.dead:
            raise Refusal("body-dead", name=self.name)
