"""Getting STUN and END back, awake or Knocked Out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count, dropwhile
from typing import Literal

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.combat import house, knockout, phases, time_chart
from rules_core.rounding import started_steps

RULE = "recovery"
SECONDS_PER_MINUTE = 60
HOUSE_GRATIS, HOUSE_TIME_STEPS = "house-gratis-recovery", "house-recovery-when-out"
Pace = Literal["phase", "turn", "minute", "never"]
"""`minute` is any wait by the clock, which a house rule can make longer."""


@dataclass(frozen=True)
class RecoveryFigures:
    dcv: Fraction
    knockout_paces: tuple[Pace, ...]
    rows_gained_by_help: int


FIGURES = Figures("hero4/figures/recovery", RecoveryFigures)


@dataclass(frozen=True)
class Reserves:
    stun: int
    end: int


@dataclass(frozen=True, kw_only=True)
class Patient:
    """`busy` spends no waking Phase on a Recovery. `impaired` gets no post-Segment 12 Recovery.

    `was_out` has been Knocked Out and has not woken since, and `had_gratis` has had that Knockout's gratis Recovery.
    """

    recovery: int
    speed: int
    full: Reserves
    stunned: bool = False
    helped: bool = False
    busy: bool = False
    impaired: bool = False
    was_out: bool = False
    had_gratis: bool = False


@dataclass(frozen=True)
class Recovered:
    """One Recovery, `seconds` after the start. `turn` counts from 0; `pace` is the kind of Recovery that it was."""

    seconds: int
    turn: int
    segment: int
    pace: Pace
    reserves: Reserves
    gratis: bool = False


def recover(now: Reserves, full: Reserves, recovery: int, campaign: Campaign, *, was_out: bool = False) -> Reserves:
    """One Recovery. Someone Knocked Out has no END until waking, and then as much END as STUN."""
    stun = min(now.stun + recovery, full.stun)
    end = max(stun, 0) if knockout.is_out(now.stun, campaign, was_out=was_out) else now.end + recovery
    return Reserves(stun, min(end, full.end))


def pace_at(stun: int, patient: Patient, campaign: Campaign) -> Pace:
    """How often the patient recovers at this STUN. `phase` includes the post-Segment 12 Recovery."""
    depth = knockout.depth_at(stun, campaign)
    if depth is None:
        return "turn" if patient.busy else "phase"
    if wait_at(stun, patient.helped, campaign):
        return "minute"
    figures = FIGURES.get(campaign)
    row = knockout.DEPTHS.all(campaign).index(depth) - (figures.rows_gained_by_help if patient.helped else 0)
    if campaign.uses(HOUSE_TIME_STEPS):
        row = _time_steps(stun, patient.helped, campaign)
    return figures.knockout_paces[min(max(row, 0), len(figures.knockout_paces) - 1)]


def _time_steps(stun: int, helped: bool, campaign: Campaign) -> int:
    steps = started_steps(-stun, house.FIGURES.get(campaign).stun_per_time_step) - 1
    return steps - (FIGURES.get(campaign).rows_gained_by_help if helped else 0)


def wait_at(stun: int, helped: bool, campaign: Campaign) -> time_chart.Interval | None:
    """The house rule's wait between Recoveries, where it is a minute or more and on the Time Chart."""
    if not campaign.uses(HOUSE_TIME_STEPS):
        return None
    chart = time_chart.STANDARD.all(campaign)
    place = [each.id for each in chart].index("phase") + max(_time_steps(stun, helped, campaign), 0)
    return chart[place] if place < len(chart) and (chart[place].seconds or 0) >= SECONDS_PER_MINUTE else None


def how_often(stun: int, depth: knockout.Depth, campaign: Campaign) -> str:
    wait = wait_at(stun, False, campaign)
    return f"Every {wait.name.removeprefix('1 ')} (house rule)" if wait else depth.recovers


def earns_gratis(stun: int, campaign: Campaign) -> bool:
    """It comes at the next Phase or post-Segment 12, to anyone out deeply enough to recover more slowly."""
    return campaign.uses(HOUSE_GRATIS) and stun <= knockout.DEPTHS.all(campaign)[1].highest


def _chances(speed: int, segment: int, start: int, campaign: Campaign) -> Iterator[tuple[int, int, int, Pace]]:
    """Each chance of a Recovery from `start` Segments after `segment`: seconds, Turn, Segment and its kind."""
    time = phases.FIGURES.get(campaign)
    acts = phases.phase_segments(speed, campaign)
    for elapsed in count(start):
        turn, index = divmod(segment - 1 + elapsed, time.segments_per_turn)
        moment = (elapsed * time.seconds_per_segment, turn, index + 1)
        if elapsed and index + 1 in acts:
            yield (*moment, "phase")
        if index + 1 == time.segments_per_turn:
            yield (*moment, "turn")
        yield (*moment, "minute")


def recoveries(now: Reserves, patient: Patient, segment: int, campaign: Campaign) -> Iterator[Recovered]:
    """Each Recovery from the end of `segment`, until STUN and END are full or no more can come. REC is at least 1."""
    last, pace = 0, pace_at(now.stun, patient, campaign)
    out = knockout.is_out(now.stun, campaign, was_out=patient.was_out)
    gratis = earns_gratis(now.stun, campaign) and not patient.had_gratis
    chances = _chances(patient.speed, segment, 0, campaign)
    while now != patient.full and (gratis or not (pace == "never" or (pace == "turn" and patient.impaired))):
        if pace == "minute" and not gratis:
            # A wait may run to years, so go straight to its end. Any Phase spent Stunned passes meanwhile.
            wait = wait_at(now.stun, patient.helped, campaign)
            due = started_steps(
                last + ((wait and wait.seconds) or SECONDS_PER_MINUTE), phases.FIGURES.get(campaign).seconds_per_segment
            )
            chances = dropwhile(lambda each: each[3] != "minute", _chances(patient.speed, segment, due, campaign))
            patient = replace(patient, stunned=False)
        seconds, turn, at, kind = next(chances)
        shaken = kind == "phase" and patient.stunned
        patient = replace(patient, stunned=False) if shaken else patient
        if (kind != "minute") if gratis else (not shaken and _is_due(kind, pace, patient)):
            now, last = recover(now, patient.full, patient.recovery, campaign, was_out=out), seconds
            pace, out = pace_at(now.stun, patient, campaign), knockout.is_out(now.stun, campaign, was_out=out)
            yield Recovered(seconds, turn, at, kind, now, gratis)
            gratis = False


def _is_due(kind: Pace, pace: Pace, patient: Patient) -> bool:
    return pace in ("phase", "turn") and not patient.impaired if kind == "turn" else kind == pace
