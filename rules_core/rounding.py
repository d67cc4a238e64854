"""Each rounding rule, by name.

HERO System 4th Edition (p. 13) rounds to the nearest whole number, and an exact half goes the
character's way. So the caller chooses by what the number is to its owner.
"""

from fractions import Fraction
from math import ceil, floor

_HALF = Fraction(1, 2)


def round_benefit(value: Fraction | int) -> int:
    """For what a character wants more of (CV, defense, movement): a half goes up."""
    return floor(value + _HALF)


def round_cost(value: Fraction | int) -> int:
    """For what a character wants less of (points, END, damage taken, a penalty's size): a half goes down."""
    return ceil(value - _HALF)


def scale_cost(value: int, numerator: int, denominator: int) -> int:
    """`round_cost` of `value` times a ratio, in integers alone, for loops over every outcome of the dice."""
    return (2 * value * numerator + denominator - 1) // (2 * denominator)


def scale_benefit(value: int, numerator: int, denominator: int) -> int:
    """As `scale_cost`, but a half goes up."""
    return (2 * value * numerator + denominator) // (2 * denominator)


def whole_steps(value: Fraction | int, step: Fraction | int) -> int:
    """For a rule that says "for every": only complete steps count."""
    return value // step


def started_steps(value: Fraction | int, step: Fraction | int) -> int:
    """For a rule under which a part of a step counts as a step."""
    return -(-value // step)


def doublings(amount: int, free: int, factor: int = 2) -> int:
    """How often `free` must be multiplied by `factor` to reach `amount`. A part of a doubling counts as one."""
    steps, reached = 0, max(free, 1)
    while reached < amount:
        steps, reached = steps + 1, reached * factor
    return steps
