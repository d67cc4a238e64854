"""`larger-than-life-recovery`: the difficulty of shaking off damage, its odds and its roll."""

from dataclasses import dataclass, replace
from random import Random

from rules_core.campaign import Campaign
from rules_core.larger_than_life.challenge import Result, Side
from rules_core.larger_than_life.ladder import GAME, RUNGS, Ladder, Rung, assumed_ladder, die_name, missing_die
from rules_core.larger_than_life.recovery import RULE, recovery_level
from rules_core.larger_than_life.tools import contest
from rules_core.larger_than_life.tools.contest import Contest, with_contest
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class Ask:
    lost: int = fields.whole("Power levels lost", 1, 20, example="2")
    heroism: Rung = fields.choice("Heroism die", RUNGS, example="d8")
    low_wins: bool = contest.low_wins_field()
    lead: int = contest.lead_field()
    ties: Result = contest.ties_field()
    ladder: Ladder | None = contest.ladder_field()
    faces: tuple[int, ...] | None = contest.faces_field("Your face", "heroism")
    opposing_faces: tuple[int, ...] | None = contest.faces_field("Difficulty's face", "lost", "ladder")
    throw: bool = fields.roll_button("Roll")


@Tool(
    name=f"{GAME}-recovery",
    title="Heroism roll to recover",
    summary="Find the difficulty of recovering lost Power levels, see the odds, and roll.",
    rule=RULE,
    game=GAME,
)
def recovery(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    ladder = ask.ladder or assumed_ladder(campaign)
    level = recovery_level(ask.lost, campaign)
    sides = ladder.die_at(level)
    outcome = Outcome(
        answer=f"Recovery is one Heroism roll against level {level}.",
        values=(
            Value("difficulty_die", "Against", sides, die_name(sides), lead=True),
            Value("difficulty", "Difficulty level", level),
        ),
        steps=(
            Step("Power levels lost", ask.lost, RULE),
            Step("Added for any recovery", f"{level - ask.lost:+}", RULE),
            ladder.step("Difficulty", level),
        ),
        notes=(Note("One roll covers all the damage. It cannot be split into easier rolls.", RULE),),
    )
    if sides is None:
        return replace(outcome, notes=(Note(missing_die(level), RULE, warning=True), *outcome.notes))
    return with_contest(outcome, Contest("Recovery", Side(ask.heroism.sides), Side(sides)), ask, random)
