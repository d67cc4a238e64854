import gzip
from urllib.parse import urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup

from rules_core.games import GAMES
from rules_core.rulings import GAME_RULINGS
from site_plugins.pages.library import read_library
from site_plugins.pages.links import BuiltSite
from site_plugins.pages.published import published
from site_plugins.project import DOCS


@pytest.fixture(scope="module")
def rule_pages(built_site):
    paths = [path for game in GAMES for path in built_site.glob(f"{game}/*/*/index.html")]
    pages = {path.parent.name: path.read_bytes() for path in paths}
    assert pages
    return pages


def test_every_rule_page_is_at_most_10_kb_gzipped(rule_pages):
    sizes = {rule: len(gzip.compress(html)) for rule, html in rule_pages.items()}
    assert {rule: size for rule, size in sizes.items() if size > 10_000} == {}


def test_a_page_unfurls_with_its_summary_as_plain_text(rule_pages):
    page = BeautifulSoup(rule_pages["presence-attacks"], "html.parser")
    assert page.select_one("[property='og:description']")["content"].startswith("Roll 1d6 per 5 PRE against")


def test_every_ruling_is_on_the_rulings_page_and_on_each_of_its_rules(built_site, rule_pages):
    listed = (built_site / "rulings/index.html").read_bytes()
    for ruling in GAME_RULINGS.all():
        for html in (listed, *(rule_pages[rule] for rule in ruling.rules)):
            assert f'id="ruling-{ruling.id}"'.encode() in html


def test_every_page_can_be_reached_by_links_from_the_home_page(built_site):
    pages = BuiltSite.read(built_site).pages
    reached, waiting = set(), [""]
    while waiting:
        url = waiting.pop()
        if url in pages and url not in reached:
            reached.add(url)
            waiting += [urlsplit(urljoin(f"/{url}", link)).path[1:] for link in pages[url].links]
    assert {doc.url for doc in read_library(DOCS).docs} - reached == set()


def test_every_address_is_listed_as_published(built_site):
    unlisted = set(BuiltSite.read(built_site).addresses()) - set(published())
    assert not unlisted, "Run `make addresses`."
