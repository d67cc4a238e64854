"""One die against another: who wins, and the exact odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rules_core.dice.expression import Expression, Group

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

    @property
    def dice(self) -> Expression:
        return Expression((Group(self.throws, self.sides),))

    def kept(self, faces: Sequence[int]) -> int:
        return {"higher": max(faces), "lower": min(faces), "last": faces[-1]}[self.keep]

    def ways(self) -> dict[int, int]:
        """For each face, in proportion to its chance of being kept."""
        faces = range(1, self.sides + 1)
        if self.keep == "last":
            return dict.fromkeys(faces, 1)
        # The throws must all fall among the faces that do not displace this one, and not all miss it.
        ranked = enumerate(faces if self.keep == "higher" else reversed(faces), 1)
        return {face: allowed**self.throws - (allowed - 1) ** self.throws for allowed, face in ranked}


@dataclass(frozen=True)
class Judging:
    """How two dice are compared. A gap of less than `lead` is a tie, whose result is `ties`."""

    ties: Result = "tie"
    low_wins: bool = False
    lead: int = 1

    def result_of(self, own: int, opposing: int) -> Result:
        if abs(own - opposing) < self.lead:
            return self.ties
        return "success" if (own > opposing) != self.low_wins else "failure"


def odds(own: Side, opposing: Side, judging: Judging) -> dict[Result, Fraction]:
    ways: dict[Result, int] = {"success": 0, "tie": 0, "failure": 0}
    theirs = opposing.ways()
    for face, own_ways in own.ways().items():
        for other, other_ways in theirs.items():
            ways[judging.result_of(face, other)] += own_ways * other_ways
    return {result: Fraction(count, sum(ways.values())) for result, count in ways.items()}
