"""`encumbrance`: the penalty and the END cost of a load."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.combat.encumbrance import RULE, end_per_turn, load_for
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class Ask:
    kg: Fraction = fields.fraction("Weight carried (kg)", 0, 100_000, example="15")
    str: int = fields.whole("STR", 0, 999, default=10)


@Tool(
    name="encumbrance",
    title="Encumbrance",
    summary="See what a load costs in DCV, DEX Rolls and END.",
    rule=RULE,
    options=("no-endurance",),
)
def encumbrance(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    load = load_for(ask.kg, campaign)
    end = end_per_turn(load, ask.str, campaign)
    weight, penalty = f"{notation.decimal(ask.kg)} kg", notation.signed(load.penalty)
    return Outcome(
        answer=f"Carrying {weight} at STR {ask.str} is {penalty} to DCV and DEX Rolls, and costs {end} END a Turn.",
        values=(
            Value("penalty", "DCV and DEX Rolls", load.penalty, penalty, lead=True),
            Value("end", "END per Turn", end, lead=True),
        ),
        steps=(
            Step(f"{weight}: DCV and DEX Rolls", penalty, RULE, load.ruling),
            Step(f"{weight}: END per Turn", load.end, RULE),
            Step(f"END per Turn at STR {ask.str}", end, f"{RULE}#str"),
        ),
    )
