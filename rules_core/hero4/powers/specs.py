"""What the data says a Power or a modifier is made of. The manual's page on Power data describes each key."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from rules_core.catalog import Entry, Kind

Shape = Literal["dice", "count", "doubling", "flag", "choice", "time", "senses"]
Duration = Literal["instant", "constant", "persistent"]
Reach = Literal["self", "none", "ranged", "sight", "unlimited"]
Setting = bool | int | str | tuple[int | str, ...]
Settings = Mapping[str, Setting]


@dataclass(frozen=True, kw_only=True)
class Effects:
    """What taking something does to a Power besides changing its cost."""

    end: Literal["half", "none", "points", "movement", "strength"] | None = None
    end_times: int = 1
    range_times: int = 1
    range: Reach | None = None
    duration: Duration | None = None
    target: Literal["dcv", "ecv", "hex"] | None = None
    tags: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Option:
    """`points` adds to the base cost, `value` to the Advantages or Limitations, and `times` multiplies."""

    name: str
    says: tuple[str, ...] = ()
    points: Fraction | str = Fraction(0)
    value: Fraction = Fraction(0)
    times: Fraction = Fraction(1)
    effects: Effects = Effects()
    ruling: str | None = None


@dataclass(frozen=True, kw_only=True)
class Part(Option):
    """One thing to decide about a Power or a modifier."""

    shape: Shape
    grades: Mapping[str, Option] = field(default_factory=dict)
    per: int = 1
    free: int | str = 0
    factor: int = 2
    least: int = 1
    most: int = 9999
    minimum: int = 0
    group_points: int = 0
    repeats: bool = False
    covers: tuple[str, ...] = ()
    restates: str = ""
    limits_only: str = ""
    starts_at: str = ""
    heroic_maximum: str = ""
    required: bool = False
    default: int | str | None = None
    standalone: bool = False
    by_value: bool = False
    signed: bool = False
    help: str = ""


@dataclass(frozen=True, kw_only=True)
class Shorthand:
    """Words that set several parts at once."""

    says: tuple[str, ...]
    sets: Mapping[str, bool | int | str | tuple[str, ...]]
    standalone: bool = False


@dataclass(frozen=True, kw_only=True)
class Spec(Entry):
    parts: Mapping[str, Part] = field(default_factory=dict)
    shorthands: tuple[Shorthand, ...] = ()
    effects: Effects = Effects()
    subject: str = ""
    takes_rest: bool = False
    writes: str = ""
    rule: str = ""
    grounds: Mapping[str, str] = field(default_factory=dict)
    """What a step cites for its `base`, `minimum`, `end`, `range` or `roll`, where a reading has changed that."""

    @property
    def reference(self) -> str:
        return self.rule or self.id


@dataclass(frozen=True, kw_only=True)
class Power(Spec):
    category: Literal["adjustment", "mental", "movement", "size", "special", "standard"]
    duration: Duration
    target: Literal["self", "dcv", "ecv", "hex", "none"]
    range: Reach
    end: Literal["points", "movement", "none"]
    example: str
    base: int = 0
    minimum: int = 0
    damage: Literal["normal", "killing"] | None = None


@dataclass(frozen=True, kw_only=True)
class Fit:
    """Which Powers a modifier is meant for, by the tags of a build."""

    needs: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    says: str


@dataclass(frozen=True, kw_only=True)
class ModifierSpec(Spec):
    kind: Literal["advantage", "limitation"]
    value: Fraction = Fraction(0)
    fits: tuple[Fit, ...] = ()
    repeats: bool = False
    guideline: bool = False
    heroic_only: bool = False


POWERS = Kind("hero4/powers", Power)
MODIFIERS = Kind("hero4/modifiers", ModifierSpec)
