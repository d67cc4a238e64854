"""`hero-builder-check`: a Skill check against a difficulty, and how long it takes."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.tray import Tray, wants_roll
from rules_core.hero_builder import checks
from rules_core.hero_builder.checks import RULE
from rules_core.hero_builder.rolls import GAME, main_dice
from rules_core.hero_builder.tools import timing
from rules_core.hero_builder.tools.common import bonus_field, chance_value, faces_field, total_field
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class Ask:
    skill: int = bonus_field("Skill Bonus", example="2", help="Without its ability.")
    ability: int = bonus_field("Ability Bonus", example="1")
    other: int = bonus_field("Other bonuses")
    difficulty: int | None = fields.whole("Difficulty", 0, 999, default=None, help="Empty for the usual one.")
    pace: str = timing.pace_field("Time")
    spells: int = timing.spells_field()
    on_top: bool = timing.on_top_field()
    total: int | None = total_field("Total of the dice")
    faces: tuple[int, ...] | None = faces_field("Faces", "total")
    time_faces: tuple[int, ...] | None = timing.time_faces_field()
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="hero-builder-check",
    title="Skill Check",
    summary="See the exact chance to beat a difficulty, and roll the check and its time.",
    rule=RULE,
    game=GAME,
)
def check(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    dice = main_dice(campaign)
    difficulty = checks.FIGURES.get(campaign).usual_difficulty if ask.difficulty is None else ask.difficulty
    bonus = checks.check_bonus(ask.skill, ask.ability, ask.other, timing.pace_of(ask), campaign)
    needs, chance = checks.needed(bonus.value, difficulty), checks.check_chance(bonus.value, difficulty, campaign)
    odds = Outcome(
        answer=f"Needs {needs} or more on {dice} to beat difficulty {difficulty}: {notation.percent(chance)}.",
        values=(
            Value("needs", "Dice need", needs, f"{needs} or more", lead=True),
            chance_value("chance", "Chance", chance, lead=True),
            *timing.expected(ask, campaign),
        ),
        steps=(Step("Difficulty", difficulty, RULE), *bonus.steps, Step(f"Needed on {dice} to beat it", needs, RULE)),
    )
    if not wants_roll(ask.throw, ask.total, ask.faces, ask.time_faces):
        return odds
    tray = Tray(random)
    rolled = tray.total(dice, ask.faces, ask.total, "Check")
    total, verdict = rolled + bonus.value, "Success" if rolled >= needs else "Failure"
    said = f"{total} {'beats' if rolled >= needs else 'does not beat'} difficulty {difficulty}"
    values = [
        Value("success", "Result", rolled >= needs, verdict, lead=True),
        Value("total", "Total", total, lead=True),
    ]
    steps = [Step(f"{dice} rolled", rolled, RULE), Step(said, verdict, RULE)]
    after, time_values, time_steps = timing.rolled(ask, tray, campaign)
    return tray.onto(odds.settled(f"{verdict}: {said}{after}.", values + time_values, steps + time_steps))
