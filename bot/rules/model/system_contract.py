"""What each kind of rule system must provide. The rest of the rules reach the systems only through these."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from bot.rules.model.character import Character
from bot.rules.model.dice import Outcome
from bot.rules.model.events import Check, Modifier, Standing
from bot.rules.model.sheet import Sheet
from bot.rules.model.tables import EditionTable, Quality
from bot.rules.model.tally import Tally
from bot.rules.model.wound import Severe, Wound, WoundType
from bot.text import Phrase

# Always `Play`, which holds the systems and so cannot be imported here.
P = TypeVar("P", contravariant=True)


class Hit(NamedTuple):
    """What a blow or a fall came to, all its wounds together."""

    place: str
    type: WoundType
    injury: int
    maimed: bool
    bane: bool = False  # it met a Vulnerability
    severe: Severe | None = None
    met: int = 0  # the total of injury just before it


class PsiTerms(NamedTuple):
    """An edition's terms for one psionic healing."""

    level: Modifier | None
    most: int | None
    fp: int  # for every `per` points, rounded up
    per: int
    repeat_penalty: int

    def cost(self, points: int) -> int:
        return ceil(points * self.fp / self.per)


class Edition(Protocol[P]):
    table: EditionTable
    most_shock: int | None  # from all the hits before one turn
    mortal_margin: int  # a death roll missed by no more than this is a mortal wound
    severs: bool

    def max_hp(self, sheet: Sheet) -> int: ...
    def scale(self, hp: int) -> int: ...
    def shock(self, hp: int, injury: int) -> int: ...
    def reeling(self, hp: int, left: int) -> bool: ...
    def death_lines(self, hp: int) -> range:
        """The totals of injury at which a death roll is due."""

    def to_blind(self, hp: int) -> int: ...
    def faintness(self, hp: int, left: int) -> int:
        """The modifier to a consciousness roll."""

    def stagger(self, play: P, victim: Character, hit: Hit) -> None:
        """Stun, knock out, or make knockdown rolls due."""

    def cripples_for_good(self, check: Check) -> bool: ...
    def fall_dice(self, hp: int, yards: int, soft: bool) -> tuple[int, int]:
        """How many dice, and their adds."""

    def psi_terms(self, sheet: Sheet, psi_cost: int) -> PsiTerms: ...


class DamageModel(Protocol[P]):
    """What a blow comes to, how it joins what is there, and what that does to a character.

    Only `injury`, `join`, `maim`, `react`, `worsened` and `end_fight` may roll dice or change anything.
    """

    title: Phrase
    unit: str
    adds_up: bool  # `join` and `total` are plain sums, which corrections and the odds can make use of
    wounds_bleed: bool
    comas_kill: bool
    most_points: int | None  # that `injury` can take at once, where each is a die

    def remarks(self, play: P, character: Character | None = None) -> list[Phrase]:
        """What a GM should know of this campaign's settings, or of this character's sheet."""

    def deathless(self, sheet: Sheet) -> bool:
        """Whether only injury can kill them, and no coma, infection or surgeon."""

    def reminders(self, victim: Character) -> list[Phrase]:
        """Of the traits that bear on a wound, and that this model leaves to the GM."""

    def vet(self, play: P, character: Character) -> None:
        """Refuse a sheet that this model cannot play."""

    def scale(self, play: P, character: Character) -> int: ...
    def momentum(self, yards: int | None, quality: Quality | None) -> list[Modifier]:
        """What adds to a damage roll before DR. Refuses what the model does not use."""

    def injury(self, play: P, victim: Character, tally: Tally) -> int:
        """Turn damage that has been through DR and its multiplier into a wound's points."""

    def join(self, play: P, victim: Character, wound: Wound, points: int, *, blow: bool) -> int:
        """The wound's points once these have gone into it, by a blow or by blood loss, poison or a blunder."""

    def total(self, points: Iterable[int]) -> int:
        """What wounds of these sizes come to together."""

    def limit(self, play: P, victim: Character, place: str) -> int | None:
        """The most that one blow can do there."""

    def maim(self, play: P, victim: Character, wound: Wound, blow: int) -> bool:
        """Cripple or sever, now that a blow of so many points, before any limit, is in the wound."""

    def react(self, play: P, victim: Character, hit: Hit) -> None: ...
    def worsened(self, play: P, victim: Character, by: int, hit: Hit | None = None) -> None:
        """A wound took points, by any means, and the total rose by so much: kill, or make death rolls due."""

    def to_kill(self, play: P, victim: Character) -> int:
        """How many more points kill for certain."""

    def standing(self, play: P, character: Character) -> Standing: ...
    def crippled(self, play: P, character: Character) -> list[str]:
        """Parts that their wounds alone keep crippled."""

    def faintness(self, play: P, character: Character) -> Modifier | None:
        """The modifier to a roll to stay conscious, or None if no such roll is called for."""

    def end_fight(self, play: P, characters: Sequence[Character]) -> None: ...
    def summary(self, play: P, character: Character) -> dict[str, int | str | None]:
        """Its own keys of an export's summary."""


