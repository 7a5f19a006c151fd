"""Work off the event loop."""

from bot.background import in_background
from bot.text import Language, say, speaking


async def test_work_in_the_background_speaks_the_callers_language(tmp_path):
    (tmp_path / "picture.ftl").write_text("picture-today = hoy\n", encoding="utf-8")
    with speaking(Language("es", tmp_path)):
        assert await in_background(1, lambda: say("picture-today")) == "hoy"
    assert await in_background(1, lambda: say("picture-today")) == "today"
