"""The edits of all but a sheet's entries: its own fields, Characteristics, waivers and experience."""

from dataclasses import replace
from math import floor
from types import MappingProxyType
from typing import Any

from rules_core.errors import RulesError, blaming, unknown
from rules_core.hero4.characters.sheet.costed import Sheet, characteristics_of
from rules_core.hero4.characters.sheet.document import Document
from rules_core.hero4.characters.sheet.limits import type_fields
from rules_core.hero4.characters.sheet.model import Character, Experience
from rules_core.reading import read_whole
from rules_core.records import build
from rules_core.toolkit.outcome import Note

Edited = tuple[Document, tuple[Note, ...]]
"""The new document, and any doubts about what was typed."""

_KEYS = ("name", "about", "type", "heroic", "base_points", "most_disadvantages", "campaign", "experience", "waivers")
_LARGEST_VALUE = 9999


def set_fields(document: Document, sheet: Sheet, **fields: Any) -> Edited:
    """`about` is merged with what is there. `type` sets the power level, the base points and the limits at once."""
    if extra := fields.keys() - set(_KEYS):
        raise unknown("field", min(extra), _KEYS)
    if "type" in fields:
        with blaming("type"):
            fields = {"most_disadvantages": None, **type_fields(fields.pop("type"), sheet.campaign), **fields}
    if fields.get("most_disadvantages") == "":
        fields["most_disadvantages"] = None
    for key, least in (("base_points", -_LARGEST_VALUE), ("most_disadvantages", 0)):
        if fields.get(key) is not None:
            with blaming(key):
                fields[key] = read_whole(fields[key], least, _LARGEST_VALUE)
    build(Character, {"id": "", **fields}, "The sheet", lenient=True)
    if "about" in fields:
        fields["about"] = {**document.get("about", {}), **fields["about"]}
    cleared = {key for key, value in fields.items() if value is None}
    return {key: value for key, value in (document | fields).items() if key not in cleared}, ()


def set_characteristic(document: Document, sheet: Sheet, id: str, value: object, sell_fraction: bool = False) -> Edited:
    """None puts it back at its base. A SPD at its base keeps its spare tenths, unless `sell_fraction` sells them."""
    rows, before = sheet.characteristics.rows, document.get("characteristics", {})
    if id not in rows:
        raise unknown("Characteristic", id, rows)
    with blaming(id):
        wanted = None if value is None else read_whole(value, -_LARGEST_VALUE, _LARGEST_VALUE)
    values = {**before, id: wanted}
    if wanted is None or wanted == (rows[id].base if sell_fraction else floor(rows[id].base)):
        del values[id]
    # Points bought stay bought. SPD is bought up to a whole number, so it stays there until its base overtakes it.
    after = characteristics_of(
        replace(sheet.character, characteristics=MappingProxyType(values.copy())), sheet.maxima, sheet.campaign
    ).rows
    for key in values.keys() & rows.keys() - {id}:
        old, new = rows[key].base, after[key].base
        if key != "spd":
            values[key] += int(new - old)
        elif old <= values[key] < new:
            del values[key]
    return {**document, "characteristics": values}, ()


def waive(document: Document, _: Sheet, key: str, waived: bool = True) -> Edited:
    others = [each for each in document.get("waivers", []) if each != key]
    return {**document, "waivers": others + [key] * waived}, ()


def log_experience(document: Document, _: Sheet, id: str, **fields: Any) -> Edited:
    """Adds a line to the log, or changes the one with this id. `fields` are those of an `Experience`."""
    if "points" in fields:
        with blaming("points"):
            fields["points"] = read_whole(fields["points"], -_LARGEST_VALUE, _LARGEST_VALUE)
    log = document.get("experience", [])
    old = next((each for each in log if each["id"] == id), None)
    new = {**(old or {}), **fields, "id": id}
    build(Experience, {"points": new.get("points"), **fields, "id": id}, "Experience")
    return {**document, "experience": [new if each is old else each for each in log] if old else [*log, new]}, ()


def remove_experience(document: Document, _: Sheet, id: str) -> Edited:
    log = document.get("experience", [])
    if all(each["id"] != id for each in log):
        raise RulesError("That line is no longer in the experience log.")
    return {**document, "experience": [each for each in log if each["id"] != id]}, ()
