"""Reads any line as an entry: a Power, a framework, a Skill, a Perk, a Talent or a Disadvantage."""

from collections.abc import Callable
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.hero4.characters.purchases.purchase import Buyer
from rules_core.hero4.characters.purchases.reader import read_purchase
from rules_core.hero4.characters.sheet.model import Entry
from rules_core.hero4.powers.frameworks.framework import Framework
from rules_core.hero4.powers.frameworks.head_reader import is_head, read_head
from rules_core.hero4.powers.frameworks.reader import read_slot
from rules_core.hero4.powers.line.reader import read_line
from rules_core.hero4.powers.line.tokens import LineError
from rules_core.toolkit.outcome import Note


@dataclass(frozen=True)
class EntryReading:
    """The entry has no id yet."""

    entry: Entry
    doubts: tuple[Note, ...]


def read_entry(
    line: str, buyer: Buyer, campaign: Campaign, framework: Framework | None = None, printed: int | None = None
) -> EntryReading:
    """With `framework`, the line is one of its slots. `printed` is a cost given beside it."""
    if framework:
        slot = read_slot(line, framework, campaign)
        return EntryReading(Entry(id="", power=slot.slot.build, fixed=slot.slot.fixed), slot.doubts)

    def head() -> EntryReading:
        found = read_head(line, campaign)
        return EntryReading(Entry(id="", framework=found.framework), found.doubts)

    def purchase() -> EntryReading:
        found = read_purchase(line, buyer, campaign, printed=printed)
        return EntryReading(Entry(id="", purchase=found.purchase), found.doubts)

    def power() -> EntryReading:
        found = read_line(line, campaign)
        return EntryReading(Entry(id="", power=found.build), found.doubts)

    readers: list[Callable[[], EntryReading]] = [purchase, *[head] * is_head(line, campaign), power]
    errors = []
    for reader in readers:
        try:
            return reader()
        except LineError as error:
            errors.append(error)
    raise min(errors, key=_vagueness)


def _vagueness(error: LineError) -> tuple[bool, bool]:
    """The reader that knew what the line is about gives the best advice."""
    return "It names no" in error.message, "Did you mean" not in error.message
