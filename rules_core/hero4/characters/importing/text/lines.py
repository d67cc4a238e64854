"""The lines of a write-up, rid of what mail, spreadsheets and word processors add."""

import csv
import re
from dataclasses import dataclass, field

from rules_core.errors import RulesError
from rules_core.hero4.characters.importing.found import Role, Row
from rules_core.hero4.powers.line.reader import LONGEST_LINE
from rules_core.saved.files import MOST_BYTES
from rules_core.toolkit.outcome import Note

MOST_LINES = 50_000
POINTS = "character-points"
_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_UNSEEN = re.compile(r"[\x00\x1a\xad\u200b\ufeff]")
_QUOTED = re.compile(r"(?: {0,3}>)++ ?")
_GAP = re.compile(r"\s{2,}|\t")
_CELL_OF_CSV = re.compile(r'(?:^|[,;])"?(?:STR|DEX|CON|Strength|Dexterity|Constitution)"?([,;])"?[-\d]')
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*+)"')
_BAR = re.compile(r"[|│║]")
_EMPHASIS = re.compile(r"\*\*|\[/?(?:b|i|u|code|pre)\]|^ *#+ |^```\w*")
_LEADER = re.compile(r"(?<!\.)(?<!\. )(?: ?\.){3,}+ ?(?=\d+(?:\s|$))")


@dataclass
class Line:
    """A line, or one column of it. `raw` is as it was written. `details` are the labelled lines that stood under it."""

    number: int
    raw: str
    text: str
    details: list[tuple[str, str]] = field(default_factory=list)

    @property
    def is_long(self) -> bool:
        """Too long for any row of a table, and so never searched."""
        return len(self.text) > LONGEST_LINE

    def row(self, role: Role, *doubts: Note) -> Row:
        return Row(number=self.number, text=self.raw, role=role, doubts=doubts)


def guess(text: str, rule: str = POINTS) -> Note:
    return Note(text, rule)


def fault(text: str, rule: str = POINTS) -> Note:
    return Note(text, rule, warning=True)


def cells_of(text: str) -> list[str]:
    return [each for each in _GAP.split(text.strip()) if each]


def split_lines(text: str) -> list[Line]:
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise RulesError(f"That text is over the limit of {MOST_BYTES // 10**6} MB.")
    raws = text.removeprefix("\ufeff").replace("\r\r\n", "\n").splitlines()
    if len(raws) > MOST_LINES:
        raise RulesError(f"That text has {len(raws):,} lines; the limit is {MOST_LINES:,}.")
    lines = []
    for number, raw in enumerate(raws, 1):
        clean = _SPACE.sub(" ", _UNSEEN.sub("", raw))
        quoted = _QUOTED.match(clean)
        lines.append(Line(number, raw, clean[quoted.end() if quoted else 0 :]))
    return lines


def without_markup(lines: list[Line]) -> None:
    """Cells come to be parted by tabs, however they were saved."""
    short = [each for each in lines if not each.is_long]
    commas = [found[1] for each in short if (found := _CELL_OF_CSV.search(each.text))]
    for line in short:
        text = _LEADER.sub(lambda found: " " * len(found[0]), _EMPHASIS.sub("", line.text))
        if len(commas) > 1:
            text = "\t".join(next(csv.reader([text], delimiter=commas[0]), []))
        elif _BAR.match(text.lstrip()) and len(cells := _BAR.split(text.strip())) > 3:
            text = "\t".join(each.strip() for each in cells[1:])
        elif "\t" in text:
            text = "\t".join(map(_unquoted, text.split("\t")))
        line.text = re.sub(r"(?<!\S)[|│║](?!\S)", " ", text).rstrip()


def _unquoted(cell: str) -> str:
    found = _QUOTED_CELL.fullmatch(cell)
    return found[1].replace('""', '"') if found else cell
