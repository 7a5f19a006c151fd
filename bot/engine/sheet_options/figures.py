"""A character sheet as it is read back."""

from bot.rules import Sheet
from bot.rules.injury.damage import is_damage
from bot.rules.model.anatomy import body_of
from bot.rules.model.body.bodies import Body
from bot.rules.model.body.parts import SMALL_ROLES
from bot.rules.model.body.place_names import body_name, place_name
from bot.rules.model.body.plans import is_plan
from bot.rules.model.defences import best_parry
from bot.rules.model.play import Play
from bot.rules.model.sheet import EVERYWHERE, Psi, Training, Weapon
from bot.rules.model.skill_names import skill_name
from bot.rules.model.traits import spell_all
from bot.rules.model.wear import ablation_of
from bot.text import Phrase, respelled, term, verbatim

NONE = Phrase("term-none")  # the value of a figure that a sheet does not hold


def _places_by_dr(sheet: Sheet) -> dict[int, list[str]]:
    """Places of one kind that are alike are named as one, and a small part only if it has armour of its own."""
    body = body_of(sheet)
    by_dr: dict[int, list[str]] = {}
    for part in body.parts:
        if part.role in SMALL_ROLES and part.parent and not {part.name, part.kind} & sheet.dr.keys():
            continue
        dr = sheet.dr_at(part.name)
        alike = all(sheet.dr_at(other) == dr for other in body.of_kind(part.kind))
        name = part.kind if alike else part.name
        if name not in by_dr.setdefault(dr, []):
            by_dr[dr].append(name)
    return by_dr


def _clauses(parts: list[Phrase]) -> Phrase:
    """Joined four at a time, since a stored phrase may nest only so deep."""
    if len(parts) == 1:
        return parts[0]
    if len(parts) <= 4:
        return Phrase("figure-clauses", count=len(parts), **dict(zip("abcd", parts, strict=False)))
    return _clauses([_clauses(parts[start : start + 4]) for start in range(0, len(parts), 4)])


def _covered(key: str) -> Phrase:
    return Phrase("figure-dr-all") if key == EVERYWHERE else place_name(key)


def _ablations(sheet: Sheet) -> list[Phrase]:
    """Where the traits do not tell the whole of it."""
    alike: dict[tuple[str, int], list[Phrase]] = {}
    for key, layering in sheet.layering.items():
        ablation = layering.ablation or ablation_of(sheet)
        if ablation and (layering.ablation or layering.firm):
            alike.setdefault((ablation, layering.firm), []).append(_covered(key))
    return [
        Phrase("armour-ablates", ablation=term("trait", ablation), firm=firm, places=tuple(places))
        for (ablation, firm), places in alike.items()
    ]


def _armour(sheet: Sheet) -> Phrase:
    by_dr = _places_by_dr(sheet)
    usual = max(by_dr, key=lambda dr: len(by_dr[dr]))
    del by_dr[usual]
    parts = [
        Phrase("figure-dr-on", dr=dr, places=tuple(place_name(place) for place in places))
        for dr, places in by_dr.items()
    ]
    parts.append(Phrase("figure-dr-elsewhere", dr=usual) if parts else verbatim(usual))
    for place, types in sheet.typed_dr.items():
        for dr in dict.fromkeys(types.values()):
            alike = respelled("damage", "/".join(type for type in types if types[type] == dr))
            parts.append(Phrase("figure-dr-against", place=_covered(place), dr=dr, type=alike))
    if sheet.rigid_dr:
        parts.append(Phrase("figure-dr-flexible", places=tuple(map(_covered, sheet.rigid_dr))))
    parts += _ablations(sheet)
    parts += [
        Phrase("figure-dr-source", dr=dr, source=respelled("source", source)) for source, dr in sheet.source_dr.items()
    ]
    return _clauses(parts)


def _body(body: Body) -> Phrase:
    if is_plan(body):
        return body_name(body.name)
    return Phrase("figure-own-body", name=body_name(body.name), count=len(body.places))


def _abilities(psi: Psi) -> Phrase:
    abilities = [Phrase("figure-psi-reach", band=term("band", psi.reach))]
    if psi.skill:
        abilities.append(Phrase("figure-psi-skill", level=psi.skill))
    if psi.power:
        abilities.append(Phrase("figure-psi-power", level=psi.power))
    if psi.empathic:
        abilities.append(Phrase("figure-psi-empathic"))
    return verbatim(tuple(abilities))


