"""What a page needs to know of a sheet's kind."""

from typing import Any

from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.kinds.outfitted import takes_copies
from rules_core.hero4.characters.sheet.kinds.specs import FORM_POWERS, KINDS


def kind_view(sheet: Sheet) -> dict[str, Any]:
    """`companions` are the kinds that can be added, and `copies` the count of each entry that can have copies."""
    kind = KINDS[sheet.character.kind]
    return {
        "id": kind.id,
        "name": kind.name,
        "rule": kind.rule,
        "budgeted": kind.budgeted,
        "sections": list(kind.sections),
        "characteristics_title": "Characteristics" if kind.person else f"{kind.name} Characteristics",
        "companions": [
            {
                "id": each.id,
                "name": each.name,
                "rule": each.rule,
                "section": "power" if each.id in FORM_POWERS else "perk",
            }
            for each in map(KINDS.__getitem__, kind.holds)
        ],
        "copies": {each.entry.id: each.entry.copies for each in sheet.lines if takes_copies(each, sheet)},
    }
