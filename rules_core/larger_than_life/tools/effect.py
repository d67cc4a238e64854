"""`larger-than-life-effect`: the levels of effect of a success, and what they do."""

from dataclasses import dataclass, replace
from random import Random

from rules_core.campaign import Campaign
from rules_core.larger_than_life.effect import (
    RULE,
    acting_level,
    broke_gain,
    broke_price,
    degree_reached,
    levels_per_hit,
    power_left,
)
from rules_core.larger_than_life.ladder import GAME, RUNGS, Ladder, Rung, assumed_ladder, die_name
from rules_core.larger_than_life.tools import contest
from rules_core.larger_than_life.tools.contest import ASSUMPTIONS
from rules_core.notation import counted
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_KINDS = {
    "damage": "Damage",
    "temporary": "Temporary",
    "drain": "Drain",
    "mind-control": "Mind control",
    "interrogation": "Interrogation",
}
_UNUSUAL = "ltl-unusual-effects"
_NOTES = {
    "temporary": Note("All of these levels return as soon as the cause is removed.", _UNUSUAL),
    "drain": Note("A drain lowers the die for challenges, and brings defeat no nearer.", _UNUSUAL),
}


@dataclass(frozen=True)
class Ask:
    kind: str = fields.choice("Effect", _KINDS, default="damage")
    target: Rung = fields.choice("Target's die", RUNGS, default="d8", example="d10")
    extra: int = fields.whole("Extra levels", 0, 10, default=0, help="From a bonus, or a Power such as armor piercing.")
    broke: bool = fields.flag("Going For Broke")
    broke_levels: int | None = contest.broke_field()
    broke_cost: int | None = contest.broke_cost_field()
    to_nothing: bool = fields.flag("A drain can leave no die", group=ASSUMPTIONS, shown_when={"kind": ("drain",)})
    ladder: Ladder | None = contest.ladder_field()


@Tool(
    name=f"{GAME}-effect",
    title="Effect of a success",
    summary="Count the levels of effect, and see the die that the target has left or how far it gives in.",
    rule=RULE,
    game=GAME,
)
def effect(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    levels = levels_per_hit(False, campaign)
    steps = [Step("A success", levels, RULE)]
    steps += [Step("Extra levels", f"{ask.extra:+}", RULE)] if ask.extra else []
    gain = broke_gain(ask.broke_levels, campaign) if ask.broke else 0
    cost = broke_price(ask.broke_cost, campaign)
    if ask.broke:
        rule, ruling = f"{RULE}#going-for-broke", "ltl-going-for-broke"
        steps.append(Step("Going For Broke", f"{gain:+}", rule, ruling if ask.broke_levels is None else None))
        steps.append(Step("Its cost in your own Power levels", cost, rule, ruling if ask.broke_cost is None else None))
    levels += ask.extra + gain
    outcome = Outcome(
        answer=f"{counted(levels, 'level')} of effect",
        values=(
            Value("levels", "Levels of effect", levels, lead=True),
            *([Value("hero_cost", "Power levels that you pay", cost)] if ask.broke else []),
        ),
        steps=tuple(steps),
    )
    if ask.kind in ("mind-control", "interrogation"):
        return _with_degree(outcome, ask.kind, levels, campaign)
    return _with_loss(outcome, ask, levels, ask.ladder or assumed_ladder(campaign))


def _with_degree(outcome: Outcome, kind: str, levels: int, campaign: Campaign) -> Outcome:
    degree = degree_reached(levels, campaign)
    text = "Is unmoved" if degree is None else degree.mind_control if kind == "mind-control" else degree.interrogation
    return replace(
        outcome,
        answer=f"{outcome.answer}: the target {text.lower()}.",
        values=(*outcome.values, Value("effect", "The target", text)),
        steps=(*outcome.steps, Step(_KINDS[kind], text, f"{RULE}#degrees")),
    )


def _with_loss(outcome: Outcome, ask: Ask, levels: int, ladder: Ladder) -> Outcome:
    start = ladder.level_of(ask.target.sides)
    drain = ask.kind == "drain"
    left = acting_level(start, levels, standing=True, to_nothing=ask.to_nothing) if drain else power_left(start, levels)
    sides = ladder.die_at(left)
    floor = (
        [Step("There is no smaller die", "level 1", _UNUSUAL, "ltl-lowest-die")]
        if left > start - levels and left
        else []
    )
    spent = "has no die to roll" if drain else "has no Power left"
    return replace(
        outcome,
        answer=f"{outcome.answer}: the target " + (f"now rolls {die_name(sides)}." if left else f"{spent}."),
        values=(
            *outcome.values,
            Value("die", "Target's die", sides, die_name(sides), lead=True),
            Value("power", "Power level left", left),
        ),
        steps=(*outcome.steps, ladder.step("The target", start), *floor, ladder.step("Afterwards", left)),
        notes=(_NOTES[ask.kind],) if ask.kind in _NOTES else (),
    )
