"""The figures that the rules for building weapons, armor and shields share."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules_core.catalog import Figures


@dataclass(frozen=True)
class BuildingFigures:
    points_per_ocv: int
    points_per_range_level: int
    bow_concentration: Fraction
    points_per_shield_dcv: int
    shield_str_base: int
    shield_str_per_dcv: int
    def_per_doubled_mass: int
    chart_weight_times: Fraction
    mass_factors: Mapping[str, Fraction]
    str_shifts: Mapping[str, int]


BUILDING = Figures("hero4/figures/building-equipment", BuildingFigures)
