"""`dispel`: whether a Dispel or a Suppress turns a Power off."""

from dataclasses import dataclass
from random import Random

from rules_core.campaign import Campaign
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.powers import dispel
from rules_core.hero4.powers.tools import effect_roll
from rules_core.notation import counted, decimal, percent
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_POWERS = {"dispel": "Dispel", "suppress": "Suppress"}


@dataclass(frozen=True)
class Ask:
    power: str = fields.choice("Power", _POWERS, default="dispel")
    dice: DamageDice = effect_roll.dice_field("15d6")
    active: int = fields.whole(
        "Target's Active Points", 1, 9999, example="50", help="For an Independent item, those of all its Powers."
    )
    power_defense: int = fields.whole("Power Defense", 0, 999, default=0)
    difficult: int = fields.whole("Levels of Difficult to Dispel", 0, 10, default=0)
    total: int | None = effect_roll.total_field()
    faces: tuple[int, ...] | None = effect_roll.faces_field()
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="dispel",
    title="Dispel and Suppress",
    summary="See the chance that a Dispel or a Suppress turns a Power off, and roll it.",
    rule="dispel",
)
def dispel_or_suppress(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    name, rule = _POWERS[ask.power], ask.power
    resisting = dispel.resisting_points(ask.active, ask.difficult, campaign)
    needs = dispel.effect_to_turn_off(ask.power, resisting) + ask.power_defense
    chance = effect_roll.totals(ask.dice).chance_at_least(needs)
    steps = [Step("Active Points", ask.active, rule)]
    if ask.difficult:
        steps.append(Step("With Difficult to Dispel", resisting, "difficult-to-dispel"))
    if ask.power_defense:
        steps.append(Step("Power Defense", ask.power_defense, rule))
    steps.append(Step("Total needed to " + ("beat that" if rule == "dispel" else "match that"), needs, rule))
    rolled = effect_roll.effect_roll(ask.dice, ask.total, ask.faces, ask.throw, random)
    mean = effect_roll.mean_effect(ask.dice, ask.power_defense)
    odds = (
        Value("needs", "Total to turn it off", needs, lead=not rolled),
        Value("chance", "Chance to turn it off", chance, percent(chance), lead=not rolled),
        Value("mean_effect", "Average effect", mean, decimal(mean)),
    )
    if not rolled:
        answer = f"{ask.dice} {name} turns the Power off on {needs} or more: {percent(chance)}."
        return Outcome(answer=answer, values=odds, steps=tuple(steps))
    off = rolled.total >= needs
    left = dispel.still_working(ask.power, rolled.less(ask.power_defense), ask.active, resisting)
    result = "turns the Power off" if off else f"leaves the Power on, with {counted(left, 'Active Point')} working"
    steps += [*rolled.steps(ask.power_defense, "Power Defense", rule), Step("Active Points working", left, rule)]
    values = (
        Value("turned_off", "Turned off", off, lead=True),
        Value("active_left", "Active Points left", left, lead=True),
    )
    answer = f"A {name} of {rolled.total} {result}."
    return rolled.shown_in(Outcome(answer=answer, values=(*values, *odds), steps=tuple(steps)))
