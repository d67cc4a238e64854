"""How far a built Power reaches."""

from dataclasses import dataclass, replace
from math import prod

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.costing import Cost, cost
from rules_core.hero4.powers.specs import POWERS
from rules_core.hero4.powers.traits import options_of, traits
from rules_core.notation import inches
from rules_core.readings import ground, other_reading
from rules_core.toolkit.outcome import Step

_REACHES = {"self": "Self only", "none": "None", "sight": "Line of sight", "unlimited": "Unlimited"}


@dataclass(frozen=True)
class RangeFigures:
    inches_per_point: int
    before_advantages: tuple[str, ...] = ()


RANGE = Figures("hero4/figures/power-range", RangeFigures)


@dataclass(frozen=True)
class Range:
    """`inches` is None where the range is no distance."""

    inches: int | None
    words: str
    steps: tuple[Step, ...] = ()


def range_of(build: Build, priced: Cost, campaign: Campaign) -> Range:
    reach = traits(build, campaign).range
    if reach != "ranged":
        reading = POWERS.get(build.power, campaign).grounds.get("range")
        steps = (Step("Range", _REACHES[reach], "using-powers", reading),) if reading else ()
        return Range(None, _REACHES[reach], steps)
    per_point = RANGE.get(campaign).inches_per_point
    factor = prod(each.effects.range_times ** int(each.units) for each in options_of(build, campaign))
    points, what, ruling = _points_for_range(build, priced, campaign)
    farthest = points * per_point * factor
    label = f"Range: {points} {what} × {inches(per_point)}" + f" × {factor:,}" * (factor > 1)
    return Range(farthest, inches(farthest), (Step(label, inches(farthest), "using-powers", ruling),))


def _points_for_range(build: Build, priced: Cost, campaign: Campaign) -> tuple[int, str, str | None]:
    """The points, what they are, and the ruling or reading that counts them so."""
    ruling = "range-by-active-points" if priced.active != priced.base else None
    if ruling and build.power in RANGE.get(campaign).before_advantages:
        return priced.base, "base points", ground(ruling, campaign)
    if build.power == "clairsentience" and (reading := other_reading("clairsentience-range", campaign)):
        settings = {key: each for key, each in build.settings.items() if key != "range"}
        return cost(replace(build, settings=settings), campaign).active, "Active Points without doubling", reading
    return priced.active, "Active Points", ruling
