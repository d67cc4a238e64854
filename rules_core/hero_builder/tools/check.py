"""`hero-builder-check`: a Skill check against a difficulty, and how long it takes."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero_builder import checks
from rules_core.hero_builder.checks import RULE, TIME
from rules_core.hero_builder.rolls import GAME, main_dice
from rules_core.hero_builder.tools import common
from rules_core.hero_builder.tools.common import Tray, bonus_field, chance_value, faces_field, total_field
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_PACES = {"immediate": "At once, as in combat", "normal": "Out of combat", "careful": "Taking extra time"}


@dataclass(frozen=True)
class Ask:
    skill: int = bonus_field("Skill Bonus", example="2", help="Without its ability.")
    ability: int = bonus_field("Ability Bonus", example="1")
    other: int = bonus_field("Other bonuses")
    difficulty: int | None = fields.whole("Difficulty", 0, 999, default=None, help="Empty for the usual one.")
    pace: str = fields.choice("Time", _PACES, default="immediate")
    total: int | None = total_field("Total of the dice")
    faces: tuple[int, ...] | None = faces_field("Faces", "total")
    time_faces: tuple[int, ...] | None = faces_field("The time die's face", "pace", shown_when={"pace": ("normal",)})
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="hero-builder-check",
    title="Skill Check",
    summary="See the exact chance to beat a difficulty, and roll the check and its time.",
    rule=RULE,
    game=GAME,
)
def check(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    if ask.pace != "normal":
        common.refuse_unused("Time is rolled only out of combat, without extra time.", time_faces=ask.time_faces)
    dice = main_dice(campaign)
    difficulty = checks.FIGURES.get(campaign).usual_difficulty if ask.difficulty is None else ask.difficulty
    bonus = checks.check_bonus(ask.skill, ask.ability, ask.other, ask.pace == "careful", campaign)
    needs, chance = checks.needed(bonus.value, difficulty), checks.check_chance(bonus.value, difficulty, campaign)
    odds = Outcome(
        answer=f"Needs {needs} or more on {dice} to beat difficulty {difficulty}: {notation.percent(chance)}.",
        values=(
            Value("needs", "Dice need", needs, f"{needs} or more", lead=True),
            chance_value("chance", "Chance", chance, lead=True),
            *_expected_time(ask, campaign),
        ),
        steps=(Step("Difficulty", difficulty, RULE), *bonus.steps, Step(f"Needed on {dice} to beat it", needs, RULE)),
    )
    if not ask.throw and not common.any_given(ask.total, ask.faces, ask.time_faces):
        return odds
    tray = Tray(random)
    rolled = tray.total("Check", dice, ask.faces, ask.total)
    total, verdict = rolled + bonus.value, "Success" if rolled >= needs else "Failure"
    said = f"{total} {'beats' if rolled >= needs else 'does not beat'} difficulty {difficulty}"
    values = [
        Value("success", "Result", rolled >= needs, verdict, lead=True),
        Value("total", "Total", total, lead=True),
    ]
    steps = [Step(f"{dice} rolled", rolled, RULE), Step(said, verdict, RULE)]
    if ask.pace == "normal":
        time = tray.roll("Time", checks.time_die(campaign), "time_faces", ask.time_faces)
        minutes = checks.minutes(time.total, ask.ability, campaign)
        taken = notation.counted(minutes, "minute")
        values.append(Value("minutes", "Time", minutes, taken, lead=True))
        steps.append(Step(f"{time.total} on {time.expression}, less the Ability Bonus", taken, TIME))
        said += f", after {taken}"
    return tray.settle(odds, f"{verdict}: {said}.", values, steps)


def _expected_time(ask: Ask, campaign: Campaign) -> list[Value]:
    if ask.pace == "careful":
        minutes = checks.FIGURES.get(campaign).careful_minutes
        return [Value("minutes", "Time", minutes, notation.counted(minutes, "minute"))]
    mean = checks.mean_minutes(ask.ability, campaign)
    return [Value("mean_minutes", "Average minutes", mean, notation.decimal(mean))] if ask.pace == "normal" else []
