"""A character as it is stored. Edits work on this plain form, so keys that this release does not know survive."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from rules_core.errors import RulesError, quoted
from rules_core.hero4.characters.sheet.model import PAYLOADS, Character, Entry
from rules_core.recent import Keyed
from rules_core.records import build, to_plain
from rules_core.saved.versions import Migration, migrated

FORMAT = "segment-twelve/character"
# One function for each change of format, in order. Never edit one that has been released.
MIGRATIONS: tuple[Migration, ...] = ()
VERSION = len(MIGRATIONS) + 1
MOST_ENTRIES = 1000
DEEPEST = 4
Document = dict[str, Any]


def to_document(character: Character) -> Document:
    return {"format": FORMAT, "version": VERSION, **to_plain(character)}


def current(document: Mapping[str, Any]) -> Document:
    return migrated(document, "character", MIGRATIONS)


def read_character(document: object) -> Character:
    """Refuses what is no character, or is damaged, too large or from a newer release."""
    if not isinstance(document, Mapping) or document.get("format") != FORMAT:
        raise RulesError("That is not a Segment Twelve character.")
    document = current(document)
    if (count := sum(1 for _ in _every_entry(document, 1))) > MOST_ENTRIES:
        raise RulesError(f"This character has {count:,} entries; the limit is {MOST_ENTRIES:,}.")
    head = build(Character, {**document, "entries": ()}, "The character", lenient=True)
    entries = tuple(_read_entry(Keyed(each)) for each in document.get("entries", ()))
    character = Character(**{**vars(head), "entries": entries})
    _check_entries(character)
    return character


def checked(document: Document) -> Document:
    """The document in this release's version, once `read_character` accepts it."""
    read_character(document)
    if "owner" in document:
        raise RulesError("This character is damaged: a character cannot have an owner.")
    return current(document)


def _every_entry(document: Mapping[str, Any], depth: int) -> Iterator[object]:
    entries = document.get("entries", [])
    if not isinstance(entries, list) or not all(isinstance(each, Mapping) for each in entries):
        raise RulesError("This character is damaged: its entries are not a list of entries.")
    if depth > DEEPEST:
        raise RulesError(f"Sheets stand inside one another at most {DEEPEST} deep.")
    for each in entries:
        yield each
        if isinstance(each.get("companion"), Mapping):
            yield from _every_entry(each["companion"], depth + 1)


@lru_cache(maxsize=MOST_ENTRIES + 200)
def _read_entry(raw: Keyed) -> Entry:
    return build(Entry, raw.held, f"Entry {quoted(raw.held.get('id'))}", lenient=True)


def _check_entries(character: Character) -> None:
    seen: dict[str, Entry] = {}
    for entry in character.entries:
        if entry.id in seen:
            raise _damaged(entry, "is there twice.")
        if sum(getattr(entry, payload) is not None for payload in PAYLOADS) > 1:
            raise _damaged(entry, "is two things at once.")
        if entry.parent is not None and not (entry.parent in seen and can_hold(seen[entry.parent], entry)):
            raise _damaged(entry, "does not follow a framework or package that can hold it.")
        if entry.companion:
            _check_entries(entry.companion)
        seen[entry.id] = entry


def _damaged(entry: Entry, fault: str) -> RulesError:
    return RulesError(f"This character is damaged: entry {quoted(entry.id)} {fault}")


def can_hold(parent: Entry, entry: Entry) -> bool:
    if parent.framework:
        return bool(entry.power or entry.custom)
    return bool(parent.package and (entry.power or entry.purchase or entry.sold or entry.custom))
