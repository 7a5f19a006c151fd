"""GCS JSON 1, which stores only what was bought. Old GCS XML is read as this too."""

from collections import Counter
from collections.abc import Callable
from typing import get_args

from bot.rules.model.body.bodies import Body
from bot.rules.model.body.parts import SMALL_ROLES
from bot.rules.model.body.plans import plan
from bot.rules.model.dr import PlaceDr
from bot.rules.model.sheet import MAX_SKILLS, MAX_SPELLS, SpellName
from bot.sheets import ablation, carried_weight, gcs_rows, gcs_weapons, names
from bot.sheets.anatomy import Anatomy
from bot.sheets.armour import FileArmour
from bot.sheets.draft import Draft
from bot.sheets.gcs_rows import Bonus
from bot.sheets.locations import read_name
from bot.sheets.skills import Learned
from bot.sheets.stock_bodies import plan_called
from bot.sheets.values import FileRow, number, row, text, whole
from bot.text import Phrase, term

# The level that one point buys, relative to the attribute.
_DIFFICULTY = {"e": 0, "a": -1, "h": -2, "vh": -3}
_STORED = {
    "hp": "HP_adj",
    "fp": "FP_adj",
    "will": "will_adj",
    "per": "per_adj",
    "speed": "speed_adj",
    "move": "move_adj",
}
_MOST_COLLEGES = 4
_MOST_SPELLS = MAX_SPELLS + len(get_args(SpellName))
_MOST_BONUSES = 200  # each is tried on every skill


def read(document: FileRow, label: str = "GCS 1") -> Draft:
    profile = row(document.get("profile"))
    bonuses = gcs_rows.bonuses(document)
    body_type = text(profile.get("body_type")).replace("_", " ")

    def score(attribute: str, base: int | None, offset: object = 0) -> int | None:
        return None if base is None else base + (whole(offset) or 0) + gcs_rows.attribute_bonus(bonuses, attribute)

    scores = {key: score(key, whole(document.get(key.upper()))) for key in ("st", "dx", "iq", "ht")}
    scores["will"] = score("will", _base("will", document, scores["iq"]), document.get("will_adj"))
    scores["per"] = score("perception", _base("per", document, scores["iq"]), document.get("per_adj"))
    scores["perception"] = scores["per"]
    draft = Draft(
        format=label,
        name=text(profile.get("name")),
        st=scores["st"],
        dx=scores["dx"],
        iq=scores["iq"],
        ht=scores["ht"],
        hp=score("hp", scores["st"], document.get("HP_adj")),
        fp=score("fp", scores["ht"], document.get("FP_adj")),
        will=scores["will"],
        per=scores["per"],
        current_hp=whole(document.get("current_hp")),
        usual_damage_table=gcs_rows.uses_usual_damage_table(document),
        anatomy=Anatomy(body_type),
        armour=_armour(bonuses, plan_called(body_type) or plan()),
        traits=gcs_rows.traits(document),
    )
    draft.armour.ablative = ablation.in_gcs(document)
    if draft.st is not None:
        draft.striking_st = draft.st + gcs_rows.attribute_bonus(bonuses, "st", "striking")
    if draft.hp is not None and (injury := whole(document.get("hp_damage"))):
        draft.current_hp = draft.hp - injury
    draft.sm = gcs_rows.size(draft.whole("sm", profile.get("SM")), bonuses)
    _movement(draft, document, bonuses)
    draft.skills = _learned(
        document.get("skills"), scores, _of_type(bonuses, "skill_bonus"), names.skill, 2 * MAX_SKILLS
    )
    draft.spells = _learned(document.get("spells"), scores, _of_type(bonuses, "spell_bonus"), names.spell, _MOST_SPELLS)
    draft.weapons = gcs_weapons.modes(document, draft.skills, scores, bonuses)
    for key, stored in _STORED.items():
        draft.exact(key, document.get(stored))  # which tells of an offset that was no number
    rated = [names.skill(skill.name) for skill in draft.skills if skill.level]
    draft.estimated += [term("skill", name) if name else Phrase("sheet-other-skills") for name in rated]
    if draft.weapons:
        draft.estimated.append(Phrase("sheet-weapons"))
    cast = [names.spell(spell.name) for spell in draft.spells if spell.level]
    draft.estimated += [term("spell", name) if name else Phrase("sheet-other-spells") for name in cast]
    if any(feature.get("type") == "dr_bonus" for feature, _ in bonuses):
        draft.estimated.append(term("score", "DR"))
    return draft


def _base(score: str, document: FileRow, iq: int | None) -> int | None:
    """An optional rule frees Will and Per from IQ."""
    settings = row(document.get("settings"))
    return 10 if settings.get("base_will_and_per_on_10") or settings.get(f"base_{score}_on_10") else iq


