"""Charges: what a build has, and where its options put it on the Charges table."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.errors import RulesError
from rules_core.hero4.combat import time_chart
from rules_core.hero4.powers.build import Build, Modifier
from rules_core.rounding import doublings

RULE = "charges"
_PHASE = "phase"


@dataclass(frozen=True)
class ChargesFigures:
    clips_per_level: int
    clips_per_advantage_level: int
    extra_phase_levels: int
    recoverable_levels: int
    value_per_further_doubling: Fraction


@dataclass(frozen=True)
class Level:
    most: int
    value: Fraction


FIGURES = Figures("hero4/figures/charges", ChargesFigures)
LEVELS = Table("hero4/tables/charges", Level)


@dataclass(frozen=True)
class Charges:
    """`lasting` is a step of the Time Chart. With `extra_phase`, a Charge lasts that Phase and the next."""

    per_clip: int
    clips: int = 1
    lasting: str = _PHASE
    extra_phase: bool = False
    recoverable: bool = False

    @property
    def total(self) -> int:
        return self.per_clip * self.clips


def charges_of(build: Build) -> Charges | None:
    modifier = build.modifier(RULE)
    return charges_in(modifier) if modifier else None


def charges_in(modifier: Modifier) -> Charges:
    settings = modifier.settings
    if "extra-phase" in settings and "lasting" in settings:
        raise RulesError("Charges have one duration, but two are given.")
    if "continuing" in settings and "extra-phase" not in settings and "lasting" not in settings:
        raise RulesError("Continuing Charges need a duration, as in “lasting 1 Turn”.")
    return Charges(
        per_clip=int(str(settings["charges"])),
        clips=int(str(settings.get("clips", 1))),
        lasting=str(settings.get("lasting", _PHASE)),
        extra_phase="extra-phase" in settings,
        recoverable="recoverable" in settings,
    )


def level_for(count: int, campaign: Campaign) -> int:
    """The row of the table, from 0. It may lie past the last."""
    rows = LEVELS.all(campaign)
    beyond = len(rows) - 1 + doublings(count, rows[-1].most)
    return next((level for level, row in enumerate(rows) if count <= row.most), beyond)


def levels_past_table(level: int, campaign: Campaign) -> int:
    return max(level - len(LEVELS.all(campaign)) + 1, 0)


def value_at(level: int, campaign: Campaign) -> Fraction:
    further = levels_past_table(level, campaign)
    return LEVELS.all(campaign)[level - further].value + further * FIGURES.get(campaign).value_per_further_doubling


def clip_levels(charges: Charges, campaign: Campaign) -> int:
    figures, start = FIGURES.get(campaign), level_for(charges.per_clip, campaign)
    levels, clips = 0, 1
    while clips < charges.clips:
        levels += 1
        is_advantage = value_at(start + levels, campaign) > 0
        clips *= figures.clips_per_advantage_level if is_advantage else figures.clips_per_level
    return levels


def duration_levels(charges: Charges, campaign: Campaign) -> int:
    """The Time Chart, with an extra Phase put between a Phase and a Turn."""
    steps = time_chart.steps_between(_PHASE, charges.lasting, campaign)
    return steps + FIGURES.get(campaign).extra_phase_levels if steps or charges.extra_phase else 0
