import json

import pytest
from bs4 import BeautifulSoup

from rules_core.games import GAMES, HERO
from rules_core.glossary import TERMS
from rules_core.toolkit.tool import Tool
from site_plugins.compile.declarations import _check_game
from site_plugins.compile.files import read_folders
from site_plugins.project import BuildError
from tests.site_plugins.search.finding import found_pages

OTHERS = [game for game in GAMES if game != HERO]


@pytest.mark.parametrize("game", OTHERS)
def test_each_page_and_tool_is_labelled_and_marks_only_its_own_terms(built_site, game):
    own = {term.id for term in TERMS.of[game].all(None)}
    for path in (*built_site.glob(f"{game}/**/index.html"), *built_site.glob(f"tools/{game}-*/index.html")):
        page = BeautifulSoup(path.read_bytes(), "html.parser")
        assert page.select_one(".game-label").text == f"{GAMES[game]} Not HERO System", path
        assert {link["href"].partition("#")[2] for link in page.select("a.term")} <= own, path


def test_no_hero_page_marks_another_games_term(built_site):
    marks = [f'glossary/#{term.id}"' for game in OTHERS for term in TERMS.of[game].all(None)]
    assert marks
    for path in built_site.glob(f"{HERO}/**/index.html"):
        html = path.read_text("utf-8")
        assert not [mark for mark in marks if mark in html], path


def test_search_puts_hero_first_unless_the_query_names_another_game(built_site):
    found = found_pages(built_site, ["knockback", "goon squad", "larger than life knockback", "Larger Than Life"])
    rules = json.loads((built_site / "assets/rules.json").read_text())["rules"]
    is_hero = [rules[each]["game"] == HERO for each in found["knockback"] if each in rules]
    assert is_hero == sorted(is_hero, reverse=True)
    assert found["knockback"][0] == "knockback"
    assert "ltl-knockback" in found["knockback"]
    assert "ltl-goon-squads" in found["goon squad"][:4]
    assert found["larger than life knockback"][0] == "ltl-knockback"
    assert found["Larger Than Life"][0] == "larger-than-life"


def test_only_hero_needs_page_numbers_and_ruling_ids_may_not_clash(tmp_path):
    for game in (HERO, OTHERS[0], OTHERS[1]):
        (tmp_path / game / "rulings").mkdir(parents=True)
        (tmp_path / game / "rulings/ties.yaml").write_text("name: Ties")
    with pytest.raises(BuildError) as caught:
        read_folders(tmp_path)
    assert str(caught.value).count("lacks page") == 1
    assert "Two games have rulings/ties.yaml" in str(caught.value)


def test_another_games_tool_must_carry_its_name():
    with pytest.raises(BuildError, match="hero-builder-TOOL"):
        _check_game(Tool(name="cover", title="", summary="", rule=""), "rules_core.hero_builder.tools.cover")
