"""`characteristic-roll`: the 3d6 target for a Characteristic, its chance, and how a roll fares."""

from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.combat import success
from rules_core.hero4.combat.tools import roll
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_RULE = "characteristic-rolls"


@dataclass(frozen=True)
class Ask:
    value: int = fields.whole(
        "Characteristic", 0, 1000, example="18", help="The DEX, CON, INT or other that is tested."
    )
    modifier: int = fields.whole("Modifier", -50, 50, default=0)
    faces: tuple[int, ...] | None = fields.faces("Faces", group="Real dice", rolled_for=())
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="characteristic-roll",
    title="Characteristic Roll",
    summary="Find the target and the chance of a DEX, CON, INT, EGO or other Characteristic Roll, and roll it.",
    rule=_RULE,
)
def characteristic_roll(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    figures = success.FIGURES.get(campaign)
    base = success.characteristic_roll(ask.value, campaign)
    needs = base + ask.modifier
    chance = success.success_chance(needs, campaign)
    target, odds = notation.roll(needs), notation.percent(chance)
    formula = f"{figures.characteristic_base} + {ask.value}/{figures.characteristic_divisor}"
    steps = [Step(formula, notation.roll(base), _RULE)]
    if ask.modifier:
        steps += [Step("Modifier", notation.signed(ask.modifier), _RULE), Step("Needs", target, _RULE)]
    at = f" at {notation.signed(ask.modifier)}" if ask.modifier else ""
    outcome = Outcome(
        answer=f"A Characteristic of {ask.value}{at} needs {target}: {odds}.",
        values=(Value("needs", "Needs", needs, target, lead=True), Value("chance", "Chance", chance, odds, lead=True)),
        steps=tuple(steps),
    )
    if ask.faces is None and not ask.throw:
        return outcome
    thrown = roll.roll.compute(roll.Ask(success.THREE_D6, needs, ask.faces), campaign, random)
    return replace(
        thrown, values=(*thrown.values, Value("needs", "Needs", needs, target)), steps=(*steps, *thrown.steps)
    )
