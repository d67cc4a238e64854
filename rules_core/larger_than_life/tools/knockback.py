"""`larger-than-life-knockback`: the level of Knockback damage, and the roll to avoid it."""

from dataclasses import dataclass, replace
from random import Random

from rules_core.campaign import Campaign
from rules_core.larger_than_life.challenge import Result, Side
from rules_core.larger_than_life.knockback import RULE, damage_level, unskilled_levels
from rules_core.larger_than_life.ladder import GAME, RUNGS, Ladder, Rung, assumed_ladder, die_name, missing_die
from rules_core.larger_than_life.tools import contest
from rules_core.larger_than_life.tools.contest import ASSUMPTIONS, Contest, with_contest
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_AVOIDING = f"{RULE}#avoiding"
_RULING = "ltl-knockback-gaps"


@dataclass(frozen=True)
class Ask:
    attack: Rung = fields.choice("Attack's die", RUNGS, example="d10")
    power: Rung = fields.choice("Target's die", RUNGS, example="d8")
    adjustment: int = fields.whole("Levels for the landing", -5, 5, default=0, help="For distance and what is hit.")
    unskilled: bool = fields.flag("No suitable ability", help="Such as acrobatics.")
    unskilled_levels: int | None = fields.whole(
        "Levels harder without one", 1, 5, default=None, group=ASSUMPTIONS, help="The chapter gives no figure."
    )
    always_hurts: bool = fields.flag("Knockback is never below level 1", group=ASSUMPTIONS)
    low_wins: bool = contest.low_wins_field()
    lead: int = contest.lead_field()
    ties: Result = contest.ties_field()
    ladder: Ladder | None = contest.ladder_field()
    faces: tuple[int, ...] | None = contest.faces_field("Target's face", "power")
    opposing_faces: tuple[int, ...] | None = contest.faces_field(
        "Difficulty's face", "attack", "adjustment", "unskilled", "unskilled_levels", "always_hurts", "ladder"
    )
    throw: bool = fields.roll_button("Roll to avoid")


@Tool(
    name=f"{GAME}-knockback",
    title="Knockback die",
    summary="Find the die of Knockback damage, and the odds of avoiding it.",
    rule=RULE,
    game=GAME,
)
def knockback(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    ladder = ask.ladder or assumed_ladder(campaign)
    attack = ladder.level_of(ask.attack.sides)
    level = damage_level(attack, ask.adjustment, ask.always_hurts, campaign)
    sides = ladder.die_at(level)
    values = (Value("damage_die", "Knockback", sides, die_name(sides), lead=True), Value("damage", "Its level", level))
    steps = [ladder.step("The attack", attack)]
    steps += [Step("The landing", f"{ask.adjustment:+}", RULE)] if ask.adjustment else []
    if not level:
        steps.append(Step("Knockback damage", "none", RULE, _RULING))
        return Outcome(answer="This Knockback is too slight to do damage.", values=values, steps=tuple(steps))
    steps.append(ladder.step("Knockback damage", level))
    harder = unskilled_levels(ask.unskilled_levels, campaign) if ask.unskilled else 0
    if harder:
        ruling = _RULING if ask.unskilled_levels is None else None
        steps.append(Step("No suitable ability", f"{harder:+}", _AVOIDING, ruling))
    difficulty = ladder.die_at(level + harder)
    outcome = Outcome(
        answer=f"Knockback damage is level {level}, and avoiding it is level {level + harder}.",
        values=(*values, Value("difficulty_die", "To avoid it", difficulty, die_name(difficulty))),
        steps=(*steps, ladder.step("Difficulty to avoid it", level + harder)),
    )
    if difficulty is None:
        return replace(outcome, notes=(Note(missing_die(level + harder), RULE, warning=True),))
    avoiding = Contest(f"Avoiding {die_name(sides)} Knockback", Side(ask.power.sides), Side(difficulty))
    return with_contest(outcome, avoiding, ask, random)
