from itertools import pairwise

import pytest
from bs4 import BeautifulSoup

from rules_core.campaign import BOOK
from rules_core.hero4.characters.purchases.specs import abilities
from site_plugins.pages.library import read_library
from site_plugins.pages.links import BuiltSite
from site_plugins.project import DOCS


def page_of(built_site, path):
    return BeautifulSoup((built_site / "hero4" / path / "index.html").read_bytes(), "html.parser")


def rows_of(page):
    """The last cell of each table row, by its first."""
    rows = ([cell.get_text().strip() for cell in row.select("td")] for row in page.select("tbody tr"))
    return {cells[0]: cells[-1] for cells in rows}


def test_every_perk_and_talent_has_a_page_or_a_heading(built_site):
    site, library = BuiltSite.read(built_site), read_library(DOCS)
    references = [spec.reference for category in ("perk", "talent") for spec in abilities(category, BOOK)]
    assert len(references) == 31
    assert [each for each in references if not site.has(library.locate(each)[1])] == []


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("talents/find-weakness", {"One attack": "10", "A related group": "20", "All your attacks": "30"}),
        ("talents/simulate-death", {"1 minute": "-1", "1 Phase": "-3", "1 Segment": "-4"}),
        ("perks/money", {"Destitute": "Earns 10", "Filthy Rich": "Costs 15"}),
        ("start/first-character", {"Spent": "250", "Available": "250"}),
    ],
)
def test_computed_tables(built_site, path, expected):
    rows = rows_of(page_of(built_site, path))
    assert {label: rows[label] for label in expected} == expected


def test_the_first_fight_goes_as_its_prose_tells(built_site):
    answers = [each.get_text() for each in page_of(built_site, "start/first-fight").select(".example .answer")]
    endings = ["hit.", "and 0 BODY.", "hit.", "and 0 BODY.", "and 0 BODY: Stunned.", "Knocked Out at -6 STUN."]
    assert [answer[-len(ending) :] for answer, ending in zip(answers, endings, strict=True)] == endings


def test_the_newcomers_path_leads_from_the_home_page_to_the_fight(built_site):
    assert BeautifulSoup((built_site / "index.html").read_bytes(), "html.parser").select(".chips a[href$='start/']")
    path = ["what-is-hero", "first-roll", "first-character", "first-fight"]
    for here, there in pairwise(path):
        assert page_of(built_site, f"start/{here}").select(f"#next + p a[href$='/{there}/']")
