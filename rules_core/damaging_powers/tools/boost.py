"""`damaging-powers-boost`: what going Nova costs, and the exact chance that it shorts the power out."""

from dataclasses import dataclass, replace
from random import Random

from rules_core.campaign import Campaign
from rules_core.damaging_powers.boost import (
    BOOSTING,
    SHORTING,
    boosted_cost,
    damage_dice,
    short_chance,
    shortfall_hit_points,
    shorts_out,
)
from rules_core.damaging_powers.ratings import GAME, Rating
from rules_core.damaging_powers.tools import shared
from rules_core.damaging_powers.tools.shared import ASSUMPTIONS, damage_chart, roll_percentile, verdict
from rules_core.dice.distribution import totals
from rules_core.dice.expression import Expression
from rules_core.dice.tray import Tray, wants_roll
from rules_core.notation import counted, decimal, percent
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class Ask:
    rating: Rating = shared.rating_field()
    usual_pr: int | None = fields.whole("Usual PR cost", 0, 200, default=None, help="If modifiers change it.")
    power: int | None = fields.whole("Power left", 0, 10000, default=None, help="Hit points pay for any shortfall.")
    hit_points_per_pr: int | None = fields.whole(
        "Hit points for each PR short", 0, 10, default=None, group=ASSUMPTIONS, help="Leave it empty for our rate."
    )
    shortfall_counts: bool = fields.flag("Those hit points count toward shorting out", group=ASSUMPTIONS)
    plain_square: bool = fields.flag("Only the rating's PR is squared; modifiers are paid once", group=ASSUMPTIONS)
    faces: tuple[int, ...] | None = shared.faces_field("Damage dice", "rating")
    self_faces: tuple[int, ...] | None = shared.faces_field("Self-damage dice", "rating")
    short_roll: int | None = shared.percentile_field("Roll to short out", "rating")
    throw: bool = fields.roll_button("Roll")


@Tool(
    name=f"{GAME}-boost",
    title="Boost a power",
    summary="Go Nova: the PR cost, the damage to both sides, and the exact chance of shorting out.",
    rule=BOOSTING,
    game=GAME,
)
def boost(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    usual = ask.rating.pr if ask.usual_pr is None else ask.usual_pr
    squared = ask.rating.pr if ask.plain_square else usual
    cost, dice = boosted_cost(usual, squared), damage_dice(ask.rating, True, campaign)
    paid = 0 if ask.power is None else shortfall_hit_points(cost, ask.power, ask.hit_points_per_pr, campaign)
    chance = short_chance(ask.rating, paid if ask.shortfall_counts else 0)
    mean, mean_self = totals(dice).mean, totals(ask.rating.dice).mean
    values = [
        Value("dice", "Damage dice", str(dice), lead=True),
        Value("pr", "PR cost", cost, lead=True),
        Value("short_chance", "Chance to short out", chance, percent(chance), lead=True),
        Value("mean_damage", "Average damage", mean, decimal(mean)),
        Value("mean_self_damage", "Average self-damage", mean_self, decimal(mean_self)),
    ]
    once = f", {usual - squared:+} for modifiers" if usual != squared else ""
    steps = [
        Step(f"{ask.rating.name}, boosted", str(dice), BOOSTING),
        Step(f"PR {squared}, squared{once}", cost, BOOSTING, "dp-whole-cost" if squared != ask.rating.pr else None),
    ]
    if ask.power is not None:
        values.append(Value("power_left", "Power left", max(ask.power - cost, 0)))
        values.append(Value("shortfall_hit_points", "Hit points paid as PR", paid))
    if paid:
        label = f"Hit points for the PR beyond {ask.power}"
        steps.append(
            Step(label, paid, f"{BOOSTING}#shortfall", "dp-shortfall" if ask.hit_points_per_pr is None else None)
        )
    ruling = "dp-shortfall" if paid and not ask.shortfall_counts else None
    steps.append(Step(f"Chance to short out, over every roll of {ask.rating.name}", percent(chance), SHORTING, ruling))
    hurt = f"{ask.rating.name}{f' + {paid}' if paid else ''} hit points"
    outcome = Outcome(
        answer=f"{dice} for PR {cost} and {hurt}, with a risk of {percent(chance)} that the power shorts out.",
        values=tuple(values),
        steps=tuple(steps),
        blocks=(damage_chart(dice),),
    )
    if not wants_roll(ask.throw, ask.faces, ask.self_faces, ask.short_roll):
        return outcome
    return _with_roll(outcome, ask, dice, (cost, paid), Tray(random))


def _with_roll(odds: Outcome, ask: Ask, dice: Expression, price: tuple[int, int], tray: Tray) -> Outcome:
    cost, paid = price
    damage = tray.roll("faces", dice, ask.faces, "Damage").total
    hurt = tray.roll("self_faces", ask.rating.dice, ask.self_faces, "Self-damage").total
    percentile = roll_percentile(tray, "short_roll", ask.short_roll, "Shorting out")
    shorts_on = hurt + (paid if ask.shortfall_counts else 0)
    shorted = shorts_out(percentile, shorts_on)
    fate = "shorts out" if shorted else "holds"
    lost = Note("No part of the power works until you make the save, or all the damage is healed.", SHORTING, True)
    outcome = odds.settled(
        f"{damage} damage, for PR {cost} and {counted(hurt + paid, 'hit point')}. The power {fate}.",
        (
            Value("damage", "Damage", damage, lead=True),
            Value("hit_points_lost", "Hit points lost", hurt + paid, lead=True),
            verdict("shorted", "Shorted out", shorted),
            Value("self_damage", "Self-damage", hurt),
            Value("shorts_on", "Shorts out on", shorts_on, f"{shorts_on} or less"),
        ),
        (
            Step(f"Damage on {dice}", damage, BOOSTING),
            Step(f"Self-damage on {ask.rating.name}", hurt, BOOSTING),
            Step(f"Roll of {percentile}, against {shorts_on}", fate.capitalize(), SHORTING),
        ),
        [lost] if shorted else [],
    )
    return tray.onto(replace(outcome, blocks=(Handoff("Roll the save", f"{GAME}-save", {}),) if shorted else ()))
