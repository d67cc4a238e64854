"""What a benchmark reports, and how two things are timed against each other."""

from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Ratio:
    """A figure and its target, if it has one. `detail` gives the measurements behind it."""

    name: str
    value: float
    at_most: float | None = None
    at_least: float | None = None
    detail: str = ""

    @property
    def met(self):
        return (self.at_most is None or self.value <= self.at_most) and (
            self.at_least is None or self.value >= self.at_least
        )

    def __str__(self):
        bounds = {"at most": self.at_most, "at least": self.at_least}
        target = ", ".join(f"{word} {bound:g}" for word, bound in bounds.items() if bound is not None)
        verdict = ("ok" if self.met else "MISSED") if target else ""
        return f"{verdict:6} {self.name:58} {self.value:8.2f}  {target:14} {self.detail}"


def interleaved_medians(*trials, rounds=5):
    """The median of what each trial returns. They take turns, so that a busy spell slows all alike."""
    return [median(column) for column in zip(*([trial() for trial in trials] for _ in range(rounds)), strict=True)]
