"""`larger-than-life-challenge`: a Power die against a difficulty or an opponent."""

from dataclasses import dataclass
from random import Random
from typing import Any

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.larger_than_life.challenge import Keep, Result, Side
from rules_core.larger_than_life.ladder import (
    BONUSES,
    GAME,
    LIMITS,
    MOST_SIDES,
    RULE,
    RUNGS,
    Ladder,
    Rung,
    Shift,
    assumed_ladder,
    die_name,
    shifted,
    shifted_difficulty,
)
from rules_core.larger_than_life.tools import contest
from rules_core.larger_than_life.tools.contest import Contest, with_contest
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_COSMIC = Rung("cosmic", "Cosmic", 0)
_KEEP = {"higher": "Higher (bonus)", "lower": "Lower (penalty)", "last": "Last (bonus)"}
_REROLLS = "Re-rolls"
_CALLS = "The GM's calls"
_BOTH_SIDES = ("ladder", "extreme", "hold_top", "cosmic_die")


class _Powers:
    def all(self, campaign: Campaign | None) -> tuple[Rung, ...]:
        return (*RUNGS.all(campaign), _COSMIC)


def _levels_field(label: str, hint: str) -> Any:
    return fields.whole(label, -10, 10, default=0, help=hint)


@dataclass(frozen=True)
class Ask:
    power: Rung = fields.choice("Your die", _Powers(), example="d8")
    against: Rung = fields.choice("Against", _Powers(), example="d6")
    bonus: int = _levels_field("Your bonus", "In levels. A penalty is negative.")
    opposing_bonus: int = _levels_field("Their bonus", "Or levels added to the difficulty.")
    opponent: bool = fields.flag("Against an opponent", help="Otherwise the other die is a difficulty.")
    rerolls: int = fields.whole("Your re-rolls", 0, 3, default=0, group=_REROLLS)
    keep: Keep = fields.choice("You keep the", _KEEP, default="higher", group=_REROLLS)
    opposing_rerolls: int = fields.whole("Their re-rolls", 0, 3, default=0, group=_REROLLS)
    opposing_keep: Keep = fields.choice("They keep the", _KEEP, default="higher", group=_REROLLS)
    hold_top: bool = fields.flag("No step between d12 and d20", group=_CALLS)
    extreme: bool = fields.flag("An extreme case: Power may pass d20", group=_CALLS)
    cosmic_die: int | None = fields.whole("Sides of the Cosmic die", 2, MOST_SIDES, default=None, group=_CALLS)
    low_wins: bool = contest.low_wins_field()
    lead: int = contest.lead_field()
    ties: Result = contest.ties_field()
    ladder: Ladder | None = contest.ladder_field()
    faces: tuple[int, ...] | None = contest.faces_field("Your faces", "power", "bonus", "rerolls", *_BOTH_SIDES)
    opposing_faces: tuple[int, ...] | None = contest.faces_field(
        "Their faces", "against", "opposing_bonus", "opposing_rerolls", "opponent", *_BOTH_SIDES
    )
    throw: bool = fields.roll_button("Roll")


@dataclass(frozen=True)
class _Entrant:
    label: str
    rung: Rung
    bonus: int
    rerolls: int
    keep: Keep
    is_power: bool = True


@Tool(
    name=f"{GAME}-challenge",
    title="Power die challenge",
    summary="Roll a Power die against a difficulty or an opponent, with bonuses, re-rolls and exact odds.",
    rule=RULE,
    game=GAME,
)
def challenge(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    entrants = (
        _Entrant("Your Power", ask.power, ask.bonus, ask.rerolls, ask.keep),
        _Entrant("Their Power", ask.against, ask.opposing_bonus, ask.opposing_rerolls, ask.opposing_keep, ask.opponent),
    )
    (own, own_steps), (opposing, opposing_steps) = (_side(each, ask, campaign) for each in entrants)
    largest = LIMITS.get(campaign).largest_die
    crossed = any(
        each.is_power and each.rung is not _COSMIC and (each.rung.sides < largest) != (side.sides < largest)
        for each, side in zip(entrants, (own, opposing), strict=True)
    )
    doubt = Note(f"The GM decides whether a modifier is enough to reach or leave d{largest}.", f"{BONUSES}#limits")
    outcome = Outcome(
        answer="",
        values=(
            Value("die", "Your die", own.sides, die_name(own.sides)),
            Value("opposing_die", "Opposing die", opposing.sides, die_name(opposing.sides)),
        ),
        steps=(*own_steps, *opposing_steps),
        notes=(doubt,) if crossed else (),
    )
    return with_contest(outcome, Contest("A challenge", own, opposing), ask, random)


def _side(entrant: _Entrant, ask: Ask, campaign: Campaign) -> tuple[Side, list[Step]]:
    if entrant.rung is _COSMIC:
        if ask.cosmic_die is None:
            raise RulesError("The chapter gives no die for Cosmic Power. Say how many sides it has.", "cosmic_die")
        return Side(ask.cosmic_die), [Step("Cosmic: no bonus or penalty", die_name(ask.cosmic_die), "ltl-cosmic")]
    ladder = ask.ladder or assumed_ladder(campaign)
    if entrant.is_power:
        shift = Shift(entrant.bonus, ask.extreme, ask.hold_top)
        sides, steps = shifted(entrant.label, entrant.rung.sides, shift, ladder, campaign)
    else:
        sides, steps = shifted_difficulty(entrant.rung.sides, entrant.bonus, ladder)
    if entrant.rerolls:
        ruling = "ltl-reroll" if entrant.keep == "higher" else None
        steps.append(Step(f"Re-rolls, keeping the {entrant.keep}", entrant.rerolls, BONUSES, ruling))
    return Side(sides, entrant.rerolls, entrant.keep), steps
