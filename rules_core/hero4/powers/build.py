"""A built Power: the choices made, with no costs. It is plain data, and so can be stored as it is."""

from dataclasses import dataclass, field
from fractions import Fraction

from rules_core.hero4.powers.specs import Settings

CUSTOM = "custom"


@dataclass(frozen=True, kw_only=True)
class Modifier:
    """An Advantage or a Limitation. A custom one is named by its `note` and worth its `value`.

    `limits` are Limitations on this Advantage alone.
    """

    id: str
    settings: Settings = field(default_factory=dict)
    note: str = ""
    value: Fraction | None = None
    limits: tuple["Modifier", ...] = ()


@dataclass(frozen=True, kw_only=True)
class Addition:
    """More of the same Power. It shares the Power's Advantages, and has Limitations of its own."""

    settings: Settings
    modifiers: tuple[Modifier, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Build:
    power: str
    settings: Settings = field(default_factory=dict)
    modifiers: tuple[Modifier, ...] = ()
    additions: tuple[Addition, ...] = ()
    name: str = ""
    note: str = ""

    def amount(self, part: str) -> int:
        """Of a counted part, with every addition."""
        return sum(int(str(each.get(part, 0))) for each in (self.settings, *(more.settings for more in self.additions)))

    def modifier(self, modifier_id: str) -> Modifier | None:
        return next((each for each in self.modifiers if each.id == modifier_id), None)
