"""A wound as it stands now."""

from bot.cards.text import clip, counted, escape, number, signed
from bot.rules import Character, Play, Wound
from bot.rules.injury import infection, wounds
from bot.rules.model.character import DAY, MONTH, Lasting

_BLEEDING = {"bleeder": "a bleeder", "gusher": "a gusher"}


def known_infection(play: Play, character: Character, wound: Wound, gm: bool) -> str:
    """`none`, `infected`, `gangrene` or, for a GM alone, `unannounced`. Players never learn of an NPC's."""
    state = play.profile(character, wound).infection
    return state if gm or not (character.npc or state == "unannounced") else "none"


def infection_gauge(modifier: int, wound: Wound) -> str:
    cells = "".join("◉" if step == modifier else "○" for step in range(infection.FATAL, infection.CURED + 1))
    distances = [f"{infection.CURED - modifier} from cure"] if modifier < infection.CURED else ["one success from cure"]
    if modifier > infection.GANGRENE:
        distances.append(f"{modifier - infection.GANGRENE} from gangrene")
    if modifier > infection.FATAL:
        distances.append(f"{modifier - infection.FATAL} from death")
    spread = f"It has spread to the {wound.spread_to}." if wound.spread_to else "It has not spread."
    return f"death {cells} cure, at **{signed(modifier)}**\n{', '.join(distances).capitalize()}. {spread}"


def wound_title(play: Play, character: Character, wound: Wound) -> str:
    return f"#{wound.number} {escape(wounds.label(play, character, wound))}, {wound.place}"


def wound_text(play: Play, character: Character, wound: Wound, gm: bool) -> str:
    profile, unit = play.profile(character, wound), play.damage.unit
    band = play.band(character, wound).title()
    size = f"{number(wound.points)} {unit}" + ("" if band in wounds.label(play, character, wound) else f", {band}")
    facts = [
        f"🩸 {_BLEEDING.get(wound.bleeding or '', 'bleeding')}" if character.bleeds(wound) else "",
        f"💧 losing {rate} {unit} an hour" if (rate := wounds.fluid_loss(play, character, wound)) else "",
        "still exposed" if wounds.still_exposed(play, wound) and not wound.drained else "",
        "🩹 bandaged" if wound.bandaged else "",
        "first aid tried" if wound.aided and not wound.treatment else "",
        "cauterized" if wound.cautery else "",
        "open" if profile.open else "",
        f"needs {profile.needs}" if profile.needs else "",
    ]
    lines = [f"**{wound_title(play, character, wound)}** · {size}", " · ".join(filter(None, facts))]
    if profile.sources:
        why = ", ".join(
            f"{signed(value)} {name}" if len(profile.sources) > 1 else name for name, value in profile.sources
        )
        lines.append(f"Healing modifier **{signed(profile.modifier)}** *({why})*")
    state = known_infection(play, character, wound, gm)
    if wound.infection == "unannounced":
        lines.append("⏳ **Infected, and awaits your word.**" if gm else "⏳ **Awaits the GM.**")
    elif state != "none":
        title = "☠️ **Gangrene:**" if state == "gangrene" else "🦠 **Infected:**"
        lines.append(f"{title} {infection_gauge(profile.modifier, wound)}")
    if wound.note:
        lines.append(f"📝 {escape(wound.note)}")
    return "\n".join(filter(None, lines))


def wound_choice(play: Play, character: Character, wound: Wound, gm: bool) -> str:
    """For autocomplete, in plain text."""
    if character.npc and not gm:
        return clip(f"#{wound.number} {wounds.noun(wound)}, {wound.place}", 100)
    state = known_infection(play, character, wound, gm)
    parts = [
        f"#{wound.number} {clip(wounds.label(play, character, wound), 30)}",
        wound.place,
        f"{wound.points} {play.damage.unit}",
        "bleeding" if character.bleeds(wound) else "",
        "" if state == "none" else state,
    ]
    return clip(", ".join(filter(None, parts)), 100)


def lasting_text(effect: Lasting, now: int) -> str:
    if effect.permanent:
        length = "for good"
    elif effect.healed_at is None:
        length = f"until {counted(effect.months, 'month')} after wound #{effect.wound} heals"
    else:
        length = f"for {counted(-(-(effect.healed_at + effect.months * MONTH - now) // DAY), 'more day')}"
    return f"**Lasting effect, {effect.place}:** {escape(effect.text or 'the GM has yet to word it')} *({length})*"
