"""`cost`: a Power's costs from one line of text."""

from dataclasses import dataclass
from random import Random

from rules_core.campaign import Campaign
from rules_core.errors import blaming
from rules_core.hero4.powers import costing
from rules_core.hero4.powers.line.reader import LONGEST_LINE, read_line
from rules_core.hero4.powers.line.writer import write_line
from rules_core.hero4.powers.traits import end_cost
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Outcome, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class Ask:
    power: str = fields.text("Power", longest=LONGEST_LINE, example="10d6 Energy Blast, Armor Piercing, OAF")


@Tool(
    name="cost",
    title="Power Builder",
    summary="Cost any Power from one line of text, with its Advantages and Limitations.",
    rule="buying-powers",
    options=("power-level", "regular-time-chart"),
    aliases=("Power cost", "cost calculator"),
)
def cost(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    with blaming("power"):
        reading = read_line(ask.power, campaign)
    priced = costing.cost(reading.build, campaign)
    end = end_cost(priced, campaign)
    line = write_line(reading.build, campaign)
    rows = tuple((each.text, each.meaning) for each in reading.understood)
    return Outcome(
        answer=f"{line}: {priced.active} Active Points, {priced.real} Real, {end.end} END.",
        values=(
            Value("real", "Real cost", priced.real, lead=True),
            Value("active", "Active Points", priced.active, lead=True),
            Value("end", "END", end.end, lead=True),
            Value("base", "Base cost", priced.base),
            Value("line", "In full", line),
        ),
        steps=(*priced.steps, *end.steps),
        notes=reading.doubts,
        blocks=(Grid("How it was read", ("You wrote", "Read as"), rows),),
    )
