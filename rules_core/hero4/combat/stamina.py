"""How long an effort can be kept up: END over the Turns, Long Term Endurance, and going without air."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.rounding import whole_steps


@dataclass(frozen=True)
class LongTermFigures:
    hours_resting: int
    hours_active: int


@dataclass(frozen=True)
class LongTermLoss:
    """`lost` END every `turns`, which is `period` in words."""

    ratio: Fraction
    lost: int
    period: str
    turns: int


@dataclass(frozen=True)
class BreathFigures:
    least_end: int
    least_speed: int
    body_per_phase: int


LONG_TERM = Figures("hero4/figures/long-term-endurance", LongTermFigures)
LONG_TERM_LOSSES = Table("hero4/tables/long-term-endurance", LongTermLoss)
BREATH = Figures("hero4/figures/holding-breath", BreathFigures)


@dataclass(frozen=True)
class Effort:
    """The same END spent in every Phase, and the END that each Turn's free Recovery gives back."""

    per_phase: int
    speed: int
    recovery: int

    @property
    def per_turn(self) -> int:
        return self.per_phase * self.speed


def without_air(effort: Effort, campaign: Campaign) -> Effort:
    figures = BREATH.get(campaign)
    return Effort(max(effort.per_phase, figures.least_end), max(effort.speed, figures.least_speed), 0)


def long_term_loss(end_per_turn: int, recovery: int, campaign: Campaign) -> LongTermLoss | None:
    """None for an effort too light to tire, or a campaign without the rule."""
    if not end_per_turn or not campaign.uses("long-term-endurance"):
        return None
    rows = reversed(LONG_TERM_LOSSES.all(campaign))
    return next((row for row in rows if end_per_turn >= row.ratio * recovery), None)


def long_term_regained(hours: Fraction | int, recovery: int, campaign: Campaign, *, resting: bool) -> int:
    figures = LONG_TERM.get(campaign)
    return whole_steps(hours * recovery, figures.hours_resting if resting else figures.hours_active)


def phases_paid(effort: Effort, end: int, loss: LongTermLoss | None = None) -> int | None:
    """The Phases that `end` pays for in full, from the start of a Turn. None if it never runs out.

    A Recovery never lifts END above `end`, less what has been lost for the long term.
    """
    if not loss and effort.per_turn <= min(effort.recovery, end):
        return None
    left, turns = end, 0
    while left >= effort.per_turn:
        turns += 1
        ceiling = end - (whole_steps(turns, loss.turns) * loss.lost if loss else 0)
        left = max(min(left - effort.per_turn + effort.recovery, ceiling), 0)
    return turns * effort.speed + whole_steps(left, effort.per_phase)
