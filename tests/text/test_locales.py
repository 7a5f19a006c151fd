"""The bot's process does without most of Babel's data."""

import pytest
from babel import core, localedata

from bot.cli.locales import keep_only_numbers
from bot.text import Language

MESSAGE = "unit-days = { $days ->\n  [one] { $days } one\n  [few] { $days } few\n *[other] { $days } other\n}\n"


@pytest.fixture(autouse=True)
def own_data(monkeypatch):
    monkeypatch.setattr(localedata, "_cache", {})
    monkeypatch.setattr(localedata, "_dict_cache", {}, raising=False)
    monkeypatch.setattr(core, "_global_data", None)


@pytest.mark.parametrize(
    ("code", "days", "said"),
    [
        ("en", 1, "1 one"),
        ("en", 12345.5, "12,345.5 other"),
        ("es", 12345.5, "12.345,5 other"),
        ("pt-BR", 1.5, "1,5 one"),
        ("pl", 3, "3 few"),
        ("zh-TW", 1, "1 other"),
    ],
)
def test_plurals_and_numbers_are_all_that_is_kept(tmp_path, code, days, said):
    (tmp_path / "unit.ftl").write_text(MESSAGE, encoding="utf-8")
    keep_only_numbers(["en", code])
    assert Language(code, tmp_path).format("unit-days", {"days": days}) == said
    assert "currency_names" not in localedata.load(code.partition("-")[0])
