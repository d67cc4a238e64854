"""Works on a page's HTML: reads out its sections, and makes its tables, terms and dice usable on a phone."""

import re
from dataclasses import dataclass
from statistics import fmean

from bs4 import BeautifulSoup, Tag

from rules_core.games import HERO
from rules_core.notation import read_number
from site_plugins.pages.library import Doc
from site_plugins.pages.marks import mark_dice, mark_terms

_HEADINGS = ("h2", "h3")
_LONGEST_FIGURE = 12
_LONGEST_BESIDE_FIGURES = 26
_LEADING_NUMBER = re.compile(r"[-+−]?(?:\d[\d,]*(?:\.\d+|/\d+)?[½¼¾⅓⅛]?|[½¼¾⅓⅛])")


@dataclass(frozen=True)
class Section:
    """The text under one heading. The text above the first heading has no anchor."""

    anchor: str
    title: str
    aliases: tuple[str, ...]
    page: int | None
    text: str


def sections(soup: BeautifulSoup) -> list[Section]:
    runs: list[tuple[Tag | None, list[str]]] = [(None, [])]
    for element in soup.find_all(recursive=False):
        if element.name in _HEADINGS:
            runs.append((element, []))
        elif not element.has_attr("data-unsearched"):
            runs[-1][1].extend(element.get_text(" ").split())
    return [_section(heading, " ".join(words)) for heading, words in runs]


def _section(heading: Tag | None, text: str) -> Section:
    if heading is None:
        return Section("", "", (), None, text)
    aliases = tuple(each.strip() for each in str(heading.get("data-aliases", "")).split(",") if each.strip())
    page = int(str(heading["data-page"])) if heading.has_attr("data-page") else None
    return Section(str(heading["id"]), heading.get_text(), aliases, page, text)


def enrich(soup: BeautifulSoup, doc: Doc, unmarked: dict[str, str]) -> None:
    """`unmarked` maps spellings to the ids of terms. A term leaves it once marked, so only its first use is."""
    for heading in soup.find_all(_HEADINGS):
        heading.attrs.pop("data-aliases", None)
    _wrap_tables(soup)
    _add_sort_keys(soup)
    _mark_phrases(soup)
    _mark_worded_tables(soup)
    if not doc.game:  # The manual's code scrolls, from the keyboard too. A write-up in a rule wraps.
        for block in soup.select("pre"):
            block["tabindex"] = "0"
    if doc.game == HERO:  # Tapped dice are read by HERO's rules.
        mark_dice(soup)
    if doc.game:
        mark_terms(soup, unmarked, doc.href("glossary/"))


def _wrap_tables(soup: BeautifulSoup) -> None:
    """A wide table scrolls by itself, from the keyboard too, so that the page never does."""
    for table in soup.select("table:not([data-component]:not([data-component=sortable]) *)"):
        columns = ", ".join(filter(None, (cell.get_text() for cell in table.select("thead th")[:3])))
        attrs = {"class": "table-scroll", "tabindex": "0", "role": "group", "aria-label": f"Table: {columns}"}
        table.wrap(soup.new_tag("div", attrs=attrs))
    for cell in soup.select("th[style], td[style]"):  # Markdown aligns by inline styles, which the policy forbids.
        cell["data-align"] = str(cell.attrs.pop("style")).removeprefix("text-align: ").rstrip(";")


def _add_sort_keys(soup: BeautifulSoup) -> None:
    """A cell sorts by the number that it starts with, which a script could not read from `-1½`."""
    for cell in soup.select("[data-component=sortable] td:not([data-sort])"):
        match = _LEADING_NUMBER.match(cell.get_text().strip())
        if match and (figure := read_number(match[0])) is not None:
            cell["data-sort"] = f"{float(figure):.12g}"


def _mark_phrases(soup: BeautifulSoup) -> None:
    """Only these cells are kept wide, so that a phone has room for more columns of figures."""
    for cell in soup.select("[data-component=sortable] td + td"):
        if len(cell.get_text().strip()) > _LONGEST_FIGURE:
            cell["class"] = "phrase"


def _mark_worded_tables(soup: BeautifulSoup) -> None:
    """Where a last column of sentences would be squeezed, a phone sets it under the others, and needs their count."""
    for table in soup.select(".table-scroll > table:not([data-component] *)"):
        rows = ([len(cell.get_text().strip()) for cell in row.select("td")] for row in table.select("tr:has(td)"))
        lengths = [fmean(column) for column in zip(*rows, strict=False)]
        if 3 <= len(lengths) <= 5 and max(lengths[:-1]) <= _LONGEST_BESIDE_FIGURES < lengths[-1]:
            table["data-worded"] = str(len(lengths) - 1)
