"""Mental Powers in play: levels of effect, and breaking free."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.hero4.combat import success, time_chart
from rules_core.hero4.combat.grades import refuse_two_grades
from rules_core.notation import roll, signed
from rules_core.rounding import doublings, whole_steps
from rules_core.toolkit.outcome import Step

RULE = "mental-powers"
BREAKOUT = f"{RULE}#breakout"


@dataclass(frozen=True)
class MentalFigures:
    excess_per_penalty: int
    bonus_per_time_step: int


@dataclass(frozen=True)
class ScanFigures:
    crowd_factor: int
    modifier_per_step: int


@dataclass(frozen=True)
class Level:
    """`margin` is how far above the target's EGO it lies."""

    margin: int
    effect: str


@dataclass(frozen=True)
class Demand:
    """Something more that is asked of a Power, which moves every level by `margin`."""

    id: str
    name: str
    margin: int
    scale: str


FIGURES = Figures("hero4/figures/mental-powers", MentalFigures)
SCAN = Figures("hero4/figures/mind-scan", ScanFigures)
LEVELS = {
    power: Table(f"hero4/tables/{power}-levels", Level)
    for power in ("mind-control", "mental-illusions", "telepathy", "mind-scan")
}
DEMANDS = {power: Table(f"hero4/tables/{power}-modifiers", Demand) for power in ("mind-control", "mental-illusions")}


def effect_needed(ego: int, level: Level, demands: Sequence[Demand]) -> int:
    """What must be left of the roll after Mental Defense. A roll that is wholly stopped never does anything."""
    refuse_two_grades(demands)
    return max(ego + level.margin + sum(each.margin for each in demands), 1)


def scan_modifier(minds: int, campaign: Campaign) -> int:
    """To the Attack Roll of a Mind Scan over an area that holds this many minds."""
    figures = SCAN.get(campaign)
    return doublings(minds, 1, figures.crowd_factor) * figures.modifier_per_step


@dataclass(frozen=True)
class Breakout:
    needs: int
    steps: tuple[Step, ...]


def first_breakout(ego: int, excess: int, bonus: int, campaign: Campaign) -> Breakout:
    """`excess` is by how much the effect beat what it needed."""
    base = success.characteristic_roll(ego, campaign)
    penalty = whole_steps(excess, FIGURES.get(campaign).excess_per_penalty)
    needs = base - penalty + bonus
    steps = (
        Step(f"EGO Roll for EGO {ego}", roll(base), BREAKOUT),
        Step(f"{excess} more than was needed", signed(-penalty), BREAKOUT),
        *([Step("Other modifiers", signed(bonus), BREAKOUT)] if bonus else []),
        Step("First breakout roll", roll(needs), BREAKOUT),
    )
    return Breakout(needs, steps)


@dataclass(frozen=True)
class Attempt:
    """`after` is None for the roll on the target's next Phase. `free_by_now` counts the earlier rolls too."""

    after: time_chart.Interval | None
    needs: int
    chance: Fraction
    free_by_now: Fraction


def attempts(first: int, maintained: bool, campaign: Campaign) -> Iterator[Attempt]:
    """Every breakout roll, to the end of the Time Chart. A Power `maintained` with END gives no bonus for time."""
    chart = time_chart.intervals(campaign)
    later = [each for each in chart if time_chart.steps_between("turn", each.id, campaign) >= 0]
    bonus = 0 if maintained else FIGURES.get(campaign).bonus_per_time_step
    held = Fraction(1)
    for step, after in enumerate((None, *later)):
        needs = first + step * bonus
        chance = success.success_chance(needs, campaign)
        held *= 1 - chance
        yield Attempt(after, needs, chance, 1 - held)
