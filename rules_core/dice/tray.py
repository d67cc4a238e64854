"""The dice of one call to a tool: each is read from its field, or else thrown and kept for the link."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from rules_core.dice import rolling
from rules_core.dice.distribution import totals
from rules_core.dice.expression import Expression
from rules_core.errors import RulesError, blaming
from rules_core.toolkit.outcome import Faces, Outcome

Given = Sequence[int] | None
"""The faces of real dice, or None for dice that are still to be thrown."""


@dataclass
class Tray:
    """`name` is always the argument that holds the dice, and so the one that a fault in them is laid on."""

    random: Random
    shown: list[Faces] = field(default_factory=list)
    rolled: dict[str, object] = field(default_factory=dict)

    def read(self, name: str, dice: Expression, faces: Given) -> rolling.Roll:
        with blaming(name):
            thrown = rolling.roll(dice, self.random, faces)
        if faces is None and thrown.faces:
            self.rolled[name] = thrown.faces
        return thrown

    def roll(self, name: str, dice: Expression, faces: Given, label: str = "") -> rolling.Roll:
        """As `read`, and shows the faces."""
        thrown = self.read(name, dice, faces)
        for each in (each for each in thrown.groups if each.faces):
            title = str(dice if len(dice.groups) == 1 else each.group)
            self.shown.append(Faces(f"{label}, " * bool(label) + title, each.faces, each.group.sides, each.group.half))
        return thrown

    def total(
        self, dice: Expression, faces: Given, total: int | None, label: str = "", names: Sequence[str] = ()
    ) -> int:
        """For dice that may be given as faces or as their total. `names` are those two arguments."""
        faces_name, total_name = names or ("faces", "total")
        if faces is None and total is not None:
            possible = totals(dice)
            if not possible.lowest <= total <= possible.highest:
                raise RulesError(f"{dice} rolls {possible.lowest} to {possible.highest}, not {total}.", total_name)
            return total
        counted = self.roll(faces_name, dice, faces, label).total
        if total not in (None, counted):
            raise RulesError(f"The faces come to {counted}. Give the faces or the total.", total_name)
        return counted

    def number(self, name: str, dice: Expression, given: int | None) -> int:
        """For dice of which only the total is asked for."""
        if given is None:
            self.rolled[name] = given = rolling.roll(dice, self.random).total
        return given

    def onto(self, outcome: Outcome) -> Outcome:
        return replace(outcome, blocks=(*self.shown, *outcome.blocks), rolled=self.rolled)


def wants_roll(throw: bool, *real_dice: object) -> bool:
    """Whether Roll was pressed or any real dice were given. Until then, a tool shows only its odds."""
    return throw or any(each is not None for each in real_dice)
