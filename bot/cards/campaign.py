"""The campaign's own cards: its settings, its treatment table, its wards and its export."""

from bot.cards.card import Card, File, spaced
from bot.cards.health import ward_text
from bot.cards.help import set_up_button
from bot.cards.settings import listed_setting
from bot.cards.setup import preset_line
from bot.cards.text import dotted, escape, game_time, lined, told
from bot.cards.tracker_trouble import trouble_words
from bot.text import Phrase, say, term
from bot.views.campaign import CellView, Exported, Overview, Rules, WardList

_TOLD_APART = ("damage", "healing", "gm_role", "gm_channel")


def settings_fields(view: Rules) -> list[tuple[str, str]]:
    settings = view.settings
    rules = [
        _preset(view),
        _system("damage", settings.damage, view.damage),
        _system("healing", settings.healing, view.healing),
        dotted(listed_setting(key, value) for key, value in settings if key not in _TOLD_APART),
    ]
    people = [say("setting-no-role"), say("setting-no-channel")]
    if settings.gm_role:
        people[0] = say("setting-role", role=f"<@&{settings.gm_role}>")
    if settings.gm_channel:
        people[1] = say("setting-channel", channel=f"<#{settings.gm_channel}>")
    return [(say("setting-rules"), lined(rules)), (say("setting-gm"), lined(people)), *_remarks(view)]


def brief_fields(view: Rules) -> list[tuple[str, str]]:
    """Under what has just been changed."""
    return [(say("setting-rules"), lined([_preset(view), say("setting-see-all")])), *_remarks(view)]


def _system(key: str, name: str, title: Phrase) -> str:
    """A translated name may say all that its title does."""
    listed = listed_setting(key, name)
    return listed if say(title).casefold() in listed.casefold() else f"{listed}: {told(title)}"


def _preset(view: Rules) -> str:
    return preset_line(view.preset) if view.preset else ""


def _remarks(view: Rules) -> list[tuple[str, str]]:
    return [(say("setting-remarks"), lined(map(told, view.remarks)))] if view.remarks else []


def overview(view: Overview) -> Card:
    home = say("setting-home", channel=f"<#{view.channel}>") if view.channel else say("setting-everywhere")
    lines = [home, dotted([say("party-characters", count=view.characters), game_time(view.clock)])]
    if view.pin:
        where = (
            trouble_words(view.pin) if view.pin.trouble else say("setting-tracker", channel=f"<#{view.pin.channel}>")
        )
        lines.append(f"📌 {where}")
    title = escape(view.name) if view.name else say("setting-title")
    card = Card(title, lined(lines), topic=say("setting-topic"), fields=settings_fields(view.rules), private=True)
    card.buttons = [set_up_button()] if view.runs_the_game else []
    return card


def _cell(cell: CellView) -> str:
    return say(cell.words) + (" ✏️" if cell.own else "†" * cell.attested)


def treatment_table(rows: dict[str, list[CellView]]) -> Card:
    lines = [say("setting-table-reconstruction"), "\n" + say("setting-table-columns")]
    lines += [f"**{say(term('wound', name))}:** {' / '.join(map(_cell, cells))}" for name, cells in rows.items()]
    card = Card(say("setting-table-title"), spaced(lined(lines)), topic=say("headline-topic-table"), private=True)
    card.footer = say("setting-table-footer")
    return card


def wards(view: WardList, page: int = 0) -> Card:
    lines = [f"__{escape(ward.name)}__\n{ward_text(ward)}\n" for ward in view.wards]
    card = Card(say("setting-wards", count=len(lines)), topic=say("setting-wards-topic"), private=True)
    if view.interval:
        card.footer = say("setting-wards-footer", tl=view.tl, interval=view.interval)
    card.show_page(lines or [say("setting-no-wards")], page, "wards")
    return card


def export_file(view: Exported) -> File:
    return File("sawbones.json" + ".gz" * view.file.compressed, view.file.content)


def export(view: Exported) -> Card:
    file = view.file
    if file.covered == view.entries:
        sentences = [say("setting-export-whole")]
    else:
        sentences = [say("setting-export-latest", count=file.covered)]
    sentences.append(say("setting-export-use"))
    if file.compressed:
        sentences.append(say("setting-export-compressed"))
    if not file.summarised:
        sentences.append(say("setting-export-unsummarised"))
    title = say("setting-export-title")
    return Card(title, " ".join(sentences), topic=say("setting-topic"), file=export_file(view), private=True)
