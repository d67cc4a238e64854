"""A Skill, Perk, Talent or Disadvantage as chosen, and as priced."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rules_core.hero4.characters.purchases.specs import Category
from rules_core.hero4.powers.build import Modifier
from rules_core.hero4.powers.specs import Settings
from rules_core.notation import signed
from rules_core.toolkit.outcome import Note, Step


@dataclass(frozen=True, kw_only=True)
class Purchase:
    """Choices only, so it can be stored as it is. `subject` is the Law of KS: Law."""

    category: Category
    id: str
    subject: str = ""
    settings: Settings = field(default_factory=dict)
    modifiers: tuple[Modifier, ...] = ()
    name: str = ""


@dataclass(frozen=True, kw_only=True)
class Buyer:
    """What a price or a roll can depend on. `owns` holds the ids of all that the character has bought."""

    characteristics: Mapping[str, int] = field(default_factory=dict)
    owns: frozenset[str] = frozenset()
    total_points: int = 0
    rolls: Mapping[str, int] = field(default_factory=dict)
    """Skills that start from another roll than their usual one."""

    @cached_property
    def rolls_key(self) -> str:
        return repr(self.rolls)


@dataclass(frozen=True, kw_only=True)
class Price:
    """`points` are paid, or for a Disadvantage earned. `active` is the cost before Limitations."""

    points: int
    steps: tuple[Step, ...]
    roll: int | None = None
    active: int | None = None
    warnings: tuple[Note, ...] = ()

    def plus(self, label: str, points: int, rule: str) -> "Price":
        return replace(self, points=self.points + points, steps=(*self.steps, Step(label, signed(points), rule)))

    def warned(self, text: str, rule: str) -> "Price":
        return replace(self, warnings=(*self.warnings, Note(text, rule, warning=True)))
