"""GCS JSON 2 to 5, which store what GCS computed."""

from bot.rules.model.dr import PlaceDr
from bot.sheets import ablation, carried_weight, gcs_rows, gcs_weapons
from bot.sheets.anatomy import Anatomy
from bot.sheets.armour import FileArmour
from bot.sheets.draft import Draft
from bot.sheets.limits import limited
from bot.sheets.locations import TOTALS, FileLocation
from bot.sheets.skills import Learned
from bot.sheets.values import FileRow, dice, row, rows, text, whole
from bot.text import Phrase, term

NEWEST = 5
_SCORES = ("st", "dx", "iq", "ht", "hp", "fp", "will", "per")


def read(document: FileRow) -> Draft:
    version = whole(document.get("version"))
    settings = row(document.get("settings"))
    calc = row(document.get("calc"))
    body = row(settings.get("body_type") or settings.get("hit_locations"))
    attributes = {text(item.get("attr_id")).casefold(): row(item.get("calc")) for item in rows(document["attributes"])}
    bonuses = gcs_rows.bonuses(document)
    draft = Draft(
        format=f"GCS {version}" if version else "GCS",
        name=text(row(document.get("profile")).get("name")),
        current_hp=whole(attributes.get("hp", {}).get("current")),
        thrust=dice(calc.get("thrust")),
        swing=dice(calc.get("swing")),
        usual_damage_table=gcs_rows.uses_usual_damage_table(document),
        skills=_skills(document.get("skills")),
        spells=_skills(document.get("spells")),
        traits=gcs_rows.traits(document),
    )
    # GCS leaves zeroes out of its files.
    values = {key: stored.get("value", 0) for key, stored in attributes.items() if stored}
    scores = {key: draft.whole(key, values.get(key)) for key in _SCORES}
    draft.st, draft.dx, draft.iq, draft.ht, draft.hp, draft.fp, draft.will, draft.per = scores.values()
    draft.speed = draft.exact("speed", values.get("basic_speed"))
    draft.sm = gcs_rows.size(draft.whole("sm", row(document.get("profile")).get("SM")), bonuses)
    draft.weapons = gcs_weapons.modes(document, draft.skills, scores, bonuses)
    draft.anatomy = _anatomy(body, draft.armour)
    draft.armour.ablative = ablation.in_gcs(document)
    _move_and_dodge(draft, document, draft.whole("move", values.get("basic_move")))
    if draft.st is not None and not (draft.thrust and draft.swing):
        draft.striking_st = draft.st + gcs_rows.attribute_bonus(bonuses, "st", "striking")
    if not any("dr" in row(place.get("calc")) for place in rows(body.get("locations"))):
        draft.notes.append(Phrase("sheet-no-dr"))
    elif version == 2 and not calc:
        draft.notes.append(Phrase("sheet-early-gcs"))
    if version and version > NEWEST:
        draft.notes.append(Phrase("sheet-newer-gcs", version=NEWEST))
    return draft


def _move_and_dodge(draft: Draft, document: FileRow, basic_move: int | None) -> None:
    """The file has both for every level of encumbrance, and does not say which level applies."""
    calc = row(document.get("calc"))
    lift = carried_weight.pounds(calc.get("basic_lift")) or carried_weight.basic_lift(draft.st or 0)
    encumbrance = carried_weight.encumbrance(document.get("equipment"), lift)
    draft.move = _at_load(calc.get("move"), encumbrance)
    draft.dodge = _at_load(calc.get("dodge"), encumbrance)
    if draft.move is None and basic_move is not None:
        draft.move = carried_weight.move_under(encumbrance, basic_move)
    if draft.dodge is None and draft.speed is not None:
        change = gcs_rows.attribute_bonus(gcs_rows.bonuses(document), "dodge") - encumbrance
        if change:
            draft.dodge = max(int(draft.speed) + 3 + change, 1)
            draft.estimated.append(term("score", "Dodge"))


def _at_load(figures: object, encumbrance: int) -> int | None:
    return whole(figures[encumbrance]) if isinstance(figures, list) and encumbrance < len(figures) else None


def _skills(listing: object) -> list[Learned]:
    items = gcs_rows.leaves(listing)
    difficulties = {gcs_rows.filled(item, "name").casefold(): text(item.get("difficulty")) for item in items}

    def basis(item: FileRow) -> str:
        """A technique is based on whatever its skill is."""
        default = row(item.get("default"))
        if not default:
            return text(item.get("difficulty"))
        return difficulties.get(gcs_rows.filled(default, "name", item).casefold()) or text(default.get("type"))

    return [
        Learned(
            gcs_rows.filled(item, "name"),
            whole(row(item.get("calc")).get("level")),
            basis(item),
            gcs_rows.filled(item, "specialization"),
        )
        for item in items
    ]


def _anatomy(body: FileRow, armour: FileArmour) -> Anatomy:
    roll = text(body.get("roll")).casefold()
    locations = _locations(body, armour)
    # Natural DR often leaves the eyes out.
    covered = [item for item in rows(body.get("locations")) if text(item.get("id")) not in ("eye", "eyes")]
    armour.by_source([_figures(item) for item in covered])
    return Anatomy(text(body.get("name")), locations, tabled=True, roll="3d" if roll in ("", "3d6") else roll)


def _figures(item: FileRow) -> dict[str, int]:
    stored = row(item.get("calc")).get("dr")
    figures = stored if isinstance(stored, dict) else {"all": stored}
    return {text(label).casefold(): whole(amount) or 0 for label, amount in limited(figures.items())}


def _protection(item: FileRow, armour: FileArmour) -> PlaceDr | None:
    stored = row(item.get("calc")).get("dr")
    if stored is None:
        return None
    figures = stored if isinstance(stored, dict) else {"all": stored}
    if list(figures) == ["all"] and isinstance(figures["all"], str):
        return armour.written(figures["all"])
    for amount in limited(figures.values()):
        if whole(amount) is None:
            armour.misread[text(str(amount))] = 0
    extra = _figures(item)
    return armour.by_type(extra.pop("all", 0), extra)


def _locations(table: FileRow, armour: FileArmour, inner: bool = False) -> list[FileLocation]:
    """Slots run on in the list's order. A sub-table's `table_name` is abbreviated, and its `choice_name` is not."""
    locations = []
    total = TOTALS[0]
    for item in limited(rows(table.get("locations"))):
        titles = (text(item.get("table_name")), text(item.get("choice_name")))
        title = titles[inner] or titles[not inner]
        slots = max(whole(item.get("slots")) or 0, 0)
        location = FileLocation(title, text(item.get("id")), range(total, total + slots))
        total += slots
        location.protection = _protection(item, armour)
        location.within = _locations(row(item.get("sub_table")), armour, inner=True)
        locations.append(location)
    return locations
