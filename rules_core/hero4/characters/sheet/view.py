"""A costed sheet as the plain data that a page draws."""

from typing import Any

from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.kinds.view import kind_view
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.model import PAYLOADS
from rules_core.hero4.characters.sheet.play.view import play_view
from rules_core.hero4.characters.sheet.problems import problems

_LINE_KEYS = ("section", "name", "text", "line", "mark", "points", "active", "end", "roll", "rule")


def sheet_view(sheet: Sheet) -> dict[str, Any]:
    """Without any working, which is asked for when a number is tapped."""
    waivers = sheet.character.waivers
    return {
        "totals": {
            "characteristics": sheet.characteristics.total,
            "abilities": sheet.abilities,
            "total": sheet.total,
            "base": sheet.base,
            "disadvantages": sheet.disadvantages,
            "experience": sheet.experience,
            "available": sheet.available,
            "left": sheet.available - sheet.total,
        },
        "characteristics": [
            {
                "id": key,
                "name": row.name,
                "value": row.value,
                "base": row.base,
                "cost": row.cost,
                "maximum": sheet.maxima.get(key) if sheet.maxima else None,
            }
            for key, row in sheet.characteristics.rows.items()
        ],
        "kind": kind_view(sheet),
        "entries": [_entry(line) for line in sheet.lines],
        "play": play_view(sheet),
        "problems": [{**vars(each), "key": each.key, "waived": each.key in waivers} for each in problems(sheet)],
    }


def _entry(line: Line) -> dict[str, Any]:
    entry = line.entry
    kind = next((each for each in PAYLOADS if getattr(entry, each) is not None), None)
    return {
        "id": entry.id,
        "parent": entry.parent,
        "kind": kind,
        "notes": entry.notes,
        "fixed": entry.fixed,
        **{key: getattr(line, key) for key in _LINE_KEYS},
    }
