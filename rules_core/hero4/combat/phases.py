"""The combat clock: who has a Phase when, changes of SPD, and what an abort spends."""

from dataclasses import dataclass
from enum import StrEnum

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.errors import RulesError

MID_TURN_OPTION = "mid-turn-speed-change"
HIGHEST_SPD = 12


@dataclass(frozen=True)
class TimeFigures:
    segments_per_turn: int
    seconds_per_segment: int
    opening_segment: int

    @property
    def seconds_per_turn(self) -> int:
        return self.segments_per_turn * self.seconds_per_segment


@dataclass(frozen=True)
class SpeedRow:
    spd: int
    segments: tuple[int, ...]


FIGURES = Figures("hero4/figures/combat-time", TimeFigures)
SPEED_CHART = Table("hero4/tables/speed-chart", SpeedRow)


@dataclass(frozen=True, order=True)
class Moment:
    """A Segment of a Turn. Only differences between Turn numbers matter."""

    turn: int
    segment: int


def phase_segments(spd: int, campaign: Campaign) -> tuple[int, ...]:
    for row in SPEED_CHART.all(campaign):
        if row.spd == spd:
            return row.segments
    raise RulesError(f"SPD {spd} is off the Speed Chart, which runs from 1 to {HIGHEST_SPD}.")


def has_phase(spd: int, segment: int, campaign: Campaign) -> bool:
    return segment in phase_segments(spd, campaign)


def opening_order(campaign: Campaign) -> list[int]:
    """Every Segment once, from the one on which a fight opens."""
    figures = FIGURES.get(campaign)
    return [*range(figures.opening_segment, figures.segments_per_turn + 1), *range(1, figures.opening_segment)]


def later(now: Moment, segments: int, campaign: Campaign) -> Moment:
    turns, index = divmod(now.segment - 1 + segments, FIGURES.get(campaign).segments_per_turn)
    return Moment(now.turn + turns, index + 1)


def next_phase(spd: int, now: Moment, campaign: Campaign) -> Moment:
    """The first Phase after `now`. A held action lapses then."""
    segments = phase_segments(spd, campaign)
    coming = [segment for segment in segments if segment > now.segment]
    return Moment(now.turn, coming[0]) if coming else Moment(now.turn + 1, segments[0])


def phase_after_speed_change(old: int, new: int, now: Moment, campaign: Campaign) -> Moment:
    """The first Phase at the new SPD. Until then, `phases_before_speed_change` are all that is left."""
    next_turn = next_phase(new, Moment(now.turn + 1, 0), campaign)
    if not campaign.uses(MID_TURN_OPTION) and old != new:
        return next_turn
    due = next_phase(old, now, campaign)
    return min(next_phase(new, Moment(due.turn, due.segment - 1), campaign), next_turn)


def phases_before_speed_change(old: int, new: int, now: Moment, campaign: Campaign) -> tuple[int, ...]:
    """The Segments after `now` in which the character still acts at the old SPD."""
    if campaign.uses(MID_TURN_OPTION) or old == new:
        return ()
    return tuple(segment for segment in phase_segments(old, campaign) if segment > now.segment)


class Readiness(StrEnum):
    """What a character has done so far in the current Segment."""

    WAITING = "waiting"
    HOLDING = "holding"
    ACTED = "acted"
    ATTACKED = "attacked"


@dataclass(frozen=True)
class Abort:
    """`spends` is None where a held action pays for the defense."""

    spends: Moment | None
    acts_next: Moment


def abort(spd: int, now: Moment, readiness: Readiness, campaign: Campaign) -> Abort | None:
    """What defending out of turn costs; None where it is not allowed."""
    if readiness is Readiness.ATTACKED:
        return None
    # A new Phase replaces a held one, so holding in one's own Segment is holding that Segment's Phase.
    if readiness is Readiness.HOLDING:
        return Abort(None, next_phase(spd, now, campaign))
    is_due = readiness is Readiness.WAITING and has_phase(spd, now.segment, campaign)
    spends = now if is_due else next_phase(spd, now, campaign)
    return Abort(spends, next_phase(spd, spends, campaign))
