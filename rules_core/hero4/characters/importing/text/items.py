"""Gathers the lines of a table into items: a cost, and the words that go with it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from rules_core.hero4.characters.importing.text.costs import Cost, cost_first, cost_last, is_cost, is_end
from rules_core.hero4.characters.importing.text.headings import Section
from rules_core.hero4.characters.importing.text.layout import Table
from rules_core.hero4.characters.importing.text.lines import Line, cells_of

_PAID = {"cost", "pts"}
_SLOT_MARK = re.compile(r"(?:\(?([um])\)?|\(?([a-z]|\d{1,2})[).]|[-•*↳])\s+(?=\S)", re.IGNORECASE)
_OPEN_END = re.compile(r"(?:[,;:(/&+]|\b(?:and|or|of|the|with|vs\.?|to|in|by|from))$")
_MORE = re.compile(r"[(+&]\D|[a-z]{2}|\(|[-+]?\d+/\d\)?(?:[,;]|$)|\d+-(?:\W|$)")
_COUNTED = re.compile(r"(?:END|Charges?|Clips?|Shots?|Uses?|Hex(?:es)?|Turns?|Minutes?|Hours?|Phases?)\b(?! Res)", re.I)
_LONGEST_ENTRY = 14
_SLACK = 6
_NO_COST = 1000  # A year, more likely.

Opens = Callable[[str], bool]
"""Whether words name something that can be bought."""


@dataclass(frozen=True)
class Words:
    """One line of an item. One that is not `sure` stood at the margin, and may be no part of it."""

    line: Line
    text: str
    sure: bool = True


@dataclass
class Item:
    """`column` is where its words start, and `margin` where its line does."""

    section: Section
    table: int
    sure: bool
    cost: Cost | None
    mark: str
    margin: int
    column: int
    words: list[Words] = field(default_factory=list)

    @property
    def line(self) -> Line:
        return self.words[0].line


def items_of(table: Table, place: int, opens: Opens) -> list[Item]:
    lines = [each for each in table.lines if each and not each.is_long]
    gatherer = _Gatherer(table, place, opens, lines)
    for line in table.lines:
        gatherer.take(line)
    return gatherer.items


def is_open(text: str) -> bool:
    """Whether it breaks off in the middle."""
    last = next(iter(cells_of(text)[:1]), "")
    return bool(_OPEN_END.search(last[-8:])) or text.count("(") > text.count(")") or text.count("[") > text.count("]")


def is_prose(text: str) -> bool:
    words = text.split(maxsplit=40)
    small = sum(each.isalpha() and each.islower() for each in words)
    return len(words) > 6 and small > len(words) / 2 and not re.search(r"\dd6|[-+]\d/\d|\d-", text[:400])


def _indent(text: str) -> int:
    return len(text[: len(text) - len(text.lstrip())].expandtabs())


class _Gatherer:
    def __init__(self, table: Table, place: int, opens: Opens, lines: Sequence[Line]) -> None:
        self.table, self.place, self.opens = table, place, opens
        self.items: list[Item] = []
        self.last: Item | None = None
        self.is_after_blank = False
        firsts = [found[0] for each in lines if (found := cost_first(each.text))]
        lasts = [found[0] for each in lines if (found := cost_last(each.text))]
        heading = table.heading
        before, after = (sum(2 + each.apart for each in costs) for costs in (firsts, lasts))
        before += len(lines) * bool(_PAID & {*heading.before})
        after += len(lines) * bool(_PAID & {*heading.after} and not _PAID & {*heading.before})
        self.cost_is_first = before >= after
        costs = firsts if self.cost_is_first else lasts
        ends = [len(each.text) for each in lines if (found := cost_last(each.text)) and found[0].apart]
        self.cost_column = min(ends, default=0)
        self.set_apart = sum(each.apart for each in costs) * 2 > len(costs)

    def take(self, line: Line | None) -> None:
        if line is None:
            self.is_after_blank = True
            return
        if self.cost_is_first or line.is_long:
            self._led_by_cost(line)
        else:
            self._ended_by_cost(line)
        self.is_after_blank = False

    def _start(self, line: Line, cost: Cost | None, start: int, end: int | None = None) -> None:
        mark = cost.mark if cost else ""
        column = len(line.text[:start].expandtabs()) + _indent(line.text[start:])
        text = line.text[start:end].strip()
        if (found := _SLOT_MARK.match(text)) and not self._is_verbatim(line):
            mark, text = mark or (found[1] or found[2] or "").lower(), text[found.end() :]
        section = self.table.heading.section
        self.last = Item(
            section, self.place, self.table.sure, cost, mark, _indent(line.text), column, [Words(line, text)]
        )
        self.items.append(self.last)

    def _is_verbatim(self, line: Line) -> bool:
        return self.table.heading.section == "carried" or bool(line.details)

    def _led_by_cost(self, line: Line) -> None:
        last, text = self.last, line.text
        first = cost_first(text)
        is_under = last is not None and _indent(text) > last.margin and _indent(text) >= last.column - 1
        if first and self._is_a_cost(first[0], text[first[1] :], is_under):
            cells = cells_of(text[first[1] :][:80])
            if len(self.table.heading.before) > 1 and len(cells) > 1 and (is_cost(cells[0]) or is_end(cells[0])):
                first = self._of_two(first, text)
            self._start(line, *first)
        elif not is_under and not line.is_long and (ending := cost_last(text)) and self._is_set_last(ending, text):
            self._start(line, ending[0], 0, ending[1])
        elif last and last.cost and len(last.words) < _LONGEST_ENTRY and not line.is_long and not self._is_slot(text):
            is_set_in = _indent(text) > last.margin + (0 if is_under else 1) and last.words[-1].sure
            if self.is_after_blank and not (is_under and is_set_in and not is_prose(text)):
                self._start(line, None, 0)
            else:
                is_sure = is_set_in or (
                    last.words[-1].sure and (is_open(last.words[-1].text) or _MORE.match(text.strip()))
                )
                last.words.append(Words(line, text.strip(), bool(is_sure)))
        else:
            self._start(line, None, 0)

    def _is_slot(self, text: str) -> bool:
        found = _SLOT_MARK.match(text := text.strip())
        return bool(found and (found[1] or found[2]) and self.opens(text[found.end() :]))

    def _is_set_last(self, ending: tuple[Cost, int], text: str) -> bool:
        is_flat_wrap = self.last and self.last.cost and "end" in self.table.heading.after
        return (
            ending[0].apart
            and ":" not in text[ending[1] :]
            and not is_flat_wrap
            and self.opens(text[: ending[1]].strip())
        )

    def _of_two(self, first: tuple[Cost, int], text: str) -> tuple[Cost, int]:
        """Active Points or END have a column before the words too."""
        second = cost_first(text[first[1] :])
        if not second:
            return first
        return (first[0] if self.table.heading.before[0] in _PAID else second[0]), first[1] + second[1]

    def _is_a_cost(self, cost: Cost, words: str, is_under: bool) -> bool:
        """A line that wraps may start with a number too, as may a story."""
        if is_under and all(map(is_end, cells_of(words))):
            return False
        if not self.table.sure and cost.points >= _NO_COST:
            return False
        if cost.apart or cost.mark or cost.active:
            return True
        last = self.last
        if last and not self.is_after_blank and (_COUNTED.match(words) or (is_under and self.set_apart)):
            return False
        if last and last.cost and is_open(" ".join(each.text for each in last.words)) and not self.opens(words):
            return False
        if is_under and last and last.column > last.margin:
            return self.opens(words)
        is_adrift = self.is_after_blank or (last is not None and not last.cost)
        is_usual = self.table.sure and not self.set_apart and not (is_adrift and is_prose(words))
        return is_usual or (not is_prose(words) and self.opens(words))

    def _ended_by_cost(self, line: Line) -> None:
        last, text = self.last, line.text
        cost, end = self._last_cost(text)
        if cost and not self._ends_an_entry(cost, text[:end].strip(), text[end:]):
            cost, end = None, None
        words = text[:end].strip()
        is_story = not cost and is_prose(words) and not (last and _indent(text) > last.margin) and not self._is_begun()
        if (
            not last
            or is_story
            or self.is_after_blank
            or len(last.words) >= _LONGEST_ENTRY
            or (cost and last.cost and cost.apart)
        ):
            self._start(line, cost, 0, end)
            return
        is_sure = _indent(text) > last.margin or is_open(" ".join(each.text for each in last.words))
        if last.cost and cost and (is_sure or not self.opens(words)) and self.set_apart:
            cost, words = None, text.strip()
        is_sure = is_sure or bool(_MORE.match(words))
        if (
            (last.cost and cost)
            or self._is_slot(text)
            or (not is_sure and self.opens(words))
            or (not last.cost and not self.opens(last.words[0].text) and (not is_sure or is_prose(last.words[0].text)))
        ):
            self._start(line, cost, 0, end)
        else:
            last.words.append(Words(line, words, is_sure or bool(cost)))
            last.cost = last.cost or cost
            last.mark = last.mark or (cost.mark if cost else "")

    def _is_begun(self) -> bool:
        """Whether the last item still waits for its cost."""
        return bool(self.table.sure and self.last and not self.last.cost and not is_prose(self.last.words[0].text))

    def _ends_an_entry(self, cost: Cost, words: str, ending: str) -> bool:
        """A story or a title may end with a number too."""
        last = None if self.is_after_blank else self.last
        if not self.table.sure and (":" in ending or cost.points >= _NO_COST):
            return False
        is_inside = len(words) + len(ending) < self.cost_column - _SLACK and self.set_apart and not cost.bracketed
        if not cost.apart and (is_inside or words.count("(") > words.count(")")):
            return False
        if cost.apart or (last and not last.cost and self.opens(last.words[0].text)):
            return True
        is_usual = self.table.sure and (cost.bracketed or not self.set_apart) and self.table.heading.section != "gear"
        return (is_usual and not is_prose(words) and cost.points < _NO_COST) or self.opens(words)

    def _last_cost(self, text: str) -> tuple[Cost | None, int | None]:
        if not (found := cost_last(text)):
            return None, None
        after = self.table.heading.after
        inner = cost_last(text[: found[1]].rstrip())
        if inner and inner[0].apart and "end" in after and after[-1] == "end":
            return inner
        return found


def with_control_costs(items: Sequence[Item]) -> Iterator[Item]:
    """A pool's control cost often has a line of its own."""
    held: Item | None = None
    for item in items:
        control = re.match(r"(?:VPP |pool )?control(?: cost)?\b[:,; ]*", item.words[0].text, re.IGNORECASE)
        if control and held and held.cost and item.cost and re.search(r"pool|vpp", held.words[0].text, re.IGNORECASE):
            first = held.words[0]
            sized = (
                first
                if re.search(r"\d", first.text)
                else replace(first, text=f"{first.text}, {held.cost.points} point pool")
            )
            words = [
                sized,
                *held.words[1:],
                replace(item.words[0], text=item.words[0].text[control.end() :]),
                *item.words[1:],
            ]
            held = replace(held, cost=Cost(held.cost.points + item.cost.points), words=words)
            continue
        if held:
            yield held
        held = item
    if held:
        yield held
