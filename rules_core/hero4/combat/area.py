"""Attacks on a hex: its DCV, where a miss lands, and how an Explosion fades."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.hero4.combat.range import is_adjacent
from rules_core.hero4.combat.success import succeeds
from rules_core.readings import other_reading
from rules_core.rounding import round_benefit, round_cost, whole_steps

RULE = "area-attacks"


@dataclass(frozen=True)
class AreaFigures:
    hex_dcv: int
    adjacent_hex_dcv: int
    inches_per_point: int
    most_of_range: Fraction


@dataclass(frozen=True)
class ExplosionFigures:
    inches_per_class: int


@dataclass(frozen=True)
class Direction:
    face: int
    name: str


FIGURES = Figures("hero4/figures/area-attacks", AreaFigures)
EXPLOSIONS = Figures("hero4/figures/explosions", ExplosionFigures)
DIRECTIONS = Table("hero4/tables/scatter-directions", Direction)


def hex_dcv(inches: Fraction | None, campaign: Campaign) -> int:
    figures = FIGURES.get(campaign)
    return figures.adjacent_hex_dcv if is_adjacent(inches, campaign) else figures.hex_dcv


def scatter(total: int, needs: int, inches: Fraction | None, campaign: Campaign) -> int:
    """The inches between the hex aimed at and the hex struck."""
    if succeeds(total, needs, campaign):
        return 0
    figures = FIGURES.get(campaign)
    rounded = round_benefit if other_reading("scatter", campaign) else round_cost
    return min(max(total - needs, 1) * figures.inches_per_point, rounded((inches or 0) * figures.most_of_range))


def direction(face: int, campaign: Campaign) -> str:
    return next(each.name for each in DIRECTIONS.all(campaign) if each.face == face)


def explosion_faces(faces: Sequence[int], inches: int, campaign: Campaign) -> tuple[int, ...]:
    """The normal dice that still count so far from the center, lowest first."""
    lost = whole_steps(inches, EXPLOSIONS.get(campaign).inches_per_class)
    return tuple(sorted(faces)[: max(len(faces) - lost, 0)])
