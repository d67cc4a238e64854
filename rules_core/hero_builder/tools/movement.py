"""`hero-builder-movement`: how far one move goes."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero_builder import movement as moving
from rules_core.hero_builder.movement import RULE, Ground
from rules_core.hero_builder.rolls import GAME
from rules_core.hero_builder.tools.common import OURS, bonus_field
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class Ask:
    dexterity: int = bonus_field("Dexterity Bonus", example="1")
    constitution: int = bonus_field("Constitution Bonus", example="2")
    other: int = bonus_field("Other spaces", help="From Powers, or left over from an earlier move.")
    ground: Ground = fields.choice("Going", moving.GROUND, default="open")
    penalties: bool = fields.flag("A bonus below 0 takes spaces away", group=OURS)
    example_rate: bool = fields.flag("Constitution counts as in the chapter's example", group=OURS)
    round_up: bool = fields.flag("Movement left over buys one more space", group=OURS)


@Tool(
    name="hero-builder-movement",
    title="Distance of a Move",
    summary="Find the spaces and feet of one move, on open ground or bad, climbing or swimming.",
    rule=RULE,
    game=GAME,
)
def movement(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    allowance = moving.movement(ask.dexterity, ask.constitution, ask.other, ask.penalties, ask.example_rate, campaign)
    crossed = moving.spaces_crossed(allowance.value, ask.ground, ask.round_up)
    feet = moving.feet(crossed.value, campaign)
    return Outcome(
        answer=f"{ask.ground.name}: one move covers {notation.counted(crossed.value, 'space')}, or {feet} feet.",
        values=(Value("spaces", "Spaces", crossed.value, lead=True), Value("feet", "Feet", feet, lead=True)),
        steps=(*allowance.steps, *crossed.steps, Step("In feet", feet, RULE)),
    )
