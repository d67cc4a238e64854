"""A write-up as Markdown with tables, for a wiki or a forum."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rules_core.hero4.characters.sheet.write_up.outline import Outline, Table
from rules_core.hero4.characters.sheet.write_up.quoting import spaced
from rules_core.hero4.characters.sheet.write_up.rows import Row

# Every dialect takes a backslash before these, and a character reference for the rest.
_BY_BACKSLASH = re.compile(r"[\\`*_\[\]{}#]")
_BY_REFERENCE = re.compile(r"[<>|~$@^]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_STARTS_A_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)]|^[-+=:!])")


def write_markdown(sheets: Sequence[Outline]) -> str:
    return "\n\n".join(block for sheet in sheets for block in _blocks(sheet) if block) + "\n"


def _reference(character: str) -> str:
    return f"&#{ord(character)};"


def _escaped(text: str) -> str:
    text = _BY_BACKSLASH.sub(r"\\\g<0>", spaced(text).replace("&", "&amp;"))
    return _BY_REFERENCE.sub(lambda found: _reference(found[0]), text)


def _paragraph(text: str) -> str:
    return _STARTS_A_BLOCK.sub(lambda found: found[1] + _reference(found[2]), _escaped(text))


def _blocks(sheet: Outline) -> Iterator[str]:
    top = "##" if sheet.number else "#"
    yield f"{top} {f'Sheet {sheet.number}: ' * bool(sheet.number)}{_escaped(sheet.name) or 'Unnamed'}"
    yield "; ".join([sheet.level, *(f"{label}: {_escaped(text)}" for label, text in sheet.details)])
    yield f"{top}# Characteristics"
    yield _grid(("Val", "Char", "Cost"), sheet.characteristics)
    yield sheet.combat
    for table in sheet.tables:
        yield f"{top}# {table.title}"
        yield _table(table)
    yield f"{top}# Points"
    yield "\n".join(f"- {label}: {points}" for label, points in sheet.totals)
    if sheet.experience:
        yield f"{top}# Experience"
        log = ((str(each.points), each.kind, _escaped(each.date), _escaped(each.note)) for each in sheet.experience)
        yield _grid(("Pts", "Kind", "Date", "Notes"), log)
    for key, text in sheet.about.items():
        yield f"{top}# {_escaped(key.capitalize())}"
        yield from map(_paragraph, text.splitlines())


def _table(table: Table) -> str:
    width = 3 if any(row.end for row in table.rows) else 2
    rows = ((row.lead, _cell(row), str(row.end or ""))[:width] for row in table.rows)
    return _grid((table.lead, table.title, "END")[:width], rows)


def _cell(row: Row) -> str:
    details = (f" *({label}: {_escaped(text)})*" for label, text in row.details)
    return "↳ " * row.member + _escaped(row.text) + "".join(details)


def _grid(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    rule = ("--:", *["---"] * (len(columns) - 1))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (columns, rule, *rows))
