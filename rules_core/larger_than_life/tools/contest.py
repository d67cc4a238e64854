"""What the tools share: the fields that change our assumptions, and the odds and roll of one die against another."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any, Protocol

from rules_core.dice.tray import Tray, wants_roll
from rules_core.larger_than_life.challenge import Judging, Result, Side, odds
from rules_core.larger_than_life.ladder import MOST_SIDES, RULE, read_ladder
from rules_core.notation import percent
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value

ASSUMPTIONS = "Our assumptions"
_TIES = {"tie": "A tie", "success": "Success", "failure": "Failure"}
_RULING = "ltl-higher-wins"


def ladder_field() -> Any:
    hint = "The die of each level, from level 1, as in d4, d6, d8. Leave it empty for the ladder that we assume."
    return fields.text("Ladder", read_ladder, default=None, group=ASSUMPTIONS, help=hint)


def ties_field() -> Any:
    return fields.choice("A tie counts as", _TIES, default="tie", group=ASSUMPTIONS, help="The chapter does not say.")


def low_wins_field() -> Any:
    return fields.flag("The lower die wins", group=ASSUMPTIONS)


def lead_field() -> Any:
    return fields.whole("Lead needed to win", 1, 20, default=1, group=ASSUMPTIONS, help="A smaller gap is a tie.")


def broke_cost_field() -> Any:
    hint = "Leave it empty for the cost that the chapter gives against Goon Squads."
    return fields.whole("Power levels that it costs", 0, 10, default=None, group=ASSUMPTIONS, help=hint)


def broke_field() -> Any:
    hint = "Leave it empty for the gain that the chapter gives against Goon Squads."
    return fields.whole("Levels from Going For Broke", 0, 10, default=None, group=ASSUMPTIONS, help=hint)


def faces_field(label: str, *rolled_for: str) -> Any:
    return fields.faces(label, MOST_SIDES, group="Real dice", rolled_for=rolled_for)


class Thrown(Protocol):
    @property
    def ties(self) -> Result: ...

    @property
    def low_wins(self) -> bool: ...

    @property
    def lead(self) -> int: ...

    @property
    def faces(self) -> tuple[int, ...] | None: ...

    @property
    def opposing_faces(self) -> tuple[int, ...] | None: ...

    @property
    def throw(self) -> bool: ...


@dataclass(frozen=True)
class Contest:
    """`title` opens the answer, as in "Recovery, d8 against d10"."""

    title: str
    own: Side
    opposing: Side


def with_contest(outcome: Outcome, contest: Contest, ask: Thrown, random: Random) -> Outcome:
    """Adds the odds, and the roll if one is asked for or any real die is given."""
    judging = Judging(ask.ties, ask.low_wins, ask.lead)
    chances = odds(contest.own, contest.opposing, judging)
    wins = f"the {'lower' if ask.low_wins else 'higher'} die wins{f' by {ask.lead} or more' if ask.lead > 1 else ''}"
    ruling = None if ask.low_wins else _RULING
    success, tie, failure = (percent(each) for each in chances.values())
    heading = f"{contest.title}, d{contest.own.sides} against d{contest.opposing.sides}"
    outcome = replace(
        outcome,
        answer=f"{heading}: {success} to succeed" + (f", {tie} to tie." if chances["tie"] else "."),
        values=(
            *outcome.values,
            Value("chance", "Success", chances["success"], success, lead=True),
            Value("tie_chance", "Tie", chances["tie"], tie),
            Value("failure_chance", "Failure", chances["failure"], failure),
        ),
        steps=(*outcome.steps, Step(f"Chance to succeed, if {wins}", success, RULE, ruling)),
    )
    if not wants_roll(ask.throw, ask.faces, ask.opposing_faces):
        return outcome
    tray = Tray(random)
    own = contest.own.kept(tray.roll("faces", contest.own.dice, ask.faces, "You").faces)
    against = tray.roll("opposing_faces", contest.opposing.dice, ask.opposing_faces, "Against")
    opposing = contest.opposing.kept(against.faces)
    result = judging.result_of(own, opposing)
    values = (
        Value("result", "Result", result, result.capitalize(), lead=True),
        Value("roll", "Your roll", own, lead=True),
        Value("opposing_roll", "Against", opposing, lead=True),
    )
    step = Step(f"{own} against {opposing}", result.capitalize(), RULE, ruling)
    return tray.onto(outcome.settled(f"{heading}: {own} to {opposing}, a {result}.", values, [step]))
