"""`time-chart`: stepping along the Time Chart."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import BOOK, Campaign
from rules_core.errors import blaming
from rules_core.hero4.combat import time_chart as chart
from rules_core.hero4.combat.time_chart import OPTION, Interval
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_RULE = "time-chart"


class _Intervals:
    """Whichever chart the campaign uses."""

    def all(self, campaign: Campaign | None) -> tuple[Interval, ...]:
        return chart.intervals(campaign or BOOK)


@dataclass(frozen=True)
class Ask:
    start: Interval = fields.choice("From", _Intervals(), example="turn")
    longer: int = fields.whole("Steps longer", -20, 20, default=0, example="2", help="Negative for shorter.")
    end: Interval | None = fields.choice("Or count the steps to", _Intervals(), default=None)


@Tool(
    name="time-chart",
    title="Time Chart Steps",
    summary="Move a duration along the Time Chart, or count the steps between two.",
    rule=_RULE,
    options=(OPTION,),
)
def time_chart(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    count = chart.steps_between(ask.start.id, ask.end.id, campaign) if ask.end else ask.longer
    with blaming("longer"):
        end = chart.stepped(ask.start.id, count, campaign)
    distance = f"{notation.counted(abs(count), 'step')} {'shorter' if count < 0 else 'longer'}"
    offsets = {each.name: chart.steps_between(ask.start.id, each.id, campaign) for each in chart.intervals(campaign)}
    rows = tuple((name, notation.signed(offset)) for name, offset in offsets.items())
    notes = [Note("With both ends chosen, the number of steps is ignored.", _RULE)] if ask.end and ask.longer else []
    return Outcome(
        answer=f"{end.name} is {distance} than {ask.start.name}." if count else f"It stays at {end.name}.",
        values=(
            Value("interval", "Duration", end.id, end.name, lead=True),
            Value("longer", "Steps", count, notation.signed(count), lead=True),
        ),
        steps=(Step(f"{ask.start.name}, {distance}", end.name, _RULE),),
        notes=tuple(notes),
        blocks=(Grid("The chart", ("Duration", "Steps"), rows, (list(offsets).index(end.name),)),),
    )
