"""The private panel of an attack: its level with each modifier, or a line for each of the GM's NPCs."""

from bot.cards.card import BLOOD, Card, paginate
from bot.cards.character_line import afflicted, crippled, lost
from bot.cards.health import states, total
from bot.cards.text import clip, dotted, escape, lined, told
from bot.rules.combat.attack_level import AttackLevel
from bot.text import Phrase, listed, percent, say, signed, whole_percent
from bot.views.attack_odds import OddsLine
from bot.views.attack_panel import Intent, Npc, Panel
from bot.views.blast_panel import StrayBlast

_STATES = {"ticked": "▶️", "ready": "▫️", "acted": "✅", "held": "💫", "waiting": "⏸️"}
_LONGEST_LINE = 400


def _caught(near: list[tuple[str, int]]) -> str:
    names = listed(Phrase("blast-name-at", name=name, yards=yards) for name, yards in near)
    return say("panel-caught", names=clip(told(names), 1000))


def _notes(intent: Intent) -> list[str]:
    notes = [say("panel-no-range")] if intent.lacks_a_range else []
    if intent.unaware:
        notes.append(say("panel-no-defence", target=escape(intent.target)))
    if intent.yards:
        notes.append(say("panel-moved", yards=intent.yards))
    if intent.near:
        notes.append(_caught(intent.near))
    return notes


def _sums(level: AttackLevel) -> str:
    """Each figure follows its name, since many of the names begin with a number. Some have a comma in them."""
    terms = [f"{say(name)} {signed(value)}" for name, value in level.modifiers]
    return escape(dotted([f"{say(level.base.name)} {level.base.value}", *terms]))


def _in_full(intent: Intent) -> str:
    lines = [say("panel-means", weapon=escape(intent.weapon), damage=told(intent.damage), target=escape(intent.target))]
    if level := intent.level:
        lines.append(say("panel-level", level=level.level, chance=whole_percent(level.chance), sums=_sums(level)))
    elif intent.refused:
        lines.append(f"⚠️ {told(intent.refused)}")
    else:
        lines.append(say("panel-rolled-elsewhere"))
    made = [say("panel-made", count=intent.made)] if intent.made else []
    return lined([*lines, *_notes(intent), *made])


def _in_brief(intent: Intent) -> str:
    at = f"→ **{escape(intent.target)}**"
    if not (level := intent.level):
        return dotted([at, f"⚠️ {told(intent.refused)}" if intent.refused else escape(intent.weapon)])
    sums = _sums(level)
    return dotted([at, say("panel-brief", sums=sums, chance=whole_percent(level.chance))])


def _npc(npc: Npc) -> str:
    """Of someone who is unhurt, Move and Dodge are as the GM knows them."""
    actor = npc.actor
    standing = actor.standing
    pieces = [total(standing), *states(standing), *afflicted(actor.afflictions), *lost(actor.lost)]
    pieces += crippled(actor.crippled)
    if not (npc.intent and npc.intent.level):  # whose sums have them
        pieces += [f"{told(name)} {signed(value)}" for name, value in npc.costs]
    if standing.current < standing.maximum or len(pieces) > 1:
        pieces += [say("fight-move", move=actor.move), say("fight-dodge", dodge=actor.dodge)]
    line = f"{_STATES[npc.state]} **{escape(actor.name)}** {dotted(pieces)}"
    if npc.intent:
        line += ("\n" if len(pieces) > 1 else " ") + _in_brief(npc.intent)
    return clip(line, _LONGEST_LINE)


def _of_the_npcs(view: Panel) -> Card:
    lines = [_npc(each) for each in view.npcs]
    page, *others = paginate(lines)
    left_out = sum(line not in page for line in lines) if others else 0
    notes = dict.fromkeys(note for each in view.intents for note in _notes(each))
    text = lined([page, say("fight-and-more", more=left_out) if left_out else "", *notes])
    return Card(say("panel-npcs"), clip(text, 4000), BLOOD, footer=say("panel-key"))


def panel(view: Panel) -> Card:
    if view.npcs:
        card = _of_the_npcs(view)
    elif view.intents:
        (intent,) = view.intents
        card = Card(say("panel-heading", name=escape(intent.attacker)), clip(_in_full(intent), 4000), BLOOD)
    else:
        card = Card(text=say("panel-unarmed"), colour=BLOOD)
    card.private = True
    card.offer(view.offers)
    card.offer_menus(view.menus)
    return card


def stray_blast(view: StrayBlast) -> Card:
    text = lined([say("panel-stray"), _caught(view.near) if view.near else ""])
    card = Card(say("panel-stray-heading", weapon=escape(view.weapon)), text, BLOOD, private=True)
    card.offer(view.offers)
    card.offer_menus(view.menus)
    return card


def _chances(view: OddsLine) -> str:
    odds = view.odds
    wounds, drops = percent(odds.wounds), percent(odds.drops)
    if not odds.exact:
        wounds, drops = (Phrase("panel-odds-about", chance=round(100 * each)) for each in (odds.wounds, odds.drops))
    names = {"name": escape(view.attacker), "target": escape(view.target), "weapon": escape(view.weapon)}
    return say("panel-odds-line", hits=percent(odds.hits), wounds=wounds, drops=drops, **names)


def odds(every: list[OddsLine], left_out: int) -> Card:
    text = lined([*map(_chances, every), say("panel-odds-others", count=left_out) if left_out else ""])
    return Card(say("panel-odds"), text, footer=say("panel-odds-note"), private=True)
