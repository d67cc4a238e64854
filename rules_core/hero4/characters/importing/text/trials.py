"""Tries words on the builder's parsers, and weighs each reading against the printed cost."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.importing.text.costs import Cost
from rules_core.hero4.characters.purchases.purchase import Buyer
from rules_core.hero4.characters.purchases.reader import read_purchase
from rules_core.hero4.characters.sheet.entry_text import EntryReading, read_entry
from rules_core.hero4.characters.sheet.lines import cost_entry
from rules_core.hero4.characters.sheet.model import Entry
from rules_core.hero4.powers.frameworks.head_reader import is_head
from rules_core.toolkit.outcome import Note

_LONGEST_OPENING = 200


@dataclass(frozen=True)
class Trial:
    """With no `entry`, `error` says why. `line` is the entry as we write it.

    It `fits` where the rules give the printed cost, or none is printed.
    """

    entry: Entry | None = None
    doubts: tuple[Note, ...] = ()
    error: str = ""
    line: str = ""
    points: int = 0
    active: int = 0
    fits: bool = False

    @property
    def merit(self) -> tuple[bool, bool, int]:
        return self.entry is not None, self.fits, -len(self.doubts)

    @property
    def modifiers(self) -> int:
        held = self.entry and (self.entry.power or self.entry.framework)
        return len(held.modifiers) if held else 0

    @property
    def is_disadvantage(self) -> bool:
        return bool(self.entry and self.entry.is_disadvantage)

    def doubting(self, *doubts: Note) -> "Trial":
        return replace(self, doubts=(*self.doubts, *doubts))


class Trials:
    def __init__(self, buyer: Buyer, campaign: Campaign) -> None:
        self.buyer, self.campaign = buyer, campaign
        self._kept: dict[object, Trial] = {}

    def buy_as(self, buyer: Buyer) -> None:
        """Only Skills and their like depend on who buys them."""
        self.buyer = buyer
        self._kept = {key: each for key, each in self._kept.items() if not (each.entry and each.entry.purchase)}

    def opens(self, text: str) -> bool:
        """Whether the words name something to buy, even if they say too little of it."""
        found = self.one(" ".join(text[:_LONGEST_OPENING].split()), None)
        return not found.entry.gear if found.entry else "It names no" not in found.error

    def best(self, texts: Iterable[str], cost: Cost | None, parent: Entry | None = None, earned: bool = False) -> Trial:
        tried = []
        for text in texts:
            tried.append(found := self.one(text, cost, parent, earned))
            if found.fits and not found.doubts:
                break
        return max(tried, key=lambda each: each.merit, default=Trial(error="It has no words."))

    def one(self, text: str, cost: Cost | None, parent: Entry | None = None, earned: bool = False) -> Trial:
        """With `earned`, only a Disadvantage will do."""
        key = (text, cost, repr(parent.framework) if parent else "", earned)
        if key not in self._kept:
            try:
                self._kept[key] = self.weighed(self._read(text, cost, parent, earned), cost, parent)
            except RulesError as error:
                self._kept[key] = Trial(error=error.message)
        return self._kept[key]

    def weighed(self, reading: EntryReading, cost: Cost | None, parent: Entry | None) -> Trial:
        line = cost_entry(reading.entry, parent, self.buyer, self.campaign)
        fits = cost is None or cost.points == line.points
        text = line.line.removeprefix(f"{line.mark} ")
        return Trial(reading.entry, reading.doubts, line=text, points=line.points, active=line.active or 0, fits=fits)

    def _read(self, text: str, cost: Cost | None, parent: Entry | None, earned: bool) -> EntryReading:
        printed = cost.points if cost else None
        if earned:
            found = read_purchase(text, self.buyer, self.campaign, ("disadvantage",), printed)
            return EntryReading(Entry(id="", purchase=found.purchase), found.doubts)
        try:
            return read_entry(text, self.buyer, self.campaign, parent.framework if parent else None, printed)
        except RulesError:
            if not cost or parent or not is_head(text, self.campaign):
                raise
        # A framework may leave its size to the cost column.
        sized = f"{text}, {cost.active} point reserve" if cost.active else f"{cost.points} {text}"
        return read_entry(sized, self.buyer, self.campaign)
