"""The edits of a sheet's entries. The caller makes up each new id."""

from collections.abc import Mapping
from dataclasses import fields as fields_of
from typing import Any

from rules_core.errors import RulesError, blaming, quoted, unknown
from rules_core.hero4.characters.everyman import EVERYMAN, stands_in_for
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.document import Document, can_hold
from rules_core.hero4.characters.sheet.entry_text import (
    EntryReading,
    marked_as_slot_of,
    read_characteristic,
    read_entry,
)
from rules_core.hero4.characters.sheet.head_edits import Edited, set_characteristic
from rules_core.hero4.characters.sheet.lines import cost_entry
from rules_core.hero4.characters.sheet.model import PAYLOADS, Entry
from rules_core.hero4.powers.frameworks.framework import MULTIPOWER, POOL
from rules_core.records import build, to_plain
from rules_core.toolkit.outcome import Note


def _entry(sheet: Sheet, entry_id: str) -> Entry:
    found = next((each for each in sheet.character.entries if each.id == entry_id), None)
    if found is None:
        raise RulesError("That entry is no longer on the sheet.")
    return found


def _family(document: Document, entry_id: str) -> list[Document]:
    """The entry and those inside it."""
    return [each for each in document["entries"] if entry_id in (each["id"], each.get("parent"))]


def _without(document: Document, entry_id: str) -> Document:
    kept = [each for each in document["entries"] if entry_id not in (each["id"], each.get("parent"))]
    return {**document, "entries": kept}


def inserted(document: Document, entries: list[Document], after: str | None) -> Document:
    """After that entry and all that it holds, or else at the end."""
    held = document.get("entries", [])
    ids = [each["id"] for each in held]
    if taken := {each["id"] for each in entries}.intersection(ids):
        raise RulesError(f"The sheet already has an entry with the id {quoted(min(taken))}.", "id")
    place = ids.index(_family(document, after)[-1]["id"]) + 1 if after else len(held)
    return {**document, "entries": [*held[:place], *entries, *held[place:]]}


def _check_holds(holder: Entry | None, entry: Entry) -> None:
    if holder is None or can_hold(holder, entry):
        return
    if holder.framework:
        raise RulesError("A framework holds only Powers.")
    if holder.package:
        raise RulesError("A package holds only Powers, Skills, Perks, Talents and Disadvantages.")
    raise RulesError("Only a framework or a package can hold other entries. Take them out first.")


def _read(sheet: Sheet, text: str, holder: Entry | None, was: Entry | None = None) -> EntryReading:
    with blaming("text"):
        return read_entry(text, sheet.buyer, sheet.campaign, holder.framework if holder else None, was=was)


def _doubts(reading: EntryReading, holder: Entry | None, sheet: Sheet) -> tuple[Note, ...]:
    """A pool's head and its Powers are printed in too many ways to hold against their cost."""
    framework = reading.entry.framework or (holder.framework if holder else None)
    if reading.printed is None or (framework and framework.kind == POOL):
        return reading.doubts
    line = cost_entry(reading.entry, holder, sheet.buyer, sheet.campaign)
    text = f"The line gives {reading.printed} points, but by the book it is {line.points}."
    return reading.doubts if line.points == reading.printed else (*reading.doubts, Note(text, line.rule, warning=True))


def add(
    document: Document,
    sheet: Sheet,
    id: str,
    text: str = "",
    entry: Mapping[str, Any] | None = None,
    parent: str | None = None,
) -> Edited:
    """From a line of `text`, or as a ready `entry`.

    A line marked as a slot joins the last framework that suits it, and one such as `STR 15` sets that Characteristic.
    """
    holder = _entry(sheet, parent) if parent else None
    doubts: tuple[Note, ...] = ()
    if entry is not None:
        if not isinstance(entry, Mapping):
            raise RulesError(f"{quoted(entry)} is not an entry.", "entry")
        new, plain = build(Entry, {**entry, "id": id}, "The entry", lenient=True), dict(entry)
    elif not holder and (stated := read_characteristic(text, sheet.campaign)):
        return set_characteristic(document, sheet, *stated)
    else:
        if not holder and (kinds := marked_as_slot_of(text)):
            suitable = [each for each in sheet.character.entries if each.framework and each.framework.kind in kinds]
            holder = suitable[-1] if suitable else None
        reading = _read(sheet, text, holder)
        new, plain, doubts = reading.entry, to_plain(reading.entry), _doubts(reading, holder, sheet)
    _check_holds(holder, new)
    plain |= {"id": id, "parent": holder.id} if holder else {"id": id}
    return inserted(document, [plain], holder.id if holder else None), doubts


