"""Works on a page's HTML, to make its tables, terms and dice usable on a phone."""

from bs4 import BeautifulSoup

from rules_core.games import HERO
from site_plugins.pages.library import Doc
from site_plugins.pages.marks import mark_dice, mark_terms
from site_plugins.pages.tables import fit_tables


def enrich(soup: BeautifulSoup, doc: Doc, unmarked: dict[str, str]) -> None:
    """`unmarked` maps spellings to the ids of terms. A term leaves it once marked, so only its first use is."""
    for heading in soup.select("[data-aliases]"):  # Only search reads them.
        del heading["data-aliases"]
    fit_tables(soup)
    if doc.game == HERO:  # Tapped dice are read by HERO's rules.
        mark_dice(soup)
    if doc.game:
        mark_terms(soup, unmarked, doc.href("glossary/"))
    else:  # The manual's code scrolls, from the keyboard too. A write-up in a rule wraps.
        for block in soup.select("pre"):
            block["tabindex"] = "0"
