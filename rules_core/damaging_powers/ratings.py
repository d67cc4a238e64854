"""Damage Ratings, and the figures that every attack power starts from."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core.catalog import Figures, Table
from rules_core.dice.expression import Expression, parse

GAME = "damaging-powers"
BASICS_RULE = "dp-basics"
RATING_RULE = "dp-damage-rating"
PERCENTILE = 100


@dataclass(frozen=True)
class Rating:
    id: str
    name: str
    pr: int
    aliases: tuple[str, ...] = ()

    @property
    def dice(self) -> Expression:
        return parse(self.name)


@dataclass(frozen=True)
class Basics:
    to_hit: int
    mishap_percent: int
    device_dice: str
    assumed_attack_dice: str


RATINGS = Table(f"{GAME}/tables/ratings", Rating)
BASICS = Figures(f"{GAME}/figures/basics", Basics)


def multiplied(dice: Expression, factor: int) -> Expression:
    """More dice, not a multiplied total."""
    return Expression(tuple(replace(group, count=group.count * factor) for group in dice.groups))


def percentile_chance(at_most: int) -> Fraction:
    return Fraction(min(max(at_most, 0), PERCENTILE), PERCENTILE)
