"""Turns entries written as lines of text, as the ready-mades and suggestions are, into a character's entries."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.sheet.costed import cost_sheet
from rules_core.hero4.characters.sheet.entry_text import read_entry
from rules_core.hero4.characters.sheet.model import Character, Entry


@dataclass(frozen=True, kw_only=True)
class Written:
    """A line, with its `slots` if it is a framework."""

    line: str
    slots: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Writing:
    lines: tuple[str | Written, ...] = ()
    characteristics: Mapping[str, int] = field(default_factory=dict)


def with_entries(character: Character, writing: Writing, prefix: str, campaign: Campaign) -> Character:
    """Each entry's id starts with `prefix`."""
    buyer = cost_sheet(character, campaign).buyer

    def read(line: str, entry_id: str, head: Entry | None = None) -> Entry:
        reading = read_entry(line, buyer, campaign, head.framework if head else None)
        if reading.doubts:
            raise RulesError(f"“{line}” is unclear. {reading.doubts[0].text}")
        return replace(reading.entry, id=entry_id, parent=head.id if head else None)

    entries: list[Entry] = []
    for place, each in enumerate(writing.lines):
        written = Written(line=each) if isinstance(each, str) else each
        head = read(written.line, f"{prefix}-{place}")
        entries += [head, *(read(line, f"{head.id}-{slot}", head) for slot, line in enumerate(written.slots))]
    return replace(character, entries=tuple(entries))
