"""The rules that a sheet breaks. None of them blocks the player, and the GM can waive each."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.kinds.checks import kind_faults
from rules_core.notation import counted


@dataclass(frozen=True)
class Problem:
    """`text` is what the problem is about, and `entry` its id. A waiver names the `key`."""

    message: str
    text: str
    rule: str
    entry: str | None = None

    @property
    def key(self) -> str:
        return f"{self.entry or self.text}|{self.rule}"


def problems(sheet: Sheet) -> list[Problem]:
    return [
        *_of_points(sheet),
        *_of_characteristics(sheet),
        *_of_lines(sheet),
        *(Problem(*each) for each in kind_faults(sheet, problems)),
    ]


def _of_points(sheet: Sheet) -> Iterator[Problem]:
    if (over := sheet.total - sheet.available) > 0:
        yield Problem(f"It costs {counted(over, 'point')} more than it has.", "Total cost", "character-points")


def _of_characteristics(sheet: Sheet) -> Iterator[Problem]:
    return (Problem(each.text, "Characteristics", each.rule) for each in sheet.characteristics.warnings)


def _of_lines(sheet: Sheet) -> Iterator[Problem]:
    for line in sheet.lines:
        yield from (Problem(each.text, line.name or line.text, each.rule, line.entry.id) for each in line.warnings)
