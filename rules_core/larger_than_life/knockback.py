"""The optional roll for Knockback damage, and the roll to avoid it."""

from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.larger_than_life.ladder import GAME

RULE = "ltl-knockback"


@dataclass(frozen=True)
class Knockback:
    levels_below_attack: int
    assumed_unskilled_levels: int


KNOCKBACK = Figures(f"{GAME}/figures/knockback", Knockback)


def damage_level(attack_level: int, adjustment: int, always_hurts: bool, campaign: Campaign) -> int:
    return max(attack_level - KNOCKBACK.get(campaign).levels_below_attack + adjustment, 1 if always_hurts else 0)


def unskilled_levels(own_figure: int | None, campaign: Campaign) -> int:
    return KNOCKBACK.get(campaign).assumed_unskilled_levels if own_figure is None else own_figure
