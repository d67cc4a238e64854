"""Damage Classes: one scale for normal dice, killing dice, NND dice and Active Points."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.errors import RulesError
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.notation import Number
from rules_core.rounding import round_benefit, round_cost, whole_steps

RULE = "damage-classes"
AttackKind = Literal["normal", "killing", "nnd"]
KIND_NAMES: Mapping[AttackKind, str] = {"normal": "normal", "killing": "killing", "nnd": "NND"}


@dataclass(frozen=True)
class ClassFigures:
    active_points_per_class: int
    classes_per_die: Mapping[str, int]
    rows_in_table: int


FIGURES = Figures("hero4/figures/damage-classes", ClassFigures)


def dice_for_classes(classes: Number, kind: AttackKind, campaign: Campaign) -> DamageDice:
    """What is left over after the whole dice makes a half die if it can, and else a killing pip."""
    per_die = FIGURES.get(campaign).classes_per_die[kind]
    whole = whole_steps(classes, per_die)
    left = classes - whole * per_die
    half = 2 * left >= per_die
    if kind == "killing":
        return DamageDice(whole, half, int(left >= 1 and not half), kind)
    return DamageDice(whole, half)


def spellings(classes: Number, kind: AttackKind, campaign: Campaign) -> tuple[DamageDice, ...]:
    """Every way to roll this many classes: a killing half die may instead be a whole die less one."""
    dice = dice_for_classes(classes, kind, campaign)
    return (dice, DamageDice(dice.whole + 1, pips=-1, kind="killing")) if dice.killing and dice.half else (dice,)


def classes_for_count(count: Fraction, kind: AttackKind, campaign: Campaign) -> Fraction:
    """For whole and half dice. A killing half die is one class short of a whole one."""
    per_die = FIGURES.get(campaign).classes_per_die[kind]
    if kind == "killing" and count.denominator == 2:
        return Fraction((int(count) + 1) * per_die - 1)
    return count * per_die


def classes_for_dice(dice: DamageDice, campaign: Campaign) -> Fraction:
    classes = classes_for_count(dice.count, dice.kind, campaign) + dice.pips
    if classes <= 0 or dice not in spellings(classes, dice.kind, campaign):
        forms = "2d6, 2d6+1, 2½d6 or 3d6-1" if dice.killing else "4d6 or 4½d6"
        raise RulesError(f"{dice} {dice.kind} has no Damage Class. Write dice like {forms}.")
    return classes


def active_points(classes: Number, campaign: Campaign) -> Fraction:
    return Fraction(classes * FIGURES.get(campaign).active_points_per_class)


def classes_for_points(points: Number, campaign: Campaign) -> Fraction:
    return Fraction(points, FIGURES.get(campaign).active_points_per_class)


def classes_with_advantages(classes: Number, advantages: Fraction, campaign: Campaign) -> int:
    """The class of an attack with Advantages that change how its damage is taken, to the nearest whole one."""
    points = round_cost(active_points(classes, campaign) * (1 + advantages))
    return round_benefit(classes_for_points(points, campaign))


def classes_of(dice: DamageDice, campaign: Campaign, *, nnd: bool = False) -> Fraction:
    """With `nnd`, normal dice count as those of an NND or an Ego Attack do."""
    classes = classes_for_dice(dice, campaign)
    return classes_for_count(classes, "nnd", campaign) if nnd and not dice.killing else classes
