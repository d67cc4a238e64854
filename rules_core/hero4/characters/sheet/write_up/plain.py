"""A write-up as plain text in the book's layout. It holds every choice, so it can be read back."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rules_core.hero4.characters.sheet.model import Experience
from rules_core.hero4.characters.sheet.write_up.outline import Outline, Table
from rules_core.hero4.characters.sheet.write_up.quoting import json_line, one_line
from rules_core.hero4.characters.sheet.write_up.rows import Detail

_LEAD = 6
_INDENT = "  "


def write_plain(sheets: Sequence[Outline]) -> str:
    blocks = ("\n".join(lines) for sheet in sheets for lines in _blocks(sheet))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _blocks(sheet: Outline) -> Iterator[Iterable[str]]:
    if sheet.number:
        yield [f"===== Sheet {sheet.number} ====="]
    yield [_name(sheet.name), sheet.level, *_details(sheet.details)]
    width = max(_LEAD, *(len(name) for _, name, _ in sheet.characteristics))
    yield [
        _row("Val", f"{'Char':<{width}} Cost"),
        *(_row(value, f"{name:<{width}} {cost}") for value, name, cost in sheet.characteristics),
        f"Characteristics Cost: {sheet.characteristics_cost}",
    ]
    yield from map(_table, sheet.tables)
    yield [sheet.combat]
    yield _details(sheet.totals)
    if sheet.experience:
        yield [_row("Pts", "Experience"), *(line for each in sheet.experience for line in _experience(each))]
    for key, text in sheet.about.items():
        title = key.capitalize() if re.fullmatch("[a-z]+", key) else json_line(key)
        yield [f"{title}:", *_prose(text)]


def _name(name: str) -> str:
    """A name starts its line, so one that starts as a row or a divider does is quoted."""
    return one_line(name) if name[:1].isalpha() else json_line(name)


def _row(lead: str, text: str) -> str:
    return f"{lead:<{_LEAD - 1}} {text}"


def _table(table: Table) -> Iterator[str]:
    yield f"{table.lead} {table.title}" if table.lead.endswith("+") else _row(table.lead, table.title)
    for row in table.rows:
        indent = _INDENT * row.member
        yield _row(row.lead, indent + (one_line(row.text) or '""'))
        yield from (_row("", indent + _INDENT + line) for line in _details((*row.details, *row.exact)))


def _experience(logged: Experience) -> Iterator[str]:
    yield _row(str(logged.points), "Awarded" if logged.kind == "award" else "Spent")
    details = (each for each in (("Date", logged.date), ("Notes", logged.note)) if each[1])
    yield from (_row("", _INDENT + line) for line in _details(details))


def _details(details: Iterable[Detail]) -> Iterator[str]:
    for label, text in details:
        if "\n" in text:
            yield f"{label}:"
            yield from _prose(text)
        else:
            yield f"{label}: {one_line(text)}".rstrip()


def _prose(text: str) -> Iterator[str]:
    return (f"| {one_line(line, keeps_spaces=True)}" if line else "|" for line in text.split("\n"))
