"""Autofire: several shots on one Attack Roll."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.dice.distribution import d6_totals
from rules_core.errors import RulesError
from rules_core.hero4.combat.success import succeeds
from rules_core.readings import other_reading
from rules_core.rounding import whole_steps

RULE = "autofire-attacks"


@dataclass(frozen=True)
class AutofireFigures:
    margin_per_hit: int
    ocv_per_hex: int


FIGURES = Figures("hero4/figures/autofire-attacks", AutofireFigures)


def spray_ocv(hexes: int, campaign: Campaign) -> int:
    """Fire into a single hex is no spray."""
    return hexes * FIGURES.get(campaign).ocv_per_hex if hexes > 1 else 0


def most_hits(shots: int, hexes: int) -> int:
    """On any one target."""
    if shots < hexes:
        raise RulesError(f"Spraying {hexes} hexes takes at least {hexes} shots.", "shots")
    return shots if hexes == 1 else 1


def hits(total: int, needs: int, most: int, campaign: Campaign) -> int:
    if not succeeds(total, needs, campaign):
        return 0
    by_margin = whole_steps(max(needs - total, 0), FIGURES.get(campaign).margin_per_hit)
    return min(max(by_margin, 1) if other_reading("autofire-first-hit", campaign) else by_margin + 1, most)


def hit_chances(needs: int, most: int, campaign: Campaign) -> dict[int, Fraction]:
    """The chance of each number of hits that can occur, fewest first."""
    totals = d6_totals(3)
    chances: dict[int, Fraction] = {}
    for total, ways in totals.items():
        count = hits(total, needs, most, campaign)
        chances[count] = chances.get(count, 0) + Fraction(ways, totals.ways)
    return dict(sorted(chances.items()))
