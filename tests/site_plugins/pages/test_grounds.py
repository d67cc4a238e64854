"""A page works out its numbers by the book, and knows which campaigns would change them."""

import re

import pytest

from rules_core import RulesError
from rules_core.campaign import BOOK, OPTIONS
from rules_core.campaigns.built_in import BUILT_IN
from rules_core.campaigns.overlay import campaign_overlay
from site_plugins.pages.grounds import Watched
from site_plugins.pages.macros import Macros
from site_plugins.pages.render import Site
from site_plugins.project import DOCS

OWN_FIGURES = {
    "maneuvers/martial-strike.cost": 5,
    "maneuvers/move-through.damage.velocity_per_die": 2,
    "powers/energy-blast.parts.dice.points": 6,
    "characteristics/dex.cost": 2,
    "figures/endurance.active_points_per_end": 5,
}
CAMPAIGNS = {
    "house rules": BUILT_IN.get("combat-and-you", None).document()["options"],
    "options": {
        each.id: not each.default for each in OPTIONS.all(None) if each.kind != "house" and each.control == "flag"
    },
    "own figures": OWN_FIGURES,
}


@pytest.fixture(scope="module")
def site():
    return Site.read(DOCS)


@pytest.fixture(scope="module")
def by_the_book(site):
    docs = (each for each in site.library.of_kind("rule") if not each.other_game)
    return {doc: site.markdown(doc) for doc in docs if re.search(r"\b(core|result|grid|data|entries)\(", doc.body)}


def warns(grounds, options):
    changes = campaign_overlay(BUILT_IN.get("heroic", None).document() | {"options": options})["changes"]
    pairs = [(re.split("[./]", ground), re.split("[./]", change)) for ground in grounds for change in changes]
    return any(ground[: len(change)] == change[: len(ground)] for ground, change in pairs)


def worked_out(site, doc, campaign):
    """None where the campaign changes an attack so that the page's own dice no longer fit it."""
    try:
        return Macros(doc, site.library, [], campaign).expand(doc.body)
    except RulesError:
        return None


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_every_page_that_a_campaign_would_change_warns_of_it(site, by_the_book, name):
    played = Watched.over(BOOK.with_options(CAMPAIGNS[name]), set())
    changed = [doc for doc, text in by_the_book.items() if worked_out(site, doc, played) != text]
    assert changed
    assert [doc.id for doc in changed if not warns(site.grounds(doc), CAMPAIGNS[name])] == []


def test_a_figure_that_a_page_works_nothing_out_from_raises_no_warning(site, by_the_book):
    warned = {doc.id for doc in by_the_book if warns(site.grounds(doc), {"powers/energy-blast.parts.dice.points": 6})}
    assert "first-fight" in warned
    assert not warned & {"energy-blast", "move-through", "jumping"}
