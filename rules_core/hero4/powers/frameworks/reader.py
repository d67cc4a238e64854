"""Reads a slot, and a whole framework: a head line, then a line for each slot."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.powers.frameworks.costing import head_cost, listed_cost, slot_cost
from rules_core.hero4.powers.frameworks.framework import MULTIPOWER, POOL, Framework, Slot
from rules_core.hero4.powers.frameworks.head_reader import blanked, is_head, read_head
from rules_core.hero4.powers.frameworks.legality import in_slot
from rules_core.hero4.powers.line.reader import read_line, split_name
from rules_core.hero4.powers.line.tokens import LineError
from rules_core.toolkit.outcome import Note

MOST_SLOTS = 100
LONGEST_TEXT = 20_000
_WORD = r"fixed|ultra|flexible|standard|multi|variable(?=[:)]|\sslot)"
_LABEL = r"(?:slot\s\d{1,3}\s?[:.)-]?|\(?[a-ln-tv-z][).]|\d{1,3}[).])(?=\s)"
_PREFIX = re.compile(
    rf"""\s*(?:[-*•]\s+)?
    (?:(?P<cost>\d{{1,4}})(?:\t|\s\s|\s(?={_LABEL}))\s*)?
    (?:{_LABEL}\s*|[a-ln-tv-z]-(?P<lettered>\d{{1,4}})\s+)?
    (?:\(?(?P<before>\d{{1,4}})?[- ]?(?P<letter>[umf])(?:-?(?P<after>\d{{1,4}}))?[:).]?\s+
      |\(?(?P<word>{_WORD})(?:\ slot)?(?P<closed>[:),])?\s+)?
    (?:{_LABEL}\s*)?""",
    re.VERBOSE | re.IGNORECASE,
)
_SUFFIX = re.compile(rf"(?:[,;]\s*|\()(?P<word>{_WORD})(?: slot)?\)?\s*$", re.IGNORECASE)
_BARE_COST = re.compile(r"\s*(\d{1,4})\s+")
_FIXED = ("u", "f", "fixed", "ultra")


@dataclass(frozen=True)
class SlotText:
    """`power` is the line with all else blanked out. `mark` is the word or letter for fixed or flexible."""

    power: str
    mark: str
    stated: int | None

    @property
    def fixed(self) -> bool:
        return self.mark in _FIXED


@dataclass(frozen=True)
class SlotReading:
    """`stated` is the cost written in front of the line."""

    slot: Slot
    stated: int | None
    doubts: tuple[Note, ...]


@dataclass(frozen=True)
class FrameworkReading:
    framework: Framework
    doubts: tuple[Note, ...]


def split_slot(line: str) -> SlotText:
    match = _PREFIX.match(line)
    assert match
    end, mark = match.end(), match["letter"] or match["word"] or ""
    if (match["word"] or "").istitle() and not match["closed"] and split_name(line[end:])[0]:
        end, mark = match.start("word"), ""  # As in "Ultra Beam: 10d6 Energy Blast".
    costs = (match[group] for group in ("before", "after", "lettered", "cost"))
    power = blanked(line, 0, end)
    if not mark and (suffix := _SUFFIX.search(power)):
        power, mark = power[: suffix.start()], suffix["word"]
    return SlotText(power, mark.lower(), next((int(each) for each in costs if each), None))


def read_slot(line: str, head: Framework, campaign: Campaign) -> SlotReading:
    text = split_slot(line)
    if not text.power.strip():
        raise LineError(line, 0, len(line), "Name the Power in this slot.")
    stated = text.stated
    try:
        reading = read_line(text.power, campaign)
    except LineError as error:
        if is_head(text.power, campaign):
            raise LineError(line, 0, len(line), "One framework cannot stand inside another.") from error
        if stated is not None or not (cost := _BARE_COST.match(text.power)):
            raise
        try:
            stated, reading = int(cost[1]), read_line(blanked(text.power, 0, cost.end()), campaign)
        except LineError:
            raise error from None
    doubts = reading.doubts
    if text.fixed and head.kind != MULTIPOWER:
        doubts += (Note("Only a Multipower has fixed slots.", f"{MULTIPOWER}#fixed", warning=True),)
    return SlotReading(Slot(build=reading.build, fixed=text.fixed and head.kind == MULTIPOWER), stated, doubts)


def read_framework(text: str, campaign: Campaign) -> FrameworkReading:
    """Blank lines are passed over. A cost written in front of a line is held against the book's."""
    if len(text) > LONGEST_TEXT:
        raise RulesError(f"That is {len(text):,} characters; the limit is {LONGEST_TEXT:,}.")
    (number, first), *rest = numbered_lines(text) or [(1, "")]
    if len(rest) > MOST_SLOTS:
        raise RulesError(f"That is {len(rest):,} slots; the limit is {MOST_SLOTS}.")
    with _on_line(number):
        top = read_head(first, campaign)
        head = top.framework
        is_pool_alone = head.kind == POOL and top.stated == head.size
        doubts = [*top.doubts, *_misstated(None if is_pool_alone else top.stated, head_cost(head, campaign).real, head)]
    slots = []
    for place, (number, line) in enumerate(rest, 1):
        with _on_line(number):
            found = read_slot(line, head, campaign)
            priced = slot_cost(head, found.slot, campaign)
        slots.append(found.slot)
        real = listed_cost(head, priced)
        doubts += [in_slot(place, each) for each in (*found.doubts, *_misstated(found.stated, real, head))]
    return FrameworkReading(replace(head, slots=tuple(slots)), tuple(doubts))


def numbered_lines(text: str) -> list[tuple[int, str]]:
    return [(number, line.rstrip("\r")) for number, line in enumerate(text.split("\n"), 1) if line.strip()]


def _misstated(stated: int | None, real: int, head: Framework) -> list[Note]:
    text = f"The line gives its cost as {stated}, but by the book it is {real}."
    return [] if stated in (None, real) else [Note(text, f"{head.kind}#cost", warning=True)]


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise RulesError(f"Line {number}: {error.message}") from error
