"""One character as they stand: every wound in words, and a picture of the body."""

from functools import partial

from bot.cards.card import BLOOD, GRAVE, MENDING, PARCHMENT, Card, Picture
from bot.cards.character_line import next_up, signs
from bot.cards.health import owing, states, total, total_gauge
from bot.cards.text import capital, clip, dotted, escape, gauge, lined, number, place, told
from bot.cards.wounds import wound_choice, wound_text
from bot.pictures.figure import Figure, WoundSymbol
from bot.rules.model.body.place_names import place_name
from bot.rules.model.events import Standing
from bot.text import Phrase, keyed, listed, say, signed, term
from bot.views.status import CripplingView, Doctor, LastingView, NpcStatus, Status, WearView
from bot.views.wounds import WoundView


def stranger(view: NpcStatus) -> Card:
    npc = view.line
    facts = {"hit": view.hit, "crippled": view.crippled, "lost": npc.lost}
    lines = [
        say(keyed("status-seen", fact), places=listed(map(place, parts))) for fact, parts in facts.items() if parts
    ]
    title = f"{escape(npc.name)}: {say(term('state', npc.word))}"
    card = Card(title, lined([capital(dotted(signs(npc))), *lines]), PARCHMENT, topic=say("status-topic"))
    card.offer_menus([view.menu])
    return card


def patient(view: Status, page: int = 0) -> Card:
    card = Card(f"{escape(view.name)}: {total(view.standing)}", colour=MENDING, topic=say("status-topic"))
    if view.dead or view.wounds:
        card.colour = GRAVE if view.dead else BLOOD
    card.private = view.private
    card.offer(view.offers)
    card.offer_menus([view.menu])
    card.menus_last = True
    lines = _outlook(view)
    lines += [f"\n{wound_text(wound)}" for wound in view.wounds] or [say("status-no-wounds")]
    lines += ["", *_troubles(view), *_bars(view.standing)]
    if card.show_page(lines, page, "status", view.id) == 0:
        card.picture = Picture("body.png", partial(_draw, figure(view)), _alt(view))
    return card


def _outlook(view: Status) -> list[str]:
    """The total is in the title."""
    lines = [dotted([total_gauge(view.standing), *states(view.standing)]), *owing(view.standing)]
    if view.dying and not view.fading and all(each.verb != "stabilize" for each in view.offers):
        lines.append(say("status-dying"))
    return lines


def _bars(standing: Standing) -> list[str]:
    lines = []
    if standing.ranks:
        ranks = {name: f"{say(term('rank', name))} {number(points)}" for name, points in standing.ranks}
        marked = [f"**{text}**" if name == standing.rank else text for name, text in ranks.items()]
        lines.append(say("status-ranks", ranks=dotted(marked)))
    if standing.penalty:
        lines.append(say("status-penalty", all=signed(standing.penalty), mental=signed(standing.penalty // 2)))
    for part, points, limit in standing.bars:
        lines.append(f"{gauge(points / limit, 6)} {say(place(part))} {say('status-of', current=points, maximum=limit)}")
    return lines


def _lameness(lame: CripplingView) -> str:
    lasts = Phrase(keyed("status-lasts", lame.lasts), days=lame.days, wound=lame.wound)
    return say("status-crippled", place=place(lame.part), lasts=lasts)


def _scar(scar: LastingView) -> str:
    lasts = Phrase(keyed("status-scar", scar.lasts), days=scar.days, months=scar.months, wound=scar.wound)
    text = escape(scar.text) if scar.text else say("status-unworded")
    return say("status-lasting", place=place(scar.place), text=text, lasts=lasts)


def _wear(wear: WearView) -> str:
    return say("armour-worn-place", place=place(wear.place), lost=wear.lost, left=wear.left, whole=wear.whole)


def _care(doctor: Doctor | None) -> str:
    if doctor is None:
        return say("status-no-doctor")
    who = escape(doctor.name) if doctor.name else Phrase("status-a-doctor")
    return say("status-doctor", doctor=who, interval=doctor.interval, untended=doctor.untended)


def _troubles(view: Status) -> list[str]:
    lines = [next_up(list(view.next_rolls))] if view.next_rolls else []
    if view.lowered:
        lines.append(dotted(f"{say(score)} **{say(level)}**" for score, level in view.lowered.items()))
    if view.wear:
        lines.append(say("armour-worn", places=dotted(map(_wear, view.wear))))
    if view.hidden:
        lines.append(say("character-hidden-note"))
    if view.auto and not view.dead:
        lines.append(say("time-auto-status"))
    if view.shock:
        lines.append(say("status-shock", shock=view.shock))
    if view.fading:
        lines.append(say("status-fading"))
    lines += map(told, view.ailments)
    lines += map(_lameness, view.lame)
    lines += [say("status-lost", place=place(part), bleeds=int(bleeds)) for part, bleeds in view.lost.items()]
    lines += map(_scar, view.scars)
    if view.in_care:
        lines.append(_care(view.doctor))
    return lines


def _symbol(wound: WoundView) -> WoundSymbol:
    return WoundSymbol(
        wound.number,
        wound.place,
        say(wound.label),
        wound.points,
        wound.band,
        bleeding=wound.bleeding is not None,
        dressed=wound.dressed,
        treated=wound.treated,
        banded=wound.banded,
        infection="infected" if wound.infection == "unannounced" else wound.infection,
        spread_to=wound.spread_to,
    )


def figure(view: Status) -> Figure:
    return Figure(
        view.name,
        total(view.standing),
        view.standing.left,
        tuple(states(view.standing)),
        tuple(map(_symbol, view.wounds)),
        tuple(dict.fromkeys(each.part for each in view.lame)),
        tuple(view.lost),
        view.standing.bars,
        dead=view.dead,
        filled=view.standing.current / view.standing.maximum,
        unconscious="unconscious" in view.standing.conditions,
        body=view.body,
    )


def _alt(view: Status) -> str:
    sentences = [say("status-alt", name=view.name, total=total(view.standing))]
    if view.lost:
        sentences.append(say("status-seen-lost", places=listed(map(place_name, view.lost))))
    described = "; ".join(map(wound_choice, view.wounds))
    sentences.append(say("status-alt-wounds", count=len(view.wounds), wounds=described))
    return clip(" ".join(sentences), 1024)


def _draw(drawn: Figure) -> bytes:
    # Pillow is loaded by the first picture, so that a bot that draws none does without its memory.
    from bot.pictures.body import draw_body

    return draw_body(drawn)
