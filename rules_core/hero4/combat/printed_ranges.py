"""Ranges of whole numbers as the tables print them: `5, 10-13` or `26 or more`."""

import re
from fractions import Fraction

from rules_core.dice.distribution import d6_totals

_RANGE = re.compile(r"(\d+)(?:-(\d+)|( or more))?")


def in_ranges(value: int, ranges: str) -> bool:
    return any(
        int(low) <= value and bool(endless or value <= int(high or low))
        for low, high, endless in _RANGE.findall(ranges)
    )


def chance_in_ranges(dice: int, ranges: str) -> Fraction:
    """That so many d6 total a number within `ranges`."""
    totals = d6_totals(dice)
    ways = sum(count for total, count in totals.items() if in_ranges(total, ranges))
    return Fraction(ways, totals.ways)
