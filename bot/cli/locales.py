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


def keep_only_numbers(codes: Iterable[str]) -> None:
    """Call it early, so that what is loaded next takes the room that this frees."""
    _trim("root")
    languages = set()
    for code in codes:
        locale = Locale.parse(code, sep="-")
        languages.add(locale.language)
        _trim(locale.language)
        _trim(str(locale))
    likely = cast(dict[str, Any], get_global("likely_subtags"))
    for tag in [tag for tag in likely if tag.partition("_")[0] not in languages]:
        del likely[tag]


def _trim(name: str) -> None:
    data = localedata.load(name)
    for key in data.keys() - _WANTED:
        del data[key]
