"""Carmer's healing: treatment sets each wound's healing modifier, and a bad roll can infect it."""

from collections.abc import Sequence

from bot.rules.injury import infection, wounds
from bot.rules.model import traits
from bot.rules.model.character import Character, Due
from bot.rules.model.dice import STEP, Outcome
from bot.rules.model.events import Check, Modifier
from bot.rules.model.play import Play, band_of
from bot.rules.model.refusal import Refusal
from bot.rules.model.system_contract import Day, Profile
from bot.rules.model.tables import TREATMENT, Cell, Column
from bot.rules.model.wound import Wound
from bot.rules.systems.ford import day_of_roll, recover
from bot.rules.systems.separate_wounds import SeparateWounds
from bot.text import Phrase, term

_ROWS = {(row.kind, row.band): name for name, row in TREATMENT.items()}
_SUCCESSES = ("success", "critical success")
_TREATED: dict[Outcome | None, Phrase] = {
    None: term("outcome", "untreated"),
    **{outcome: Phrase("roll-in-treatment", outcome=term("outcome", outcome)) for outcome in STEP},
}


def cell(play: Play, row: str, column: Column) -> Cell:
    return play.campaign.house_cells.get(row, {}).get(column) or TREATMENT[row].cells[column]


def must_have_rows(play: Play) -> None:
    """The table's rows go by bands, and mean nothing in a campaign that has none."""
    if not play.healing.course.banded:
        raise Refusal("treatment-no-table")


def _column(outcome: Outcome | None) -> Column:
    return "untreated" if outcome is None or outcome == "failure" else outcome


def _superficial(play: Play, patient: Character, wound: Wound) -> bool:
    return play.size(patient, wound.peak) <= 1


def _row(play: Play, patient: Character, wound: Wound) -> str | None:
    kind = wound.kind
    return _ROWS.get((kind, band_of(play.size(patient, wound.peak)))) if kind else None


class PlainTreatment:
    """First aid at plain skill, which restores no points."""

    restores = False
    always_simple = False

    def modifiers(self, play: Play, patient: Character, wound: Wound) -> list[Modifier]:
        return []

    def mend(self, play: Play, patient: Character, treated: Sequence[Wound], check: Check) -> None:
        """The treatment table has the whole effect."""


class HealingRates(SeparateWounds):
    festers = True

    def remarks(self, play: Play) -> list[Phrase]:
        table = Phrase("system-table-reconstructed")
        if play.settings.infection != "written" or play.settings.antibiotics:
            return [table]
        return [Phrase("system-deadly"), table]

    def profile(self, play: Play, patient: Character, wound: Wound) -> Profile:
        row = _row(play, patient, wound)
        sources = []
        if row:
            sources.append(Modifier(_TREATED[wound.treatment], cell(play, row, _column(wound.treatment)).modifier))
        if wound.drift:
            sources.append(Modifier(Phrase("roll-course-since"), wound.drift))
        treatable = wound.treat_again or (wound.treatment is None and not wound.healing)
        gangrene = wound.infection == "infected" and sum(each.value for each in sources) <= infection.GANGRENE
        return Profile(
            name=row or ("Superficial" if _superficial(play, patient, wound) else None),
            needs=TREATMENT[row].needs if row and treatable and not wound.infection else None,
            open=bool(row) and wound.treatment not in _SUCCESSES and wound.cautery not in _SUCCESSES,
            sources=tuple(sources),
            infection="gangrene" if gangrene else wound.infection or "none",
        )

    def treat(self, play: Play, patient: Character, wound: Wound, outcome: Outcome) -> None:
        wound.treatment = outcome
        wound.treat_again = False
        if (row := _row(play, patient, wound)) and not patient.dead:
            words = Phrase("treatment-row", row=term("wound", row), outcome=term("outcome", outcome))
            play.notice("treated", patient, wound, amount=play.profile(patient, wound).modifier, words=words)
            _add_complications(play, patient, wound, cell(play, row, _column(outcome)))

    def rest(self, play: Play, patient: Character, wound: Wound, day: Day) -> None:
        if _superficial(play, patient, wound) and not traits.has(patient.sheet, "no recovery"):
            wounds.restore(play, patient, wound, wound.points, Phrase("time-day-of-rest"))
            return
        if step := self._roll(play, patient, wound, day.surroundings):
            recover(play, patient, [wound], step)

    def travel(self, play: Play, patient: Character, wound: Wound, day: Day) -> None:
        if not _superficial(play, patient, wound):
            self._roll(play, patient, wound, day.surroundings, "travel")

    def _roll(self, play: Play, patient: Character, wound: Wound, surroundings: int, purpose: str = "recovery") -> int:
        """The day's healing roll, and what a failure does. Says how much a success would take off."""
        if not day_of_roll(patient, [wound], play.settings.recovery_every):
            return 0
        first = not wound.healing
        profile = play.profile(patient, wound)
        if first and wound.treatment is None and (row := _row(play, patient, wound)):
            _add_complications(play, patient, wound, cell(play, row, "untreated"))
        wound.healing = True
        wound.treat_again = False
        modifiers = [
            Modifier(Phrase("roll-healing-modifier"), profile.modifier),
            Modifier(Phrase("roll-surroundings"), surroundings),
        ]
        check = play.roll_ht("recovery", patient, modifiers, wound)
        check.purpose = purpose  # traits count as on any healing roll
        outcome = check.outcome
        if outcome in _SUCCESSES:
            return STEP[outcome]
        if outcome == "critical failure":
            infection.move_modifier(play, patient, wound, -1, Phrase("time-complications"))
        if _festers(play, patient, wound, profile.open, first, outcome):
            infection.catch(play, patient, wound)
        return 0


def _add_complications(play: Play, patient: Character, wound: Wound, result: Cell) -> None:
    if result.lasting:
        patient.due.append(Due("lasting", play.now, wound=wound.number, place=wound.place))
    if result.bleeds and not traits.has(patient.sheet, "no blood"):
        wound.treat_again = True
        wounds.start_bleeding(play, patient, wound, result.bleeds)


def _festers(play: Play, patient: Character, wound: Wound, open: bool, first: bool, outcome: Outcome) -> bool:
    """Whether a failed healing roll infects. Carmer, "Healing Rolls"."""
    kind = wound.kind
    setting = play.settings.infection
    if kind is None or setting == "off" or wound.cautery in _SUCCESSES or traits.has(patient.sheet, "no infection"):
        return False
    if setting == "open" and (not open or kind == "blunt"):
        return False
    large = play.size(patient, wound.points) >= 4
    pierced = kind in ("cut", "stab")
    if outcome == "failure":
        return first and large and (open or pierced)
    return first or pierced or (kind == "burn" and open and large)
