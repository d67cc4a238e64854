"""The Time Chart, along which Powers, Power Modifiers and Skills move by steps."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Table
from rules_core.errors import RulesError, unknown
from rules_core.hero4.combat import phases

OPTION = "regular-time-chart"


@dataclass(frozen=True)
class Interval:
    """A Phase has no fixed `seconds`."""

    id: str
    name: str
    seconds: int | None = None

    @property
    def short_name(self) -> str:
        """Without its aside in brackets."""
        return self.name.partition(" (")[0]


STANDARD = Table("hero4/tables/time-chart", Interval)
REGULAR = Table("hero4/tables/regular-time-chart", Interval)


def intervals(campaign: Campaign) -> tuple[Interval, ...]:
    """The chart that the campaign uses, shortest first."""
    return (REGULAR if campaign.uses(OPTION) else STANDARD).all(campaign)


def steps_between(start: str, end: str, campaign: Campaign) -> int:
    return _place(end, campaign) - _place(start, campaign)


def stepped(start: str, steps: int, campaign: Campaign) -> Interval:
    """The interval `steps` longer than `start`, or if negative, shorter."""
    chart = intervals(campaign)
    place = _place(start, campaign) + steps
    if not 0 <= place < len(chart):
        raise RulesError(f"That is off the Time Chart, which runs from {chart[0].name} to {chart[-1].name}.")
    return chart[place]


def seconds(interval: Interval, spd: int, campaign: Campaign) -> Fraction:
    """A Phase counts as its average length at this SPD."""
    if interval.seconds is None:
        return Fraction(phases.FIGURES.get(campaign).seconds_per_turn, spd)
    return Fraction(interval.seconds)


def _place(interval_id: str, campaign: Campaign) -> int:
    ids = [each.id for each in intervals(campaign)]
    if interval_id not in ids:
        raise unknown("step of the Time Chart", interval_id, ids)
    return ids.index(interval_id)
