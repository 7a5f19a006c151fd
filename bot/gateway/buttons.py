"""What each button does. Its id is `sb:verb:campaign:arguments!stamp`, and holds all that a press needs.

Posted buttons outlive releases: a verb may be added here, but never removed or given other arguments.
"""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, get_args

from bot.cards.card import Card
from bot.cards.help import help_page
from bot.engine.action import Action, Triage
from bot.engine.actions.adjust import AdjustAction
from bot.engine.actions.afflict import AfflictAnnounceAction, AfflictStartAction, DouseAction
from bot.engine.actions.attack_panel import (
    AttackAgainAction,
    PanelActAction,
    PanelAttackAction,
    PanelHitAction,
    PlanAction,
    PlanBlastAction,
)
from bot.engine.actions.bandage import BandageAction
from bot.engine.actions.campaign import CampaignSetupAction
from bot.engine.actions.care import CareAction
from bot.engine.actions.character_edit import CharacterEditAction, CharacterUseAction
from bot.engine.actions.character_equip import CharacterEquipAction
from bot.engine.actions.character_remove import CharacterRemoveAction
from bot.engine.actions.defend import DefenceOption, DefendAction
from bot.engine.actions.fatigue import FightFatigueAction
from bot.engine.actions.fight import (
    DoNothingAction,
    FightEndAction,
    FightJoinAction,
    FightLeaveAction,
    FightNextAction,
    ReinforceAction,
    StandUpAction,
)
from bot.engine.actions.fight_act import Act
from bot.engine.actions.firstaid import FirstAidAction, TreatAdvisedAction
from bot.engine.actions.heal import HealAction
from bot.engine.actions.hit import PickedHitAction
from bot.engine.actions.infection import MAX_ANNOUNCEMENT, InfectionAnnounceAction, OverruleWaitingAction
from bot.engine.actions.rest import RestAction
from bot.engine.actions.roll import RollAction, RollForEveryoneAction, StayConsciousAction
from bot.engine.actions.roll_for_me import RollForMeAction
from bot.engine.actions.self_hit import SelfHitAction
from bot.engine.actions.stray_blast import PlanStrayBlastAction, StrayBlastAction
from bot.engine.actions.surgery import Procedure, SurgeryAction
from bot.engine.actions.time import WaitAction
from bot.engine.actions.undo import UndoAction
from bot.engine.context import Context
from bot.gateway import imports, pages, setup, status_forms
from bot.gateway.forms import Box, Form
from bot.rules.model.bounds import MAX_NOTE
from bot.rules.settings import PRESETS
from bot.rules.systems.registry import DAMAGE_MODELS
from bot.text import LANGUAGES, Phrase, keyed
from bot.views import stamps
from bot.views.help import reader

View = Callable[[Context], Awaitable[Card]]


@dataclass(frozen=True, slots=True)
class Look:
    """Show a card. Turning a page is private, so that nobody's reading changes what others see."""

    view: View
    turns_page: bool = False
    panel: bool = False  # what is done from it lands in the turn card that opened it


@dataclass(frozen=True, slots=True)
class Pick:
    """Keep a choice, and show the panel that it was made on."""

    action: Action
    then: Look


@dataclass(frozen=True, slots=True)
class Answer:
    key: str
    yes: bool
    alternative: bool = False


Press = Action | Look | Pick | Answer | Form


def _look(view: Callable[..., Awaitable[Card]], *, turns_page: bool = False) -> Callable[..., Look]:
    return lambda *args: Look(lambda ctx: view(ctx, *args), turns_page)


def _panel(view: Callable[..., Awaitable[Card]]) -> Callable[..., Look]:
    return lambda *args: Look(lambda ctx: view(ctx, *args), turns_page=True, panel=True)


def _pick(who: int | None, choice: str, value: str, page: int) -> Pick:
    return Pick(PlanAction(who=who, choice=choice, value=value), _panel(pages.attack_panel)(who, page))


def _near(who: int | None, yards: int, ticked: int) -> Pick:
    return Pick(PlanBlastAction(who=who, yards=yards, ticked=ticked), _panel(pages.blast_panel)(who, yards))


def _caught(who: str, yards: int, ticked: int) -> Pick:
    return Pick(PlanStrayBlastAction(attacker=who, yards=yards, ticked=ticked), _panel(pages.stray_blast)(who, yards))


def _one_of(words: Iterable[str], word: str) -> Any:
    """Any other makes it a button that this version does not know."""
    return {each: each for each in words}[word]


def _defend(who: str, number: int, kind: str, retreat: int) -> DefendAction:
    return DefendAction(
        character=who, number=number, defence=_one_of(get_args(DefenceOption), kind), retreat=bool(retreat)
    )


