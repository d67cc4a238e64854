"""`hero-builder-opposed`: one Skill check against another."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.tray import Tray, wants_roll
from rules_core.hero_builder import checks, rolls
from rules_core.hero_builder.checks import OPPOSED
from rules_core.hero_builder.rolls import GAME, TIE_RULING, Winner
from rules_core.hero_builder.tools import common, timing
from rules_core.hero_builder.tools.common import OURS, bonus_field, chance_value, faces_field, total_field
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_VERDICTS = {"you": "You win", "opponent": "The opponent wins", "nobody": "A tie"}


@dataclass(frozen=True)
class Ask:
    skill: int = bonus_field("Your Skill Bonus", example="3")
    target_skill: int = bonus_field("Opponent's Skill Bonus", example="1")
    ability: int = bonus_field("Your Ability Bonus")
    target_ability: int = bonus_field("Opponent's Ability Bonus")
    other: int = bonus_field("Your other bonuses")
    target_other: int = bonus_field("Opponent's other bonuses")
    pace: str = timing.pace_field("Your time")
    ties: Winner = common.ties_field()
    skills_only: bool = fields.flag("Neither side adds an ability", group=OURS)
    spells: int = timing.spells_field()
    on_top: bool = timing.on_top_field()
    total: int | None = total_field("Total of your dice")
    target_total: int | None = total_field("Total of their dice")
    faces: tuple[int, ...] | None = faces_field("Your faces", "total")
    target_faces: tuple[int, ...] | None = faces_field("Opponent's faces", "target_total")
    time_faces: tuple[int, ...] | None = timing.time_faces_field()
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="hero-builder-opposed",
    title="Opposed Check",
    summary="See the exact chance to win, tie or lose a contest of Skills, and roll it and its time.",
    rule=OPPOSED,
    game=GAME,
)
def opposed(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    dice = rolls.main_dice(campaign)
    ability, target_ability = (0, 0) if ask.skills_only else (ask.ability, ask.target_ability)
    own = checks.opposed_bonus("Your", ask.skill, ability, ask.other, timing.pace_of(ask).bonus(campaign))
    theirs = checks.opposed_bonus("Opponent's", ask.target_skill, target_ability, ask.target_other)
    chances = rolls.opposed_chances(own.value, theirs.value, ask.ties, dice)
    contest = f"{notation.signed(own.value)} against {notation.signed(theirs.value)}"
    shown = notation.percent(chances["you"])
    odds = Outcome(
        answer=f"At {contest}, you win {shown} of the time.",
        values=(
            chance_value("chance", "You win", chances["you"], lead=True),
            chance_value("tie_chance", "Neither wins", chances["nobody"], lead=True),
            chance_value("target_chance", "You lose", chances["opponent"], lead=True),
            *timing.expected(ask, campaign),
        ),
        steps=(
            *own.steps,
            *theirs.steps,
            Step(f"Chance to win, {contest}", shown, OPPOSED),
            *common.tie_steps(chances["nobody"], OPPOSED),
        ),
    )
    if not wants_roll(ask.throw, ask.total, ask.faces, ask.target_total, ask.target_faces, ask.time_faces):
        return odds
    tray = Tray(random)
    rolled = tray.total(dice, ask.faces, ask.total, "You")
    their_roll = tray.total(dice, ask.target_faces, ask.target_total, "Opponent", ("target_faces", "target_total"))
    total, their_total = rolled + own.value, their_roll + theirs.value
    winner = rolls.winner(total, their_total, ask.ties)
    verdict, said = _VERDICTS[winner], f"{total} against {their_total}"
    values = [
        Value("winner", "Result", winner, verdict, lead=True),
        Value("total", "Your total", total, lead=True),
        Value("target_total", "Opponent's total", their_total, lead=True),
    ]
    steps = [
        Step(f"Your {dice}", rolled, OPPOSED),
        Step(f"Opponent's {dice}", their_roll, OPPOSED),
        Step(said, verdict, OPPOSED, TIE_RULING if winner == "nobody" else None),
    ]
    after, time_values, time_steps = timing.rolled(ask, tray, campaign)
    return tray.onto(odds.settled(f"{verdict}: {said}{after}.", values + time_values, steps + time_steps))
