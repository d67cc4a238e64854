"""The optional rule for firearms that misfire, jam or run away."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Table
from rules_core.hero4.combat.printed_ranges import chance_in_ranges, in_ranges

RULE = OPTION = "gun-malfunctions"


@dataclass(frozen=True)
class _Row:
    id: str
    name: str
    clean: str
    dirty: str


_TABLE = Table("hero4/tables/gun-malfunctions", _Row)


@dataclass(frozen=True)
class Risk:
    """One malfunction, and the Attack Rolls that cause it."""

    id: str
    name: str
    rolls: str

    @property
    def chance(self) -> Fraction:
        return chance_in_ranges(3, self.rolls)


def risks(campaign: Campaign, *, dirty: bool = False, burst: bool = False, cannot_jam: bool = False) -> list[Risk]:
    spared = {"jam": cannot_jam, "runaway": not burst}
    rows = (row for row in _TABLE.all(campaign) if not spared.get(row.id))
    return [Risk(row.id, row.name, row.dirty if dirty else row.clean) for row in rows]


def malfunction(roll: int, among: list[Risk]) -> Risk | None:
    return next((each for each in among if in_ranges(roll, each.rolls)), None)
