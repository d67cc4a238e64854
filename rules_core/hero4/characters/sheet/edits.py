"""The edits of a sheet. Each takes the stored document and returns a new one, leaving its input alone."""

from collections.abc import Callable, Mapping
from typing import Any

from rules_core.errors import RulesError, blaming, unknown
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.document import Document
from rules_core.hero4.characters.sheet.entry_text import read_entry
from rules_core.hero4.characters.sheet.kinds.edits import add_companion
from rules_core.hero4.characters.sheet.model import PAYLOADS
from rules_core.reading import read_whole
from rules_core.records import to_plain
from rules_core.toolkit.outcome import Note

Edited = tuple[Document, tuple[Note, ...]]
"""The new document, and any doubts about what was typed."""

_HEAD_KEYS = ("name", "heroic", "base_points", "campaign", "experience", "waivers")
_LARGEST_VALUE = 9999


def _place(document: Document, entry_id: str) -> int:
    ids = [each["id"] for each in document.get("entries", [])]
    if entry_id not in ids:
        raise RulesError("That entry is no longer on the sheet.")
    return ids.index(entry_id)


def _family(document: Document, entry_id: str) -> list[Document]:
    """The entry and those inside it."""
    return [each for each in document["entries"] if entry_id in (each["id"], each.get("parent"))]


def _inserted(document: Document, entries: list[Document], after: str | None) -> Document:
    held = document.get("entries", [])
    place = _place(document, _family(document, after)[-1]["id"]) + 1 if after else len(held)
    return {**document, "entries": [*held[:place], *entries, *held[place:]]}


def set_fields(document: Document, _: Sheet, **fields: Any) -> Edited:
    """Any of the sheet's own fields. `about` is merged with what is there."""
    about = {**document.get("about", {}), **fields.pop("about", {})}
    if extra := fields.keys() - set(_HEAD_KEYS):
        raise unknown("field", min(extra), _HEAD_KEYS)
    return {**document, **fields, "about": about}, ()


def set_characteristic(document: Document, sheet: Sheet, id: str, value: object) -> Edited:
    rows = sheet.characteristics.rows
    if id not in rows:
        raise unknown("Characteristic", id, rows)
    with blaming(id):
        values = {**document.get("characteristics", {}), id: read_whole(value, -_LARGEST_VALUE, _LARGEST_VALUE)}
    if values[id] == rows[id].base:
        del values[id]
    return {**document, "characteristics": values}, ()


def _from_text(sheet: Sheet, text: str, parent: str | None) -> tuple[Document, tuple[Note, ...]]:
    holder = next((each for each in sheet.character.entries if each.id == parent), None)
    with blaming("text"):
        reading = read_entry(text, sheet.buyer, sheet.campaign, holder.framework if holder else None)
    return to_plain(reading.entry), reading.doubts


def add(
    document: Document,
    sheet: Sheet,
    id: str,
    text: str = "",
    entry: Mapping[str, Any] | None = None,
    parent: str | None = None,
) -> Edited:
    """From a line of `text`, or as a ready `entry`. The caller makes up the new `id`."""
    fields, doubts = (dict(entry), ()) if entry is not None else _from_text(sheet, text, parent)
    if parent:
        _place(document, parent)
    return _inserted(document, [{**fields, "id": id, **({"parent": parent} if parent else {})}], parent), doubts


def change(document: Document, sheet: Sheet, id: str, text: str | None = None, **fields: Any) -> Edited:
    """`text` replaces what the entry is; `fields` replace its other keys."""
    entries = list(document["entries"])
    entry = entries[place := _place(document, id)]
    doubts: tuple[Note, ...] = ()
    if text is not None:
        read, doubts = _from_text(sheet, text, entry.get("parent"))
        entry = {key: value for key, value in entry.items() if key not in PAYLOADS} | read
    entries[place] = {**entry, **fields, "id": id}
    return {**document, "entries": entries}, doubts


def remove(document: Document, _: Sheet, id: str) -> Edited:
    gone = {each["id"] for each in _family(document, id)}
    return {**document, "entries": [each for each in document["entries"] if each["id"] not in gone]}, ()


def duplicate(document: Document, _: Sheet, id: str, new_id: str) -> Edited:
    _place(document, id)
    first, *members = _family(document, id)
    copies = [{**each, "id": f"{new_id}-{place}", "parent": new_id} for place, each in enumerate(members, 1)]
    return _inserted(document, [{**first, "id": new_id}, *copies], id), ()


def move(document: Document, sheet: Sheet, id: str, by: int) -> Edited:
    """Swaps it with the entry before (-1) or after (1) it in its own list."""
    line = sheet.lines[_place(document, id)]
    peers = [
        each.entry.id
        for each in sheet.lines
        if each.entry.parent == line.entry.parent and (line.entry.parent or each.section == line.section)
    ]
    place = peers.index(id)
    if not 0 <= place + by < len(peers):
        return document, ()
    first, second = peers[min(place, place + by)], peers[max(place, place + by)]
    return _inserted(remove(document, sheet, first)[0], _family(document, first), second), ()


EDITS: Mapping[str, Callable[..., Edited]] = {
    each.__name__: each
    for each in (set_fields, set_characteristic, add, add_companion, change, remove, duplicate, move)
}
