"""A suit of armor as worn: where it protects and what it weighs."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core import catalog
from rules_core.campaign import Campaign
from rules_core.hero4.characters.equipment.figures import BUILDING
from rules_core.hero4.characters.equipment.stock import Armor
from rules_core.hero4.combat.sectional_defenses import Coverage
from rules_core.rounding import started_steps

RULE = "body-armor"
WEIGHT_RULING = "armor-weight"
_CHART = "hero4/tables/armor-weight"


@dataclass(frozen=True)
class Suit:
    """Resistant defenses. `mass` is a grade of the Mass Limitation; without `coverage` it covers everything."""

    pd: int
    ed: int
    mass: str = "normal"
    coverage: Coverage | None = None

    @property
    def locations(self) -> str:
        return self.coverage.locations if self.coverage else "3-18"


def worn(armor: Armor, coverage: Coverage | None = None) -> Suit:
    return Suit(armor.pd, armor.ed, armor.mass, coverage)


def suit_kg(suit: Suit, campaign: Campaign) -> Fraction:
    """By its larger defense."""
    if not (defense := max(suit.pd, suit.ed)):
        return Fraction(0)
    figures = BUILDING.get(campaign)
    rows = {row["defense"]: row for row in catalog.raw(_CHART, campaign)["rows"]}
    doublings = started_steps(max(defense - max(rows), 0), figures.def_per_doubled_mass)
    row = rows[defense - doublings * figures.def_per_doubled_mass]
    listed = Fraction(str(row[suit.coverage.id if suit.coverage else "full"]))
    return listed * figures.chart_weight_times * (1 << doublings) * figures.mass_factors[suit.mass]
