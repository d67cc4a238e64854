"""Boosting a power: its cost, the risk of shorting out, and the save that restores it."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.damaging_powers.ratings import GAME, Rating, multiplied, percentile_chance
from rules_core.dice.distribution import totals
from rules_core.dice.expression import Expression

BOOSTING = "dp-boosting"
SHORTING = "dp-shorting-out"


@dataclass(frozen=True)
class BoostFigures:
    dice_factor: int
    assumed_hit_points_per_pr: int


FIGURES = Figures(f"{GAME}/figures/boost", BoostFigures)


def damage_dice(rating: Rating, boosted: bool, campaign: Campaign) -> Expression:
    return multiplied(rating.dice, FIGURES.get(campaign).dice_factor) if boosted else rating.dice


def boosted_cost(usual: int, squared: int) -> int:
    """`squared` is the part of the usual PR that is squared. The rest is paid once."""
    return squared * squared + usual - squared


def shortfall_hit_points(cost: int, power: int, rate: int | None, campaign: Campaign) -> int:
    return max(cost - power, 0) * (FIGURES.get(campaign).assumed_hit_points_per_pr if rate is None else rate)


def shorts_out(percentile: int, damage: int) -> bool:
    return percentile <= damage


def short_chance(rating: Rating, other_damage: int) -> Fraction:
    """Before the self-damage is rolled."""
    hurt = totals(rating.dice)
    return (
        sum((ways * percentile_chance(total + other_damage) for total, ways in hurt.items()), Fraction(0)) / hurt.ways
    )


def save_needs(endurance: int, equal_saves: bool) -> int:
    """The highest percentile roll that restores the power."""
    return endurance if equal_saves else endurance - 1


def save_chance(needs: int, tries: int) -> Fraction:
    return 1 - (1 - percentile_chance(needs)) ** tries
