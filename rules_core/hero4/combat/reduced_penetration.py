"""Reduced Penetration: an attack whose BODY meets the defense in two halves."""

from collections.abc import Sequence
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.dice.expression import Expression
from rules_core.errors import RulesError
from rules_core.hero4.combat.damage_classes import classes_for_dice, dice_for_classes
from rules_core.hero4.combat.damage_dice import DamageDice, Worth, rolled_damage, worth_of
from rules_core.rounding import whole_steps

RULE = "reduced-penetration"
UNEVEN = "uneven-halves"


def halves(dice: DamageDice, campaign: Campaign) -> tuple[DamageDice, DamageDice]:
    """Split by Damage Classes, the larger first. Only normal dice come in half classes."""
    classes = classes_for_dice(dice, campaign)
    least = Fraction(1) if dice.killing else Fraction(1, 2)
    smaller = whole_steps(classes, 2 * least) * least
    if not smaller:
        raise RulesError(f"{dice} {dice.kind} is too small to split for Reduced Penetration.")
    return dice_for_classes(classes - smaller, dice.kind, campaign), dice_for_classes(smaller, dice.kind, campaign)


def both_halves(dice: DamageDice, campaign: Campaign) -> Expression:
    first, second = halves(dice, campaign)
    return Expression((*first.expression.groups, *second.expression.groups), first.pips + second.pips)


def worth_in_halves(
    dice: DamageDice, faces: Sequence[int], campaign: Campaign
) -> tuple[Worth, tuple[tuple[int, int], ...]]:
    """For the faces of `both_halves`: their worth together, as if rolled on `dice`, and the `halves` of a `Rolled`."""
    first, second = halves(dice, campaign)
    total, counted, each = first.pips + second.pips - dice.pips, 0, []
    for half, own in ((first, faces[: first.thrown]), (second, faces[first.thrown :])):
        worth = worth_of(half, own, campaign)
        rolled = rolled_damage(half, *worth)
        total, counted = total + worth.total, counted + worth.counted
        each.append((rolled.body, rolled.penetration))
    return Worth(total, counted), tuple(each)
