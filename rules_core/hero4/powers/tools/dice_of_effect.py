"""The dice of a Power whose effect is read from their total or their BODY."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random

from rules_core import notation
from rules_core.dice import rolling
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat.damage_dice import DamageDice, read_damage_dice
from rules_core.toolkit.outcome import Faces, Grid, Note, Outcome, Step, Value

MOST_DICE = 40
REAL_DICE = "Real dice"


def read_attack(text: str) -> DamageDice:
    dice = read_damage_dice(text)
    if dice.thrown > MOST_DICE:
        raise RulesError(f"That is {dice.thrown:,} dice; the limit is {MOST_DICE}.")
    return dice


def read_dice(text: str) -> DamageDice:
    dice = read_attack(text)
    if dice.killing or dice.pips or not dice.thrown:
        raise RulesError("Give whole or half dice, such as 4d6 or 3½d6.")
    return dice


def thrown(dice: DamageDice, faces: tuple[int, ...] | None, random: Random) -> rolling.Roll:
    with blaming("faces"):
        return rolling.roll(dice.expression, random, faces)


def with_faces(outcome: Outcome, roll: rolling.Roll, given: tuple[int, ...] | None) -> Outcome:
    shown = Faces(str(roll.expression), roll.faces, half_die=roll.expression.groups[0].half)
    return replace(outcome, blocks=(shown, *outcome.blocks), rolled={"faces": roll.faces} if given is None else {})


def settled(odds: Outcome, answer: str, values: Sequence[Value], steps: Sequence[Step], *notes: Note) -> Outcome:
    """What a roll did, ahead of the odds that it had."""
    return replace(
        odds,
        answer=answer,
        values=(*values, *(replace(each, lead=False) for each in odds.values)),
        steps=(*odds.steps, *steps),
        notes=(*odds.notes, *notes),
    )


def chance_grid(label: str, counting: str, chances: Sequence[Fraction]) -> Grid:
    """Rows are numbered from 1."""
    rows = tuple((str(count), notation.percent(chance)) for count, chance in enumerate(chances, 1))
    return Grid(label, (counting, "Chance"), rows)
