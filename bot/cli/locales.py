"""Babel gives Fluent its plural rules and number formats, and with them loads megabytes of calendars and currencies.

Its data belongs to the whole process, so only the bot's own process trims it, and never a program that uses the rules.
"""

from collections.abc import Iterable
from typing import Any, cast

from babel import Locale, localedata
from babel.core import get_global

_WANTED = {
    "locale_id", "plural_form", "ordinal_form", "number_symbols", "default_numbering_system", "numbering_systems",
    "decimal_formats", "percent_formats",
}  # fmt: skip
_TABLES = (
    "likely_subtags", "meta_zones", "territory_currencies", "territory_languages", "territory_zones",
    "windows_zone_mapping", "zone_aliases", "zone_territories",
)  # fmt: skip


def keep_only_numbers(codes: Iterable[str]) -> None:
    """Call it early, so that what is loaded next takes the room that this frees."""
    _trim("root")
    languages = set()
    for code in codes:
        locale = Locale.parse(code, sep="-")
        languages.add(locale.language)
        _trim(locale.language)
        _trim(str(locale))
    likely = _table("likely_subtags")  # by which `zh-TW` finds its script
    ours = {tag: full for tag, full in likely.items() if tag.partition("_")[0] in languages}
    for name in _TABLES:
        _table(name).clear()
    likely.update(ours)


def _table(name: Any) -> dict[str, Any]:
    return cast(dict[str, Any], get_global(name))


def _trim(name: str) -> None:
    data = localedata.load(name)
    for key in data.keys() - _WANTED:
        del data[key]
