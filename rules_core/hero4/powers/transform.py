"""Whether a Transform takes hold."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.dice.distribution import Distribution, chances_to_reach
from rules_core.hero4.combat.effect_dice import past_defense
from rules_core.readings import other_reading


@dataclass(frozen=True)
class TransformFigures:
    times_body: int


FIGURES = Figures("hero4/figures/transform", TransformFigures)


@dataclass(frozen=True)
class Subject:
    """`accrued` is what earlier hits of a Cumulative Transform have left."""

    body: int
    power_defense: int = 0
    accrued: int = 0


def goal(subject: Subject, campaign: Campaign) -> int:
    multiple = subject.body * FIGURES.get(campaign).times_body
    return multiple + 1 if other_reading("transform-exactly-twice", campaign) else multiple


def effect_after(total: int, subject: Subject) -> int:
    """The points to hold against the goal after a hit with this total."""
    return subject.accrued + max(total - subject.power_defense, 0)


def chances(totals: Distribution, subject: Subject, cumulative: bool, hits: int, campaign: Campaign) -> list[Fraction]:
    """The chance that the target has changed after one hit, two hits and so on."""
    left = goal(subject, campaign) - subject.accrued
    if left <= 0:
        return [Fraction(1)] * hits
    each = past_defense(totals, subject.power_defense)
    if cumulative:
        return list(islice(chances_to_reach(each, left), hits))
    fails = each.chance_at_most(left - 1)
    return [1 - fails ** (hit + 1) for hit in range(hits)]
