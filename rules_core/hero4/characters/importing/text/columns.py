"""Parts tables that stand side by side, so that each can be read from top to bottom."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from rules_core.hero4.characters.importing.text.costs import cost_first, cost_last, is_cost, is_end
from rules_core.hero4.characters.importing.text.headings import is_labels, read_heading, titles_in
from rules_core.hero4.characters.importing.text.lines import Line

# Two spaces after a full stop are a typist's, and part no cells.
_CELL = re.compile(r"\S+(?:(?: |(?<=[a-z][.!?])  (?=[A-Z]))\S+)*")
_SHEET_COLUMN = 100
_SLACK, _NARROWEST, _COST_WIDTH, _MOST_CELLS, _MOST_COLUMNS = 2, 12, 9, 24, 4


@dataclass(frozen=True)
class _Cell:
    """`at` is its place in the line, and `x` its place on the page."""

    at: int
    x: int
    text: str


_Measure = Callable[[str], int]


def columns_of(lines: Sequence[Line], depth: int = 1) -> list[list[Line]]:
    """The left column runs through the whole text. Each other runs from its heading to the next."""
    starts = {at: cut for at, line in enumerate(lines) if (cut := _second_heading(line))} or _unheaded(lines)
    if not starts or depth == _MOST_COLUMNS:
        return [list(lines)]
    edges = [*starts, len(lines)]
    left, others = list(lines[: edges[0]]), []
    for start, end in pairwise(edges):
        block = lines[start:end]
        own, right = _parted(block, starts[start])
        left += own
        others += columns_of(right, depth + 1)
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
    if line.is_long or not titles_in(line.text):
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
            costed = sum(bool({"cost", "pts"} & {*each.before, *each.after}) for each in (first, second) if each)
            fitting.append((-costed, "val" not in second.before, cell.at))
    return min(fitting)[2] if fitting else None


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


def _unheaded(lines: Sequence[Line]) -> dict[int, int]:
    """With no heading to show it, a second column is known by costs and long words that line up."""
    found = []
    for at, line in enumerate(lines):
        cells = _cells(line, _on_page)
        place = _second_entry(cells)
        if (
            place
            and len(cells[place + 1].text) > _NARROWEST
            and cost_first(line.text)
            and len(cells[1].text) > _NARROWEST
        ):
            found.append((at, cells[place]))
    if len(found) < 3:
        return {}
    start, cell = found[0]
    while start and any(abs(each.x - cell.x) <= _SLACK for each in _cells(lines[start - 1], _on_page)):
        start -= 1
    return {start: min(_cells(lines[start], _on_page), key=lambda each: abs(each.x - cell.x)).at}


def _parted(block: Sequence[Line], cut: int) -> tuple[list[Line], list[Line]]:
    def aligned(measure: _Measure) -> int:
        x = measure(block[0].text[:cut])
        return sum(any(abs(each.x - x) <= _SLACK for each in _cells(line, measure)) for line in block)

    measure = max((_in_spreadsheet, _on_page), key=aligned) if "\t" in block[0].text else _on_page
    rows = [_cells(line, measure) for line in block]
    edge = _edge(rows, measure(block[0].text[:cut]), _SHEET_COLUMN if measure is _in_spreadsheet else _COST_WIDTH)
    left, right = [], []
    for place, (line, cells) in enumerate(zip(block, rows, strict=True)):
        at = _cut(line, cells, edge) if place else cut
        if at is None:
            left.append(line)
            continue
        x = measure(line.text[:at]) - edge
        indent = "\t" * (x // _SHEET_COLUMN) if x >= _SHEET_COLUMN else " " * max(x + _SLACK, 0)
        right.append(Line(line.number, line.text[at:], indent + line.text[at:]))
        if words := line.text[:at].rstrip():
            left.append(replace(line, raw=words, text=words))
    return left, right


def _edge(rows: Sequence[Sequence[_Cell]], heading: int, cost_width: int) -> int:
    """A heading may be centred over its column, or stand over the words and not the costs."""
    margin = rows[0][0].x + _NARROWEST
    places = [
        (cells, place)
        for cells in rows[1:]
        for place in [
            next((at for at, each in enumerate(cells) if each.x > margin and each.x + len(each.text) > heading), None)
        ]
        if place is not None
    ]
    if not places:
        return heading
    common = Counter(cells[place].x for cells, place in places).most_common(1)[0][0]
    edge = min(heading, common)
    firsts = [(cells, place) for cells, place in places if abs(cells[place].x - common) <= _SLACK]
    costed = sum(
        is_cost(cells[place].text) or bool(cost_last("  ".join(each.text for each in cells[place:])))
        for cells, place in firsts
    )
    before = [cells[place - 1] for cells, place in firsts if place and is_cost(cells[place - 1].text)]
    near = [each.x for each in before if edge - each.x <= cost_width]
    return min(near) if len(near) > max(costed, len(firsts) // 2) else edge


def _cut(line: Line, cells: Sequence[_Cell], edge: int) -> int | None:
    place = next((at for at, each in enumerate(cells) if each.x >= edge - _SLACK), None)
    if place is not None and place and is_end(cells[place].text) and cells[place].x + len(cells[place].text) < edge:
        place = place + 1 if place + 1 < len(cells) else None
    over = next((each for each in cells if each.x < edge - _SLACK and each.x + len(each.text) > edge), None)
    if over and (last := over.text.rpartition(" "))[0] and is_cost(last[2]) and place is not None:
        at = over.at + len(last[0]) + 1
        if abs(over.x + len(last[0]) + 1 - edge) <= _SLACK:  # The left column is full, and one space parts them.
            return at
    is_in_place = place is not None and not over and cells[place].x <= edge + _SHEET_COLUMN
    second = _second_entry(cells)
    if second is not None and (not is_in_place or (place == second + 1 and cells[second].x > edge - _SLACK)):
        return cells[second].at
    if place is None or (place and not any(_is_words(each.text) or each.text[0] in "([" for each in cells[place:])):
        return cells[place].at if place is not None and is_in_place and not is_end(cells[place].text) else None
    return cells[place].at
