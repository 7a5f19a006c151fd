"""A character in a line or two."""

from bot.cards.health import fp_left, owing, states, total, total_gauge
from bot.cards.text import clip, dotted, duration, escape, place
from bot.text import Phrase, keyed, listed, say, term
from bot.views.character_line import CharacterLine, NpcLine
from bot.views.next_rolls import NextRoll


def lost(parts: list[str]) -> list[str]:
    return [say("fight-lost", places=listed(map(place, parts)))] if parts else []


def crippled(parts: list[str]) -> list[str]:
    return [say("fight-crippled", places=listed(map(place, parts)))] if parts else []


def afflicted(names: tuple[Phrase, ...]) -> list[str]:
    return [f"☣️ {escape(clip(say(name), 30))}" for name in names]


def signs(npc: NpcLine) -> list[str]:
    return [*(say(term("condition", each)) for each in npc.conditions), *afflicted(npc.afflictions)]


def next_up(next_rolls: list[NextRoll]) -> str:
    events = [say(keyed("status-coming", kind), time=duration(seconds)) for kind, seconds in next_rolls]
    return f"⏱️ {dotted(events)}" if events else ""


def character_line(view: CharacterLine | NpcLine) -> str:
    name = f"**{escape(view.name)}**"
    if isinstance(view, NpcLine):
        return dotted([name, say(term("state", view.word)), *signs(view), *lost(view.lost)])
    standing = view.standing
    if "dead" in standing.conditions:
        return f"{name} · {say('party-dead')}"
    flags = [say("party-wounds", count=view.wounds)] if view.wounds else []
    flags += [fp_left(view.fp)] if view.fp else []
    flags += [
        *states(standing),
        *afflicted(view.afflictions),
        *(say(keyed("party-flag", flag)) for flag in view.flags),
        *lost(view.lost),
        *owing(standing),
    ]
    line = f"{name} {total_gauge(standing, 6)} {total(standing)}"
    return f"{line}\n↳ {dotted(flags)}" if flags else line
