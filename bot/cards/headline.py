"""The result of an action in a few words, and the colour that goes with it."""

from bot.cards import card
from bot.cards.lines import Narrator
from bot.cards.text import at, counted, duration, escape, number
from bot.rules.model.events import Check, Edit, Event, ModifierChange, Notice, Standing, WardState, What, WoundChange
from bot.rules.model.refusal import listed
from bot.state.journal import Verb

TOPICS: dict[Verb, str] = {
    "wound": "Wound", "fall": "Fall", "bandage": "Bandage", "firstaid": "First aid", "surgery": "Surgery",
    "care": "Doctor's care", "cast": "Spell", "psi": "Psionic healing", "time": "Time", "rest": "Rest",
    "roll": "Rolls", "heal": "Recovery", "fight": "End of the fight", "announce": "The GM's word",
    "overrule": "The GM's word", "adjust": "The GM's correction", "character": "Character", "import": "Character",
    "setup": "Settings", "table": "Treatment table", "campaign": "Campaign", "ward": "Ward", "undo": "Undo",
    "privacy": "Privacy", "aside": "Campaign",
}  # fmt: skip
# The gravest first.
_NEWS: dict[What, str] = {
    "dead": "dead",
    "revived": "alive again",
    "amputated": "{place} amputated",
    "severed": "{place} severed",
    "gangrene": "gangrene",
    "awaits": "wound #{wound} awaits the GM",
    "announced": "the wound is infected",
    "infected": "wound #{wound} is infected",
    "overruled": "may go on healing",
    "cured": "infection beaten",
    "stable": "out of mortal danger",
    "mortal": "mortally wounded",
    "fading": "sinking",
    "woke": "awake",
    "unconscious": "unconscious",
    "crippled": "{place} crippled",
    "stunned": "stunned",
    "lasting for good": "a permanent effect",
    "lasting for a time": "a lasting effect",
    "lasting worded": "a lasting effect",
    "care": "under a doctor's care",
    "no care": "discharged",
}
_CORRECTIONS: dict[What, str] = {
    "struck out": "wound #{wound} struck out",
    "moved": "wound #{wound} moved to {text}",
    "relocated": "wound #{wound} moved to the {place}",
}
_WHOLE_TABLE: dict[What, str] = {
    "fight over": "The fight is over",
    "campaign begun": "{text} begins",
    "campaign restored": "Campaign restored",
    "campaign deleted": "Campaign deleted",
    "erased": "Your data is erased",
}


def _names(teller: Narrator, keys: list[str]) -> str:
    names = [teller.name(key) for key in keys]
    return listed(names) if len(names) <= 2 else f"{names[0]} and {len(names) - 1} more"


def headline(teller: Narrator) -> str:
    record = teller.record
    if record.undid:
        return f"Undone: {about(Narrator(record.undid, teller.gm))}"
    notices = [event for event in record.events if isinstance(event, Notice)]
    first = notices[0] if notices else Notice(what="remark")
    if first.what == "time":
        return f"{duration(first.amount or 0)} later"
    if first.what == "rest":
        return f"{counted(first.amount or 0, 'day')} of rest"
    if first.what in _WHOLE_TABLE:
        return _WHOLE_TABLE[first.what].format(text=escape(first.text or ""))
    if record.verb in ("setup", "table"):
        changed = any(isinstance(each, Edit) for each in record.events)
        return f"{TOPICS[record.verb]} {'changed' if changed else 'as before'}"
    if wards := [event for event in record.events if isinstance(event, WardState)]:
        return f"{escape(wards[0].name)}: {_ward_news(wards[0], first.what)}"
    if record.verb in ("character", "import"):
        keys = [notice.who for notice in notices if notice.what == first.what and first.what in ("added", "removed")]
        what = first.what if keys or first.what == "chosen" else "changed"
        return f"{_names(teller, keys or list(record.cast))}: {what}"

    keys = list(dict.fromkeys(event.who for event in record.events if event.who))
    if len(keys) > 1 and record.verb in ("wound", "fall", "roll"):
        return f"{_names(teller, keys)}: {'rolls made' if record.verb == 'roll' else 'hit'}"
    # A healer's fatigue may be told first, but the patient is the subject.
    key = next((event.who for event in record.events if isinstance(event, Check)), keys[0] if keys else "")
    events = [event for event in record.events if event.who == key]
    return f"{teller.name(key)}: {', '.join(_results(teller, key, events)) or 'no change'}"