def _surgery(procedure: Procedure) -> Callable[..., SurgeryAction]:
    return lambda patient, wound, medic, skill: SurgeryAction(
        procedure=procedure, patient=patient, wound=wound, medic=medic, skill=skill
    )


async def _help(ctx: Context, *topic: str) -> Card:
    return help_page(reader(ctx), *topic)


async def _sort(ctx: Context, patient: str, medic: str) -> Card:
    return await pages.triage(ctx, Triage(patient, medic, None, None, None))


async def _triage(ctx: Context, *args: Any) -> Card:
    return await pages.triage(ctx, Triage(*args[:-1]), args[-1])


def _prompt(topic: str, most: int, action: Callable[[str], Action]) -> Form:
    """Ask a GM for one piece of text."""
    label = Phrase(keyed("answer-form-label", topic))
    example = Phrase(keyed("answer-form-example", topic))
    box = Box("text", label, most, example, paragraph=True)
    return Form(Phrase(keyed("answer-form-title", topic)), (box,), lambda typed: action(typed["text"]))


def _reveal(who: str) -> Form:
    return _prompt("reveal", MAX_ANNOUNCEMENT, lambda text: AfflictAnnounceAction(target=who, text=text))


def _speak(who: str) -> Form:
    return _prompt("announce", MAX_ANNOUNCEMENT, lambda text: InfectionAnnounceAction(character=who, text=text))


def _word(who: str, wound: int) -> Form:
    return _prompt("lasting", MAX_NOTE, lambda text: AdjustAction(character=who, wound=wound, lasting=text))


