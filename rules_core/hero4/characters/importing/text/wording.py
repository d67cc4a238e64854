"""The ways that an item's lines and cells may join into one line, likeliest first."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, product

from rules_core.hero4.characters.importing.text.costs import is_end
from rules_core.hero4.characters.importing.text.lines import cells_of

_MOST_JOININGS = 8
_END_SUFFIX = re.compile(r"(?<=[^\s+])[,;]? [(\[]?(?:\d{1,3} ?END|END:? \d{1,3})[)\]]?\.?$")
_HAS_VALUE = re.compile(r"[-+–−] ?[\d½¼¾][\d½¼¾/ ]*\)?$")


def wordings(lines: Sequence[str]) -> list[str]:
    """A figure in a cell of its own is the END column's. At the end of the words, `0 END` may be an Advantage."""
    every = [cells_of(each) for each in lines]
    cells = [cell for each in every for cell in _without_end(each)]
    suffixless = [_END_SUFFIX.sub("", each) for each in cells]
    with_end = [cell for each in every for cell in each if not is_end(cell) or "END" in cell]
    found = (text for parts in (cells, suffixless, with_end) if parts for text in _joined(parts))
    return list(dict.fromkeys(found))


def named_wordings(lines: Sequence[str]) -> list[str]:
    """Where the first cell or line is the Power's own name."""
    name, *rest = cells_of(lines[0]) or [""]
    others = [each for each in ("  ".join(rest), *lines[1:]) if each]
    return [f"{name}: {each}" for each in wordings(others)] if re.fullmatch(r"[^\W\d][^:(]*", name) else []


def listed(text: str) -> list[str]:
    """The things in a list such as `Karate: Martial Block, Martial Strike`."""
    parts, depth, start = [], 0, 0
    for found in re.finditer(r"[(\[\]),;]", text):
        depth += (found[0] in "([") - (found[0] in ")]")
        if not depth and found[0] in ",;":
            parts.append(text[start : found.start()])
            start = found.end()
    return [each for part in (*parts, text[start:]) if (each := part.strip().removeprefix("and "))]


def _without_end(cells: list[str]) -> list[str]:
    while len(cells) > 1 and is_end(cells[-1]):
        cells = cells[:-1]
    return cells


def _joined(parts: Sequence[str]) -> Iterator[str]:
    joints, depth = [], 0
    for before, after in pairwise(parts):
        depth += before.count("(") + before.count("[") - before.count(")") - before.count("]")
        joints.append(_joints(before, after, depth > 0))
    likeliest = islice(product(*joints), _MOST_JOININGS)
    commas = tuple(", " if ", " in each else each[0] for each in joints)
    for chosen in (*likeliest, commas):
        yield "".join(part + joint for part, joint in zip(parts, (*chosen, ""), strict=True)).rstrip(",;")


def _joints(before: str, after: str, is_inside: bool) -> tuple[str, ...]:
    if re.search(r"[^\W\d][-/]$", before):
        return ("", " ")
    if is_inside or before.endswith((",", ";", ":")) or after.startswith(("(", ",", ";")):
        return (" ",)
    if _HAS_VALUE.search(before[-20:]) and before.endswith(")"):
        return (", ", " ")
    return (" ", ", ")
