"""Throws dice and counts them. What each face is worth is defined here, for rolls and odds alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from rules_core.dice.expression import Expression, Group
from rules_core.errors import RulesError
from rules_core.notation import counted
from rules_core.rounding import started_steps


def half_die_value(face: int) -> int:
    return started_steps(face, 2)


def face_values(sides: int, half: bool = False) -> tuple[int, ...]:
    """What faces 1 to `sides` add to a total."""
    return tuple(half_die_value(face) if half else face for face in range(1, sides + 1))


@dataclass(frozen=True)
class ThrownGroup:
    """A half die's face comes last."""

    group: Group
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        group = self.group
        whole = sorted(self.faces[: group.count], reverse=group.keep > 0)[: abs(group.keep) or None]
        return group.factor * (sum(whole) + (half_die_value(self.faces[-1]) if group.half else 0))


@dataclass(frozen=True)
class Roll:
    expression: Expression
    groups: tuple[ThrownGroup, ...]

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(face for group in self.groups for face in group.faces)

    @property
    def total(self) -> int:
        return sum(group.total for group in self.groups) + self.expression.constant


def throw(count: int, random: Random, sides: int = 6) -> tuple[int, ...]:
    return tuple(random.randint(1, sides) for _ in range(count))


def roll(expression: Expression, random: Random, faces: Sequence[int] | None = None) -> Roll:
    """Reads `faces` where they are given, and throws the dice where not."""
    if faces is None:
        faces = [face for group in expression.groups for face in throw(group.thrown, random, group.sides)]
    if len(faces) != expression.thrown:
        needed = counted(expression.thrown, "face")
        last = ", the half die last" if any(group.half for group in expression.groups) else ""
        raise RulesError(f"{expression} needs {needed}{last}; you gave {len(faces)}.")
    groups = []
    for group in expression.groups:
        own, faces = tuple(faces[: group.thrown]), faces[group.thrown :]
        if wrong := [face for face in own if not 1 <= face <= group.sides]:
            raise RulesError(f"A d{group.sides} cannot show {wrong[0]}.")
        groups.append(ThrownGroup(group, own))
    return Roll(expression, tuple(groups))


def d6s(count: int, half: bool = False) -> Expression:
    return Expression((Group(count, half=half),))
