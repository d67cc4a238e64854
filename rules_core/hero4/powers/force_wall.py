"""How wide a Force Wall is."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.powers.areas import rounded_size
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.costing import cost
from rules_core.hero4.powers.specs import Settings
from rules_core.notation import inches
from rules_core.readings import ground, other_reading
from rules_core.toolkit.outcome import Step

POWER = "force-wall"
RULE, _RULING, _EXTRA = f"{POWER}#size", "force-wall-width", "width"


@dataclass(frozen=True)
class WallFigures:
    points_per_inch: int


FIGURES = Figures("hero4/figures/force-wall", WallFigures)


@dataclass(frozen=True)
class Width:
    inches: int
    steps: tuple[Step, ...]


def width_of(build: Build, campaign: Campaign) -> Width | None:
    """At its usual height. None for any other Power."""
    if build.power != POWER:
        return None
    if other_reading(_RULING, campaign):
        points, what = cost(build, campaign).active, "Active Points"
    else:
        points, what = cost(_without_extra(build), campaign).base, "Points without Advantages or extra width"
    exact = Fraction(points, FIGURES.get(campaign).points_per_inch)
    plain, extra = rounded_size(exact, campaign), build.amount(_EXTRA)
    steps = [
        Step(what, points, RULE, ground(_RULING, campaign)),
        Step(
            "Width for those points", inches(plain), RULE, None if exact == plain else ground("area-rounding", campaign)
        ),
    ]
    if extra:
        steps.append(Step(f"With {inches(extra)} of extra width", inches(plain + extra), RULE))
    return Width(plain + extra, tuple(steps))


def _without_extra(build: Build) -> Build:
    def rest(settings: Settings) -> Settings:
        return {key: value for key, value in settings.items() if key != _EXTRA}

    additions = (replace(each, settings=rest(each.settings)) for each in build.additions if rest(each.settings))
    return replace(build, settings=rest(build.settings), additions=tuple(additions))
