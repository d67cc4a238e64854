"""A costed sheet as the plain data that a page draws."""

from typing import Any

from rules_core.hero4.characters import everyman
from rules_core.hero4.characters.character_types import CHARACTER_TYPES
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.kinds.specs import KINDS
from rules_core.hero4.characters.sheet.kinds.view import kind_view
from rules_core.hero4.characters.sheet.limits import type_of
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.model import PAYLOADS
from rules_core.hero4.characters.sheet.play.profile import play_profile
from rules_core.hero4.characters.sheet.play.view import gear_view, play_view
from rules_core.hero4.characters.sheet.problems import problems
from rules_core.hero4.characters.sheet.totals import totals
from rules_core.toolkit.runner import as_json

_LINE_KEYS = ("section", "name", "text", "line", "mark", "points", "active", "end", "roll", "rule")


def sheet_view(sheet: Sheet) -> dict[str, Any]:
    """Without any working, which is asked for when a number is tapped."""
    waivers, play = sheet.character.waivers, play_profile(sheet)
    settings = everyman.EVERYMAN.all(sheet.campaign) if KINDS[sheet.character.kind].person else ()
    return {
        "totals": totals(sheet),
        "sections": _section_totals(sheet),
        "everyman": [{"id": each.id, "name": each.name, "rule": everyman.RULE} for each in settings],
        "type": type_of(sheet.character, sheet.campaign).id,
        "types": [{"id": each.id, "name": each.name} for each in CHARACTER_TYPES.all(sheet.campaign)],
        "limits": {**vars(sheet.limits)} if sheet.limits else None,
        "experience": [{**vars(each)} for each in sheet.character.experience],
        "characteristics": [
            {
                "id": key,
                "name": row.name,
                "value": row.value,
                "base": as_json(row.base),
                "with_powers": play.body.value(key) if key in play.body.gains else None,
                "cost": row.cost,
                "fraction_sold": row.sold if 0 < row.base - row.value < 1 else None,
                "maximum": sheet.maxima.get(key) if sheet.maxima else None,
            }
            for key, row in sheet.characteristics.rows.items()
        ],
        "kind": kind_view(sheet),
        "entries": [_entry(line) | gear_view(line, sheet.campaign) for line in sheet.lines],
        "play": play_view(play, sheet),
        "problems": [{**vars(each), "key": each.key, "waived": each.key in waivers} for each in problems(sheet)],
    }


def _section_totals(sheet: Sheet) -> dict[str, int]:
    """A list has a total only where its own rows add up to it, which a package's mixed members do not."""
    packages = {each.id for each in sheet.character.entries if each.package}
    found: dict[str, int] = {}
    for line in sheet.lines:
        if line.section not in ("package", "gear") and line.entry.parent not in packages:
            found[line.section] = found.get(line.section, 0) + line.points
    return found


def _entry(line: Line) -> dict[str, Any]:
    entry = line.entry
    kind = next((each for each in PAYLOADS if getattr(entry, each) is not None), None)
    return {
        "id": entry.id,
        "parent": entry.parent,
        "kind": kind,
        "notes": entry.notes,
        "fixed": entry.fixed,
        "source": {**vars(entry.source)} if entry.source else None,
        **{key: getattr(line, key) for key in _LINE_KEYS},
    }
