"""The roll of plain dice against one defense, which Mental Powers, Adjustment Powers and Dispel share."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import Any

from rules_core.dice import rolling
from rules_core.dice.distribution import Distribution, d6_totals
from rules_core.errors import RulesError, blaming, quoted
from rules_core.hero4.combat.damage_dice import DamageDice, read_damage_dice
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Faces, Outcome, Step, Value

MOST_DICE = 100


def _read_dice(text: str) -> DamageDice:
    dice = read_damage_dice(text)
    if dice.pips or dice.killing or not 0 < dice.thrown <= MOST_DICE:
        raise RulesError(f"Give whole or half dice up to {MOST_DICE}d6, such as 8d6 or 3½d6, unlike {quoted(text)}.")
    return dice


def dice_field(example: str) -> Any:
    return fields.text("Dice", _read_dice, example=example)


def total_field() -> Any:
    return fields.whole("Total rolled", 1, MOST_DICE * 6, default=None, group="Real dice", rolled_for=())


def faces_field() -> Any:
    return fields.faces("Faces", group="Real dice", rolled_for=("dice", "total"))


def totals(dice: DamageDice) -> Distribution:
    return d6_totals(dice.whole, dice.half)


def mean_effect(dice: DamageDice, defense: int) -> Fraction:
    spread = totals(dice)
    return Fraction(sum(max(total - defense, 0) * ways for total, ways in spread.items()), spread.ways)


@dataclass(frozen=True)
class EffectRoll:
    """`faces` is empty where only the total was given. `ours` marks dice that the tool threw."""

    dice: DamageDice
    total: int
    faces: tuple[int, ...] = ()
    ours: bool = False

    def less(self, defense: int) -> int:
        return max(self.total - defense, 0)

    def steps(self, defense: int, name: str, rule: str) -> tuple[Step, ...]:
        rolled = Step(f"{self.dice} rolled", self.total, rule)
        return (rolled, Step(f"Less {defense} {name}", self.less(defense), rule)) if defense else (rolled,)

    def shown_in(self, outcome: Outcome) -> Outcome:
        faces = (Faces(str(self.dice), self.faces, half_die=self.dice.half),) if self.faces else ()
        return replace(
            outcome,
            values=(Value("total", "Total", self.total, lead=True), *outcome.values),
            blocks=(*faces, *outcome.blocks),
            rolled={"faces": self.faces} if self.ours else {},
        )


def effect_roll(
    dice: DamageDice, total: int | None, faces: tuple[int, ...] | None, throw: bool, random: Random
) -> EffectRoll | None:
    """None until there are real dice, or Roll is pressed."""
    if faces is not None or throw:
        with blaming("faces"):
            thrown = rolling.roll(dice.expression, random, faces)
        return EffectRoll(dice, thrown.total, thrown.faces, ours=faces is None)
    if total is None:
        return None
    spread = totals(dice)
    with blaming("total"):
        if not spread.lowest <= total <= spread.highest:
            raise RulesError(f"{dice} totals from {spread.lowest} to {spread.highest}, never {total}.")
    return EffectRoll(dice, total)
