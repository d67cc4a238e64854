"""A scene in which nothing is thrown and nobody is asked, so that the fight's own rules can be counted over."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from rules_core.dice.distribution import d6_totals
from rules_core.errors import RulesError
from rules_core.hero4.fight.questions import Field
from rules_core.hero4.fight.scene import Scene

MOST_ROLLS = 3
_LOWEST, _HIGHEST = 3, 18
T = TypeVar("T", bound=Hashable)


class _Unscripted(Exception):
    """A roll that the script has no total for."""


@dataclass
class Rehearsal(Scene):
    """A question with no answer takes its default. All are kept in `asked`, to be offered as inputs."""

    asked: dict[str, Field] = field(default_factory=dict)
    _script: list[int] = field(default_factory=list, repr=False)

    def ask(self, question: Field) -> Any:
        self.asked[question.name] = question
        if (answer := self.answers.get(question.name)) not in (None, ""):
            return answer
        if question.default is None:
            raise RulesError(f"It needs an answer: {question.label}", question.name)
        return question.default

    def total(self, name: str, label: str, count: int = 3) -> int:
        if not self._script:
            raise _Unscripted
        return self._script.pop(0)

    def outcomes(self, attempt: Callable[[], T], rolled: tuple[int, ...] = ()) -> Counter[T]:
        """The ways to each result of `attempt`, over every total of the success rolls that it makes. Nothing is kept.

        The ways always sum to the same number, however many rolls there were.
        """
        before, self._script = self.fight, list(rolled)
        try:
            return Counter({attempt(): d6_totals(3).ways ** (MOST_ROLLS - len(rolled))})
        except _Unscripted:
            if len(rolled) == MOST_ROLLS:
                raise RulesError(f"More than {MOST_ROLLS} Activation or Skill Rolls decide it.") from None
        finally:
            self.fight = before
            self.log.clear()
        return self._over_one_roll(lambda total: self.outcomes(attempt, (*rolled, total)))

    def _over_one_roll(self, after: Callable[[int], Counter[T]]) -> Counter[T]:
        """A success roll has one threshold, so halving finds it without trying every total."""
        low, high, made, failed = _LOWEST, _HIGHEST, after(_LOWEST), after(_HIGHEST)
        while high - low > 1 and made != failed:
            middle = (low + high) // 2
            low, high = (middle, high) if after(middle) == made else (low, middle)
        passes = sum(ways for total, ways in d6_totals(3).items() if total <= low)
        fails = d6_totals(3).ways - passes
        return Counter({each: made[each] * passes + failed[each] * fails for each in made | failed})

    def succeed(self, attempt: Callable[[], object]) -> None:
        """Runs it with every roll made, and keeps what it changes."""
        self._script = [_LOWEST] * MOST_ROLLS
        attempt()
