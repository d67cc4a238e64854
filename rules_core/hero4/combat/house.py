"""The figures of house rules that have no counterpart in the book, and the mark on a step that one changed."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures


@dataclass(frozen=True)
class HouseFigures:
    hurt_below: Fraction
    stun_per_time_step: int
    push: int
    great_push: int
    great_push_margin: int
    points_per_free_level: int


FIGURES = Figures("hero4/figures/house-rules", HouseFigures)


def marked(label: str, option: str, campaign: Campaign) -> str:
    return f"{label} (house rule)" if campaign.uses(option) else label
