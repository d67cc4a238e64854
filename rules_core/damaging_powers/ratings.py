"""Damage Ratings, and the figures that every attack power starts from."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core.catalog import Figures, Table
from rules_core.dice.distribution import Distribution, total_of
from rules_core.dice.expression import Expression, parse
from rules_core.dice.rolling import face_values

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


def totals(dice: Expression) -> Distribution:
    """For a plain sum of whole dice."""
    return total_of(face_values(group.sides) for group in dice.groups for _ in range(group.count))


def percentile_chance(at_most: int) -> Fraction:
    return Fraction(min(max(at_most, 0), PERCENTILE), PERCENTILE)
