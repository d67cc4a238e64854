"""Reads any line as an entry, or as the value of a Characteristic."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.characteristics import CHARACTERISTICS
from rules_core.hero4.characters.purchases.purchase import Buyer
from rules_core.hero4.characters.purchases.reader import find_purchase, no_ability
from rules_core.hero4.characters.sheet.model import Entry
from rules_core.hero4.characters.sheet.plain_lines import read_plain
from rules_core.hero4.characters.sheet.play.gear_text import is_plainly_gear, read_gear
from rules_core.hero4.characters.sheet.rewording import rewordings
from rules_core.hero4.powers.frameworks.framework import ELEMENTAL_CONTROL, MULTIPOWER, Framework, FrameworkKind
from rules_core.hero4.powers.frameworks.head_reader import is_head, read_head
from rules_core.hero4.powers.frameworks.reader import read_slot
from rules_core.hero4.powers.line.reader import check_length, read_line, split_name
from rules_core.hero4.powers.line.tokens import LineError
from rules_core.toolkit.outcome import Note

_COST_COLUMN = re.compile(r"\s*(-?\d{1,4})(?:\t| {2})\s*(?=\S)")
_MULTIPOWER_SLOT = re.compile(r"\s*(?:\d{1,4}[um]|[um]\d{0,4})\s", re.IGNORECASE)
_LETTERED_SLOT = re.compile(r"\s*(?:\d{1,4}\s+)?(?:\(?[a-z]\)|[a-z]-\d{1,4})\s")
_CHARACTERISTIC = re.compile(r"(?:(\d{1,4})\s+([a-z]+)|([a-z]+):?\s+(\d{1,4}))(?:\s+-?\d{1,4})?", re.IGNORECASE)
_ANY_SUBJECT = "Zzz"


@dataclass(frozen=True)
class EntryReading:
    """The entry has no id yet. `printed` is the cost that stood beside the line."""

    entry: Entry
    doubts: tuple[Note, ...]
    printed: int | None = None


def read_characteristic(line: str, campaign: Campaign) -> tuple[str, int] | None:
    """`STR 15` or `15 STR`, perhaps with its cost after it. `+15 STR` is a Power."""
    if not (found := _CHARACTERISTIC.fullmatch(line.strip())):
        return None
    word = (found[2] or found[3]).lower()
    if word in ("size", "def"):  # Of a vehicle or base.
        return word, int(found[1] or found[4])
    named = (each for each in CHARACTERISTICS.all(campaign) if word in map(str.lower, (each.name, *each.aliases)))
    return next(((each.id, int(found[1] or found[4])) for each in named), None)


def marked_as_slot_of(line: str) -> tuple[FrameworkKind, ...]:
    """The frameworks that a mark such as `5u` or `a)` puts the line in."""
    if _MULTIPOWER_SLOT.match(line):
        return (MULTIPOWER,)
    return (ELEMENTAL_CONTROL, MULTIPOWER) if _LETTERED_SLOT.match(line) else ()


def read_entry(
    line: str,
    buyer: Buyer,
    campaign: Campaign,
    framework: Framework | None = None,
    printed: int | None = None,
    was: Entry | None = None,
) -> EntryReading:
    """With `framework`, the line is one of its slots. `printed` is a cost given beside it.

    A line that could be two things stays what it `was`.
    """
    try:
        return _read_as_written(line, buyer, campaign, framework, printed, was)
    except LineError as error:
        # Outside a framework, an error's place counts from the end of the cost column.
        start = column.end() if not framework and (column := _COST_COLUMN.match(line)) else 0
        for reworded, doubt in rewordings(line[start:], error):
            with suppress(RulesError):
                found = _read_as_written(line[:start] + reworded, buyer, campaign, framework, printed, was)
                return replace(found, doubts=(Note(doubt, "buying-powers", warning=True), *found.doubts))
        raise


def _read_as_written(
    line: str, buyer: Buyer, campaign: Campaign, framework: Framework | None, printed: int | None, was: Entry | None
) -> EntryReading:
    check_length(line)
    if not line.strip():
        raise RulesError("Type a Power, Skill, Perk, Talent or Disadvantage.")
    column = _COST_COLUMN.match(line)
    bare, printed = (line[column.end() :], int(column[1])) if column else (line, printed)
    if (plain := read_plain(bare)) and (plain.custom or not framework) and not (was and was.power and plain.package):
        return EntryReading(plain, (), printed)
    if framework:
        slot = read_slot(line, framework, campaign)
        return EntryReading(Entry(id="", power=slot.slot.build, fixed=slot.slot.fixed), slot.doubts, slot.stated)

    if not printed and is_plainly_gear(bare, campaign) and (gear := read_gear(bare, campaign)):
        return EntryReading(Entry(id="", gear=gear), ())

    def head() -> EntryReading:
        found = read_head(bare, campaign)
        return EntryReading(Entry(id="", framework=found.framework), found.doubts, printed)

    def purchase() -> EntryReading | None:
        found = find_purchase(bare, buyer, campaign, printed=printed)
        return EntryReading(Entry(id="", purchase=found.purchase), found.doubts, printed) if found else None

    def power() -> EntryReading:
        found = read_line(bare, campaign)
        return EntryReading(Entry(id="", power=found.build), found.doubts, printed)

    readers: list[Callable[[], EntryReading | None]] = [*[head] * is_head(bare, campaign), power]
    stays = was and (was.power or was.framework or was.purchase)
    is_power_first = not was.purchase if was and stays else _has_own_name(bare, buyer, campaign)
    readers.insert(len(readers) if is_power_first else 0, purchase)
    errors = {}
    for reader in readers:
        try:
            if reading := reader():
                return reading
        except LineError as error:
            errors[reader] = error
    # Equipment comes last, since "KS: Law" also names a rocket launcher.
    if not printed and (gear := read_gear(bare, campaign)):
        return EntryReading(Entry(id="", gear=gear), ())
    errors[purchase] = errors.get(purchase) or no_ability(bare, campaign)
    raise min((errors[each] for each in (purchase, head, power) if each in errors), key=_vagueness)


def _has_own_name(line: str, buyer: Buyer, campaign: Campaign) -> bool:
    """`Contact Poison: 2d6 RKA` is a Power with a name, but `Contact: Flight` is a Perk with a subject."""
    if not (name := split_name(line)[0]) or line.lstrip().startswith(('"', "“")):
        return False
    try:
        found = find_purchase(f"{name}: {_ANY_SUBJECT}", buyer, campaign)
    except LineError:
        return False
    return found is not None and found.purchase.subject != _ANY_SUBJECT


def _vagueness(error: LineError) -> tuple[bool, bool]:
    """The reader that knew what the line is about gives the best advice."""
    return "It names no" in error.message, "Did you mean" not in error.message
