"""Makes a page's tables usable on a phone."""

import re
from statistics import fmean

from bs4 import BeautifulSoup

from rules_core.notation import read_number

_LONGEST_FIGURE = 12
_LONGEST_BESIDE_FIGURES = 26
_LEADING_NUMBER = re.compile(r"[-+−]?(?:\d[\d,]*(?:\.\d+|/\d+)?[½¼¾⅓⅛]?|[½¼¾⅓⅛])")


def fit_tables(soup: BeautifulSoup) -> None:
    _wrap_tables(soup)
    _add_sort_keys(soup)
    _mark_phrases(soup)
    _mark_worded_tables(soup)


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