# Each verb's arguments (`s` text, `n` a number; either may be empty), and what it makes of them.
VERBS: dict[str, tuple[str, Callable[..., Press]]] = {
    "roll": ("s", lambda who: RollAction(character=who)),
    "conscious": ("s", lambda who: StayConsciousAction(character=who)),
    "heal": ("s", lambda who: HealAction(character=who)),
    "auto": ("sn", lambda who, on: RollForMeAction(character=who, auto=bool(on))),
    "mend": ("s", lambda who: CharacterEquipAction(name=who, mend=True)),
    "everyone": ("", RollForEveryoneAction),
    "due": ("", lambda: RollForEveryoneAction(recovery=False)),
    "peace": ("", FightEndAction),
    "next": ("", FightNextAction),
    "idle": ("s", lambda who: DoNothingAction(character=who)),
    "stand": ("s", lambda who: StandUpAction(character=who)),
    "panel": ("nn", _panel(pages.attack_panel)),
    "pick": ("nssn", _pick),
    "blast": ("nn", _panel(pages.blast_panel)),
    "near": ("nnn", _near),
    "attack": ("ns", lambda who, fingerprint: PanelAttackAction(who=who, fingerprint=fingerprint)),
    "again": ("s", lambda fingerprint: AttackAgainAction(fingerprint=fingerprint)),
    "deal": ("ns", lambda who, fingerprint: PanelHitAction(who=who, fingerprint=fingerprint)),
    "act": ("ns", lambda who, manoeuvre: PanelActAction(who=who, manoeuvre=_one_of(get_args(Act), manoeuvre))),
    "stray": ("sn", _panel(pages.stray_blast)),
    "caught": ("snn", _caught),
    "explode": ("s", lambda who: StrayBlastAction(attacker=who)),
    "chances": ("n", _look(pages.odds_of_attack)),
    "fumble": ("ssn", lambda who, weapon, half: SelfHitAction(character=who, weapon=weapon, half=bool(half))),
    "defend": ("snsn", _defend),
    "sums": ("sn", _look(pages.sums, turns_page=True)),
    "arm": ("s", _panel(pages.hit_menus)),
    "aim": ("sss", _panel(pages.hit_menus)),
    "strike": (
        "ssss",
        lambda who, weapon, target, place: PickedHitAction(attacker=who, target=target, tags=(weapon, place)),
    ),
    "order": ("n", _look(pages.fight, turns_page=True)),
    "wait": ("n", lambda seconds: WaitAction(seconds=seconds)),
    "clear": ("", lambda: CharacterRemoveAction(dead=True)),
    "lift": ("ss", lambda who, condition: AdjustAction(character=who, lift=condition)),
    "rest": ("", RestAction),
    "winded": ("", FightFatigueAction),
    "ignite": ("ss", lambda who, fire: AfflictStartAction(target=who, preset=fire)),
    "douse": ("s", lambda who: DouseAction(character=who)),
    "reveal": ("s", _reveal),
    "bandage": ("s", lambda who: BandageAction(patient=who)),
    "aid": (
        "snsnn",
        lambda who, wound, medic, skill, modifier: FirstAidAction(
            patient=who, wound=wound, medic=medic, skill=skill, modifier=modifier
        ),
    ),
    "advised": (
        "ssnnn",
        lambda who, medic, skill, modifier, minutes: TreatAdvisedAction(
            patient=who, medic=medic, skill=skill, modifier=modifier, minutes=minutes
        ),
    ),
    "treat": ("snsn", _surgery("treat")),
    "cauterize": ("snsn", _surgery("cauterize")),
    "amputate": ("snsn", _surgery("amputate")),
    "stabilize": ("snsn", _surgery("stabilize")),
    "announce": ("s", lambda who: InfectionAnnounceAction(character=who)),
    "overrule": ("s", lambda who: OverruleWaitingAction(character=who)),
    "undo": ("s", lambda key: UndoAction(only=key)),
    "confirm": ("s", lambda key: Answer(key, True)),
    "instead": ("s", lambda key: Answer(key, True, alternative=True)),
    "cancel": ("s", lambda key: Answer(key, False)),
    "speak": ("s", _speak),
    "word": ("sn", _word),
    **{verb: ("s", form) for verb, form in status_forms.FORMS.items()},
    "care": ("sn", lambda who, on: CareAction(patient=who, stop=not on)),
    "use": ("s", lambda who: CharacterUseAction(name=who)),
    "hide": ("sn", lambda who, on: CharacterEquipAction(name=who, hidden=bool(on))),
    "npc": ("s", lambda who: CharacterEditAction(name=who, npc=True)),
    "remove": ("s", lambda who: CharacterRemoveAction(name=who)),
    "revive": ("s", lambda who: AdjustAction(character=who, revive=True)),
    "reinforce": ("sn", lambda first, count: ReinforceAction(first=first, count=count)),
    "muster": ("sn", lambda who, on: FightJoinAction(who=who) if on else FightLeaveAction(who=who)),
    "sheet": ("sn", _look(pages.sheet, turns_page=True)),
    "call": ("s", _look(pages.call)),
    "review": ("s", _look(pages.review)),
    "sort": ("ss", _look(_sort)),
    "numbers": ("s", _look(pages.numbers)),
    "recall": ("s", _look(pages.recall)),
    "prognosis": ("snnn", _look(pages.prognosis)),
    "begin": ("", _look(setup.begin)),
    "compare": ("s", _look(setup.compare, turns_page=True)),
    "people": ("", _look(setup.people)),
    "language": ("s", lambda code: CampaignSetupAction(changes={"language": _one_of(LANGUAGES, code)})),
    "preset": ("s", lambda name: CampaignSetupAction(changes={}, preset=_one_of(PRESETS, name))),
    "damage": ("s", lambda model: CampaignSetupAction(changes={"damage": _one_of(DAMAGE_MODELS, model)})),
    "newcomer": ("", lambda: setup.OWN),
    "foes": ("", lambda: setup.FOES),
    "paste": ("", lambda: imports.PASTE),
    "upload": ("", lambda: imports.UPLOAD),
    "several": ("sn", imports.how_many),
    "preview": ("sn", _look(imports.preview, turns_page=True)),
    "manual": ("", _look(_help)),
    "help": ("s", _look(_help, turns_page=True)),
    "open": ("sn", _look(pages.recall, turns_page=True)),
    "history": ("snn", _look(pages.history, turns_page=True)),
    "status": ("sn", _look(pages.status, turns_page=True)),
    "party": ("n", _look(pages.party, turns_page=True)),
    "characters": ("n", _look(pages.characters, turns_page=True)),
    "infections": ("n", _look(pages.infections, turns_page=True)),
    "wards": ("n", _look(pages.wards, turns_page=True)),
    "odds": ("snnn", _look(pages.prognosis, turns_page=True)),
    "triage": ("ssnnnn", _look(_triage, turns_page=True)),
}


class Pressed(NamedTuple):
    campaign: int
    press: Press
    stamp: Callable[[Context], None] | None


def read_press(custom_id: str) -> Pressed | None:
    """None for an id that this version does not know."""
    unstamped, _, stamped = custom_id.partition("!")
    try:
        prefix, verb, campaign_id, *texts = unstamped.split(":")
        kinds, make = VERBS[verb]
        args = [(int(text) if kind == "n" else text) if text else None for kind, text in zip(kinds, texts, strict=True)]
        stamp = partial(stamps.must_hold, verb, args, stamped) if stamped else None
        return Pressed(int(campaign_id), make(*args), stamp) if prefix == "sb" else None
    except (KeyError, ValueError):
        return None
