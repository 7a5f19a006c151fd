"""One action's working state: a campaign, its rule systems, the dice, and the events so far."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil

from bot.rules.model import secrets, traits
from bot.rules.model.character import DAY, Character
from bot.rules.model.dice import MAX_DICE, Dice, Roll, outcome_cuts, spell_dice
from bot.rules.model.events import HT, Check, Event, Modifier, Notice, Throw, What
from bot.rules.model.refusal import Refusal
from bot.rules.model.sheet import Band
from bot.rules.model.system_contract import DamageModel, Edition, Healing, Profile
from bot.rules.model.tables import FORD, CareRow, at_tech_level
from bot.rules.model.world import World
from bot.rules.model.wound import Wound
from bot.text import Phrase, term

# Long runs of rolls stop here and stay owed, so that no one command can hold up the others.
MAX_EVENTS = 10_000
BANDS: tuple[Band, ...] = tuple(FORD.bands)
_LARGEST_FIRST = [(row.size, band) for band, row in reversed(FORD.bands.items())]


@lru_cache(maxsize=64)
def band_of(size: int) -> Band:
    return next((band for least, band in _LARGEST_FIRST if size >= least), "superficial")


def within(band: Band, reach: Band) -> bool:
    return BANDS.index(band) <= BANDS.index(reach)


class Play:
    """Rules change the campaign given here and nothing else. After a refusal, throw that campaign away."""

    edition: Edition["Play"]
    damage: DamageModel["Play"]
    healing: Healing["Play"]

    def __init__(self, campaign: World, dice: Dice) -> None:
        self.campaign = campaign
        self.dice = dice
        self.spare_dice: Dice | None = None  # behind a player's entered ones
        self.events: list[Event] = []
        self.day: int | None = None  # set while days owed are rolled
        self.quiet_days = 0  # of a wound, with no roll and so no event
        self.reread_settings()

    def reread_settings(self) -> None:
        self.settings = self.campaign.settings
        self.edition, self.damage, self.healing = self.settings.systems()

    @property
    def now(self) -> int:
        return self.campaign.clock

    @property
    def rolled_until(self) -> int:
        """The end of the day that is being rolled, or now if none is."""
        if self.day is None:
            return self.now
        return min(self.now, self.day * DAY)

    @property
    def spent(self) -> bool:
        return len(self.events) + self.quiet_days >= MAX_EVENTS

    @property
    def care(self) -> CareRow:
        return at_tech_level(self.edition.table.care, self.settings.tl)

    @property
    def simple_first_aid(self) -> bool:
        """Whether one roll treats all of a patient's new wounds."""
        return self.healing.mending.always_simple or self.settings.first_aid == "simple"

    def fighting(self, character: Character) -> bool:
        fight = self.campaign.fight
        return fight is not None and character.id in fight.order

    def acting(self, character: Character) -> bool:
        """Whether it is their turn."""
        fight = self.campaign.fight
        return fight is not None and character.id in fight.acting

    def scale(self, character: Character) -> int:
        return self.damage.scale(self, character)

    def size(self, character: Character, points: int) -> int:
        return ceil(points / self.scale(character))

    def band(self, character: Character, wound: Wound) -> Band:
        return band_of(self.size(character, wound.points))

    def injury(self, character: Character) -> int:
        """What their wounds come to together."""
        return self.damage.total([wound.points for wound in character.wounds])

    def reaches(self, character: Character, wound: Wound, reach: Band) -> bool:
        """Whether the wound is small enough for a treatment that reaches up to that band."""
        return not self.healing.course.banded or within(self.band(character, wound), reach)

    def cases(self, wounds: Sequence[Wound]) -> list[list[Wound]]:
        """A patient's wounds, in the groups that heal as one. A case has one bleeding roll, and one of a doctor's."""
        course = self.healing.course
        if course.apart:
            return [[wound] for wound in wounds]
        return [course.in_order(wounds)] if wounds else []

    def case(self, patient: Character, *first: Wound) -> list[Wound]:
        """These wounds, and then those that heal as one with them, to which their spare points pass."""
        course = self.healing.course
        if course.apart or not first:
            return list(first)
        numbers = {wound.number for wound in first}
        return [*first, *course.in_order(wound for wound in patient.wounds if wound.number not in numbers)]

    def profile(self, character: Character, wound: Wound) -> Profile:
        return self.healing.course.profile(self, character, wound)

    def depth(self, character: Character) -> int:
        return self.damage.standing(self, character).depth

    def tell(self, event: Event, who: Character | None = None, wound: Wound | None = None) -> None:
        event.who = who.id if who else ""
        event.day = self.day
        if wound:
            event.wound = wound.number
        self.events.append(event)

    def notice(
        self,
        what: What,
        who: Character | None = None,
        wound: Wound | None = None,
        *,
        place: str | None = None,
        amount: int | None = None,
        text: str | None = None,
        words: Phrase | None = None,
        secret: bool = False,
    ) -> None:
        notice = Notice(what=what, place=place, amount=amount, text=text, words=words, secret=secret or None)
        self.tell(notice, who, wound)

    def _roll(self, count: int, sides: int, name: Phrase, cuts: tuple[int, ...] | None, secret: bool) -> Roll:
        """Being refused costs nothing, so by trying totals a player could measure a secret. The bot rolls instead."""
        try:
            return self.dice.roll(count, sides, name, cuts)
        except Refusal:
            if self.spare_dice and (secret or secrets.rests_on_a_secret(self.events, self.campaign.characters)):
                return self.spare_dice.roll(count, sides, name, cuts)
            raise

    def throw(
        self,
        purpose: str,
        who: Character | None,
        wound: Wound | None = None,
        *,
        count: int = 1,
        sides: int = 6,
        adds: int = 0,
        cuts: tuple[int, ...] | None = None,
        secret: bool | None = None,
    ) -> int:
        if count > MAX_DICE:
            raise Refusal(
                "roll-too-many-dice", dice=spell_dice(count, sides), purpose=_throw_name(purpose), most_dice=MAX_DICE
            )
        name = _named(_throw_name(purpose), who, wound)
        total, faces, entered = self._roll(count, sides, name, cuts, bool(secret))
        throw = Throw(purpose=purpose, count=count, sides=sides, adds=adds, total=total, faces=faces, entered=entered)
        throw.secret = secret
        self.tell(throw, who, wound)
        return total + adds

    def check(
        self,
        purpose: str,
        base: Modifier,
        modifiers: Iterable[Modifier],
        who: Character | None,
        wound: Wound | None = None,
        *,
        by: Character | None = None,
        margin: bool = False,
        secret: bool = False,
    ) -> Check:
        """A success roll. A rule that reads the margin must say so, or exact odds would lump totals together."""
        kept = tuple(modifier for modifier in modifiers if modifier.value)
        check = Check(purpose=purpose, base=base, modifiers=kept, total=0, by=by.id if by else None)
        cuts = None if margin else outcome_cuts(check.target)
        name = _named(_check_name(purpose), who, wound)
        check.secret = secret or None
        unforeseen = secret and self.day is not None  # any other was shown as due
        check.total, check.faces, check.entered = self._roll(3, 6, name, cuts, unforeseen)
        self.tell(check, who, wound)
        return check

    def roll_ht(
        self,
        purpose: str,
        who: Character,
        modifiers: Iterable[Modifier] = (),
        wound: Wound | None = None,
        *,
        margin: bool = False,
    ) -> Check:
        every = [*modifiers, *traits.bonuses(who.sheet, purpose)]
        return self.check(purpose, Modifier(HT, who.sheet.ht), every, who, wound, margin=margin)


@lru_cache(maxsize=64)
def _throw_name(purpose: str) -> Phrase:
    return Phrase("roll-for-amount", kind=purpose, throw=term("throw", purpose))


@lru_cache(maxsize=64)
def _check_name(purpose: str) -> Phrase:
    # It reaches players in refusals, which must not tell an infection's roll from any other.
    if purpose == "infection":
        purpose = "recovery"
    return Phrase("roll-for-success", kind=purpose, roll=term("roll", purpose))


def _named(purpose: Phrase, who: Character | None, wound: Wound | None) -> Phrase:
    if who is None:
        return purpose
    if wound is None:
        return Phrase("roll-of-character", purpose=purpose, name=who.name)
    return Phrase("roll-of-wound", purpose=purpose, name=who.name, wound=wound.number)
