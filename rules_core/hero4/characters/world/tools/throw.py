"""`throw`: how far an object flies, and the penalty to hit with it."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.characters.world import lifting
from rules_core.hero4.characters.world.lifting import RULING, Throw, mass_text
from rules_core.hero4.combat.modifiers import Modifier, ModifierList
from rules_core.hero4.combat.offense import Attempt, range_changes
from rules_core.hero4.combat.range import OPTION as FINE_RANGE
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_RULE = "throwing"


@dataclass(frozen=True)
class Ask:
    str: int = fields.whole("STR", -25, 200, example="40")
    kg: Fraction = fields.fraction("Object's mass in kg", 0, 10**12, example="100")
    range: int | None = fields.whole("Inches to the target", 0, 1000, default=None, help="To see the penalty to hit.")
    thrown: Modifier | None = fields.choice(
        "Shape", ModifierList("thrown"), default=None, help="Leave empty if it is both balanced and aerodynamic."
    )


@Tool(
    name="throw",
    title="Throw",
    summary="See how far a character can throw something, and the penalty to hit with it.",
    rule=_RULE,
    options=(FINE_RANGE,),
    aliases=("throwing calculator",),
)
def throw(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    needed, mass = lifting.row_to_lift(ask.kg, campaign), mass_text(ask.kg)
    extra = ask.str - needed.strength
    reach = lifting.throw(extra, campaign)
    running, standing, prone = (reach.running, reach.standing, reach.prone) if reach else (0, 0, 0)
    values = [
        Value("running", "Running", running, notation.inches(running), lead=True),
        Value("standing", "Standing", standing, notation.inches(standing), lead=True),
        Value("prone", "Prone", prone, notation.inches(prone), lead=True),
        Value("str_needed", "STR to lift it", needed.strength),
        Value("extra_str", "Extra STR", extra),
    ]
    steps = [
        Step(f"STR to lift {mass}", needed.strength, lifting.RULE, None if needed.kg == ask.kg else RULING),
        Step(f"Extra STR, from {ask.str}", extra, _RULE),
    ]
    if reach is None:
        answer = f"STR {ask.str} cannot lift {mass}: that takes STR {needed.strength}."
        return Outcome(answer=answer, values=tuple(values), steps=tuple(steps))
    ruling = None if reach.extra == extra <= lifting.THROWS.all(campaign)[-1].extra else RULING
    steps.append(
        Step(f"Running throw, at the row for {reach.extra}", notation.inches(running), f"{_RULE}#table", ruling)
    )
    answer = (
        f"STR {ask.str} throws {mass} {notation.inches(running)} with a run, {notation.inches(standing)} standing "
        f"or {notation.inches(prone)} prone."
    )
    if ask.range is None:
        return Outcome(answer=answer, values=tuple(values), steps=tuple(steps))
    attempt = Attempt(ocv=0, inches=Fraction(ask.range), modifiers=(ask.thrown,) if ask.thrown else ())
    changes = range_changes(attempt, campaign)
    penalty = sum(each.amount for each in changes)
    to_hit = Handoff("Roll to hit", "to-hit", {"range": ask.range, "thrown": ask.thrown and ask.thrown.id})
    return Outcome(
        answer=f"{answer} At {notation.inches(ask.range)} it is {notation.signed(penalty)} OCV.",
        values=(*values, Value("range_modifier", "OCV at that range", penalty, notation.signed(penalty))),
        steps=(*steps, *(Step(each.label, notation.signed(each.amount), each.rule) for each in changes)),
        notes=_shortfall(ask.range, reach),
        blocks=(to_hit,) if ask.range <= running else (),
    )


def _shortfall(inches: int, reach: Throw) -> tuple[Note, ...]:
    if inches > reach.running:
        return (Note("The target is out of reach, even with a run.", _RULE, warning=True),)
    return (Note("Only a running throw reaches the target.", _RULE),) if inches > reach.standing else ()
