"""What Side Effects and Reduced by Range come to in play."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.rounding import doublings, round_cost


@dataclass(frozen=True)
class SideEffect:
    least: int
    share: Fraction


@dataclass(frozen=True)
class DrawbackFigures:
    side_effects: Mapping[str, SideEffect]
    full_damage_inches: int
    classes_per_doubling: int


FIGURES = Figures("hero4/figures/limitations", DrawbackFigures)


def side_effect_points(size: str, active: int, campaign: Campaign) -> int:
    """`size` is the grade of the Limitation, and `active` the Active Points of its Power."""
    grade = FIGURES.get(campaign).side_effects[size]
    return max(grade.least, round_cost(active * grade.share))


def classes_lost(inches: int, campaign: Campaign) -> int:
    """The Damage Classes that a Power Reduced by Range has lost at this distance."""
    figures = FIGURES.get(campaign)
    return doublings(inches, figures.full_damage_inches) * figures.classes_per_doubling
