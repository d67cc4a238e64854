"""Exact counts of the ways that dice can total.

A list of counts is packed into one big integer, a fixed number of bytes to each. Adding a die is
then a few shifts and additions, which Python does in C.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import prod

from rules_core.dice.expression import Expression
from rules_core.dice.rolling import d6s, face_values

Die = Sequence[int]
"""What each equally likely face is worth."""


@dataclass(frozen=True)
class Distribution:
    """`counts[i]` ways give the total `lowest + i`."""

    lowest: int
    counts: tuple[int, ...]

    @classmethod
    def of(cls, ways: Mapping[int, int]) -> "Distribution":
        return cls(min(ways), tuple(ways.get(total, 0) for total in range(min(ways), max(ways) + 1)))

    @property
    def highest(self) -> int:
        return self.lowest + len(self.counts) - 1

    @property
    def ways(self) -> int:
        return sum(self.counts)

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * count for total, count in self.items()), self.ways)

    def items(self) -> Iterator[tuple[int, int]]:
        return enumerate(self.counts, self.lowest)

    def chance_at_most(self, total: int) -> Fraction:
        return Fraction(sum(self.counts[: max(total - self.lowest + 1, 0)]), self.ways)

    def chance_at_least(self, total: int) -> Fraction:
        return 1 - self.chance_at_most(total - 1)

    def quantile(self, share: Fraction) -> int:
        """The lowest total that at least this share of rolls do not exceed."""
        needed, seen = share.numerator * self.ways, 0
        for total, count in self.items():
            seen += count * share.denominator
            if seen >= needed:
                return total
        return self.highest


def _width(ways: int) -> int:
    return ways.bit_length() // 8 + 1


def _unpack(packed: int, width: int, size: int) -> list[int]:
    data, read = packed.to_bytes(size * width, "little"), int.from_bytes
    return [read(data[start : start + width], "little") for start in range(0, len(data), width)]


def total_of(dice: Iterable[Die]) -> Distribution:
    dice = list(dice)
    width = _width(prod(map(len, dice)))
    packed = 1
    for die in dice:
        lowest = min(die)
        packed = sum(packed << 8 * width * (value - lowest) for value in die)
    size = sum(max(die) - min(die) for die in dice) + 1
    return Distribution(sum(map(min, dice)), tuple(_unpack(packed, width, size)))


def totals(*rolls: Expression) -> Distribution:
    """Of all these rolls added together. None may drop dice."""
    dice: list[Die] = [[sum(each.constant for each in rolls)]]
    for group in (group for each in rolls for group in each.groups):
        for half in [False] * group.count + [True] * group.half:
            dice.append([group.factor * value for value in face_values(group.sides, half)])
    return total_of(dice)


def joint_totals(dice: Sequence[Sequence[tuple[int, int]]]) -> dict[tuple[int, int], int]:
    """The ways to each pair of totals, for dice whose faces are each worth two things."""
    # Both totals ride in one number. The first leans on the second, so their difference spans less than it does.
    lean = [[(first - second, second) for first, second in die] for die in dice]
    lowest = sum(min(low for low, _ in die) for die in lean)
    span = sum(max(low for low, _ in die) for die in lean) - lowest + 1
    merged = total_of([low + high * span for low, high in die] for die in lean)
    pairs = ((divmod(total - lowest, span), count) for total, count in merged.items() if count)
    return {(low + lowest + high, high): count for (high, low), count in pairs}


def chances_to_reach(each: Distribution, goal: int) -> Iterator[Fraction]:
    """The chance that one roll, two rolls and so on add up to `goal` or more. No roll may be negative."""
    short = ([0] * each.lowest + list(each.counts))[:goal]
    sums, ways = short, each.ways
    while True:
        yield 1 - Fraction(sum(sums), ways)
        ways *= each.ways
        width = _width(ways)
        left, right = (
            int.from_bytes(b"".join(count.to_bytes(width, "little") for count in counts), "little")
            for counts in (sums, short)
        )
        sums = _unpack(left * right % (1 << 8 * width * goal), width, goal)


def mean_rolls_to_reach(each: Distribution, goal: int) -> Fraction | None:
    """The average number of rolls that add up to `goal` or more; None if every roll is 0."""
    counts = [0] * each.lowest + list(each.counts)
    ways, moving = each.ways, each.ways - counts[0]
    if not moving:
        return None
    # scaled[left] is the answer for a goal of `left`, times moving ** left, which keeps it whole.
    scaled = [0]
    for left in range(1, goal + 1):
        later = 0
        for step in range(min(left, len(counts)) - 1, 0, -1):
            later = later * moving + counts[step] * scaled[left - step]
        scaled.append(ways * moving ** (left - 1) + later)
    return Fraction(scaled[goal], moving**goal)


@lru_cache(maxsize=32)
def d6_totals(count: int, half: bool = False) -> Distribution:
    return totals(d6s(count, half))
