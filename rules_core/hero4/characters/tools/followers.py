"""`followers`: what a Follower, a vehicle or a base costs its owner."""

from dataclasses import dataclass
from random import Random

from rules_core.campaign import Campaign
from rules_core.hero4.characters.companions import Companion, CompanionKind, companion_price
from rules_core.notation import counted
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_KINDS = {"follower": "Follower", "vehicle": "Vehicle", "base": "Base"}


@dataclass(frozen=True)
class Ask:
    base: int = fields.whole("Its base points", 0, 9999, example="75", help="Without its Disadvantages.")
    owner: int = fields.whole("Owner's total points", 0, 9999, example="250", help="If several pay, the highest.")
    disadvantages: int = fields.whole("Its Disadvantages", 0, 9999, default=0)
    copies: int = fields.whole("How many", 1, 1_000_000, default=1)
    kind: CompanionKind = fields.choice("Kind", _KINDS, default="follower")


@Tool(
    name="followers",
    title="Followers, vehicles and bases",
    summary="See what a Follower, a vehicle or a base costs its owner, singly or in numbers.",
    rule="followers",
    options=("power-level",),
)
def followers(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    companion = Companion(kind=ask.kind, base=ask.base, disadvantages=ask.disadvantages, copies=ask.copies)
    price = companion_price(companion, ask.owner, campaign)
    what = f"{counted(ask.copies, ask.kind)} built on {counted(companion.total, 'point')}"
    return Outcome(
        answer=f"An owner with {counted(ask.owner, 'point')} pays {price.points} for {what}.",
        values=(
            Value("cost", "Owner pays", price.points, lead=True),
            Value("total", "Built on", companion.total, lead=True),
        ),
        steps=(*price.steps, Step("Cost", price.points, companion.rule)),
        notes=price.warnings,
    )
