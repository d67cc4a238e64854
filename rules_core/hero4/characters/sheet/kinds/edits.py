"""The edit that puts one sheet inside another."""

from rules_core.errors import unknown
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.document import Document
from rules_core.hero4.characters.sheet.entry_edits import inserted
from rules_core.hero4.characters.sheet.head_edits import Edited
from rules_core.hero4.characters.sheet.kinds.specs import KINDS
from rules_core.hero4.characters.sheet.model import Character
from rules_core.records import to_plain


def add_companion(document: Document, sheet: Sheet, id: str, kind: str, name: str = "") -> Edited:
    """A duplicate starts as a copy of its owner, less what only the owner pays for. The others start blank."""
    if kind not in KINDS or kind == "character":
        raise unknown("kind of companion", kind, KINDS["character"].holds)
    owner = sheet.character
    inner = to_plain(
        Character(id=id, name=name, kind=KINDS[kind].id, heroic=owner.heroic, base_points=owner.base_points)
    )
    inner |= {key: document[key] for key in ("most_disadvantages",) if key in document and KINDS[kind].budgeted}
    if kind == "duplicate":
        own = [
            stored
            for stored, entry in zip(document.get("entries", []), owner.entries, strict=True)
            if not entry.companion and not (entry.power and entry.power.power == "duplication")
        ]
        inner |= {"characteristics": dict(owner.characteristics), "entries": own}
    return inserted(document, [{"id": id, "companion": inner}], None), ()
