"""What a line was taken to mean, and where it disagrees with the book."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.line.drafts import Draft
from rules_core.hero4.powers.line.tokens import LineError
from rules_core.notation import signed
from rules_core.toolkit.outcome import Note


@dataclass(frozen=True)
class Understood:
    """A stretch of the line, and what it was taken for."""

    start: int
    text: str
    meaning: str
    rule: str


@dataclass(frozen=True)
class Reading:
    """`doubts` are where the line and the book disagree. The build follows the book."""

    build: Build
    understood: tuple[Understood, ...]
    doubts: tuple[Note, ...]


@dataclass
class Findings:
    """Gathered while one line is settled."""

    line: str
    campaign: Campaign
    understood: list[Understood] = field(default_factory=list)
    doubts: list[Note] = field(default_factory=list)

    def reading(self, build: Build) -> Reading:
        return Reading(build, tuple(sorted(self.understood, key=lambda each: each.start)), tuple(self.doubts))

    @contextmanager
    def at(self, draft: Draft) -> Iterator[None]:
        try:
            yield
        except RulesError as error:
            raise self.fault(draft, error.message) from error

    def record(self, draft: Draft, meaning: str, rule: str) -> None:
        self.understood.append(Understood(draft.start, self.line[draft.start : draft.end], meaning, rule))

    def differs(self, label: str, stated: Fraction, value: Fraction, rule: str) -> None:
        if stated != value:
            text = f"{label} is stated as {signed(stated)}, but is {signed(value)} by the book, which is used here."
            self.doubts.append(Note(text, rule, warning=True))

    def fault(self, draft: Draft, advice: str) -> LineError:
        return LineError(self.line, draft.start, draft.end, advice)
