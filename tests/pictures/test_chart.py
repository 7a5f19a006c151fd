import io

import pytest
from PIL import Image, ImageStat

from bot.pictures.chart import draw_course, percent


def patch(png, x, y):
    return ImageStat.Stat(Image.open(io.BytesIO(png)).convert("L").crop((x, y, x + 30, y + 30)))


@pytest.mark.parametrize("days", [2, 31, 2000])
def test_the_bands_differ_without_colour(days):
    png = draw_course([0.3] * days, [0.3] * days)
    dead, hurt, healed = (patch(png, 400, y) for y in (140, 250, 430))
    assert dead.mean[0] < healed.mean[0] - 60
    assert hurt.stddev[0] < 1
    assert min(dead.stddev[0], healed.stddev[0]) > 8


def test_time_runs_to_the_right():
    png = draw_course([0] * 11, [0] * 5 + [1] * 6)
    assert patch(png, 150, 250).mean[0] > 180
    assert patch(png, 560, 250).mean[0] < 90


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "0%"), (-1e-16, "0%"), (0.002, "<1%"), (0.274, "27%"), (0.998, ">99%"), (1, "100%")]
)
def test_rounding_hides_no_risk(chance, text):
    assert percent(chance) == text


@pytest.mark.parametrize(("healed", "dead"), [([0], [0]), ([0, 1], [0, 0, 0])])
def test_a_course_needs_two_matching_days(healed, dead):
    with pytest.raises(ValueError, match="same days"):
        draw_course(healed, dead)