def add_everyman(document: Document, sheet: Sheet, id: str, setting: str = "modern") -> Edited:
    """The free Skills of one of the book's settings, less those that the sheet has. Their ids begin with `id`."""
    lists = {each.id: each for each in EVERYMAN.all(sheet.campaign)}
    if setting not in lists:
        raise unknown("setting", setting, lists, "setting")
    held = [each.purchase for each in sheet.character.entries if each.purchase]
    added = []
    for place, purchase in enumerate(lists[setting].purchases(sheet.campaign), 1):
        if not any(stands_in_for(each, purchase) for each in held):
            added.append(to_plain(Entry(id=f"{id}-{place}", purchase=purchase)))
    return inserted(document, added, None), ()


def change(document: Document, sheet: Sheet, id: str, text: str | None = None, **fields: Any) -> Edited:
    """`text` replaces what the entry is; `fields` replace its other keys."""
    was = _entry(sheet, id)
    if "parent" in fields:
        document = move_into(document, sheet, id, fields.pop("parent"))[0]
    stored, *members = _family(document, id)
    holder = _entry(sheet, stored["parent"]) if stored.get("parent") else None
    entry, doubts = stored, tuple[Note, ...]()
    if text is not None:
        if was.companion:
            raise RulesError("A line cannot replace a companion's whole sheet. Delete the companion first.", "text")
        reading = _read(sheet, text, holder, was)
        entry, doubts = _rewritten(stored, reading.entry), _doubts(reading, holder, sheet)
    entry = {**entry, **fields, "id": id}
    new = build(Entry, entry, "The entry", lenient=True)
    _check_holds(holder, new)
    for member in members:
        _check_holds(new, _entry(sheet, member["id"]))
    return {**document, "entries": [entry if each is stored else each for each in document["entries"]]}, doubts


def _rewritten(stored: Document, read: Entry) -> Document:
    """Keys that this release does not know stay, in the entry and in a payload of the same kind."""
    entry = {key: value for key, value in stored.items() if key not in (*PAYLOADS, "fixed")}
    entry |= to_plain(read)
    for kind in PAYLOADS:
        if (payload := getattr(read, kind)) is not None and stored.get(kind):
            known = {each.name for each in fields_of(payload)}
            entry[kind] |= {key: value for key, value in stored[kind].items() if key not in known}
    return entry


def remove(document: Document, sheet: Sheet, id: str) -> Edited:
    """With all that it holds, and their waivers."""
    _entry(sheet, id)
    gone = {each["id"] for each in _family(document, id)}
    document = _without(document, id)
    if "waivers" in document:
        document["waivers"] = [each for each in document["waivers"] if each.rpartition("|")[0] not in gone]
    return document, ()


def duplicate(document: Document, sheet: Sheet, id: str, new_id: str) -> Edited:
    _entry(sheet, id)
    first, *members = _family(document, id)
    copies = [{**each, "id": f"{new_id}-{place}", "parent": new_id} for place, each in enumerate(members, 1)]
    return inserted(document, [{**first, "id": new_id}, *copies], id), ()


def move(document: Document, sheet: Sheet, id: str, by: int) -> Edited:
    """So many places up (negative) or down its own list, stopping at either end."""
    entry = _entry(sheet, id)
    section = next(each.section for each in sheet.lines if each.entry is entry)
    peers = [
        each.entry.id
        for each in sheet.lines
        if each.entry.parent == entry.parent and (entry.parent or each.section == section)
    ]
    place = peers.index(id)
    if (goal := min(max(place + by, 0), len(peers) - 1)) == place:
        return document, ()
    family, rest = _family(document, id), _without(document, id)
    if goal > place:
        return inserted(rest, family, peers[goal]), ()
    held = rest["entries"]
    before = [each["id"] for each in held].index(peers[goal])
    return {**rest, "entries": [*held[:before], *family, *held[before:]]}, ()


def move_into(document: Document, sheet: Sheet, id: str, parent: str | None = None) -> Edited:
    """Into a framework or a package, or with no `parent` out of one. What a framework shared stays with it."""
    entry = _entry(sheet, id)
    holder = _entry(sheet, parent) if parent else None
    if (parent or None) == entry.parent:
        return document, ()
    _check_holds(holder, entry)
    stays_fixed = holder and holder.framework and holder.framework.kind == MULTIPOWER
    dropped = ("parent",) if stays_fixed else ("parent", "fixed")
    moved = {key: value for key, value in _family(document, id)[0].items() if key not in dropped}
    moved |= {"parent": parent} if parent else {}
    return inserted(_without(document, id), [moved], parent or entry.parent), ()
