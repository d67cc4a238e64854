"""What a page needs to know of a sheet's kind."""

from typing import Any

from rules_core.hero4.characters.characteristics import CHARACTERISTICS
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.kinds.charges import charge_for
from rules_core.hero4.characters.sheet.kinds.outfitted import takes_copies
from rules_core.hero4.characters.sheet.kinds.specs import FORM_POWERS, KINDS

_LISTED = ("vehicle", "base", "computer", "ai")
_RULES = {"running": "vehicle-movement", "swimming": "vehicle-movement"}


def kind_view(sheet: Sheet) -> dict[str, Any]:
    """`charge` is what an owner pays for a kind with no points of its own; `copies` counts what can have copies."""
    kind = KINDS[sheet.character.kind]
    rules = (
        {"size": f"{kind.id}-size", **_RULES}
        if kind.id in _LISTED
        else {each.id: each.rule for each in CHARACTERISTICS.all(sheet.campaign)}
    )
    return {
        "id": kind.id,
        "name": kind.name,
        "rule": kind.rule,
        "budgeted": kind.budgeted,
        "charge": None if kind.budgeted else charge_for(sheet).points,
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
        "rules": {key: rules.get(key, kind.rule) for key in sheet.characteristics.rows},
        "copies": {each.entry.id: each.entry.copies for each in sheet.lines if takes_copies(each, sheet)},
    }
