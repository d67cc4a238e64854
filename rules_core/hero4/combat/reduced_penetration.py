"""Reduced Penetration: an attack whose BODY meets the defense in two halves."""

from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.combat.damage_classes import classes_for_dice, dice_for_classes
from rules_core.hero4.combat.damage_dice import DamageDice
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
