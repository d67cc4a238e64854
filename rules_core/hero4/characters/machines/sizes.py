"""The size tables of vehicles and bases, carried on past their last rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeVar

from rules_core.campaign import Campaign
from rules_core.catalog import Table
from rules_core.errors import RulesError
from rules_core.hero4.characters.machines.rows import FIGURES
from rules_core.rounding import whole_steps

LARGEST = 50


@dataclass(frozen=True, kw_only=True)
class Size:
    """Lengths and areas are in hexes. `ruling` is set past the end of the book's table."""

    size: int
    length: Fraction
    width: Fraction
    area: Fraction
    dcv: int
    ruling: str | None = None


@dataclass(frozen=True, kw_only=True)
class VehicleSize(Size):
    kg: int
    strength: int
    knockback: int
    body: int


VEHICLE_SIZES = Table("hero4/tables/vehicle-size", VehicleSize)
BASE_SIZES = Table("hero4/tables/base-size", Size)
S = TypeVar("S", bound=Size)


def _row(rows: Sequence[S], size: int, campaign: Campaign) -> S:
    if not 0 <= size <= LARGEST:
        raise RulesError(f"Size runs from 0 to {LARGEST}.", "size")
    if size < len(rows):
        return rows[size]
    figures = FIGURES.get(campaign)
    tenth = _row(rows, size - figures.sizes_per_tenfold, campaign)
    doublings = whole_steps(size - len(rows), figures.sizes_per_doubling) + 1
    dcv = rows[size - doublings * figures.sizes_per_doubling].dcv + doublings * figures.dcv_per_doubling
    length, width, area = tenth.length * 10, tenth.width * 10, tenth.area * 10**2
    return replace(tenth, size=size, length=length, width=width, area=area, dcv=dcv, ruling="machine-sizes")


def vehicle_size(size: int, campaign: Campaign) -> VehicleSize:
    rows = VEHICLE_SIZES.all(campaign)
    row = _row(rows, size, campaign)
    if size < len(rows):
        return row
    first, second = rows[:2]
    return replace(
        row,
        kg=vehicle_size(size - FIGURES.get(campaign).sizes_per_tenfold, campaign).kg * 10**3,
        strength=first.strength + size * (second.strength - first.strength),
        knockback=first.knockback + size * (second.knockback - first.knockback),
        body=first.body + size * (second.body - first.body),
    )


def base_size(size: int, campaign: Campaign) -> Size:
    return _row(BASE_SIZES.all(campaign), size, campaign)


def base_holding(hexes: int, campaign: Campaign) -> Size:
    """The smallest base with this much floor."""
    for size in range(LARGEST + 1):
        if (row := base_size(size, campaign)).area >= hexes:
            return row
    raise RulesError(f"The largest base has {int(row.area):,} hexes.")


def passengers(size: VehicleSize, campaign: Campaign) -> int:
    """How many fit without squeezing."""
    figures = FIGURES.get(campaign)
    return whole_steps(max(size.area * figures.interior, figures.least_interior), figures.hexes_per_passenger)
