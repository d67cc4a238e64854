import pytest

from rules_core.games import GAMES
from site_plugins.pages.library import read_library
from site_plugins.project import DOCS
from tests.site_plugins.search.finding import found_pages
from tests.site_plugins.search.lookups import answered, lookups

FIRST = {
    "OCV": "combat-value",
    "dcv": "combat-value",
    "move thru": "move-through",
    "MoveThrough": "move-through",
    "haymakr": "haymaker",
    "hyamaker": "haymaker",
    "knock back": "knockback",
    "KB": "knockback",
    "knockb": "knockback",
    "stunned": "stunning",
    "what is a presence attack?": "presence-attacks",
    "how do I get out of a grab": "grab",
    "how do I stand up": "prone",
    "how far do I fly when hit": "knockback",
    "broadsword": "melee-weapons",
    "invisability": "invisibility",
    "GM screen": "gm-screen",
    "dice roller": "tool:roll",
}


@pytest.fixture(scope="module")
def found(built_site):
    return found_pages(built_site, [*FIRST, "xqzzy", "?!", "constructor", "a " * 5000])


@pytest.mark.parametrize("query", FIRST)
def test_the_rule_that_defines_a_term_comes_first(found, query):
    assert found[query][0] == FIRST[query]


def test_nonsense_finds_nothing(found):
    assert found["xqzzy"] == found["?!"] == []


def test_every_rule_is_first_for_its_own_title(built_site):
    docs = read_library(DOCS).rules.values()
    rules = {f"{GAMES[doc.game]} {doc.head.title}" if doc.other_game else doc.head.title: doc.id for doc in docs}
    assert {title: pages[0] for title, pages in found_pages(built_site, list(rules)).items()} == rules


def test_the_tuning_lookups_meet_their_targets(built_site):
    tuning = [lookup for lookup in lookups() if not lookup.held_out]
    names = [lookup for lookup in tuning if lookup.kind == "names"]
    assert answered(built_site, names, within=1) == names
    missed = set(tuning) - set(answered(built_site, tuning, within=3))
    assert len(missed) <= 0.05 * len(tuning), missed
