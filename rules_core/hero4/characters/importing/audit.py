"""Holds what an original prints against what the rules say."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rules_core.hero4.characters.importing.found import Found, Row
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.problems import problems_within
from rules_core.hero4.characters.sheet.totals import total_steps, totals
from rules_core.hero4.powers.frameworks.framework import POOL
from rules_core.notation import counted
from rules_core.toolkit.outcome import Note, Step

_POINTS = "character-points"
TOTALS = {
    "characteristics": "Characteristics",
    "abilities": "Abilities",
    "total": "Total cost",
    "disadvantages": "Disadvantages",
    "available": "Points available",
}
_UNREAD = Note("This line could not be read, and is not on the sheet.", _POINTS, warning=True)


@dataclass(frozen=True, kw_only=True)
class Checked:
    """A row, how it was `read`, and its `points` by the rules. It has `steps` only where it `differs`."""

    row: Row
    read: str = ""
    points: int | None = None
    differs: bool = False
    steps: tuple[Step, ...] = ()
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Audit:
    """`loose` holds the notes that belong to no row, each with what it is about."""

    rows: tuple[Checked, ...]
    loose: tuple[tuple[str, Note], ...]

    def notes(self) -> list[tuple[str, Note]]:
        """Each once, with the text that it is about. The warnings are the problems."""
        placed = ((" ".join(each.row.text.split()), note) for each in self.rows for note in each.notes)
        return list(dict.fromkeys((*placed, *self.loose)))


def audit(found: Found, sheet: Sheet) -> Audit:
    """`sheet` is the character that was found, with any corrections since."""
    lines = {each.entry.id: each for each in sheet.lines}
    rows = [_checked(each, sheet, lines) for each in found.rows]
    stated = {each.total for each in found.rows}
    for key, printed in found.printed.items():
        if key not in stated:
            rows.append(_total(Row(number=0, text=TOTALS[key], role="total", printed=printed), key, sheet))
    places = {each.row.entry: at for at, each in reversed(list(enumerate(rows))) if each.row.entry}
    loose = [("", each) for each in found.doubts]
    for problem, about, waived in problems_within(sheet):
        note = Note(problem.message + " The GM allows it." * waived, problem.rule, warning=not waived)
        if about == problem.text and problem.entry in places:  # A companion's entries have ids of their own.
            at = places[problem.entry]
            others = (each for each in rows[at].notes if each.text != problem.message)
            rows[at] = replace(rows[at], notes=(*others, note))
        else:
            loose.append((about, note))
    return Audit(tuple(rows), tuple(loose))


def _checked(row: Row, sheet: Sheet, lines: Mapping[str, Line]) -> Checked:
    if line := lines.get(row.entry or ""):
        read = f"{line.name}: {line.text}" if line.name and line.text else line.name or line.text
        differs = row.printed is not None and row.printed not in _fair_costs(line, sheet, lines)
        return _compared(row, read, line.points, differs, line.steps, line.rule)
    if bought := sheet.characteristics.rows.get(row.characteristic or ""):
        differs = row.printed not in (None, bought.cost)
        rule = bought.steps[-1].rule if bought.steps else _POINTS
        return _compared(row, f"{bought.name} {bought.value}", bought.cost, differs, tuple(bought.steps), rule)
    if row.total:
        return _total(row, row.total, sheet)
    is_silent = row.role == "unread" and not any(each.warning for each in row.doubts)
    return Checked(row=row, notes=(*row.doubts, _UNREAD) if is_silent else row.doubts)


def _fair_costs(line: Line, sheet: Sheet, lines: Mapping[str, Line]) -> Iterator[int]:
    """A pool's Powers are free, but printed with what they use of it. A package may be printed with its members."""
    yield line.points
    holder = lines.get(line.entry.parent or "")
    if holder and holder.entry.framework and holder.entry.framework.kind == POOL and line.cost:
        yield from (line.cost.real, line.cost.active)
    if line.entry.package:
        members = sheet.members.get(line.entry.id, ())
        bought = sum(each.points for each in members if each.section != "disadvantage")
        yield from (bought, bought - sum(each.points for each in members if each.section == "disadvantage"))


def _total(row: Row, key: str, sheet: Sheet) -> Checked:
    points = totals(sheet)[key]
    differs = row.printed not in (None, points)
    return _compared(row, TOTALS[key], points, differs, tuple(total_steps(sheet, key)) if differs else (), _POINTS)


def _compared(row: Row, read: str, points: int, differs: bool, steps: tuple[Step, ...], rule: str) -> Checked:
    if not differs:
        return Checked(row=row, read=read, points=points, notes=row.doubts)
    said = Note(f"It is printed as {counted(row.printed or 0, 'point')}, but by the rules it is {points}.", rule, True)
    return Checked(row=row, read=read, points=points, differs=True, steps=steps, notes=(said, *row.doubts))
