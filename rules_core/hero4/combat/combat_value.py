"""Combat Values, the working that changes one, and the Attack Roll that two of them make."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.readings import other_reading
from rules_core.rounding import round_benefit
from rules_core.toolkit.outcome import Step

RULE = "combat-value"


@dataclass(frozen=True)
class AttackRollFigures:
    base: int
    dex_per_cv: int
    ego_per_ecv: int


FIGURES = Figures("hero4/figures/attack-roll", AttackRollFigures)


def combat_value(dex: int, campaign: Campaign) -> int:
    return round_benefit(Fraction(dex, FIGURES.get(campaign).dex_per_cv))


def ego_combat_value(ego: int, campaign: Campaign) -> int:
    return round_benefit(Fraction(ego, FIGURES.get(campaign).ego_per_ecv))


def attack_roll(ocv: int, dcv: int, campaign: Campaign) -> int:
    """The 3d6 target, which may lie beyond what the dice can show."""
    return FIGURES.get(campaign).base + ocv - dcv


def dcv_hit(ocv: int, total: int, campaign: Campaign) -> int:
    """The highest DCV that this total hits, leaving the automatic results aside."""
    return attack_roll(ocv, 0, campaign) - total


class Change(NamedTuple):
    label: str
    amount: int
    rule: str
    ruling: str | None = None


class Factor(NamedTuple):
    label: str
    factor: Fraction
    rule: str
    ruling: str | None = None


def base_is_halved(factors: Sequence[Factor], campaign: Campaign) -> str | None:
    """The reading by which noncombat speed halves a value before its modifiers, where that is all that halves it."""
    causes = {each.rule for each in factors if each.factor != 1}
    return other_reading("halving-order", campaign) if causes == {"noncombat-movement"} else None


def reduced(value: int, factor: Fraction) -> int:
    """A half rounds up, and a value below zero is never improved."""
    return min(value, round_benefit(value * factor))


@dataclass(frozen=True)
class Tally:
    """A Combat Value with the working that led to it."""

    value: int
    steps: tuple[Step, ...] = ()

    def plus(self, changes: Sequence[Change]) -> "Tally":
        steps = [
            Step(each.label, notation.signed(each.amount), each.rule, each.ruling) for each in changes if each.amount
        ]
        return Tally(self.value + sum(each.amount for each in changes), (*self.steps, *steps))

    def cut(self, factors: Sequence[Factor], name: str, ruling: str | None = None) -> "Tally":
        """Applies only the harshest factor: halvings do not stack."""
        causes = [each for each in factors if each.factor != 1]
        if not causes:
            return self
        harshest = min(causes, key=lambda each: each.factor)
        value = reduced(self.value, harshest.factor)
        label = f"{', '.join(each.label for each in causes)}: {name} {self.value} {notation.times(harshest.factor)}"
        step = Step(label, value, harshest.rule, "halving-once" if len(causes) > 1 else harshest.ruling or ruling)
        return Tally(value, (*self.steps, step))

    def summed(self, label: str, rule: str) -> "Tally":
        """Ends the working with the result, where anything changed the base."""
        return Tally(self.value, (*self.steps, Step(label, self.value, rule))) if len(self.steps) > 1 else self
