"""A Power or a modifier while its words are still being read."""

from dataclasses import dataclass, field
from fractions import Fraction

from rules_core.hero4.powers.line.phrases import Match
from rules_core.hero4.powers.specs import Setting, Spec


@dataclass(eq=False)
class Draft:
    """`spec` is None for a custom modifier. `start` and `end` are where the line first speaks of it.

    `stated` holds the values that the line claims: by part for a Power, and under "" for a modifier.
    `said` is the last phrase that was read into it, as typed.
    """

    spec: Spec | None
    start: int
    end: int
    settings: dict[str, Setting] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    stated: dict[str, Fraction] = field(default_factory=dict)
    modifiers: list["Draft"] = field(default_factory=list)
    said: str = ""

    @property
    def note(self) -> str:
        return ", ".join(self.notes)

    @property
    def lacks_part(self) -> bool:
        parts = self.spec.parts if self.spec else {}
        return not self.stated and any(part.required and key not in self.settings for key, part in parts.items())

    def clash(self, match: Match) -> str | None:
        """The name of a part that is already set, and that `match` would set again."""
        for part_id, setting in match.settings().items():
            part = match.phrase.spec.parts[part_id]
            same = isinstance(setting, bool | str) and part.shape != "dice" and self.settings.get(part_id) == setting
            if part_id in self.settings and not (same or part.repeats or part.shape == "senses"):
                return part.name
        return None

    def take(self, match: Match) -> None:
        for part_id, setting in match.settings().items():
            part = match.phrase.spec.parts[part_id]
            if part.repeats or part.shape == "senses":
                setting = (*_several(self.settings.get(part_id, ())), *_several(setting))
            self.settings[part_id] = setting


def _several(setting: Setting) -> tuple[int | str, ...]:
    return setting if isinstance(setting, tuple) else (setting,)


@dataclass(frozen=True)
class Total:
    """A figure that the line claims for the whole Power. `kind` is `active`, `real`, `end` or plain `points`."""

    kind: str
    amount: Fraction
    text: str
