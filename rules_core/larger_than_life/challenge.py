"""One die against another: who wins, and the exact odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Keep = Literal["higher", "lower", "last"]
Result = Literal["success", "tie", "failure"]


@dataclass(frozen=True)
class Side:
    """A die that is thrown once, and again for each re-roll."""

    sides: int
    rerolls: int = 0
    keep: Keep = "higher"

    @property
    def throws(self) -> int:
        return 1 + self.rerolls

    def kept(self, faces: Sequence[int]) -> int:
        return {"higher": max(faces), "lower": min(faces), "last": faces[-1]}[self.keep]

    def chance_of(self, face: int) -> Fraction:
        if self.keep == "last":
            return Fraction(1, self.sides)
        # The throws must all fall among the faces that do not displace this one, and not all miss it.
        allowed = face if self.keep == "higher" else self.sides - face + 1
        return Fraction(allowed**self.throws - (allowed - 1) ** self.throws, self.sides**self.throws)


def result_of(own: int, opposing: int, ties: Result) -> Result:
    if own == opposing:
        return ties
    return "success" if own > opposing else "failure"


def odds(own: Side, opposing: Side, ties: Result) -> dict[Result, Fraction]:
    chances: dict[Result, Fraction] = {"success": Fraction(0), "tie": Fraction(0), "failure": Fraction(0)}
    lower = Fraction(0)
    for face in range(1, own.sides + 1):
        level = opposing.chance_of(face) if face <= opposing.sides else Fraction(0)
        chance = own.chance_of(face)
        chances["success"] += chance * lower
        chances[ties] += chance * level
        chances["failure"] += chance * (1 - lower - level)
        lower += level
    return chances
