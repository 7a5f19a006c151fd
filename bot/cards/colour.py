"""The colour of an action's card."""

from bot.cards import card
from bot.cards.character_results import still_dying
from bot.cards.worst_news import worst_off
from bot.rules.model.events import Check, WoundChange
from bot.views.events import News, SeenHit, Story


def _still_festers(story: Story) -> bool:
    return any(each.what in ("worsens", "spread") for news in worst_off(story).values() for each in news)


def colour(story: Story) -> int:
    whats = {event.what for event in story.events if isinstance(event, News) and not event.outside}
    net = sum(event.after - event.before for event in story.events if isinstance(event, WoundChange))
    if "dead" in whats:
        return card.GRAVE
    if (whats & {"mortal", "fading"} and "stable" not in whats) or still_dying(story, story.events):
        return card.BLOOD
    if whats & {"awaits", "unannounced"}:
        return card.WARNING
    fever = any(event.purpose == "infection" for event in story.events if isinstance(event, Check))
    if whats & {"infected", "announced"} or (fever and ("cured" not in whats or _still_festers(story))):
        return card.SICKLY
    hit = any(isinstance(event, SeenHit) for event in story.events)
    if net > 0 or hit or story.verb in ("wound", "fall") or whats & {"stunned", "unconscious", "mortal", "amputated"}:
        return card.BLOOD
    return card.MENDING if net < 0 or whats & {"cured", "stable", "bandaged"} else card.PARCHMENT
