"""Damage Classes: one scale for normal dice, killing dice, NND dice and Active Points."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.dice.expression import Expression
from rules_core.errors import RulesError, quoted
from rules_core.notation import Number
from rules_core.rounding import whole_steps

RULE = "damage-classes"
AttackKind = Literal["normal", "killing", "nnd"]
KIND_NAMES: Mapping[AttackKind, str] = {"normal": "normal", "killing": "killing", "nnd": "NND"}
_HALF = Fraction(1, 2)


@dataclass(frozen=True)
class ClassFigures:
    active_points_per_class: int
    classes_per_die: Mapping[str, int]
    rows_in_table: int


FIGURES = Figures("hero4/figures/damage-classes", ClassFigures)


@dataclass(frozen=True)
class Dice:
    """Whole and half dice, and the pip that only a killing attack has."""

    count: Fraction
    pips: int = 0

    def __str__(self) -> str:
        if self.pips and not self.count:
            return notation.counted(self.pips, "pip")
        return notation.d6(self.count) + (notation.signed(self.pips) if self.pips else "")


def dice_for_classes(classes: Number, kind: AttackKind, campaign: Campaign) -> Dice:
    """What is left over after the whole dice makes a half die if it can, and else a killing pip."""
    per_die = FIGURES.get(campaign).classes_per_die[kind]
    count = whole_steps(classes, per_die * _HALF) * _HALF
    has_pip = kind == "killing" and count.denominator == 1 and classes - count * per_die >= 1
    return Dice(count, int(has_pip))


def spellings(classes: Number, kind: AttackKind, campaign: Campaign) -> tuple[Dice, ...]:
    """Every way to roll this many classes: a killing half die may instead be a whole die less one."""
    dice = dice_for_classes(classes, kind, campaign)
    return (dice, Dice(dice.count + _HALF, -1)) if kind == "killing" and dice.count.denominator == 2 else (dice,)


def classes_for_dice(dice: Dice, kind: AttackKind, campaign: Campaign) -> Fraction:
    per_die = FIGURES.get(campaign).classes_per_die[kind]
    if kind != "killing":
        classes = dice.count * per_die
    else:
        classes = Fraction(int(dice.count) * per_die + (per_die - 1) * (dice.count.denominator == 2) + dice.pips)
    if classes <= 0 or dice not in spellings(classes, kind, campaign):
        forms = "2d6, 2d6+1, 2½d6 or 3d6-1" if kind == "killing" else "4d6 or 4½d6"
        raise RulesError(f"{dice} {KIND_NAMES[kind]} has no Damage Class. Write dice like {forms}.")
    return classes


def as_dice(expression: Expression) -> Dice:
    group, *others = expression.groups
    if others or group.sides != 6 or group.keep or group.factor != 1 or expression.target is not None:
        raise RulesError(f"{quoted(expression)} is not damage. Write dice like 6d6, 4½d6 or 2d6+1.")
    return Dice(group.count + _HALF * group.half, expression.constant)


def active_points(classes: Number, campaign: Campaign) -> Fraction:
    return Fraction(classes * FIGURES.get(campaign).active_points_per_class)


def classes_for_points(points: Number, campaign: Campaign) -> int:
    return whole_steps(points, FIGURES.get(campaign).active_points_per_class)
