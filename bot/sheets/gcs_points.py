"""GCS JSON 1, which stores only what was bought. Old GCS XML is read as this too."""

from collections import Counter
from collections.abc import Callable

from bot.rules.model import body
from bot.rules.model.sheet import SKULL_BONE
from bot.sheets import gcs_rows, names
from bot.sheets.armour import Armour, Protection, place_named
from bot.sheets.draft import Draft, Levels
from bot.sheets.gcs_rows import Bonus
from bot.sheets.values import Row, row, text, whole
from bot.text import term

# The level that one point buys, relative to the attribute.
_DIFFICULTY = {"e": 0, "a": -1, "h": -2, "vh": -3}
_LOCATIONS = ("torso", "vitals", "groin", "neck", "skull", "face", "eye", "arm", "hand", "leg", "foot")


def read(document: Row, label: str = "GCS 1") -> Draft:
    profile = row(document.get("profile"))
    bonuses = gcs_rows.bonuses(document)

    def score(attribute: str, base: int | None, offset: object = 0) -> int | None:
        return None if base is None else base + (whole(offset) or 0) + gcs_rows.attribute_bonus(bonuses, attribute)

    scores = {key: score(key, whole(document.get(key.upper()))) for key in ("st", "dx", "iq", "ht")}
    draft = Draft(
        format=label,
        name=text(profile.get("name")),
        st=scores["st"],
        iq=scores["iq"],
        ht=scores["ht"],
        hp=score("hp", scores["st"], document.get("HP_adj")),
        fp=score("fp", scores["ht"], document.get("FP_adj")),
        current_hp=whole(document.get("current_hp")),
        usual_damage_table=gcs_rows.uses_usual_damage_table(document),
        body_plan=text(profile.get("body_type")).replace("_", " "),
        armour=_armour(bonuses),
        traits=gcs_rows.traits(document),
    )
    if draft.st is not None:
        draft.striking_st = draft.st + gcs_rows.attribute_bonus(bonuses, "st", "striking")
    if draft.hp is not None and (injury := whole(document.get("hp_damage"))):
        draft.current_hp = draft.hp - injury
    draft.skills = _levels(document.get("skills"), names.skill, "skill_bonus", scores, bonuses)
    draft.spells = _levels(document.get("spells"), names.spell, "spell_bonus", scores, bonuses)
    draft.estimated += [term("skill", name) for name, level in draft.skills if level]
    draft.estimated += [term("spell", name) for name, level in draft.spells if level]
    if any(feature.get("type") == "dr_bonus" for feature, _ in bonuses):
        draft.estimated.append(term("score", "DR"))
    return draft


def _armour(bonuses: list[Bonus]) -> Armour:
    worn: Counter[str | None] = Counter()
    for feature, amount in bonuses:
        if feature.get("type") == "dr_bonus":
            location = text(feature.get("location")).casefold().replace("_", " ")
            worn[place_named(location) or location] += int(amount)
    worn["vitals"] += worn[body.TORSO]
    worn["skull"] += SKULL_BONE
    armour = Armour()
    for place in _LOCATIONS:
        everywhere = worn["full body"] + (0 if place == "eye" else worn["full body except eyes"])
        armour.cover(place, Protection(worn[place] + everywhere))
    return armour


def _levels(
    listing: object,
    recognise: Callable[[str], str | None],
    bonus_type: str,
    scores: dict[str, int | None],
    bonuses: list[Bonus],
) -> Levels:
    """Levels from points and bonuses. A level bought up from another skill's default comes out too low."""
    best: dict[str, tuple[int, Row]] = {}
    others: Levels = []
    for item in gcs_rows.leaves(listing):
        spelling = text(item.get("name"))
        name, level = recognise(spelling), _bought(item, scores)
        if name is None or level is None:
            others.append((spelling, None))
        elif name not in best or level > best[name][0]:
            best[name] = level, item
    relevant = [(feature, amount) for feature, amount in bonuses if feature.get("type") == bonus_type]
    return others + [
        (name, max(0, level + int(sum(amount for feature, amount in relevant if _applies(feature, item)))))
        for name, (level, item) in best.items()
    ]


def _bought(item: Row, scores: dict[str, int | None]) -> int | None:
    stated = text(item.get("difficulty")).casefold() or ("iq/vh" if item.get("very_hard") else "iq/h")
    attribute, _, difficulty = stated.partition("/")
    base, points = scores.get(attribute), whole(item.get("points")) or 0
    if base is None or difficulty not in _DIFFICULTY or points < 1:
        return None
    return base + _DIFFICULTY[difficulty] + (1 + points // 4 if points >= 4 else points // 2)


def _applies(feature: Row, item: Row) -> bool:
    if feature.get("type") == "skill_bonus":
        return (
            feature.get("selection_type") in (None, "skills_with_name")
            and "name" in feature
            and _meets(feature["name"], item.get("name"))
            and _meets(feature.get("specialization"), item.get("specialization"))
        )
    match = text(feature.get("match"))
    subject = {"college_name": "college", "power_source_name": "power_source", "spell_name": "name"}.get(match)
    return _meets(feature.get("name"), item.get(subject)) if subject else match == "all_colleges"


def _meets(criterion: object, value: object) -> bool:
    wanted, found = text(row(criterion).get("qualifier")).casefold(), text(value).casefold()
    return {
        "": True,
        "any": True,
        "is anything": True,
        "is": found == wanted,
        "is not": found != wanted,
        "contains": wanted in found,
        "does not contain": wanted not in found,
        "starts with": found.startswith(wanted),
        "ends with": found.endswith(wanted),
    }.get(text(row(criterion).get("compare")).casefold().replace("_", " "), False)
