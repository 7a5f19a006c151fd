"""Words typed in another language mean what the English does, and are kept as the English."""

import pytest

from bot.rules import Refusal, parse_damage
from bot.rules.injury.damage import kept_damage
from bot.rules.model.anatomy import body_of
from bot.rules.model.body.place_names import place_name
from bot.rules.model.body.places import LARGE_AREA, RANDOM, WHOLE_BODY, read_aim
from bot.rules.model.body.plans import PLAN_NAMES, plan
from bot.rules.model.durations import parse_duration
from bot.rules.model.tables import TRAITS
from bot.rules.model.typed_traits import TypedTraits, read_traits
from bot.sheets import read_sheet
from bot.text import ENGLISH, LANGUAGES, Language, respelled, say, speaking, term, understanding
from bot.text.typed import bare
from tests.sheets.samples import gcs, saved

PORTUGUESE = LANGUAGES["pt-BR"]


@pytest.fixture
def portuguese():
    with understanding(PORTUGUESE):
        yield


@pytest.fixture
def third(tmp_path):
    """A language of nothing but data, in which `perf` is piercing."""
    (tmp_path / "term.ftl").write_text("term-trait-fit = Gaillard\nterm-skill-surgery = Chirurgie\n", "utf-8")
    (tmp_path / "typed.toml").write_text(
        'damage.type.pi = ["perf"]\nspan.day = ["jours"]\nword.and = ["et"]\nword.none = ["néant"]\n'
        'place.kind.leg = ["jambe"]\nplace.side.left = ["gauche"]\n',
        "utf-8",
    )
    return Language("fr", tmp_path)


@pytest.mark.parametrize(
    ("typed", "english"),
    [
        ("GeB+1 corte", "sw+1 cut"),
        ("Bal+2 CONTUSÃO", "sw+2 cr"),
        ("gdp-1 perfuracao", "thr-1 imp"),
        ("2d(0,5) pa++", "2d(0.5) pi++"),
        ("3dpa-", "3d pi-"),
        ("3d muito perfurante", "3d pi+"),
        ("3d qmd feixe concentrado", "3d burn tb"),
        ("2d cont explosão [1d corte]", "2d cr ex [1d cut]"),
        ("1d perf @olho esquerdo + 2 tóxico", "1d imp @left eye + 2 tox"),
        ("1d imp @crânio", "1d imp @skull"),
        ("2 fad", "2 fat"),
        ("Swing+1 cutting @Eyes", "Swing+1 cutting @Eyes"),
    ],
)
def test_damage_is_kept_in_english(portuguese, typed, english):
    assert kept_damage(typed) == english


@pytest.mark.parametrize(
    ("kept", "shown"),
    [("sw+1 cut", "GeB+1 corte"), ("2d(0.5) pi++", "2d(0,5) pa++"), ("Thrust impaling + 1 fat", "GdP perf + 1 fad")],
)
def test_kept_damage_is_shown_as_its_reader_types_it(portuguese, kept, shown):
    assert say(respelled("damage", kept)) == kept
    with speaking(PORTUGUESE):
        assert say(respelled("damage", kept)) == shown
    assert parse_damage(shown) == parse_damage(kept)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_every_place_and_trait_can_be_typed_as_it_is_shown(language):
    with understanding(language), speaking(language):
        for body in map(plan, PLAN_NAMES):
            for place in (*body.places, RANDOM, WHOLE_BODY, LARGE_AREA):
                shown = say(place_name(place))
                assert read_aim(body, shown) == read_aim(body, bare(shown)) == place
        for trait in TRAITS:
            shown = say(term("trait", trait))
            assert read_traits(shown).traits == read_traits(bare(shown)).traits == {trait: 1}


def test_traits_have_levels_and_sources_and_others_stay_as_typed(portuguese):
    found = read_traits(
        "Duro de Matar 2, Tolerância a Ferimentos (Sem Sangue, Difuso), Vulnerabilidade (fogo x2), Visão Rápida, Fit"
    )
    assert found.traits == {"Hard to Kill": 2, "No Blood": 1, "Diffuse": 1, "Fit": 1}
    assert found.vulnerabilities == {"fire": 2}
    assert found.others == ["Visão Rápida"]
    assert read_traits("nenhuma").others == []


