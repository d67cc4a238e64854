"""Reads items as entries, and puts slots into their frameworks."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from rules_core.errors import RulesError
from rules_core.hero4.characters.importing.found import Row
from rules_core.hero4.characters.importing.text import own
from rules_core.hero4.characters.importing.text.costs import Cost
from rules_core.hero4.characters.importing.text.items import Item, Words, is_prose
from rules_core.hero4.characters.importing.text.lines import Line, cells_of, fault, guess
from rules_core.hero4.characters.importing.text.slots import as_slot, is_set_in
from rules_core.hero4.characters.importing.text.trials import Trial, Trials
from rules_core.hero4.characters.importing.text.wording import listed, named_wordings, wordings
from rules_core.hero4.characters.sheet.costed import waiver_key
from rules_core.hero4.characters.sheet.document import can_hold
from rules_core.hero4.characters.sheet.model import Character, Custom, Entry, Gear, Source
from rules_core.hero4.characters.sheet.play.gear_text import read_gear

_MOST_UNSURE = 4
_LONGEST_LIST = 30
_LONGEST_TOPIC = 5


@dataclass
class Read:
    """`tables` gives each entry's place among the tables, and `story` the lines that proved to be none."""

    entries: list[Entry] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    story: list[Line] = field(default_factory=list)
    waivers: list[str] = field(default_factory=list)
    tables: dict[str, int] = field(default_factory=dict)


