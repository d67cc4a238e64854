"""The opposed roll that follows a grab."""

from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero_builder.rolls import Sum, add_up
from rules_core.toolkit.outcome import Step

RULE = "hb-grappling"
OVERPOWERING = f"{RULE}#overpowering"


@dataclass(frozen=True)
class GrappleFigures:
    per_size: int


FIGURES = Figures("hero-builder/figures/grappling", GrappleFigures)


@dataclass(frozen=True)
class Wrestler:
    strength: int
    level_bonus: int
    skill: int
    size: int


def size_bonus(categories: int, campaign: Campaign) -> int:
    return categories * FIGURES.get(campaign).per_size


def overpower_bonus(whose: str, wrestler: Wrestler, campaign: Campaign) -> Sum:
    parts = {
        "size": size_bonus(wrestler.size, campaign),
        "Strength": wrestler.strength,
        "Level Bonus": wrestler.level_bonus,
        "Skills and Flairs": wrestler.skill,
    }
    return add_up(Step(f"{whose} {name}", value, OVERPOWERING) for name, value in parts.items())
