"""Skill checks and the time that they take."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.dice.distribution import totals
from rules_core.dice.expression import Expression, parse
from rules_core.hero_builder.rolls import Sum, add_up, main_dice
from rules_core.toolkit.outcome import Step

RULE = "hb-skill-checks"
TIME = f"{RULE}#time"
OPPOSED = "hb-opposed-checks"


@dataclass(frozen=True)
class CheckFigures:
    usual_difficulty: int
    time_die: str
    fewest_minutes: int
    careful_minutes: int
    careful_bonus: int


FIGURES = Figures("hero-builder/figures/skill-checks", CheckFigures)


@dataclass(frozen=True)
class Pace:
    """`spells` counts the spells of extra time. With `rolled`, the time die counts as well as they do."""

    spells: int
    rolled: bool

    def extra_minutes(self, campaign: Campaign) -> int:
        return self.spells * FIGURES.get(campaign).careful_minutes

    def bonus(self, campaign: Campaign) -> Step:
        ruling = "hb-taking-time" if self.spells == 1 and not self.rolled else None
        label = f"Taking {self.extra_minutes(campaign)} minutes"
        return Step(label, self.spells * FIGURES.get(campaign).careful_bonus, TIME, ruling)


def check_bonus(skill: int, ability: int, other: int, pace: Pace, campaign: Campaign) -> Sum:
    return add_up(
        [
            Step("Skill Bonus", skill, RULE),
            Step("Ability Bonus", ability, RULE),
            Step("Other bonuses", other, RULE),
            pace.bonus(campaign),
        ]
    )


def opposed_bonus(whose: str, skill: int, ability: int, other: int, *more: Step) -> Sum:
    return add_up(
        [
            Step(f"{whose} Skill Bonus", skill, OPPOSED),
            Step(f"{whose} Ability Bonus", ability, OPPOSED, "hb-opposed-ability"),
            Step(f"{whose} other bonuses", other, OPPOSED),
            *more,
        ]
    )


def needed(bonus: int, difficulty: int) -> int:
    """The lowest that the dice may show. Unlike an attack, a check has to beat its number."""
    return difficulty + 1 - bonus


def check_chance(bonus: int, difficulty: int, campaign: Campaign) -> Fraction:
    return totals(main_dice(campaign)).chance_at_least(needed(bonus, difficulty))


def time_die(campaign: Campaign) -> Expression:
    return parse(FIGURES.get(campaign).time_die)


def minutes(rolled: int, ability: int, campaign: Campaign) -> int:
    return max(rolled - ability, FIGURES.get(campaign).fewest_minutes)


def mean_minutes(ability: int, campaign: Campaign) -> Fraction:
    die = totals(time_die(campaign))
    return Fraction(sum(ways * minutes(rolled, ability, campaign) for rolled, ways in die.items()), die.ways)
