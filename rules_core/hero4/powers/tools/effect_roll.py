"""What the tools share for a Power whose effect is read from the total of its dice, or from their BODY."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import Any

from rules_core.dice.distribution import Distribution, d6_totals
from rules_core.dice.tray import Given, Tray, wants_roll
from rules_core.errors import RulesError, quoted
from rules_core.hero4.combat.damage_dice import DamageDice, read_damage_dice
from rules_core.hero4.combat.effect_dice import past_defense
from rules_core.notation import percent
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Outcome, Step, Value

MOST_DICE = 100
MOST_IN_A_SERIES = 40
"""Where the odds are of several rolls in a row, which take longer to count."""
REAL_DICE = "Real dice"


def dice_field(example: str, label: str = "Dice", most: int = MOST_DICE) -> Any:
    def read(text: str) -> DamageDice:
        dice = read_damage_dice(text)
        if dice.pips or dice.killing or not 0 < dice.thrown <= most:
            raise RulesError(f"Give whole or half dice up to {most}d6, such as 8d6 or 3½d6, unlike {quoted(text)}.")
        return dice

    return fields.text(label, read, example=example)


def total_field() -> Any:
    return fields.whole("Total rolled", 1, MOST_DICE * 6, default=None, group=REAL_DICE, rolled_for=())


def faces_field() -> Any:
    return fields.faces("Faces", group=REAL_DICE, rolled_for=("dice", "total"))


def totals(dice: DamageDice) -> Distribution:
    return d6_totals(dice.whole, dice.half)


def mean_effect(dice: DamageDice, defense: int) -> Fraction:
    return past_defense(totals(dice), defense).mean


def chance_grid(label: str, counting: str, chances: Sequence[Fraction]) -> Grid:
    """Rows are numbered from 1."""
    rows = tuple((str(count), percent(chance)) for count, chance in enumerate(chances, 1))
    return Grid(label, (counting, "Chance"), rows)


@dataclass(frozen=True)
class EffectRoll:
    dice: DamageDice
    total: int
    tray: Tray

    def less(self, defense: int) -> int:
        return max(self.total - defense, 0)

    def steps(self, defense: int, name: str, rule: str) -> tuple[Step, ...]:
        rolled = Step(f"{self.dice} rolled", self.total, rule)
        return (rolled, Step(f"Less {defense} {name}", self.less(defense), rule)) if defense else (rolled,)

    def shown_in(self, outcome: Outcome) -> Outcome:
        values = (Value("total", "Total", self.total, lead=True), *outcome.values)
        return self.tray.onto(replace(outcome, values=values))


def effect_roll(dice: DamageDice, total: int | None, faces: Given, throw: bool, random: Random) -> EffectRoll | None:
    """None until there are real dice, or Roll is pressed."""
    tray = Tray(random)
    return (
        EffectRoll(dice, tray.total(dice.expression, faces, total), tray) if wants_roll(throw, faces, total) else None
    )
