"""The rolls that a limited Power must make to work: Activation, Ablative and a required Skill Roll."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.hero4.powers.build import Build, Modifier
from rules_core.rounding import round_cost

RULE = "activation"


@dataclass(frozen=True)
class RollFigures:
    ablative_first_roll: int
    ablative_last_roll: int
    burnout_levels: int
    active_points_per_skill_penalty: int


@dataclass(frozen=True)
class Level:
    roll: int
    value: Fraction


FIGURES = Figures("hero4/figures/limitations", RollFigures)
LEVELS = Table("hero4/tables/activation", Level)


@dataclass(frozen=True)
class Activation:
    """After a failure with `burnout` or `jammed`, the Power is lost for the adventure. Burnout is rolled after use."""

    roll: int
    burnout: bool = False
    jammed: bool = False


def activation_of(build: Build) -> Activation | None:
    modifier = build.modifier(RULE)
    return activation_in(modifier) if modifier else None


def activation_in(modifier: Modifier) -> Activation:
    failure = modifier.settings.get("failure")
    return Activation(int(str(modifier.settings["roll"])), failure == "burnout", failure == "jammed")


def table_value(roll: int, burnout: bool, campaign: Campaign) -> Fraction:
    """A roll that the table lacks takes the next row. Below the last row, nothing is earned."""
    rows = [row for row in LEVELS.all(campaign) if row.roll >= roll]
    return next((row.value for row in rows[burnout * FIGURES.get(campaign).burnout_levels :]), Fraction(0))


def ablative_roll(times_exceeded: int, campaign: Campaign) -> int | None:
    """The roll after one or more attacks have exceeded the defense. None once it is gone."""
    figures = FIGURES.get(campaign)
    roll = figures.ablative_first_roll - (times_exceeded - 1)
    return roll if roll >= figures.ablative_last_roll else None


def skill_roll_modifier(active: int, campaign: Campaign) -> int:
    """`active` is the total of all the Powers that the one roll turns on."""
    return -round_cost(Fraction(active, FIGURES.get(campaign).active_points_per_skill_penalty))
