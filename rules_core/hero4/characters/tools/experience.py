"""`experience`: one character's award for an adventure."""

from dataclasses import dataclass
from random import Random

from rules_core.campaign import Campaign
from rules_core.errors import blaming
from rules_core.hero4.characters.experience import MERITS, RULE, Merit, award
from rules_core.notation import counted
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class Ask:
    sessions: int = fields.whole("Sessions played", 1, 100, default=1)
    long: bool = fields.flag("A very long, involved adventure")
    merits: tuple[Merit, ...] = fields.several("How it went", MERITS, example="difficult")
    assigned: int = fields.whole(
        "Assigned points", 0, 100, default=0, help="A bonus that must be spent where the GM says."
    )


@Tool(
    name="experience",
    title="Experience Award",
    summary="Add up the Experience Points that a character earns for an adventure.",
    rule=RULE,
    aliases=("XP calculator",),
)
def experience(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    with blaming("merits"):
        points, steps = award(ask.sessions, ask.long, ask.merits, campaign)
    total, bonus = points + ask.assigned, ""
    if ask.assigned:
        steps.append(Step("Assigned by the GM", f"+{ask.assigned}", f"{RULE}#assigned"))
        bonus = f", and {ask.assigned} more that the GM assigns"
    return Outcome(
        answer=f"The adventure earns {counted(points, 'Experience Point')}{bonus}.",
        values=(Value("total", "Experience Points", total, lead=True), Value("free", "To spend freely", points)),
        steps=(*steps, Step("Experience Points", total, RULE)),
    )