class EntryReader:
    """`companion` gives the sheet of a number. `style` is ours, or empty for anyone else's."""

    def __init__(self, trials: Trials, style: str, companion: Callable[[str], Character]) -> None:
        self.trials, self.style, self.companion = trials, style, companion
        self.read = Read()
        self.holder: tuple[Item, Entry] | None = None
        self.frameworks: list[tuple[Item, Entry]] = []
        self.was_earned, self.topic = False, ""

    def take(self, item: Item) -> None:
        if self.holder and self.holder[0].section != item.section:
            self.holder = None
        try:
            labelled = self._labelled(item)
        except RulesError as error:
            self._add(item, self._custom(item, error.message))
            return
        if labelled:
            self._add(item, Trial(labelled, fits=True))
        elif item.cost or item.mark:
            self._costed(item)
        else:
            self._loose(item)

    def _labelled(self, item: Item) -> Entry | None:
        text, told = own.unquoted(item.words[0].text), dict(item.line.details)
        if not (self.style or item.section == "carried") or not item.cost or len(item.words) > 1:
            return None
        if "Sheet" in told and "Data" not in told:
            entry: Entry | None = Entry(id="", companion=self.companion(told["Sheet"]))
        elif item.section == "carried" and "Data" not in told:
            stock = read_gear(text, self.trials.campaign) if self.style != "text" else None
            entry = own.gear_entry(stock or Gear(name=text), item.cost.points, told)
        else:
            entry = own.labelled_entry(
                text, item.cost.points, item.section == "disadvantages" or item.cost.bracketed, told
            )
        own.with_details(entry or Entry(id=""), told)
        return entry

    def _costed(self, item: Item) -> None:
        """Lines at the margin join it only as far as that makes it read better."""
        sure = max(at for at, each in enumerate(item.words, 1) if each.sure)
        counts = range(sure, min(len(item.words), sure + _MOST_UNSURE) + 1)
        counts = range(sure, next((at for at in counts[:-1] if is_prose(item.words[at].text)), counts[-1]) + 1)
        tried = {count: self._trial(item, [each.text for each in item.words[:count]]) for count in counts}
        if not any(each.fits for each in tried.values()):
            # A line with no cost may be an entry of its own, as a pool's Powers are.
            own_lines = (at for at in range(1, sure) if self.trials.one(item.words[at].text, None).points)
            if (at := next(own_lines, 0)) and (
                shorter := self._trial(item, [each.text for each in item.words[:at]])
            ).fits:
                tried[at] = shorter
        # A modifier belongs to its Power even where the printed cost forgot it.
        count = max(tried, key=lambda each: (tried[each].modifiers, tried[each].merit))
        kept, rest, found = replace(item, words=item.words[:count]), item.words[count:], tried[count]
        if not found.fits and rest and self._as_list(item):
            return
        if found.fits:
            self._add(kept, found)
        elif not self._as_list(kept):
            self._add(kept, found if found.entry else self._with_notes(kept) or self._custom(kept, found.error))
        for words in rest:
            self._loose(replace(item, cost=None, mark="", words=[words]))

    def _trial(self, item: Item, lines: Sequence[str]) -> Trial:
        texts = wordings(lines)
        if self.style and len(lines) == 1:
            texts = [own.unquoted(lines[0])] * ("\t" not in lines[0]) + texts
        if item.section == "disadvantages":
            topical = [f"{self.topic}: {each}" for each in texts] if self.topic else []
            found = self.trials.best([*texts, *topical], item.cost, earned=True)
            if found.entry:
                return found
            other = self.trials.best(texts, item.cost)
            if other.is_disadvantage or (item.cost and other.fits and other.points):
                moved = guess("It stands among the Disadvantages, but is taken to be bought, which fits its cost.")
                return other if other.is_disadvantage else other.doubting(moved)
            return found
        found = self.trials.best(texts, item.cost)
        if not found.entry and not self.trials.one(next(iter(cells_of(lines[0])), ""), None).entry:
            texts += named_wordings(lines)
            found = self.trials.best(texts, item.cost)
        if slot := as_slot(item, texts, found, self.holder, self.frameworks, self.trials):
            return slot
        if found.is_disadvantage and item.section == "abilities" and not (item.cost and item.cost.bracketed):
            moved = guess("It stands among the abilities, but is taken to be a Disadvantage.")
            return (
                found.doubting(moved)
                if found.fits
                else Trial(error="It reads as a Disadvantage, but is not among them.")
            )
        return found

    def _with_notes(self, item: Item) -> Trial | None:
        """What follows the entry, in further lines or cells, may only describe it."""
        parts = [cell for each in item.words for cell in cells_of(each.text)][:_LONGEST_LIST]
        for count in range(min(len(parts) - 1, _MOST_UNSURE), 0, -1):
            found = self._trial(item, parts[:count])
            notes = " ".join(parts[count:])
            if found.entry and found.fits:
                is_more = any(self.trials.one(each, None).points for each in parts[count : count + _MOST_UNSURE])
                kept = (fault if is_more else guess)("The words after it are kept as a note, and cost nothing.")
                return replace(found, entry=replace(found.entry, notes=notes)).doubting(kept)
        return None

    def _as_list(self, item: Item) -> bool:
        """Several Skills or maneuvers under one cost."""
        lines = [" ".join(each.text.split()) for each in item.words]
        whole = " ".join(lines)
        for parts in (listed(whole), lines, lines[1:], listed(whole.partition(":")[2])):
            if not item.cost or not 1 < len(parts) <= _LONGEST_LIST:
                continue
            found = [self.trials.one(each, None) for each in parts]
            if (
                all(each.entry and each.entry.purchase for each in found)
                and sum(each.points for each in found) == item.cost.points
            ):
                shared = guess(f"One cost of {item.cost.points} is taken to cover {len(parts)} entries.")
                self.read.rows += [each.line.row("detail", shared) for each in item.words]
                for part, each in zip(parts, found, strict=True):
                    line = Line(item.line.number, part, part)
                    self._add(replace(item, cost=Cost(each.points), words=[Words(line, part)]), each)
                return True
        return False

    def _loose(self, item: Item) -> None:
        """A line with no cost is an entry, a subheading or part of the story."""
        text = item.words[0].text
        is_tried = item.sure and not item.line.is_long and not is_prose(text) and not text.startswith("*")
        found = self._trial(item, [each.text for each in item.words]) if is_tried else Trial()
        is_short = len(text.split(maxsplit=_LONGEST_TOPIC)) <= _LONGEST_TOPIC and len(item.words) == 1
        is_topic = is_short and (text.endswith(":") or (not re.search(r"[\d:(]", text) and text.endswith("s")))
        if item.section in ("gear", "carried") and is_tried and not (found.entry and found.entry.gear):
            gear = read_gear(text, self.trials.campaign) or Gear(name=" ".join(each.text for each in item.words))
            self._add(item, Trial(Entry(id="", gear=gear), (guess("It has no cost, so it is taken to be equipment."),)))
        elif found.entry and not (is_topic and item.section == "disadvantages") and not text.endswith(":"):
            is_free = found.entry.gear or not found.points
            self._add(item, found if is_free else found.doubting(guess("No cost is printed beside it.")))
        elif is_tried and is_short and not re.search(r"\d|[.!?]$", text):
            self.topic, self.holder = text.rstrip(":"), None
            self.read.rows.append(item.line.row("heading", guess("It has no cost, so it is taken to be a heading.")))
        elif is_tried and re.search(r"\dd6|\([-+]\d", text):
            self._add(item, self._custom(item, found.error))
        else:
            self.read.story += [each.line for each in item.words]

    def _custom(self, item: Item, error: str) -> Trial:
        is_earned = item.section == "disadvantages" or (not item.section and self.was_earned)
        name = wordings([each.text for each in item.words])[0] if not item.line.is_long else item.words[0].text
        custom = Custom(name=name, points=item.cost.points if item.cost else 0, disadvantage=is_earned)
        is_slot = item.mark and self.frameworks and not is_earned
        entry = Entry(id="", custom=custom, parent=self.frameworks[-1][1].id if is_slot else None)
        return Trial(entry, (fault(f"It is kept as a custom entry at its printed cost. {error}"),), error=error)

    def _add(self, item: Item, found: Trial) -> None:
        assert found.entry
        entry = replace(found.entry, id=f"e{len(self.read.entries) + 1}")
        holder = self.holder
        if holder and not entry.parent and is_set_in(item, holder[0]) and can_hold(holder[1], entry):
            is_member = holder[1].package or entry.custom or "Data" in dict(item.line.details)
            entry = replace(entry, parent=holder[1].id if is_member else None)
        text = "\n".join(each.line.raw for each in item.words)
        printed = item.cost.points if item.cost and not entry.gear else None
        source = Source(text="\n".join(each.line.raw.strip() for each in item.words), cost=printed)
        if self.style and not found.error:
            entry = own.with_details(entry, dict(item.line.details))
            self.read.waivers += [waiver_key(entry.id, rule) for rule in own.waived(item.line.details)]
        # A line just as we write it says nothing that the entry does not.
        is_as_written = len(item.words) == 1 and found.line in ("", own.unquoted(item.words[0].text))
        if not entry.source and not (self.style and found.fits and is_as_written):
            entry = replace(entry, source=source)
        if entry.framework or entry.package:
            self.holder = item, entry
            self.frameworks += [(item, entry)] if entry.framework else []
        elif not entry.parent and not entry.custom:
            self.holder = None
        self.was_earned = found.is_disadvantage
        self.read.entries.append(entry)
        self.read.tables[entry.id] = item.table
        self.read.rows.append(
            Row(number=item.line.number, text=text, role="entry", entry=entry.id, printed=printed, doubts=found.doubts)
        )
