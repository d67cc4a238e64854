"""Dice from a Characteristic, such as STR or PRE."""

from fractions import Fraction

from rules_core.dice.expression import Expression
from rules_core.dice.rolling import d6s
from rules_core.rounding import whole_steps


def dice_for_points(points: int | Fraction, per_die: int) -> Fraction:
    """Whole and half dice. At 5 points a die, 3 or 4 left over make the half die."""
    return Fraction(max(whole_steps(points, Fraction(per_die, 2)), 0), 2)


def as_expression(dice: Fraction) -> Expression:
    return d6s(int(dice), half=dice.denominator == 2)
