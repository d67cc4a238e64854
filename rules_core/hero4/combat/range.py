"""The Range Modifier, which attacks and Perception Rolls share."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures

RULE = "range-modifiers"
OPTION = "fine-range"


@dataclass(frozen=True)
class RangeFigures:
    free_inches: int
    per_doubling: int
    per_half_step: int
    adjacent_inches: int


FIGURES = Figures("hero4/figures/range", RangeFigures)


@dataclass(frozen=True)
class Band:
    """The whole inches from `nearest` to `farthest`, which share one modifier."""

    nearest: int
    farthest: int
    modifier: int


def _bands(campaign: Campaign) -> Iterator[Band]:
    figures = FIGURES.get(campaign)
    reach, modifier = figures.free_inches, 0
    yield Band(0, reach, modifier)
    while True:
        halfway = reach + reach // 2 if campaign.uses(OPTION) else reach
        if halfway > reach:
            yield Band(reach + 1, halfway, modifier + figures.per_half_step)
        reach, modifier = reach * 2, modifier + figures.per_doubling
        yield Band(halfway + 1, reach, modifier)


def range_modifier(inches: int | Fraction, campaign: Campaign) -> int:
    """Zero or a penalty, by the table that the campaign uses."""
    return next(band.modifier for band in _bands(campaign) if inches <= band.farthest)


def range_bands(out_to: int, campaign: Campaign) -> list[Band]:
    """The table, as far as the band that holds `out_to` inches."""
    bands: list[Band] = []
    for band in _bands(campaign):
        if band.nearest > out_to:
            break
        bands.append(band)
    return bands


def is_adjacent(inches: int | Fraction | None, campaign: Campaign) -> bool:
    """None stands for hand-to-hand."""
    return inches is None or inches <= FIGURES.get(campaign).adjacent_inches
