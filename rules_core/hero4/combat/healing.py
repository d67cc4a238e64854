"""Getting BODY back."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table

RULE = "recovering-body"


@dataclass(frozen=True)
class HealingFigures:
    days_per_month: int


@dataclass(frozen=True)
class Condition:
    id: str
    name: str
    time: Fraction


FIGURES = Figures("hero4/figures/recovering-body", HealingFigures)
CONDITIONS = Table("hero4/tables/healing-conditions", Condition)


def body_per_month(recovery: int, conditions: Sequence[Condition]) -> Fraction:
    return Fraction(recovery) / prod(each.time for each in conditions)


def days_to_heal(body: int, recovery: int, conditions: Sequence[Condition], campaign: Campaign) -> Fraction:
    """`recovery` is at least 1."""
    return body * FIGURES.get(campaign).days_per_month / body_per_month(recovery, conditions)
