from pathlib import Path

import yaml
from bs4 import BeautifulSoup

from rules_core.campaign import BOOK, OPTIONS
from rules_core.campaigns.built_in import BUILT_IN
from site_plugins.pages.library import read_library
from site_plugins.project import DOCS
from tests.site_plugins.search.finding import found_pages

POINTS = yaml.safe_load(Path(__file__).with_name("house_rule_points.yaml").read_text("utf-8"))
HOUSE = {each.id: each for each in OPTIONS.all(None) if each.kind == "house"}
RULES = read_library(DOCS).rules


def page(site, rule):
    return BeautifulSoup((site / RULES[rule].url / "index.html").read_text("utf-8"), "html.parser")


def test_all_79_points_are_compared_and_in_the_built_in_campaign(built_site):
    compared = {each["id"]: each for each in page(built_site, "house-rules-compared").select(".compared")}
    options = BUILT_IN.get("combat-and-you", None).document()["options"]
    assert len(POINTS) == 79
    assert set(POINTS.values()) <= compared.keys() == HOUSE.keys()
    for option in set(POINTS.values()):
        assert [each.text for each in compared[option].select("dd")] == [HOUSE[option].summary, HOUSE[option].book]
        assert (options[option], BOOK.uses(option)) == (True, False)


def test_a_changed_page_holds_its_house_rules_hidden(built_site):
    box = page(built_site, "knockout").select_one("[data-house-rule=knockout][hidden]")
    options = {each["data-option"] for each in box.select("[data-option][hidden]")}
    assert options == {"house-stunned", "house-recovery-when-out", "house-gratis-recovery"}
    assert not page(built_site, "falling").select("[data-option], .house-hint")


def test_search_puts_the_book_first_unless_only_the_guide_has_the_name(built_site):
    shared = ["pushing", "flash", "stunned", "haymaker", "combat sense", "recovery when knocked out", "negative body"]
    own = {"combat luck": "combat-luck", "gratis recovery": "house-stun", "house pushing": "house-pushing"}
    own |= {"Kick": "kick", "Grab By": "grab-by", "House Rules": "chapter:house-rules"}
    own |= {"Combat Proficiency Bonus": "combat-proficiency", "improvised maneuvers": "house-rules-compared"}
    found = found_pages(built_site, [*shared, *own])
    for query in shared:
        from_guide = [each in RULES and bool(RULES[each].house_source) for each in found[query]]
        assert not from_guide[0], query
    assert "house-pushing" in found["pushing"]
    assert {query: found[query][0] for query in own} == own
