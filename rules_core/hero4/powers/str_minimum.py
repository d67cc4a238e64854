"""The STR Minimum Limitation: the figure that a weapon's Active Points give, and what another figure is worth."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.powers.build import Build, Modifier
from rules_core.hero4.powers.specs import MODIFIERS
from rules_core.hero4.powers.worth import Worth
from rules_core.rounding import round_cost
from rules_core.toolkit.outcome import Step

ID = "str-minimum"
RULE = "building-weapons#limitations"
_RULING = "str-minimum-value"


@dataclass(frozen=True)
class MinimumFigures:
    active_per_str: Mapping[str, int]
    str_shifts: Mapping[str, int]


FIGURES = Figures("hero4/figures/building-equipment", MinimumFigures)


def calculated(active: int, basis: str, campaign: Campaign) -> int:
    return round_cost(Fraction(active, FIGURES.get(campaign).active_per_str[basis]))


def minimum_of(build: Build, campaign: Campaign) -> int | None:
    """The STR that a built weapon needs."""
    if (modifier := build.modifier(ID)) is None:
        return None
    if "strength" in modifier.settings:
        return int(str(modifier.settings["strength"]))
    shift = FIGURES.get(campaign).str_shifts.get(str(modifier.settings.get("shift")), 0)
    return max(_as_calculated(modifier, build, campaign)[1] + shift, 0)


def worth(summed: Worth, modifier: Modifier, build: Build, campaign: Campaign) -> Worth:
    """A stated STR settles the shift, unless that is stated too."""
    if "strength" in modifier.settings and "shift" not in modifier.settings:
        summed = _by_strength(summed, modifier, build, campaign)
    return replace(summed, value=Fraction(0), ruling=_RULING) if summed.value > 0 else summed


def _as_calculated(modifier: Modifier, build: Build, campaign: Campaign) -> tuple[int, int]:
    """The Active Points, and the STR Min that they give."""
    from rules_core.hero4.powers.costing import cost  # It prices modifiers through this module.

    others = tuple(replace(each, limits=()) for each in build.modifiers if each.id != ID)
    active = cost(replace(build, modifiers=others, additions=()), campaign).active
    parts = MODIFIERS.get(ID, campaign).parts
    return active, calculated(active, str(modifier.settings.get("basis", parts["basis"].default)), campaign)


def _by_strength(summed: Worth, modifier: Modifier, build: Build, campaign: Campaign) -> Worth:
    active, base = _as_calculated(modifier, build, campaign)
    parts = MODIFIERS.get(ID, campaign).parts
    gap = int(str(modifier.settings["strength"])) - base
    shifts = FIGURES.get(campaign).str_shifts
    values = {0: Fraction(0)} | {shifts[key]: grade.value for key, grade in parts["shift"].grades.items()}
    nearest = min(values, key=lambda shift: (abs(shift - gap), -shift))
    step = Step(f"STR Min as calculated from {active} Active Points", base, RULE)
    return Worth(summed.value + values[nearest], None if nearest == gap else _RULING, (step,))
