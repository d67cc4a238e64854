"""`strength`: what one STR lifts, does and leaps."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import blaming
from rules_core.hero4.characters.world import lifting
from rules_core.hero4.characters.world.lifting import RULE, RULING, mass_text
from rules_core.hero4.combat.added_damage import strength_dice
from rules_core.hero4.combat.endurance import end_for_strength
from rules_core.hero4.combat.leaping import Leaper, leap
from rules_core.hero4.combat.str_contest import casual_strength
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class Ask:
    str: int = fields.whole("STR", -25, 200, example="40")
    kg: Fraction | None = fields.fraction("Load in kg", 0, 10**12, default=None, help="To see the STR that lifts it.")


@Tool(
    name="strength",
    title="Strength",
    summary="See what any STR lifts, its damage, leap, END and Casual STR, and the STR that a load needs.",
    rule=RULE,
    options=("power-level", "no-endurance"),
    aliases=("lift calculator",),
)
def strength(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    with blaming("str"):
        row = lifting.lift(ask.str, campaign)
    dice, jump = strength_dice(ask.str, campaign), leap(Leaper(ask.str), False, campaign)
    lift, damage, forward = mass_text(row.kg), notation.d6(dice) if dice else "None", notation.inches(jump.forward)
    values = [
        Value("lift_kg", "Lifts", row.kg, lift, lead=True),
        Value("damage_dice", "Damage", dice, damage, lead=True),
        Value("leap", "Running leap", jump.forward, forward, lead=True),
        Value("upward", "Straight up", jump.upward, notation.inches(jump.upward)),
    ]
    steps = [
        Step(f"Lift, at the row for STR {row.strength}", lift, RULE, None if row.strength == ask.str else RULING),
        Step("Damage", damage, "strength-damage"),
        *jump.steps,
    ]
    answer = f"STR {ask.str} lifts {lift}, does {damage if dice else 'no damage'} and leaps {forward}."
    if ask.str > 0:
        casual, end = casual_strength(ask.str, campaign), end_for_strength(ask.str, campaign)
        casual_kg = lifting.lift(casual, campaign).kg
        values += [
            Value("end", "END per Phase", end),
            Value("casual_str", "Casual STR", casual),
            Value("casual_lift_kg", "Casual lift", casual_kg, mass_text(casual_kg)),
        ]
        steps.append(Step("Casual STR", casual, "casual-str"))
    notes, blocks = [], []
    if ask.str < lifting.FIGURES.get(campaign).least_to_stand:
        notes.append(Note("A character of human size is too weak to stand.", RULE, warning=True))
    if ask.kg is not None:
        needed = lifting.row_to_lift(ask.kg, campaign)
        values.append(Value("str_needed", "STR for the load", needed.strength))
        steps.append(
            Step(f"STR to lift {mass_text(ask.kg)}", needed.strength, RULE, None if needed.kg == ask.kg else RULING)
        )
        answer += f" Lifting {mass_text(ask.kg)} takes STR {needed.strength}."
        if needed.strength <= ask.str:
            blocks.append(Handoff("Throw it", "throw", {"str": ask.str, "kg": str(ask.kg)}))
    return Outcome(answer=answer, values=tuple(values), steps=tuple(steps), notes=tuple(notes), blocks=tuple(blocks))
