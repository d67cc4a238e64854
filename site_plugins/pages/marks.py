"""Marks the dice and the game terms in prose, for scripts to make tappable."""

import re
from collections.abc import Callable, Iterator

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

_LEFT_ALONE = frozenset(("a", "button", "code", "pre", "form", "summary", "th", "dt", "h1", "h2", "h3", "h4"))
_BLOCKS = ("p", "li", "td", "dd", "div")

_DICE = re.compile(r"(?:\d+ 1/2|\d+\.5|\d+½?|½)d\d+(?:[+−-]\d+(?![\dd½]))?")
# The words around dice that show them to be a modifier, a rate or a part of something longer.
_NOT_A_ROLL_BEFORE = re.compile(r"(?:[\w/.+±×−–-]|\b(?:adds?|subtracts?|extra|another|each|every|per|loses?) )$", re.I)
_NOT_A_ROLL_AFTER = re.compile(r"\w|[+×−–-]\d| (?:per|for each|for every|more|less|fewer)\b")

Marker = Callable[[re.Match[str], NavigableString], Tag | None]


def mark_dice(soup: BeautifulSoup) -> None:
    def mark(match: re.Match[str], text: NavigableString) -> Tag | None:
        before, after = _around(text)
        before, after = before + text[: match.start()], text[match.end() :] + after
        if _NOT_A_ROLL_BEFORE.search(_one_line(before)) or _NOT_A_ROLL_AFTER.match(_one_line(after)):
            return None
        return soup.new_tag("span", attrs={"data-dice": match[0].replace("−", "-")}, string=match[0])

    _mark(soup, _DICE, mark)


def mark_terms(soup: BeautifulSoup, unmarked: dict[str, str], glossary: str) -> None:
    """Links the first use of each term to the glossary, and takes its spellings out of `unmarked`."""
    # A pattern of the whole glossary would cost more to compile and run than the rest of the page.
    text = _one_line(soup.get_text())
    present = sorted((each for each in unmarked if each in text), key=len, reverse=True)
    if not present:
        return
    spellings = "|".join(re.escape(each).replace(r"\ ", r"\s") for each in present)

    def mark(match: re.Match[str], _: NavigableString) -> Tag | None:
        term = unmarked.get(_one_line(match[0]))
        if term is None:
            return None
        for spelling in [each for each in unmarked if unmarked[each] == term]:
            del unmarked[spelling]
        return soup.new_tag("a", attrs={"class": "term", "href": f"{glossary}#{term}"}, string=match[0])

    _mark(soup, re.compile(rf"(?<!\w)(?:{spellings})(?!\w)"), mark)


def _mark(soup: BeautifulSoup, pattern: re.Pattern[str], mark: Marker) -> None:
    for text in list(_prose(soup)):
        pieces: list[str | Tag] = []
        done = 0
        for match in pattern.finditer(text):
            if tag := mark(match, text):
                pieces += [text[done : match.start()], tag]
                done = match.end()
        if pieces:
            text.replace_with(*pieces, text[done:])


def _prose(parent: Tag) -> Iterator[NavigableString]:
    for child in parent.children:
        if type(child) is NavigableString:
            yield child
        elif isinstance(child, Tag) and child.name not in _LEFT_ALONE and not child.has_attr("data-unsearched"):
            yield from _prose(child)


def _around(text: NavigableString) -> tuple[str, str]:
    """The rest of its paragraph or cell, before and after. A figure is an element, so a phrase spans several."""
    block = text.find_parent(_BLOCKS)
    strings = list(block.strings) if block else [text]
    at = next(index for index, each in enumerate(strings) if each is text)
    return "".join(strings[:at]), "".join(strings[at + 1 :])


def _one_line(text: str) -> str:
    return re.sub(r"\s+", " ", text)