def about(teller: Narrator) -> str:
    """An action that is being taken back. An announcement's news is a secret again, and is not repeated."""
    if teller.record.verb == "announce":
        return f"the GM's word on {_names(teller, list(teller.record.cast))}"
    return f"{TOPICS[teller.record.verb].lower()} ({headline(teller)})"


def _ward_news(ward: WardState, what: What) -> str:
    if what in ("ward opened", "ward closed"):
        return what.removeprefix("ward ")
    return f"{number(sum(ward.deaths[-1:]))} die in cycle {len(ward.deaths)}"


def _results(teller: Narrator, key: str, events: list[Event]) -> list[str]:
    verb, screened, unit = teller.record.verb, teller.screened(key), teller.member(key).unit
    changes = [event for event in events if isinstance(event, WoundChange)]
    notices = {event.what: event for event in events if isinstance(event, Notice)}
    checks = [event for event in events if isinstance(event, Check)]
    skilled = [check for check in checks if not check.own_health and not check.day]
    net = sum(change.after - change.before for change in changes)
    results: list[str] = []
    if len(skilled) == 1:
        results.append(skilled[0].outcome)
    elif skilled and not screened:
        results.append(f"{sum(check.succeeded for check in skilled)} of {len(skilled)} succeed")
    elif verb == "bandage":
        results.append("bandaged")

    for what, words in _CORRECTIONS.items():
        if notice := notices.get(what):
            results.append(words.format(wound=notice.wound, text=escape(notice.text or ""), place=notice.place))

    if screened:
        if verb == "wound":
            results.append(f"hit {at(escape(changes[0].place))}" if changes else "no injury")
        return results + [event.word for event in events if isinstance(event, Standing)]
    if verb == "wound" and changes:
        results.append(f"{escape(changes[0].label)} {at(escape(changes[0].place))}, {number(net)} {unit}")
    elif verb in ("wound", "fall"):
        results.append(f"{number(net)} {unit} in {counted(len(changes), 'wound')}" if changes else "no injury")
    elif net:
        results.append(f"{number(abs(net))} {unit} {'worse' if net > 0 else 'better'}")
    if "days rolled" in notices and verb in ("heal", "roll"):
        results.insert(0, counted(notices["days rolled"].amount or 0, "day"))
    news = next((what for what in _NEWS if what in notices), None)
    if news:
        results.append(_NEWS[news].format(place=escape(notices[news].place or ""), wound=notices[news].wound))
    elif fever := [
        each for each in events if isinstance(each, ModifierChange) and each.cause in ("infection", "cautery")
    ]:
        results.append(f"wound #{fever[-1].wound} {'rallies' if fever[-1].after > fever[-1].before else 'worsens'}")
    elif verb == "roll" and not results:
        results.append("holds on" if all(check.succeeded for check in checks) else "shaken")
    return results or ["adjusted"] * (verb == "adjust")


def colour(teller: Narrator) -> int:
    seen = [event for event in teller.record.events if not teller.screened(event.who)]
    whats = {event.what for event in seen if isinstance(event, Notice)}
    net = sum(event.after - event.before for event in seen if isinstance(event, WoundChange))
    if "dead" in whats:
        return card.GRAVE
    if "awaits" in whats:
        return card.WARNING
    fever = any(isinstance(event, Check) and event.purpose == "infection" for event in seen)
    if whats & {"infected", "announced"} or (fever and "cured" not in whats):
        return card.SICKLY
    if net > 0 or teller.record.verb in ("wound", "fall") or whats & {"stunned", "unconscious", "mortal", "amputated"}:
        return card.BLOOD
    return card.MENDING if net < 0 or whats & {"cured", "stable", "bandaged"} else card.PARCHMENT
