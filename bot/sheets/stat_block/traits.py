"""A block's traits: those that are played, the DR that they give, and the body."""

import re

from bot.rules.model.body.plans import HUMANOID, PLAN_NAMES
from bot.rules.model.tables import TRAITS
from bot.rules.model.traits import english_traits, kept_source
from bot.sheets import names
from bot.sheets.stat_block.words import any_of, folded, says, word
from bot.sheets.stock_bodies import plan_called
from bot.text.meanings import any_word

_NO_NEWS = {
    "injury", "tolerance", "damage", "resistance", "resistant", "vulnerability", "against", "contra", "only", "limited",
    "level", "total", "flexible",
}  # fmt: skip
_FIRE = {"heat", "fire", "and", "or"}
_LEGS = ("quadruped", "hexapod", "arachnoid")
# Books of monsters give the rate in place of its name.
_RATES = {"10 hp/second": "Extreme", "1 hp/second": "Very Fast", "1 hp/minute": "Fast", "1 hp/hour": "Regular"}
_RATE = re.compile(r"(?i)\b(10?) hp(?:/| per | a )(second|minute|hour)")


def read_trait(item: str) -> names.Trait:
    """Damage Resistance has its figure in `general_dr`."""
    dr = any_of("score", "dr")
    found = re.match(rf"(?:{dr} ?){{1,2}}:? ?([0-9]{{1,4}})(?![0-9/*])", folded(item))
    if found is None:
        return names.Trait(_RATE.sub(lambda rate: _RATES.get(f"{rate[1]} hp/{rate[2].lower()}", rate[0]), item))
    options = item[found.end() :]
    against = rf"(?<!not )(?<!nao )\b(?:{any_word('against')}\b\.?|limited\b[,:]?|limitad[ao]\b[,:]?)([^;,()]+)"
    limit = re.search(against, folded(options)) or re.search(r"([^;,()]+) only\b", folded(options))
    source = re.sub(word("only"), "", limit[1]).strip() if limit else ""
    return names.Trait("Damage Resistance", None, options, limit=kept_source(source), general_dr=int(found[1]))


def is_played(trait: names.Trait) -> bool:
    """DR against several sources is played against the damage types among them, and so is listed too."""
    if re.search(r"[/,]| (?:and|or) ", trait.limit) and not set(re.findall(r"\w+", trait.limit)) <= _FIRE:
        return False
    english = trait.in_english()
    known = names.is_plain_dr(english) or english.name.casefold().startswith("vulnerability")
    return known or bool(names.traits([english], []))


def says_more(trait: names.Trait) -> bool:
    """Whether a played trait has other words too, such as a limitation. It is played as if it had not."""
    english = trait.in_english()
    played = [*names.traits([english], []), *names.vulnerabilities([english], []), english.limit]
    spelled = [spelling for name in played if name in TRAITS for spelling in TRAITS[name].also]
    known = _NO_NEWS | {each.rstrip("s") for each in _words(" ".join([*played, *spelled]))}
    said = _words(kept_source(f"{english.name} {english.options}"))
    return any(each.rstrip("s") not in known for each in said)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{3,}", folded(text))


def names_a_body(item: str) -> bool:
    return plan_called(item.partition("(")[0]) is not None


def body_given(items: list[str]) -> str:
    """The plan that the traits name, or that their legs and wings make."""
    named = next(filter(None, (plan_called(item.partition("(")[0]) for item in items)), None)
    said = "; ".join(items)
    legs = next((plan for plan in _LEGS if says(said, plan) and says(said, "horizontal")), HUMANOID)
    plan = named.name if named else legs
    winged = f"winged {plan}"
    if not says(english_traits(said), "winged") or winged not in PLAN_NAMES:
        return plan
    return "avian" if plan == HUMANOID and says(said, "horizontal") else winged


def striking_bonus(items: list[str]) -> int:
    """Striking ST that is for one attack alone is in that attack's dice already."""
    return sum(int(found[1]) for item in items if (found := re.fullmatch(r"(?i)striking st \+?([0-9]{1,3})", item)))
