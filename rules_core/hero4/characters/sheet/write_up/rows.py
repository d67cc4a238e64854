"""One entry as a row of a write-up."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules_core.errors import RulesError
from rules_core.hero4.characters.sheet.costed import Sheet, waiver_key
from rules_core.hero4.characters.sheet.entry_text import read_entry
from rules_core.hero4.characters.sheet.kinds.specs import KINDS
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.model import PAYLOADS, Entry, Gear
from rules_core.hero4.characters.sheet.write_up.quoting import json_line
from rules_core.hero4.powers.frameworks.framework import MULTIPOWER
from rules_core.records import to_plain

Detail = tuple[str, str]
"""A label and its text."""

# These start the rows that are not a Power's or a Skill's line, so a Power of such a name needs its data.
_LABELS = tuple(f"{label}:" for label in ("Custom", "Package Deal", *(kind.name for kind in KINDS.values())))


@dataclass(frozen=True, kw_only=True)
class Row:
    """`lead` is the cost, or gear's quantity. `details` are for people; `exact` adds what only an importer needs."""

    lead: str
    text: str
    member: bool
    end: int | None
    details: tuple[Detail, ...]
    exact: tuple[Detail, ...]


def entry_row(line: Line, parent: Entry | None, sheet: Sheet, companion_number: str | None) -> Row:
    entry = line.entry
    text = _text(line)
    return Row(
        lead=_lead(line, parent),
        text=text,
        member=parent is not None,
        end=line.end or None,
        details=tuple(_details(entry, sheet, companion_number)),
        exact=tuple(_exact(line, text, parent, sheet)),
    )


def _lead(line: Line, parent: Entry | None) -> str:
    if line.entry.gear and line.section == "gear":
        return str(line.entry.gear.quantity)
    # Among a package's costs, points that are earned must not look paid.
    return f"({line.points})" if parent and line.section == "disadvantage" else f"{line.points}{line.mark}"


def _text(line: Line) -> str:
    entry = line.entry
    if entry.custom:
        return f"Custom: {entry.custom.name}"
    if entry.package:
        return f"Package Deal: {entry.package.name}"
    if entry.companion:
        return f"{KINDS[entry.companion.kind].name}: {entry.companion.name}"
    if entry.gear:
        return (entry.gear.name or line.text) if entry.gear.item else entry.gear.name
    return line.line.removeprefix(f"{line.mark} ") or line.text


def _details(entry: Entry, sheet: Sheet, companion_number: str | None) -> Iterator[Detail]:
    if companion_number:
        yield "Sheet", companion_number
    if entry.copies != 1:
        yield "Copies", str(entry.copies)
    if entry.package and entry.package.maxima:
        yield "Maxima", ", ".join(f"{key.upper()} {value}" for key, value in entry.package.maxima.items())
    if entry.gear:
        yield from _gear_details(entry.gear)
    if entry.notes:
        yield "Notes", entry.notes
    own = waiver_key(entry.id, "")
    yield from (("Waived", key.removeprefix(own)) for key in sheet.character.waivers if key.startswith(own))


def _gear_details(gear: Gear) -> Iterator[Detail]:
    if gear.grams is not None:
        yield "Weight", f"{gear.grams} g"
    if not gear.carried:
        yield "Carried", "no"
    if gear.settings:
        yield "Settings", json_line(to_plain(gear.settings))


def _exact(line: Line, text: str, parent: Entry | None, sheet: Sheet) -> Iterator[Detail]:
    entry = line.entry
    if entry.gear and entry.gear.item:
        yield "Item", entry.gear.item
        if entry.gear.name:
            yield "Name", entry.gear.name
    if entry.source:
        yield "Source", entry.source.text
        if entry.source.cost is not None:
            yield "Printed cost", str(entry.source.cost)
    if not _reads_back(line, text, parent, sheet):
        yield "Data", json_line(_choices(entry))


def _choices(entry: Entry) -> object:
    return {key: value for key, value in to_plain(entry).items() if key in (*PAYLOADS, "fixed")}


def _reads_back(line: Line, text: str, parent: Entry | None, sheet: Sheet) -> bool:
    entry = line.entry
    if entry.custom or entry.package or entry.gear or entry.id in sheet.companions:
        is_as_entered = entry.custom is None or entry.custom.points == line.points
        return is_as_entered and not entry.fixed and bool(entry.gear) == (line.section == "gear")
    if text.startswith(_LABELS):
        return False
    framework = parent.framework if parent else None
    try:
        read = read_entry(text, sheet.buyer, sheet.campaign, framework).entry
    except RulesError:
        return False
    is_marked = framework is not None and framework.kind == MULTIPOWER
    return _choices(replace(read, fixed=entry.fixed and is_marked)) == _choices(entry)
