"""Dice from a Characteristic, such as STR or PRE, and the BODY that dice count for."""

from collections import Counter
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.dice.distribution import Distribution, total_of
from rules_core.dice.expression import Expression
from rules_core.dice.rolling import d6s
from rules_core.hero4.combat.damage_dice import DamageDice, each_die
from rules_core.rounding import whole_steps


def dice_for_points(points: int | Fraction, per_die: int) -> Fraction:
    """Whole and half dice. At 5 points a die, 3 or 4 left over make the half die."""
    return Fraction(max(whole_steps(points, Fraction(per_die, 2)), 0), 2)


def as_expression(dice: Fraction) -> Expression:
    return d6s(int(dice), half=dice.denominator == 2)


def body_totals(dice: DamageDice, campaign: Campaign) -> Distribution:
    if not dice.killing:
        return total_of([face.counted for face in die] for die in each_die(dice, campaign))
    return past_defense(total_of([face.total for face in die] for die in each_die(dice, campaign)), -dice.pips)


def past_defense(rolls: Distribution, defense: int) -> Distribution:
    """Each total less `defense`, and never below 0."""
    ways: Counter[int] = Counter()
    for total, count in rolls.items():
        ways[max(total - defense, 0)] += count
    return Distribution.of(ways)
