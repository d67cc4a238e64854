"""What the import page asks of the core. It keeps the text and the corrections; each call is given them whole."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_core.campaign import Campaign
from rules_core.hero4.characters.importing.audit import TOTALS, Checked, audit
from rules_core.hero4.characters.importing.found import Found
from rules_core.hero4.characters.importing.opening import read_any
from rules_core.hero4.characters.sheet.costed import cost_sheet
from rules_core.hero4.characters.sheet.document import read_character, to_document
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.session import Options, apply_to_sheet
from rules_core.hero4.characters.sheet.totals import totals
from rules_core.recent import recent
from rules_core.toolkit.outcome import Note
from rules_core.toolkit.runner import as_json, campaign_for


def audit_import(text: str, edits: Sequence[Mapping[str, Any]] = (), campaign: Options = None) -> dict[str, Any]:
    """`edits` are actions of the sheet. An entry that one of them rewrites loses the doubts of its first reading."""
    played = campaign_for({}, campaign)
    found = _read(text, played)
    document, doubts = to_document(found.character), {}
    for action in edits:
        done = apply_to_sheet(document, action, campaign=campaign)
        document = done["document"]
        if "text" in action:
            doubts[action["id"]] = tuple(Note(**each) for each in done["doubts"])
    sheet = cost_sheet(read_character(document), played)
    rows = tuple(replace(each, doubts=doubts.get(each.entry, each.doubts)) for each in found.rows)
    checked, ours = audit(replace(found, rows=rows), sheet), totals(sheet)
    lines = {each.entry.id: each for each in sheet.lines}
    return {
        "document": document,
        "heroic": sheet.character.heroic,
        "base_points": sheet.character.base_points,
        "totals": [
            {"key": key, "label": label, "printed": found.printed.get(key), "points": ours[key]}
            for key, label in TOTALS.items()
        ],
        "rows": [_row(each, lines.get(each.row.entry or "")) for each in checked.rows if each.row.role != "blank"],
        "notes": [{"about": about, **as_json(note)} for about, note in checked.loose],
        "problems": sum(note.warning for _, note in checked.notes()),
    }


@recent(1)
def _read(text: str, campaign: Campaign) -> Found:
    return read_any(text, campaign)


def _row(checked: Checked, line: Line | None) -> dict[str, Any]:
    custom = line.entry.custom if line else None
    return {
        **{key: getattr(checked.row, key) for key in ("number", "text", "role", "entry", "printed")},
        **{key: as_json(getattr(checked, key)) for key in ("read", "points", "differs", "steps", "notes")},
        "custom": custom is not None,
        "line": custom.name if custom else line.line if line else "",
    }
