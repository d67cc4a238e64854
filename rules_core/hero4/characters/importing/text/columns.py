"""Parts tables that stand side by side, so that each can be read from top to bottom."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from rules_core.hero4.characters.importing.text.costs import cost_first, cost_last, is_cost, is_end
from rules_core.hero4.characters.importing.text.headings import is_labels, read_heading, titles_in
from rules_core.hero4.characters.importing.text.lines import Line

# Two spaces after a full stop are a typist's, and part no cells.
_CELL = re.compile(r"\S+(?:(?: |(?<=[a-z][.!?])  (?=[A-Z]))\S+)*")
_SHEET_COLUMN = 100
_FEWEST_ROWS, _SAMPLE, _WIDEST, _MOST_TITLES = 3, 40, 400, 10
_SLACK, _NARROWEST, _COST_WIDTH, _MOST_CELLS, _MOST_COLUMNS = 2, 12, 9, 24, 4


@dataclass(frozen=True)
class _Cell:
    """`at` is its place in the line, and `x` its place on the page."""

    at: int
    x: int
    text: str


_Measure = Callable[[str], int]


def columns_of(lines: Sequence[Line], is_stats: Callable[[str], bool], depth: int = 1) -> list[list[Line]]:
    """The left column runs through the whole text. Each other runs from its heading for as long as it lasts."""
    starts = {at: cut for at, line in enumerate(lines) if (cut := _second_heading(line))} or _unheaded(lines, is_stats)
    if not starts or depth == _MOST_COLUMNS:
        return [list(lines)]
    edges = [*starts, len(lines)]
    left, others = list(lines[: edges[0]]), []
    for start, end in pairwise(edges):
        own, right = _parted(lines[start:end], starts[start])
        first, *middle = columns_of(own, is_stats, depth + 1)
        left += first
        others += [*middle, *columns_of(right, is_stats, depth + 1)]
    return [left, *others]


def _on_page(before: str) -> int:
    return len(before.expandtabs())


def _in_spreadsheet(before: str) -> int:
    return before.count("\t") * _SHEET_COLUMN + len(before.rpartition("\t")[2])


def _cells(line: Line, measure: _Measure = len) -> list[_Cell]:
    found = [] if line.is_long else list(_CELL.finditer(line.text))[:_MOST_CELLS]
    return [_Cell(each.start(), measure(line.text[: each.start()]), each[0]) for each in found]


def _second_heading(line: Line) -> int | None:
    """Where a heading starts that has something to its left."""
    if len(line.text) > _WIDEST or not 0 < titles_in(line.text) <= _MOST_TITLES:
        return None
    cells = _cells(line)
    whole = read_heading(line.text)
    if whole and (whole.section == "characteristics" or not _is_twice_labelled(cells)):
        return None
    fitting = []
    for cell in cells[1:]:
        before, text = line.text[: cell.at], line.text[cell.at :]
        if third := _third(text):
            text = text[:third]
        first, second = read_heading(before), read_heading(text)
        is_beside_a_row = second and second.is_labelled and not is_labels(before) and re.search(r"[^\W\d]{2}", before)
        if second and (first or is_beside_a_row) and not re.match(r"end\b", text, re.IGNORECASE):
            # A label between two titles goes to the one that has no cost yet.
            costed = sum(each.has_costs for each in (first, second) if each)
            is_adrift = (
                bool(second.before) and text[len(cell.text) :][:_COST_WIDTH].isspace() and not titles_in(cell.text)
            )
            fitting.append(
                (-costed, is_adrift, len(before.rstrip()) - len(before), not (first and first.has_costs), cell.at)
            )
    return min(fitting)[-1] if fitting else None


def _third(text: str) -> int | None:
    """Where the heading that starts the text gives way to one of another kind."""
    ends = [each.start() for each in _CELL.finditer(text)][:_MOST_CELLS] if not read_heading(text) else []
    return next((at for at in ends if read_heading(text[:at]) and read_heading(text[at:])), None)


def _is_twice_labelled(cells: Sequence[_Cell]) -> bool:
    return sum(bool(titles_in(each.text)) for each in cells) > 1


def _second_entry(cells: Sequence[_Cell]) -> int | None:
    """Which cell starts a second row of cost and words."""
    seen = False
    for place, cell in enumerate(cells):
        following = cells[place + 1].text if place + 1 < len(cells) else ""
        if seen and is_cost(cell.text) and _is_words(following):
            return place
        seen = seen or _is_words(cell.text)
    return None


def _is_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d]{3}", text)) and not is_end(text)


def _unheaded(lines: Sequence[Line], is_stats: Callable[[str], bool]) -> dict[int, int]:
    """With no heading to show it, a second column is known by costs that line up, each before its words."""
    found: dict[int, list[int]] = {}
    has_end_column = False
    for at, line in enumerate(lines):
        if heading := read_heading(line.text):
            has_end_column = "end" in heading.after[:-1]
        elif not has_end_column and cost_first(line.text) and not line.is_long and not is_stats(line.text):
            cells = _cells(line, _on_page)
            if (place := _second_entry(cells)) and len(cells[place + 1].text) > _COST_WIDTH:
                found.setdefault(cells[place + 1].x, []).append(at)
    aligned = max(found.values(), key=len, default=[])
    if len(aligned) < _FEWEST_ROWS:
        return {}
    cells = _cells(lines[aligned[0]])
    return {aligned[0]: cells[_second_entry(cells) or 0].at}


def _parted(block: Sequence[Line], cut: int) -> tuple[list[Line], list[Line]]:
    def aligned(measure: _Measure) -> int:
        x = measure(block[0].text[:cut])
        return sum(any(abs(each.x - x) <= _SLACK for each in _cells(line, measure)) for line in block[:_SAMPLE])

    measure = max((_in_spreadsheet, _on_page), key=aligned) if "\t" in block[0].text else _on_page
    rows = [_cells(line, measure) for line in block]
    cost_width = _SHEET_COLUMN if measure is _in_spreadsheet else _COST_WIDTH
    edge = _edge(rows[:_SAMPLE], measure(block[0].text[:cut]), cost_width)
    is_ragged = measure is _on_page and _is_ragged(rows[:_SAMPLE], edge)
    end = len(block) if is_ragged else _end(block, rows, edge, cost_width)
    left, right = [], []
    for place, (line, cells) in enumerate(zip(block[:end], rows, strict=False)):
        second = _second_entry(cells) if is_ragged else None
        at = cut if not place else cells[second].at if second else _cut(cells, edge)
        if at is None:
            left.append(line)
            continue
        x = 0 if second else measure(line.text[:at]) - edge
        indent = "\t" * (x // _SHEET_COLUMN) if x >= _SHEET_COLUMN else " " * max(x + _SLACK, 0)
        right.append(Line(line.number, line.text[at:], indent + line.text[at:]))
        if words := line.text[:at].rstrip():
            left.append(replace(line, raw=words, text=words))
    return [*left, *block[end:]], right


def _is_ragged(rows: Sequence[Sequence[_Cell]], edge: int) -> bool:
    """Whether the second column starts wherever the first one ends, as when the padding has been lost."""
    pairs = [(cells, at) for cells in rows if (at := _second_entry(cells)) and len(cells[at + 1].text) > _COST_WIDTH]
    strays = [cells[at].x for cells, at in pairs if not any(abs(each.x - edge) <= 2 * _SLACK for each in cells)]
    return len(strays) >= max(_FEWEST_ROWS, len(pairs) // 2) and max(strays) - min(strays) > 2 * _SLACK


def _end(block: Sequence[Line], rows: Sequence[Sequence[_Cell]], edge: int, cost_width: int) -> int:
    """The columns are over at a heading or a wide line, unless the right one goes on just below it."""

    def has_right(at: int) -> bool:
        words = (each for each in rows[at] if _is_words(each.text) and not is_labels(each.text))
        return not _spanning(rows[at], edge) and any(-_SLACK <= each.x - edge <= cost_width + _SLACK for each in words)

    filled = [at for at, cells in enumerate(rows) if cells]
    for place, at in enumerate(filled[1:], 1):
        is_heading = rows[at][0].x < edge - _SLACK and read_heading(block[at].text)
        if (is_heading or _spanning(rows[at], edge)) and _cut_in_full_line(rows[at], edge) is None:
            following = filled[place : place + _FEWEST_ROWS + 1]
            if not any(map(has_right, following)) or (is_heading and rows[at][-1].x > edge + cost_width):
                return at
    return len(block)


def _edge(rows: Sequence[Sequence[_Cell]], heading: int, cost_width: int) -> int:
    """A heading may be centred over its column, or stand over the words and not the costs."""
    margin = rows[0][0].x + _NARROWEST
    places: list[tuple[Sequence[_Cell], int]] = []
    for cells in filter(None, rows[1:]):
        place = next((at for at, each in enumerate(cells) if each.x + len(each.text) > heading), None)
        is_wide = place is not None and cells[place].x <= margin
        if places and (is_wide or read_heading(_joined(cells))):
            break
        if place is not None and not is_wide and _is_words(_joined(cells[place:])):
            places.append((cells, place))
    edge = min([heading, *(cells[place].x for cells, place in places)])
    rights = [_joined(cells[place:]) for cells, place in places]
    firsts = [found[0].apart for each in rights if (found := cost_first(each))]
    lasts = [found[0].apart for each in rights if (found := cost_last(each))]
    if any(firsts) or len(firsts) * 3 >= len(rights) or sum(lasts) * 5 > len(rights):
        return edge
    costs = [cells[place - 1].x for cells, place in places if place and is_cost(cells[place - 1].text)]
    near = [each for each in costs if edge - each <= cost_width and each >= max(costs) - _SLACK]
    return min(near) if len(near) * 5 > len(rights) else edge


def _joined(cells: Sequence[_Cell]) -> str:
    return "  ".join(each.text for each in cells)


def _spanning(cells: Sequence[_Cell], edge: int) -> _Cell | None:
    return next((each for each in cells if each.x < edge - _SLACK and each.x + len(each.text) > edge), None)


def _cut_in_full_line(cells: Sequence[_Cell], edge: int) -> int | None:
    """Where the left column is full, one space parts it from the next cost."""
    if (over := _spanning(cells, edge)) and over is not cells[-1]:
        words, _, last = over.text.rpartition(" ")
        if words and is_cost(last) and abs(over.x + len(words) + 1 - edge) <= _SLACK:
            return over.at + len(words) + 1
    return None


def _cut(cells: Sequence[_Cell], edge: int) -> int | None:
    if (at := _cut_in_full_line(cells, edge)) is not None:
        return at
    right = [each for each in cells if each.x >= edge - _SLACK]
    if right and right[0] is not cells[0] and is_end(right[0].text) and right[0].x + len(right[0].text) < edge:
        right = right[1:]
    if not right or (right[0] is not cells[0] and all(is_end(each.text) for each in right)):
        return None
    return right[0].at
