"""Changing a campaign's rules in mid-play."""

from collections.abc import Mapping
from typing import Literal

from bot.rules.campaign import Settings
from bot.rules.injury import infection, wounds
from bot.rules.model.character import Character
from bot.rules.model.events import Edit
from bot.rules.model.play import Play
from bot.rules.model.refusal import Refusal
from bot.rules.model.secrets import PLAYERS
from bot.rules.model.system_contract import Course
from bot.rules.model.tables import read_table
from bot.rules.model.world import HouseRules
from bot.text import Phrase, listed, verbatim

Preset = Literal["articles", "gritty", "heroic", "modern", "basic"]
PRESETS = read_table("presets", dict[Preset, dict[str, object]])
_ANTIBIOTICS_FROM = 6
_OF_WOUNDS = ("healing", "edition", "tl", "bleeding", "first_aid", "infection", "recovery_every", "antibiotics")


def preset_in_use(settings: HouseRules) -> Preset | None:
    held = dict(settings).items()
    return next((name for name, preset in PRESETS.items() if preset.items() <= held), None)


def remarks(play: Play) -> list[Phrase]:
    """Where antibiotics do not suit the age."""
    settings = play.settings
    modern = settings.tl >= _ANTIBIOTICS_FROM
    if modern and not settings.antibiotics and play.healing.course.festers:
        return [Phrase("system-antibiotics-suggested", tl=settings.tl)]
    if settings.antibiotics and not modern:
        return [Phrase("system-antibiotics-early", tl=settings.tl, first=_ANTIBIOTICS_FROM)]
    return []


def change_settings(play: Play, changes: Mapping[str, object]) -> list[Phrase]:
    """Gives what it does to wounds, which is also the first thing that it tells."""
    old = play.settings
    characters = list(play.campaign.characters.values())
    new = Settings.model_validate(old.model_dump() | dict(changes))
    if new.damage != old.damage and (hurt := [each.name for each in characters if each.wounds]):
        raise Refusal("system-still-wounded", names=listed(hurt))
    former = play.healing.course
    play.campaign.settings = new
    play.reread_settings()
    effects = _effects_on_wounds(play, old, former)
    if any(map(_is_seen_to_be_hurt, characters)):
        for words in effects:
            play.notice("remark", words=words)
    for key, value in new:
        if value != getattr(old, key):
            before = verbatim(str(getattr(old, key)))
            play.tell(Edit(field=verbatim(key), before=before, after=verbatim(str(value))))
    for character in characters:
        play.damage.vet(play, character)
        _conform(play, character, old)
    return effects


def _is_seen_to_be_hurt(character: Character) -> bool:
    hurt = character.bleeding or any(not wound.drained for wound in character.wounds)
    return hurt and PLAYERS.sees(character) and not character.dead


def _effects_on_wounds(play: Play, old: HouseRules, former: Course[Play]) -> list[Phrase]:
    """They follow from the settings alone, since players read them and may not know who is infected."""
    new = play.settings
    changed = {key for key in _OF_WOUNDS if getattr(new, key) != getattr(old, key)}
    if not changed:
        return []
    course = play.healing.course
    effects = [Phrase("system-wounds-kept")]
    if former.festers and changed & {"healing", "infection"}:
        effects = [Phrase("system-infections-end" if _infections_end(play, old) else "system-infections-go-on")]
    if course.apart != former.apart:
        effects.append(Phrase("system-heal-apart" if course.apart else "system-heal-together"))
    elif "healing" in changed:
        effects.append(Phrase("system-heal-anew", rules=play.healing.title))
    if course.festers and new.infection != "off" and (not former.festers or old.infection == "off"):
        effects.append(Phrase("system-may-fester"))
    if "recovery_every" in changed and course.apart:
        effects.append(Phrase("system-heal-every", days=new.recovery_every))
    if "bleeding" in changed:
        effects.append(Phrase("system-bleeding-begins" if new.bleeding else "system-bleeding-stops"))
    if "edition" in changed:
        effects.append(Phrase("system-edition-reckons"))
    return effects


def _infections_end(play: Play, old: HouseRules) -> bool:
    return not play.healing.course.festers or (play.settings.infection == "off" and old.infection != "off")


def _conform(play: Play, character: Character, old: HouseRules) -> None:
    if play.settings.damage != old.damage:
        for loss in character.losses:
            loss.settled = True
            loss.bleeding = False
    if old.bleeding and not play.settings.bleeding:
        _end_bleeding(play, character)
    if _infections_end(play, old):
        for wound in [wound for wound in character.wounds if wound.infection]:
            infection.end(play, character, wound)
    elif play.settings.announce == "auto" and character.awaiting:
        infection.announce(play, character)
    if play.settings.healing != old.healing:
        play.healing.course.adopt(play, character)
    if play.settings.edition != old.edition and character.wounds:
        play.damage.worsened(play, character, 0)


def _end_bleeding(play: Play, character: Character) -> None:
    """Bleeders and gushers are the treatment table's, and go on."""
    for loss in character.losses:
        loss.bleeding = False
    for wound in character.wounds:
        if wound.bleeding == "bleeding":
            wounds.stop_bleeding(play, character, wound)
