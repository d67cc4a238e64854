"""`transform`: the chance that a Transform works in one hit or several, and what a roll does."""

from dataclasses import dataclass
from random import Random

from rules_core.campaign import Campaign
from rules_core.dice.tray import Tray, wants_roll
from rules_core.errors import RulesError
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.powers.tools.effect_roll import (
    MOST_IN_A_SERIES,
    chance_grid,
    dice_field,
    faces_field,
    total_field,
    totals,
)
from rules_core.hero4.powers.transform import Subject, chances, effect_after, goal
from rules_core.notation import percent
from rules_core.readings import ground, other_reading
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_RULE, _RULING, _HITS = "transform#effect", "transform-exactly-twice", 6


@dataclass(frozen=True)
class Ask:
    dice: DamageDice = dice_field("6d6", "Transform dice", MOST_IN_A_SERIES)
    body: int = fields.whole("Target's BODY", 1, 200, default=10)
    power_defense: int = fields.whole("Power Defense", 0, 999, default=0)
    cumulative: bool = fields.flag("Cumulative")
    accrued: int = fields.whole("Points from earlier hits", 0, 999, default=0, shown_when={"cumulative": ("true",)})
    total: int | None = total_field()
    faces: tuple[int, ...] | None = faces_field()
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="transform",
    title="Transform odds",
    summary="See the exact chance that a Transform works, in one hit or several, and roll it.",
    rule="transform",
    aliases=("Transform calculator",),
)
def transform(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    if ask.accrued and not ask.cumulative:
        raise RulesError("Earlier hits count only for a Cumulative Transform.", "accrued")
    subject = Subject(ask.body, ask.power_defense, ask.accrued)
    target = goal(subject, campaign)
    needs = target - ask.accrued + ask.power_defense if target > ask.accrued else 0
    by_hit = chances(totals(ask.dice), subject, ask.cumulative, _HITS, campaign)
    odds = Outcome(
        answer=f"A {ask.dice} Transform works on a total of {needs} or more: {percent(by_hit[0])}.",
        values=(
            Value("needs", "Total needed", needs, lead=True),
            Value("chance", "Chance with this hit", by_hit[0], percent(by_hit[0]), lead=True),
        ),
        steps=(
            Step(f"Points to change a target of {ask.body} BODY", target, _RULE, other_reading(_RULING, campaign)),
            *([Step("Less earlier hits", -ask.accrued, "transform#cumulative")] if ask.accrued else []),
            *([Step("Plus Power Defense", ask.power_defense, _RULE)] if ask.power_defense else []),
        ),
        blocks=(chance_grid("Transformed within", "Hits", by_hit),),
    )
    if not wants_roll(ask.throw, ask.faces, ask.total):
        return odds
    tray = Tray(random)
    total = tray.total(ask.dice.expression, ask.faces, ask.total)
    return tray.onto(_rolled(odds, total, subject, ask.cumulative, campaign))


def _rolled(odds: Outcome, total: int, subject: Subject, cumulative: bool, campaign: Campaign) -> Outcome:
    points, target = effect_after(total, subject), goal(subject, campaign)
    changed = points >= target
    verdict = "Transformed" if changed else "Not yet" if cumulative else "No effect"
    values = (
        Value("transformed", "Result", changed, verdict, lead=True),
        Value("total", "Total", total, lead=True),
        Value("points", "Points on the target", points if changed or cumulative else 0),
    )
    score = f"{points} of the {target} points needed"
    step = Step(score, verdict, _RULE, ground(_RULING, campaign) if points == target else None)
    return odds.settled(f"{verdict}: {score}.", values, [step])
