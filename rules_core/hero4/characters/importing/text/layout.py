"""Sorts the lines of a write-up into headings, Characteristics, totals, story and the rows of tables."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from rules_core.hero4.characters.importing.found import Row
from rules_core.hero4.characters.importing.text.costs import cost_first, cost_last
from rules_core.hero4.characters.importing.text.headings import Heading, is_labels, read_heading, story_heading
from rules_core.hero4.characters.importing.text.lines import Line, cells_of, fault
from rules_core.hero4.characters.importing.text.stats import Stat, figures_across, names_across, read_stats, stat_of
from rules_core.hero4.characters.importing.text.sums import is_combat_values, read_sums

_NO_TABLE = Heading("")
_MOVEMENT = re.compile(r'(?:\d+["”]?\s+)?(?:run|swim|leap|jump)\w*[\s:\d"”x/()-]*', re.IGNORECASE)
_MOSTLY = 0.8
_SAMPLE, _NARROWEST = 20, 24
_TOTALLED: dict[str, Heading] = {each: Heading(each) for each in ("characteristics", "abilities", "disadvantages")}


@dataclass
class Table:
    """A blank line is None. A table that is not `sure` only takes the lines that prove to be entries."""

    heading: Heading
    sure: bool
    lines: list[Line | None] = field(default_factory=list)


@dataclass(frozen=True)
class Sum:
    """`table` is the place of the last table above it."""

    line: Line
    key: str
    points: int
    table: int


@dataclass
class Layout:
    stats: dict[str, tuple[Line, Stat]] = field(default_factory=dict)
    moves: list[Line] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    sums: list[Sum] = field(default_factory=list)
    story: list[tuple[str, Line]] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    base: int | None = None


def lay_out(columns: Sequence[Sequence[Line]], names: Mapping[str, str]) -> Layout:
    layout = Layout()
    for column in columns:
        _Column(layout, names).read(column)
    return layout


class _Column:
    def __init__(self, layout: Layout, names: Mapping[str, str]) -> None:
        self.layout, self.names = layout, names
        self.heading, self.topic = _NO_TABLE, ""
        self.table: Table | None = None

    def read(self, lines: Sequence[Line]) -> None:
        filled = [each for each in lines if each.text.strip()]
        apart = sum(after.number > before.number + 1 for before, after in pairwise(filled))
        is_double_spaced = apart > _MOSTLY * len(filled)
        at = 0
        while at < len(lines):
            line = lines[at]
            if taken := self._across(lines[at : at + 3]):
                at += taken
                continue
            at += 1
            if line.text.strip():
                self._line(line)
                continue
            self.layout.rows.append(line.row("blank"))
            if self.table and not is_double_spaced:
                self.table.lines.append(None)

    def _line(self, line: Line) -> None:
        text = line.text
        if line.is_long or line.details:
            self._other(line)
        elif not re.search(r"[^\W_]", text):
            self.layout.rows.append(line.row("heading"))
        elif self._is_wrapped(line):
            self._other(line)
        elif heading := read_heading(text):
            self._open(heading, line)
        elif self._stats(line) or self._sums(line):
            return
        elif is_combat_values(text) and not self._is_row(line):
            self._derived(line)
        elif (story := story_heading(text)) and not (self.table and self.table.sure and text[0].isspace()):
            self.topic, self.table = story[0], None
            self.layout.story.append((self.topic, replace(line, text=story[1])))
        elif is_labels(text) and not self.topic and (self.layout.stats or len(text.split()) > 1):
            self.layout.rows.append(line.row("heading"))
        else:
            self._other(line)

    def _is_wrapped(self, line: Line) -> bool:
        """A word such as Skills or Damage, on a line of its own under the words of an entry."""
        last, text = self.table.lines[-1] if self.table and self.table.lines else None, line.text
        if last and text.count(")") > text.count("("):
            return True
        if not last or len(cells_of(text)) > 1 or text.endswith(":") or not is_labels(text) or text.isupper():
            return False
        heading = read_heading(text)
        if heading and (heading.is_labelled or heading.section == "disadvantages"):
            return False
        above = (
            [len(max(cells_of(each.text), key=len)) for each in self.table.lines[-_SAMPLE:] if each]
            if self.table
            else []
        )
        is_full = above[-1] + len(text.strip()) >= max(_NARROWEST, *above)
        return text.strip()[0].islower() or (text[0].isspace() and is_full)

    def _is_row(self, line: Line) -> bool:
        last = cost_last(line.text)
        return bool(self.table and last and last[0].apart and re.match(r"\s*(?:run|swim)", line.text, re.IGNORECASE))

    def _open(self, heading: Heading, line: Line) -> None:
        if heading.section == self.heading.section and not heading.is_labelled:
            heading = self.heading
        if heading.section == "gear" and not heading.is_labelled and self.heading.section == "abilities":
            heading = replace(self.heading, section="gear")
        self.heading, self.topic, self.table = heading, "", None
        self.layout.base = self.layout.base if heading.base is None else heading.base
        self.layout.rows.append(line.row("heading"))
        if heading.section != "characteristics":
            self._new_table(sure=True)

    def _new_table(self, sure: bool) -> Table:
        heading = _NO_TABLE if self.heading.section == "characteristics" else self.heading
        self.table = Table(heading, sure)
        self.layout.tables.append(self.table)
        return self.table

    def _derived(self, line: Line) -> None:
        self.layout.rows.append(line.row("derived"))
        if self.table and self.table.lines:
            self.table.lines.append(None)

    def _stats(self, line: Line) -> bool:
        heading = self.heading if self.heading.section == "characteristics" else None
        if self.table and self.table.sure:
            return False
        stats, rest = read_stats(line.text, self.names, heading)
        # Past a column of notes, a second block may start.
        cells = cells_of(rest) if stats else []
        for at in range(1, len(cells[:8])):
            more, left = read_stats("  ".join(cells[at:]), self.names, heading)
            if more and all(each.printed is not None and each.id not in self.layout.stats for each in more):
                stats, rest = [*stats, *more], "  ".join([*cells[:at], left]).strip()
                break
        is_alone = not rest or heading or len(stats) > 1 or (stats and stats[0].printed is not None and not self.topic)
        fresh = [each for each in stats if each.id not in self.layout.stats]
        if not stats or not is_alone or (not fresh and not heading):
            return False
        for stat in stats:
            piece = line if len(stats) == 1 and not rest else replace(line, raw=stat.text)
            if stat in fresh:
                self.layout.stats[stat.id] = piece, stat
            else:
                is_twice = stat.printed is not None and stat is stats[0]
                twice = fault(f"{stat.id.upper()} is given twice. The first one counts.")
                self.layout.rows.append(piece.row("unread", twice) if is_twice else piece.row("derived"))
        self.table, self.topic = None, ""
        self.heading = heading or Heading("characteristics")
        if rest and not self._sums(beside := Line(line.number, rest, rest)):
            self.layout.rows.append(beside.row("derived"))
        return True

    def _across(self, lines: Sequence[Line]) -> int:
        """Names on one line, values on the next and perhaps costs on a third. Returns how many lines that is."""
        ids = names_across(lines[0].text, self.names) if len(lines) > 1 and not lines[0].is_long else []
        if not ids or not (values := figures_across(lines[1].text, ids)):
            return 0
        costs = figures_across(lines[2].text, ids) if len(lines) > 2 else []
        stats = [stat_of(*each) for each in zip(ids, values, costs or [""] * len(ids), strict=True)]
        if not all(stats):
            return 0
        self.layout.stats |= {each.id: (replace(lines[1], raw=each.text), each) for each in stats if each}
        self.layout.rows += [lines[0].row("heading"), *([lines[2].row("detail")] if costs else [])]
        self.heading, self.table = Heading("characteristics"), None
        return 3 if costs else 2

    def _sums(self, line: Line) -> bool:
        sums = read_sums(line.text)
        if not sums or (self.heading.section == "experience" and self.table and cost_first(line.text)):
            return False
        is_titled = not re.search(r"total|cost|\d\s+[^\W\d]", line.text, re.IGNORECASE)
        if (
            len(sums) == 1
            and sums[0][0] == "abilities"
            and cost_first(line.text)
            and not re.search("total|cost", line.text, re.I)
        ):
            return False
        for key, points in sums:
            if key == "bare":
                is_first = not any(each.key == self.heading.section for each in self.layout.sums) or (
                    self.table and self.table.sure
                )
                key = self.heading.section if is_first and self.heading.section in _TOTALLED else "either"
            piece = line if len(sums) == 1 else replace(line, raw=line.text.strip())
            self.layout.sums.append(Sum(piece, key, points, len(self.layout.tables) - 1))
        if sums[0][0] not in ("base", "bonus", "experience") or len(sums) > 1:
            self.table = None
            if len(sums) == 1 and is_titled and (titled := _TOTALLED.get(sums[0][0])):
                self.heading = titled  # As in "Powers (137 points)", above the Powers.
        elif self.table:
            self.table.lines.append(None)
        return True

    def _other(self, line: Line) -> None:
        if self.topic and self.topic not in ("identity", "player") and not _is_set_out(line):
            self.layout.story.append((self.topic, line))
        elif self.heading.section == "characteristics" and not line.is_long and _MOVEMENT.fullmatch(line.text.strip()):
            self.layout.moves.append(line)
        else:
            self.topic = ""
            if self.heading.section == "characteristics" and cost_first(line.text):
                self.heading = _NO_TABLE
            (self.table or self._new_table(sure=False)).lines.append(line)


def _is_set_out(line: Line) -> bool:
    first = None if line.is_long else cost_first(line.text)
    return bool(first and first[0].apart)
