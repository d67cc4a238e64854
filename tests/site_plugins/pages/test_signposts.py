from dataclasses import replace

from bs4 import BeautifulSoup

from site_plugins.pages.library import Library, read_library
from site_plugins.pages.render import Site
from site_plugins.pages.signposts import write_signposts
from site_plugins.project import DOCS


def site_with_about_moved_from(old, url=None):
    docs = read_library(DOCS).docs
    moved = [replace(doc, head=replace(doc.head, moved_from=(old,))) if doc.id == "about" else doc for doc in docs]
    return Site(Library(moved), url)


def test_a_moved_page_leaves_a_redirect_that_needs_no_script(tmp_path):
    write_signposts(site_with_about_moved_from("old/credits/"), tmp_path)
    page = BeautifulSoup((tmp_path / "old/credits/index.html").read_text("utf-8"), "html.parser")
    assert page.select_one("noscript meta")["content"] == "0; url=../../about/"


def test_a_redirect_may_not_replace_a_page(tmp_path):
    site = site_with_about_moved_from("rules/")
    write_signposts(site, tmp_path)
    assert any("moved_from" in problem for problem in site.problems)
    assert not (tmp_path / "rules").exists()


def test_the_404_page_and_the_sitemap_use_the_published_address(tmp_path):
    write_signposts(site_with_about_moved_from("old/", "https://example.org/hero/"), tmp_path)
    lost = BeautifulSoup((tmp_path / "404.html").read_text("utf-8"), "html.parser")
    assert lost.select_one("link[rel=stylesheet]")["href"] == "/hero/assets/site.css"
    assert lost.select_one("[property='og:image']")["content"] == "https://example.org/hero/assets/icons/share-card.png"
    assert "<loc>https://example.org/hero/about/</loc>" in (tmp_path / "sitemap.xml").read_text("utf-8")
