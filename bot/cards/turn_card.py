"""A turn's card with all that was done in it, and the call to those who must defend."""

from bot.cards import fight, turn_lines
from bot.cards.answers import mention
from bot.cards.card import BLOOD, WARNING, Card
from bot.cards.health import owed_rolls
from bot.cards.hit_summary import title
from bot.cards.report import every_line
from bot.cards.text import clip, escape, lined, place
from bot.cards.turn_change import opening
from bot.text import listed, say
from bot.views.defence_call import DueToRoll, WaitingAttack
from bot.views.events import Story
from bot.views.turn_card import DefenceCall, Receipt, TurnCard

_TEXT = 3800
_ATTACKS_NAMED = 4


def _waiting_attack(attack: WaitingAttack) -> str:
    means = [escape(clip(attack.weapon or "", 30)), say(place(attack.place)) if attack.place else ""]
    means += [say("turn-hits", hits=attack.hits)] * (attack.hits > 1)
    attacker = escape(clip(attack.attacker, 30)) if attack.attacker else say("name-someone")
    return f"**{attacker}** ({written})" if (written := ", ".join(filter(None, means))) else f"**{attacker}**"


def _waiting_attacks(defender: DueToRoll) -> str:
    first, *later = map(_waiting_attack, defender.attacks[:_ATTACKS_NAMED])
    more = len(defender.attacks) - _ATTACKS_NAMED
    later += [say("turn-more-attacks", count=more)] * (more > 0)
    return say(
        "turn-must-defend", name=escape(defender.name), first=first, count=len(later), later=listed(later or [""])
    )


def _owing(due_to_roll: list[DueToRoll]) -> list[str]:
    return [
        say("turn-must-roll", name=escape(each.name), rolls=owed_rolls(each.due)) for each in due_to_roll if each.due
    ]


def turn_card(view: TurnCard) -> Card:
    card = opening(view.opening, view.key, view.turn)
    card.fields = []
    if view.turn:
        card.title = fight.title(view.turn)
        fight.show_turn(card, view.turn)
    owing = fight.fitted(_owing(view.due_to_roll))
    room = _TEXT - len(card.text) - len(owing)
    card.text = lined([card.text, turn_lines.latest(turn_lines.deeds(view.stories, view.later), room), owing])
    card.offer(view.offers)
    mention(card, view.mentions)
    return card


def call(view: DefenceCall) -> Card:
    """What waits for a defence is told by defender, in the order of their buttons."""
    waiting = [each for each in view.due_to_roll if each.attacks]
    owing = fight.fitted([*map(_waiting_attacks, waiting), *_owing(view.due_to_roll)])
    deeds = turn_lines.deeds(view.stories, [], view.about, waiting=False)
    heading = say("turn-defend") if waiting else say("turn-roll") if view.due_to_roll else ""
    card = Card(
        heading, lined([turn_lines.latest(deeds, _TEXT - len(owing)), owing]), WARNING if view.due_to_roll else BLOOD
    )
    card.text = card.text or say("turn-nothing-owed")
    card.offer(view.offers)
    card.rows = view.rows
    card.offer_menus(view.menus)
    card.menus_last = True
    mention(card, view.mentions)
    return card


def receipt(view: Receipt) -> Card:
    card = Card(text=turn_lines.latest(turn_lines.deeds([view.story], []), _TEXT), colour=BLOOD, private=True)
    card.offer(view.offers)
    return card


def sums(stories: list[Story], tag: str, page: int) -> Card:
    lines = [each for story in stories for each in ["", f"__{title(story)}__", *every_line(story)]]
    card = Card(say("blast-arithmetic"), private=True)
    card.show_page(lines[1:] or [say("turn-nothing-done")], page, "sums", tag)
    return card
