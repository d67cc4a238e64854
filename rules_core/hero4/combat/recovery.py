"""Getting STUN and END back, awake or Knocked Out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.combat import knockout, phases

RULE = "recovery"
SECONDS_PER_MINUTE = 60
Pace = Literal["phase", "turn", "minute", "never"]


@dataclass(frozen=True)
class RecoveryFigures:
    knockout_paces: tuple[Pace, ...]
    rows_gained_by_help: int


FIGURES = Figures("hero4/figures/recovery", RecoveryFigures)


@dataclass(frozen=True)
class Reserves:
    stun: int
    end: int


@dataclass(frozen=True, kw_only=True)
class Patient:
    """`busy` spends no waking Phase on a Recovery. `impaired` gets no post-Segment 12 Recovery."""

    recovery: int
    speed: int
    full: Reserves
    stunned: bool = False
    helped: bool = False
    busy: bool = False
    impaired: bool = False


@dataclass(frozen=True)
class Recovered:
    """One Recovery, `seconds` after the start. `turn` counts from 0; `pace` is the kind of Recovery that it was."""

    seconds: int
    turn: int
    segment: int
    pace: Pace
    reserves: Reserves


def recover(now: Reserves, full: Reserves, recovery: int, campaign: Campaign) -> Reserves:
    """One Recovery. Someone Knocked Out has no END until waking, and then as much END as STUN."""
    stun = min(now.stun + recovery, full.stun)
    end = max(stun, 0) if knockout.depth_at(now.stun, campaign) else now.end + recovery
    return Reserves(stun, min(end, full.end))


def pace_at(stun: int, patient: Patient, campaign: Campaign) -> Pace:
    """How often the patient recovers at this STUN. `phase` includes the post-Segment 12 Recovery."""
    depth = knockout.depth_at(stun, campaign)
    if depth is None:
        return "turn" if patient.busy else "phase"
    figures = FIGURES.get(campaign)
    row = knockout.DEPTHS.all(campaign).index(depth) - (figures.rows_gained_by_help if patient.helped else 0)
    return figures.knockout_paces[max(row, 0)]


def _chances(speed: int, segment: int, campaign: Campaign) -> Iterator[tuple[int, int, int, Pace]]:
    """Every moment after `segment` at which some Recovery might fall: seconds, Turn, Segment and its kind."""
    time = phases.FIGURES.get(campaign)
    acts = phases.phase_segments(speed, campaign)
    for elapsed in count():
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
    for seconds, turn, at, kind in _chances(patient.speed, segment, campaign):
        if now == patient.full or pace == "never" or (pace == "turn" and patient.impaired):
            return
        if kind == "phase" and patient.stunned:
            patient = replace(patient, stunned=False)
        elif _is_due(kind, pace, seconds - last, patient):
            now, last = recover(now, patient.full, patient.recovery, campaign), seconds
            pace = pace_at(now.stun, patient, campaign)
            yield Recovered(seconds, turn, at, kind, now)


def _is_due(kind: Pace, pace: Pace, waited: int, patient: Patient) -> bool:
    if kind == "turn":
        return pace in ("phase", "turn") and not patient.impaired
    return kind == pace and (kind == "phase" or waited >= SECONDS_PER_MINUTE)
