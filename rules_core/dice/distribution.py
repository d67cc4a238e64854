"""Exact counts of the ways that dice can total.

A list of counts is packed into one big integer, a fixed number of bytes to each. Adding a die is
then a few shifts and additions, which Python does in C.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import prod

from rules_core.dice.rolling import face_values

Die = Sequence[int]
"""What each equally likely face is worth."""


@dataclass(frozen=True)
class Distribution:
    """`counts[i]` ways give the total `lowest + i`."""

    lowest: int
    counts: tuple[int, ...]

    def chance_at_most(self, total: int) -> Fraction:
        return Fraction(sum(self.counts[: max(total - self.lowest + 1, 0)]), sum(self.counts))

    def chance_at_least(self, total: int) -> Fraction:
        return 1 - self.chance_at_most(total - 1)


def total_of(dice: Iterable[Die]) -> Distribution:
    dice = list(dice)
    width = prod(map(len, dice)).bit_length() // 8 + 1
    packed = 1
    for die in dice:
        packed = sum(packed << 8 * width * (value - min(die)) for value in die)
    size = sum(max(die) - min(die) for die in dice) + 1
    data = packed.to_bytes(size * width, "little")
    counts = tuple(int.from_bytes(data[start : start + width], "little") for start in range(0, len(data), width))
    return Distribution(sum(map(min, dice)), counts)


@cache
def d6_totals(count: int, half: bool = False) -> Distribution:
    return total_of([face_values(6)] * count + [face_values(6, half=True)] * half)