def _weapon(weapon: Weapon) -> Phrase:
    damage = respelled("damage", weapon.damage)
    if not is_damage(weapon.damage):
        damage = Phrase("figure-damage-unread", damage=weapon.damage.strip() or NONE)
    if weapon.level is None:
        return damage
    return Phrase("figure-weapon-at", damage=damage, level=weapon.level)


def _parry(weapon: Weapon) -> list[Phrase]:
    if not isinstance(weapon.parry, int):
        return []
    letters = "F" * weapon.fencing + "U" * weapon.unbalanced
    return [Phrase("figure-weapon-parry", parry=weapon.parry, letters=letters)]


def _missile(weapon: Weapon) -> list[Phrase]:
    times = "×" * weapon.range_by_st
    half, most = weapon.half_range, weapon.max_range
    given = {
        Phrase("figure-weapon-acc", acc=weapon.acc): weapon.acc,
        Phrase("figure-weapon-range", times=times, halved=int(bool(half)), half=half or 0, most=most or 0): most,
        Phrase("figure-weapon-rof", rof=weapon.rof, rcl=weapon.rcl): weapon.rof > 1,
        Phrase("figure-weapon-bulk", bulk=weapon.bulk): weapon.bulk,
    }
    # With no figure to show it, its name alone may have made it ranged.
    kind = Phrase("figure-weapon-thrown") if weapon.thrown else Phrase("figure-weapon-ranged")
    return [figure for figure, value in given.items() if value] or [kind]


def _with_figures(weapon: Weapon) -> Phrase:
    more = _missile(weapon) if weapon.ranged else _parry(weapon)
    return verbatim((_weapon(weapon), *more)) if more else _weapon(weapon)


def _secondary(sheet: Sheet) -> dict[Phrase, Phrase]:
    """Will and Per go without saying while they follow IQ."""
    scores = {
        "parry": best_parry(sheet), "block": sheet.block, "will": sheet.will, "per": sheet.per, "sm": sheet.sm or None,
    }  # fmt: skip
    return {term("score", score): verbatim(value) for score, value in scores.items() if value is not None}


def _training(skill: Training) -> Phrase:
    if skill.attribute == "dx":
        return verbatim(skill.level)
    return Phrase("figure-skill-on", level=skill.level, attribute=term("score", skill.attribute))


def figures(play: Play, sheet: Sheet) -> dict[Phrase, Phrase]:
    """What the sheet holds, by name, leaving out what it does not."""
    scores = {
        "st": sheet.st, "dx": sheet.dx, "iq": sheet.iq, "ht": sheet.ht, "hp": play.edition.max_hp(sheet),
        "fp": sheet.max_fp, "speed": sheet.basic_speed, "move": sheet.basic_move, "dodge": sheet.basic_dodge,
    }  # fmt: skip
    held = {term("score", score): verbatim(value) for score, value in scores.items()} | _secondary(sheet)
    if sheet.thrust is not None:
        held[Phrase("figure-thrust")] = verbatim(sheet.thrust)
    if sheet.swing is not None:
        held[Phrase("figure-swing")] = verbatim(sheet.swing)
    held[Phrase("figure-body")] = _body(sheet.body)
    held[term("score", "dr")] = _armour(sheet)
    held |= {term("skill", skill): verbatim(level) for skill, level in sheet.skills.items()}
    held |= {term("spell", spell): verbatim(level) for spell, level in sheet.spells.items()}
    if traits := spell_all(sheet):
        held[Phrase("figure-traits")] = verbatim(tuple(traits))
    if sheet.psi:
        held[Phrase("figure-psi")] = _abilities(sheet.psi)
    if sheet.kit:
        held[Phrase("figure-kit")] = Phrase("figure-kit-value", kit=sheet.kit)
    held |= {Phrase("figure-weapon", name=name): _with_figures(weapon) for name, weapon in sheet.weapons.items()}
    held |= {
        Phrase("figure-skill", name=skill_name(name)): _training(skill) for name, skill in sheet.other_skills.items()
    }
    held |= {Phrase("figure-spell", name=name): verbatim(level) for name, level in sheet.other_spells.items()}
    return held
