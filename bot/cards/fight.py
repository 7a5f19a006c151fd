"""The cards of a fight: the turn, the order, the menus of a blow, and the aftermath."""

from dataclasses import replace

from bot.cards.card import BLOOD, Card
from bot.cards.character_line import afflicted, character_line, crippled, lost, next_up
from bot.cards.health import fp_left, standing_text
from bot.cards.text import clip, dotted, escape, lined, told
from bot.rules.model.events import Modifier
from bot.rules.timeline.turns import whose_turn
from bot.text import Phrase, listed, say, signed, term
from bot.views.aftermath import Aftermath
from bot.views.buttons import Offer
from bot.views.character_line import NpcLine, RosterLine
from bot.views.fight import Actor, Turn
from bot.views.hit_menus import HitMenus

_FIELD = 1000
_NAMES = 3


def fitted(lines: list[str]) -> str:
    """As many of the lines as a field has room for."""
    kept: list[str] = []
    for line in lines:
        if kept and sum(len(each) + 1 for each in kept) + len(line) > _FIELD - 30:
            return lined([*kept, say("fight-and-more", more=len(lines) - len(kept))])
        kept.append(clip(line, _FIELD - 30))
    return lined(kept)


def _few(names: list[str]) -> Phrase:
    names = [clip(name, 40) for name in names]
    if len(names) <= _NAMES:
        return listed(names)
    return Phrase("headline-and-more", name=tuple(names[:_NAMES]), more=len(names) - _NAMES)


def _penalties(words: str, modifiers: list[Modifier]) -> str:
    terms = [f"{told(name)} {signed(value)}" for name, value in modifiers if value]
    return say(words, penalties=", ".join(terms)) if terms else ""


def _costs(actor: Actor) -> str:
    costs = [say("fight-move", move=actor.move), say("fight-dodge", dodge=actor.dodge), fp_left(actor.fp)]
    costs += afflicted(actor.afflictions)
    if actor.shock:
        costs.insert(0, say("fight-shock-now", shock=actor.shock))
    costs += crippled(actor.crippled)
    lines = [standing_text(actor.standing), dotted([*costs, *lost(actor.lost)])]
    lines.append(dotted([_penalties("turn-in-melee", actor.in_melee), _penalties("turn-to-defend", actor.to_defend)]))
    if "stunned" in actor.standing.conditions:
        lines.append(say("fight-stunned-now"))
    elif actor.loses_turn:
        lines.append(say("turn-lost"))
    if actor.aimed:
        lines.append(say("turn-aimed", turns=actor.aimed))
    return clip(lined(lines), _FIELD)


def _actors(turn: Turn) -> list[tuple[str, str]]:
    return [(escape(each.name), _costs(each)) for each in turn.acting if isinstance(each, Actor)]


def up_next(turn: Turn) -> str:
    return say("fight-next", names=_few(turn.next)) if turn.next else ""


def _mob(npcs: list[NpcLine]) -> list[str]:
    """Of a crowd, those who look alike share a line."""
    if len(npcs) <= _NAMES:
        return list(map(character_line, npcs))
    alike: dict[str, list[NpcLine]] = {}
    for npc in npcs:
        alike.setdefault(character_line(replace(npc, name="")), []).append(npc)
    return [
        character_line(replace(each[0], name=clip(", ".join(npc.name for npc in each), 200))) for each in alike.values()
    ]


def show_turn(card: Card, turn: Turn) -> None:
    card.fields += _actors(turn)
    if npcs := _mob([each for each in turn.acting if isinstance(each, NpcLine)]):
        card.fields.append((say("fight-acting"), fitted(npcs)))
    card.footer = dotted([card.footer, up_next(turn)])


def title(turn: Turn) -> str:
    whose = whose_turn([each.name for each in turn.acting])
    return say("headline-news-turn", amount=turn.round, text=told(whose))


def order(turn: Turn) -> list[str]:
    return [f"{'▶️' if acting else '▫️'} {character_line(each)}" for each, acting in turn.order]


def fight(turn: Turn, offers: list[Offer], page: int = 0) -> Card:
    card = Card(title(turn), colour=BLOOD, topic=say("headline-topic-turn"))
    card.fields = _actors(turn)
    card.footer = up_next(turn)
    card.offer(offers)
    card.show_page(order(turn) or [say("fight-empty")], page, "order")
    return card


def hit_menus(view: HitMenus) -> Card:
    text = say("fight-aiming", weapon=escape(view.weapon), damage=told(view.damage), target=escape(view.target))
    card = Card(say("fight-aiming-title", name=escape(view.attacker)), text, BLOOD, private=True)
    card.offer(view.offers)
    card.offer_menus(view.menus)
    return card


def _casualty(view: RosterLine) -> str:
    if not view.next_rolls:
        return character_line(view.line)
    return lined([character_line(view.line), f"↳ {next_up(view.next_rolls[:1])}"])


def show_aftermath(card: Card, view: Aftermath) -> None:
    lines = [_casualty(each) for each in view.casualties] or [say("fight-unhurt")]
    card.fields.append((say("fight-casualties"), fitted(lines)))
    if view.foes:
        foes = [
            say("fight-fallen", names=told(_few(names)), state=term("state", word)) for word, names in view.foes.items()
        ]
        card.fields.append((say("fight-foes"), fitted(foes)))
