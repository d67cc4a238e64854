"""Skill Rolls: what modifies them, complementary Skills, and Skill versus Skill."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.dice.distribution import Distribution, d6_totals
from rules_core.errors import RulesError
from rules_core.hero4.combat import time_chart
from rules_core.hero4.combat.success import margin_of, success_chance
from rules_core.notation import roll
from rules_core.readings import other_reading
from rules_core.rounding import started_steps, whole_steps


@dataclass(frozen=True)
class SkillRollFigures:
    per_time_step: int
    margin_per_complementary_bonus: int
    least_complementary_bonus: int
    extraordinary_needs: int
    extraordinary_penalty: int


FIGURES = Figures("hero4/figures/skill-rolls", SkillRollFigures)


@dataclass(frozen=True, kw_only=True)
class Opponent:
    """With `must_notice`, the second to roll has to succeed even after the first has failed, as against Stealth."""

    needs: int
    rolls_first: bool = False
    must_notice: bool = False


def extra_time_bonus(least: str, taken: str, campaign: Campaign) -> int:
    steps = time_chart.steps_between(least, taken, campaign)
    if steps < 0:
        raise RulesError("That is less than the least time that the task can take.")
    return steps * FIGURES.get(campaign).per_time_step


def extraordinary_penalty(skill: int, campaign: Campaign) -> int:
    figures = FIGURES.get(campaign)
    if skill < figures.extraordinary_needs:
        raise RulesError(
            f"Such a feat takes a Skill of {roll(figures.extraordinary_needs)}, and this is {roll(skill)}."
        )
    return figures.extraordinary_penalty


def complementary_bonus(margin: int, campaign: Campaign) -> int:
    figures = FIGURES.get(campaign)
    if margin < 0:
        return 0
    if other_reading("complementary-steps", campaign):
        return whole_steps(margin, figures.margin_per_complementary_bonus)
    return max(started_steps(margin, figures.margin_per_complementary_bonus), figures.least_complementary_bonus)


def complementary_bonuses(skills: Iterable[int], campaign: Campaign) -> Distribution:
    """What these Skills, yet to be rolled, add up to."""
    sums = Counter({0: 1})
    for skill in skills:
        earlier, sums = sums, Counter()
        for total, ways in d6_totals(3).items():
            bonus = complementary_bonus(margin_of(total, skill, campaign), campaign)
            sums.update({so_far + bonus: count * ways for so_far, count in earlier.items()})
    return Distribution.of(sums)


def second_needs(skill: int, first_margin: int, must_notice: bool, campaign: Campaign) -> int | None:
    """The target of the one who reacts, or None if they win without a roll."""
    if first_margin < 0:
        return skill if must_notice else None
    return skill - first_margin - (1 if other_reading("skill-contest-ties", campaign) else 0)


def first_wins_chance(first: int, second: int, must_notice: bool, campaign: Campaign) -> Fraction:
    dice, wins = d6_totals(3), Fraction(0)
    for total, ways in dice.items():
        needs = second_needs(second, margin_of(total, first, campaign), must_notice, campaign)
        if needs is not None:
            wins += ways * (1 - success_chance(needs, campaign))
    return wins / dice.ways


def skill_chance(needs: int, unrolled: Iterable[int], opponent: Opponent | None, campaign: Campaign) -> Fraction:
    """Of succeeding, or of beating the opponent, over every way that the `unrolled` complementary Skills can go."""
    bonuses = complementary_bonuses(unrolled, campaign)
    chances = (ways * _chance(needs + bonus, opponent, campaign) for bonus, ways in bonuses.items() if ways)
    return sum(chances, Fraction(0)) / bonuses.ways


def _chance(needs: int, opponent: Opponent | None, campaign: Campaign) -> Fraction:
    if opponent is None:
        return success_chance(needs, campaign)
    if opponent.rolls_first:
        return 1 - first_wins_chance(opponent.needs, needs, opponent.must_notice, campaign)
    return first_wins_chance(needs, opponent.needs, opponent.must_notice, campaign)
