"""The roll that the whole game uses, its bonuses, and two such rolls opposed."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.dice.distribution import totals
from rules_core.dice.expression import Expression, parse
from rules_core.toolkit.outcome import Step

GAME = "hero-builder"
TIE_RULING = "hb-opposed-ties"
Winner = Literal["you", "opponent", "nobody"]


@dataclass(frozen=True)
class RollFigures:
    dice: str


FIGURES = Figures("hero-builder/figures/rolls", RollFigures)


@dataclass(frozen=True)
class Sum:
    """A number with its working."""

    value: int
    steps: tuple[Step, ...]


def main_dice(campaign: Campaign) -> Expression:
    return parse(FIGURES.get(campaign).dice)


def add_up(parts: Iterable[Step]) -> Sum:
    """Bonuses, each a step whose value is a number. Those of 0 are left out of the working."""
    counted = [each for each in parts if each.value]
    steps = (Step(each.label, notation.signed(int(each.value)), each.rule, each.ruling) for each in counted)
    return Sum(sum(int(each.value) for each in counted), tuple(steps))


def winner(own: int, other: int, ties: Winner) -> Winner:
    return ties if own == other else "you" if own > other else "opponent"


def opposed_chances(own_bonus: int, other_bonus: int, ties: Winner, rolled: Expression) -> dict[Winner, Fraction]:
    dice = totals(rolled)
    ways: dict[Winner, int] = {"you": 0, "opponent": 0, "nobody": 0}
    for own, own_ways in dice.items():
        for other, other_ways in dice.items():
            ways[winner(own + own_bonus, other + other_bonus, ties)] += own_ways * other_ways
    return {who: Fraction(count, dice.ways**2) for who, count in ways.items()}