def _armour(bonuses: list[Bonus], body: Body) -> FileArmour:
    worn: Counter[str] = Counter()
    for feature, amount in bonuses:
        if feature.get("type") == "dr_bonus":
            worn[read_name(text(feature.get("location"))).kind] += int(amount)
    armour = FileArmour()
    for part in body.parts:
        if part.role in SMALL_ROLES:  # GCS has no such places
            continue
        # The groin is armoured apart from the torso, and the vitals are not.
        kinds = {part.kind} if part.role == "groin" else {part.kind, part.armoured_as or part.kind}
        everywhere = worn["full body"] + (0 if part.role == "eye" else worn["full body except eyes"])
        armour.cover_places([part.name], PlaceDr(sum(worn[kind] for kind in kinds) + everywhere + part.own_dr))
    return armour


def _movement(draft: Draft, document: FileRow, bonuses: list[Bonus]) -> None:
    """A figure that is just what DX and HT give is left to follow them."""
    if draft.dx is None or draft.ht is None:
        return
    faster = (number(document.get("speed_adj")) or 0) + gcs_rows.exact_bonus(bonuses, "speed")
    speed = (draft.dx + draft.ht) / 4 + faster
    lift = carried_weight.basic_lift((draft.st or 0) + gcs_rows.attribute_bonus(bonuses, "st", "lifting"))
    encumbrance = carried_weight.encumbrance(document.get("equipment"), lift)
    basic_move = int(speed) + (whole(document.get("move_adj")) or 0) + gcs_rows.attribute_bonus(bonuses, "move")
    move = carried_weight.move_under(encumbrance, basic_move)
    nimbler = gcs_rows.attribute_bonus(bonuses, "dodge") - encumbrance
    if faster:
        draft.speed = speed
    if move != int(speed):
        draft.move = move
        draft.estimated.append(term("score", "Move"))
    if nimbler:
        draft.dodge = max(int(speed) + 3 + nimbler, 1)
        draft.estimated.append(term("score", "Dodge"))


def _of_type(bonuses: list[Bonus], kind: str) -> list[Bonus]:
    return [(feature, amount) for feature, amount in bonuses if feature.get("type") == kind][:_MOST_BONUSES]


def _level(item: FileRow, scores: dict[str, int | None], bonuses: list[Bonus]) -> int | None:
    """From points and bonuses. A level bought up from another skill's default comes out too low."""
    bought = _bought(item, scores)
    if bought is None:
        return None
    return max(0, bought + int(sum(amount for feature, amount in bonuses if _applies(feature, item))))


def _learned(
    listing: object, scores: dict[str, int | None], bonuses: list[Bonus], heals: Callable[[str], object], most: int
) -> list[Learned]:
    """Those that heal come first, so that only those for which a sheet has no room go without their bonuses."""
    items = sorted(gcs_rows.leaves(listing), key=lambda item: not heals(text(item.get("name"))))
    return [
        Learned(
            gcs_rows.filled(item, "name"),
            _level(item, scores, bonuses if index < most else []),
            text(item.get("difficulty")),
            gcs_rows.filled(item, "specialization"),
        )
        for index, item in enumerate(items)
    ]


def _bought(item: FileRow, scores: dict[str, int | None]) -> int | None:
    stated = text(item.get("difficulty")).casefold() or ("iq/vh" if item.get("very_hard") else "iq/h")
    attribute, _, difficulty = stated.partition("/")
    base = scores.get(attribute)
    points = whole(item.get("points", 1)) or 0  # GCS leaves out a single point
    if base is None or difficulty not in _DIFFICULTY or points < 1:
        return None
    return base + _DIFFICULTY[difficulty] + (1 + points // 4 if points >= 4 else points // 2)


def _applies(feature: FileRow, item: FileRow) -> bool:
    if feature.get("type") == "skill_bonus":
        return (
            feature.get("selection_type") in (None, "skills_with_name")
            and "name" in feature
            and _meets(feature["name"], item.get("name"))
            and _meets(feature.get("specialization"), item.get("specialization"))
        )
    match = text(feature.get("match"))
    subject = {"college_name": "college", "power_source_name": "power_source", "spell_name": "name"}.get(match)
    if subject is None:
        return match == "all_colleges"
    colleges = item.get("colleges") if subject == "college" else None
    values = colleges[:_MOST_COLLEGES] if isinstance(colleges, list) else [item.get(subject)]
    return any(_meets(feature.get("name"), value) for value in values)


def _meets(criterion: object, value: object) -> bool:
    wanted = text(row(criterion).get("qualifier")).casefold()
    found = text(value).casefold()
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
