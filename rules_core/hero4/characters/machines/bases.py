"""A base's Characteristics, and what a base or vehicle is fitted with."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.errors import RulesError
from rules_core.hero4.characters.characteristics import CharacteristicCosts
from rules_core.hero4.characters.machines.rows import Listed, price
from rules_core.hero4.characters.machines.sizes import base_holding, base_size
from rules_core.hero4.characters.purchases.specs import FAMILIARITY
from rules_core.hero4.powers.costing import real_cost
from rules_core.hero4.powers.specs import MODIFIERS
from rules_core.rounding import doublings


@dataclass(frozen=True)
class OutfittingFigures:
    points_per_doubling: int
    grounds_per_doubling: int
    fence_defense: int
    fence_body: int
    skill_cost: int
    skill_per_level: int
    rolls: Mapping[str, int]


@dataclass(frozen=True)
class Place:
    id: str
    name: str
    cost: int


FIGURES = Figures("hero4/figures/outfitting", OutfittingFigures)
CHARACTERISTICS = Table("hero4/tables/base-characteristics", Listed)
LOCATIONS = Table("hero4/tables/base-locations", Place)
SURROUNDINGS = Table("hero4/tables/base-surroundings", Place)


def base_rows(values: Mapping[str, int], campaign: Campaign) -> CharacteristicCosts:
    """`size` counts rows of the size table from 0."""
    base_size(values.get("size", 0), campaign)  # Refuses a Size that does not exist.
    return price(CHARACTERISTICS.all(campaign), values, {}, "base-characteristics", campaign)


def grounds_cost(multiple: int, campaign: Campaign) -> int:
    """For grounds of this many times the building's area."""
    return doublings(multiple, 1) * FIGURES.get(campaign).grounds_per_doubling


def copies_cost(one: int, count: int, campaign: Campaign) -> int:
    """For `count` of the same equipment or personnel, where the first costs `one`."""
    return one + doublings(count, 1) * FIGURES.get(campaign).points_per_doubling


def skill_cost(kind: str, roll: int, campaign: Campaign) -> int:
    """`kind` is `concealment`, `disguise` or `lab`."""
    figures = FIGURES.get(campaign)
    familiarity = FAMILIARITY.get(campaign)
    if kind == "lab" and roll == familiarity.roll:
        return familiarity.cost
    if roll < (least := figures.rolls[kind]):
        poor = f" A poor lab is {familiarity.roll}-." if kind == "lab" else ""
        raise RulesError(f"This roll starts at {least}-.{poor}")
    return figures.skill_cost + (roll - least) * figures.skill_per_level


def partial_coverage(size: int, section_hexes: int, campaign: Campaign) -> Fraction:
    """The Limitation, as a negative number, for a section of a base of this Size."""
    smaller = size - base_holding(section_hexes, campaign).size
    if smaller < 0:
        raise RulesError("The section is larger than the base.")
    part = MODIFIERS.get("partial-coverage", campaign).parts["sizes"]
    return min(smaller, part.most) * part.value


def section_cost(defense: int, body: int, coverage: Fraction, campaign: Campaign) -> int:
    """For extra DEF and BODY under Partial Coverage."""
    rates = {each.id: each.cost for each in CHARACTERISTICS.all(campaign)}
    return real_cost(defense * rates["def"] + body * rates["body"], -coverage)
