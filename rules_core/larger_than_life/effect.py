"""Levels of effect, and what they leave of a target or a Goon Squad."""

from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.larger_than_life.ladder import GAME

RULE = "ltl-levels-of-effect"


@dataclass(frozen=True)
class Rates:
    usual_levels: int
    fast_squad_levels: int
    broke_extra_levels: int
    broke_cost: int


@dataclass(frozen=True)
class Degree:
    level: int
    mind_control: str
    interrogation: str


RATES = Figures(f"{GAME}/figures/effect", Rates)
DEGREES = Table(f"{GAME}/tables/degrees", Degree)


def levels_per_hit(fast: bool, campaign: Campaign) -> int:
    rates = RATES.get(campaign)
    return rates.fast_squad_levels if fast else rates.usual_levels


def broke_gain(own_figure: int | None, campaign: Campaign) -> int:
    return RATES.get(campaign).broke_extra_levels if own_figure is None else own_figure


def broke_price(own_figure: int | None, campaign: Campaign) -> int:
    return RATES.get(campaign).broke_cost if own_figure is None else own_figure


def degree_reached(levels: int, campaign: Campaign) -> Degree | None:
    return next((each for each in reversed(DEGREES.all(campaign)) if each.level <= levels), None)


def power_left(level: int, lost: int) -> int:
    return max(level - lost, 0)


def acting_level(start: int, lost: int, standing: bool, to_nothing: bool) -> int:
    """The acting half of a split rating, which cannot itself bring defeat. It keeps a die unless `to_nothing`."""
    return max(start - lost, 0 if to_nothing else 1) if standing else 0
