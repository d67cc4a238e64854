"""`larger-than-life-awards`: one hero's Hero Points for an adventure."""

from dataclasses import dataclass
from random import Random

from rules_core.campaign import Campaign
from rules_core.larger_than_life.awards import AWARDS, RULE, Award, hero_points
from rules_core.larger_than_life.ladder import GAME
from rules_core.notation import counted
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class Ask:
    earned: tuple[Award, ...] = fields.several("What the hero did", AWARDS, example="finished")
    other: int = fields.whole("Other points", -20, 20, default=0, help="The list is only a suggestion.")


@Tool(
    name=f"{GAME}-awards",
    title="Hero Point award",
    summary="Add up a hero's experience at the end of an adventure.",
    rule=RULE,
    game=GAME,
)
def awards(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    points, steps = hero_points(ask.earned, ask.other, campaign)
    return Outcome(
        answer=f"The hero earns {counted(points, 'Hero Point')}.",
        values=(Value("points", "Hero Points", points, lead=True),),
        steps=tuple(steps),
    )
