"""The 3d6 roll against a target number, which every attack, Skill and Characteristic Roll is."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.dice.distribution import d6_totals
from rules_core.dice.rolling import d6s
from rules_core.rounding import round_benefit

THREE_D6 = d6s(3)


@dataclass(frozen=True)
class SuccessFigures:
    always_succeeds: int
    always_fails: int
    characteristic_base: int
    characteristic_divisor: int


FIGURES = Figures("hero4/figures/success-roll", SuccessFigures)


def characteristic_roll(value: int, campaign: Campaign) -> int:
    figures = FIGURES.get(campaign)
    return figures.characteristic_base + round_benefit(Fraction(value, figures.characteristic_divisor))


def highest_success(needs: int, campaign: Campaign) -> int:
    """The highest total that succeeds, once the automatic results are counted."""
    figures = FIGURES.get(campaign)
    return max(figures.always_succeeds, min(needs, figures.always_fails - 1))


def succeeds(total: int, needs: int, campaign: Campaign) -> bool:
    return total <= highest_success(needs, campaign)


def margin_of(total: int, needs: int, campaign: Campaign) -> int:
    """What the roll is made by. It is negative for every failure and for no success, even an automatic one."""
    return max(needs - total, 0) if succeeds(total, needs, campaign) else min(needs - total, -1)


def success_chance(needs: int, campaign: Campaign) -> Fraction:
    return d6_totals(3).chance_at_most(highest_success(needs, campaign))
