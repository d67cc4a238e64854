"""Reads a page's text by its headings, for search and citations."""

from dataclasses import dataclass

from bs4 import BeautifulSoup, Tag

_HEADINGS = ("h2", "h3")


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
