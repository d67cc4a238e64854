"""Recovering lost Power levels."""

from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.larger_than_life.ladder import GAME

RULE = "ltl-recovery"


@dataclass(frozen=True)
class Recovery:
    added_levels: int


RECOVERY = Figures(f"{GAME}/figures/recovery", Recovery)


def recovery_level(lost: int, campaign: Campaign) -> int:
    """The difficulty of the one roll that covers every level lost."""
    return lost + RECOVERY.get(campaign).added_levels
