"""`computer`: the points, rolls and capacity of a computer or an AI."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.characters.machines import computers
from rules_core.hero4.characters.machines.tools import bill
from rules_core.hero4.combat.combat_value import combat_value
from rules_core.hero4.combat.success import characteristic_roll
from rules_core.readings import ground
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class Ask:
    intelligence: int | None = fields.whole("INT", 0, 300, default=None, example="18")
    dex: int | None = fields.whole("DEX", 0, 300, default=None, example="12")
    spd: int | None = fields.whole("SPD", 1, 12, default=None, example="3")
    ego: int | None = fields.whole("EGO", 0, 300, default=None, help="Giving it an EGO makes it an AI.")
    programs: int = fields.whole("Programs", 0, 9999, default=0, example="6")
    other: int = bill.other_points("Skills and other abilities")


@Tool(
    name="computer",
    title="Computer Builder",
    summary="Work out the points of a computer or an AI, and how many programs it runs at once.",
    rule="computers",
)
def computer(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    is_ai = ask.ego is not None
    values = bill.given(int=ask.intelligence, dex=ask.dex, spd=ask.spd, ego=ask.ego)
    bought = (computers.ai_rows if is_ai else computers.computer_rows)(values, campaign).rows
    programs = Step("Programs", computers.programs_cost(ask.programs, campaign), "computers#programs")
    points, steps = bill.total([*bill.working(bought), programs], ask.other, "computers")
    most = computers.programs_at_once(bought["int"].value, campaign)
    at_once = ask.programs if most is None else most
    rolls = {key: characteristic_roll(bought[key].value, campaign) for key in ("int", "ego") if key in bought}
    running = notation.counted(at_once, "program")
    return Outcome(
        answer=f"This {'AI' if is_ai else 'computer'} is built on {points} points and runs {running} at once.",
        values=(
            Value("points", "Points", points, lead=True),
            Value("programs_at_once", "Programs at once", at_once, lead=True),
            Value("cv", "OCV and DCV", combat_value(bought["dex"].value, campaign)),
            Value("spd", "SPD", bought["spd"].value),
            *(Value(f"{key}_roll", f"{key.upper()} Roll", each, notation.roll(each)) for key, each in rolls.items()),
        ),
        steps=(*steps, Step("Programs at once", at_once, "computers#operating", ground("computer-programs", campaign))),
    )
