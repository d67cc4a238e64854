"""`gun-malfunction`: what an Attack Roll does to a firearm, and the chance of trouble."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.characters.equipment.malfunctions import RULE, malfunction, risks
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_REMEDIES = {
    "misfire": "The round is still live, and the gun will not fire until it is cleared. Hurrying that can set it off.",
    "jam": "Clearing it takes a full Phase, or a Half Phase with the right Weaponsmith Skill.",
    "runaway": "The gun empties itself this Phase. The chance to hit is unchanged, and it works once reloaded.",
}


@dataclass(frozen=True)
class Ask:
    roll: int | None = fields.whole("Attack Roll", 3, 18, default=None, example="17", help="Empty for the chances.")
    dirty: bool = fields.flag("Dirty or neglected")
    autofire: bool = fields.flag("Firing a burst")
    cannot_jam: bool = fields.flag("Revolver or single-shot bolt action")


@Tool(
    name="gun-malfunction",
    title="Malfunction Check",
    summary="See whether an Attack Roll makes a gun misfire, jam or run away, and how likely each is.",
    rule=RULE,
    aliases=("gun jam calculator",),
)
def gun_malfunction(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    possible = risks(campaign, dirty=ask.dirty, burst=ask.autofire, cannot_jam=ask.cannot_jam)
    total = sum((each.chance for each in possible), Fraction(0))
    chance = Value("chance", "Chance of any trouble", total, notation.percent(total), lead=True)
    steps = tuple(
        Step(f"{each.name} on {each.rolls}", notation.percent(each.chance), f"{RULE}#{each.id}") for each in possible
    )
    if ask.roll is None:
        return Outcome(answer=f"This gun malfunctions on {chance.shown} of attacks.", values=(chance,), steps=steps)
    found = malfunction(ask.roll, possible)
    name = found.name if found else "No malfunction"
    return Outcome(
        answer=f"An Attack Roll of {ask.roll}: {name.lower()}.",
        values=(Value("problem", "Result", found.id if found else "none", name, lead=True), chance),
        steps=steps,
        notes=(Note(_REMEDIES[found.id], f"{RULE}#{found.id}", warning=True),) if found else (),
    )