class Mending(Protocol[P]):
    """What first aid does to points."""

    restores: bool
    always_simple: bool  # one roll for a patient, whatever the setting says

    def modifiers(self, play: P, patient: Character, wound: Wound) -> list[Modifier]:
        """Of detailed first aid."""

    def mend(self, play: P, patient: Character, treated: Sequence[Wound], check: Check) -> None:
        """Detailed first aid treats one wound. Simple first aid treats all the new ones, whose points go in order."""


class Profile(NamedTuple):
    """A wound as a course of healing sees it."""

    name: str | None = None
    needs: str | None = None  # the treatment that it can still be given
    open: bool = False
    sources: tuple[Modifier, ...] = ()  # of its healing modifier
    infection: Literal["none", "unannounced", "infected", "gangrene"] = "none"

    @property
    def modifier(self) -> int:
        return sum(source.value for source in self.sources)

    @property
    def needs_surgery(self) -> bool:
        return self.needs == "surgery"


class Day(NamedTuple):
    """One day that a patient is owed."""

    spent: Literal["resting", "travelling", "up and about"]
    wounds: Sequence[Wound]  # those that they had then, and that no affliction keeps from healing
    surroundings: int = 0
    doctor: int | None = None  # the attending doctor's skill
    tended: Collection[int] = ()  # the wounds that the doctor has time for

    def doctor_of(self, wound: Wound) -> int | None:
        return self.doctor if wound.number in self.tended else None


class Course(Protocol[P]):
    """How a patient fares, from treatment to the last point."""

    # Whether each wound is a case of its own. If not, the patient is one case: see `Play.cases`.
    apart: bool
    banded: bool  # a wound's size gives it a band, which is shown, and which limits bandages, spells and psionics
    festers: bool
    burns_drain: bool  # whole-body burns lose fluid
    surgical: bool  # a surgeon may treat wounds and amputate, and not only save the dying
    least_to_bleed: int  # a wound's size

    def remarks(self, play: P) -> list[Phrase]: ...
    def profile(self, play: P, patient: Character, wound: Wound) -> Profile: ...
    def treat(self, play: P, patient: Character, wound: Wound, outcome: Outcome) -> None: ...
    def in_order(self, among: Iterable[Wound]) -> list[Wound]:
        """As they get the points that nobody has allotted."""

    def bleeding(self, play: P, patient: Character, wound: Wound) -> Modifier:
        """To the bleeding roll of that wound's case."""

    def adopt(self, play: P, patient: Character) -> None:
        """The campaign has just taken up this course: end what it has no rule for."""

    def live(self, play: P, patient: Character, day: Day) -> None:
        """The patient's own rolls of a whole day. The doctor's rounds follow, with a roll for each case."""


@dataclass(frozen=True, slots=True)
class Healing(Generic[P]):
    title: Phrase
    mending: Mending[P]
    course: Course[P]
