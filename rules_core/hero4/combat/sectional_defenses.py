"""Armor that covers only some hit locations."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Table
from rules_core.hero4.combat.printed_ranges import chance_in_ranges, in_ranges


@dataclass(frozen=True)
class Coverage:
    id: str
    name: str
    activation: int
    locations: str


COVERAGES = Table("hero4/tables/sectional-defenses", Coverage)


def armor_applies(locations: str, location_roll: int, campaign: Campaign) -> bool:
    """For armor over `locations`, such as `5, 10-13`. Without the optional rule, armor covers everything."""
    return not campaign.uses("sectional-defenses") or in_ranges(location_roll, locations)


def chance_covered(locations: str) -> Fraction:
    """That a 3d6 hit location falls on the armor."""
    return chance_in_ranges(3, locations)