@pytest.mark.parametrize(("typed", "seconds"), [("2 horas", 7200), ("1 dia e 10 min", 87_000), ("1,5 Minutos", 90)])
def test_spans(portuguese, typed, seconds):
    assert parse_duration(typed) == seconds


def test_a_third_language_is_only_data_and_its_words_are_its_own(third):
    with understanding(third, PORTUGUESE):
        assert parse_damage("2d perf").type == "pi"
        assert read_traits("gaillard, Hipoalgia").traits == {"Fit": 1, "High Pain Threshold": 1}
        assert read_traits("neant") == TypedTraits(afresh=True)
        assert parse_duration("2 jours et 1h") == 176_400
        assert read_aim(plan("humanoid"), "jambe gauche") == "left leg"
    with understanding(PORTUGUESE, third):
        assert parse_damage("2d perf").type == "imp"
    with pytest.raises(Refusal):
        parse_damage("2d perf")


def skill(name, level, difficulty="iq/a"):
    return {"name": name, "difficulty": difficulty, "calc": {"level": level}}


def spear(damage):
    return [{"description": "Lança", "equipped": True, "weapons": [{"usage": "", "calc": {"damage": damage}}]}]


def test_a_portuguese_file_is_read_with_no_language_set():
    traits = [
        {"name": "Hipoalgia (Alto Limiar de Dor)"},
        {"name": "Duro de Matar", "levels": 2},
        {"name": "Tolerância a Ferimentos", "modifiers": [{"name": "Sem Órgãos Vitais"}]},
        {"name": "Regeneração", "modifiers": [{"name": "Muito Rápida"}]},
        {"name": "Resistente", "modifiers": [{"name": "Doenças"}, {"name": "+8"}]},
        {"name": "Vulnerabilidade (Prata x3)"},
    ]
    skills = [skill("Primeiros Socorros/NT3", 13), skill("Judô", 12, "dx/h"), skill("Lábia", 11)]
    document = gcs(traits=traits, skills=skills, spells=[skill("Cura Profunda", 14)], equipment=spear("1d+1 perf"))
    sheet = read_sheet(saved(document)).sheet
    assert sheet.traits == {
        "High Pain Threshold": 1,
        "Hard to Kill": 2,
        "No Vitals": 1,
        "Regeneration (Very Fast)": 1,
        "Resistant to Disease (+8)": 1,
    }
    assert sheet.vulnerabilities == {"silver": 3}
    assert (sheet.skills, sheet.spells) == ({"First Aid": 13}, {"Major Healing": 14})
    assert list(sheet.other_skills) == ["Judo", "Lábia"]
    assert sheet.weapons["Lança"].damage == "1d+1 imp"


def test_a_portuguese_file_has_its_places_and_typed_armour():
    def body(name, *places):
        locations = [{"table_name": title, "calc": {"dr": dr}} for title, dr in places]
        sheet = read_sheet(saved(gcs(settings={"body_type": {"name": name, "locations": locations}}))).sheet
        return body_of(sheet).name, sheet.dr, sheet.typed_dr

    read = body("Quadrúpede", ("Tronco", {"all": 4, "contusão": 2}), ("Perna Dianteira", {"all": 1}))
    assert read == body("Quadruped", ("Torso", {"all": 4, "crushing": 2}), ("Foreleg", {"all": 1}))
    assert read[0] == "quadruped"
    assert {"cr": 6} in read[2].values()


@pytest.mark.parametrize(("surgery", "damage"), [("Chirurgie", "1d pi"), ("Cirurgia", "1d imp")])
def test_a_file_is_read_in_its_own_language(third, monkeypatch, surgery, damage):
    monkeypatch.setattr("bot.sheets.draft.LANGUAGES", {"en": ENGLISH, "fr": third, "pt-BR": PORTUGUESE})
    sheet = read_sheet(saved(gcs(skills=[skill(surgery, 12)], equipment=spear("1d perf")))).sheet
    assert sheet.skills == {"Surgery": 12}
    assert sheet.weapons["Lança"].damage == damage
