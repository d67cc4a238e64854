"""The Characteristics."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.catalog import Entry, Kind


@dataclass(frozen=True, kw_only=True)
class Characteristic(Entry):
    """`cost` is for one point, and `order` its place on a character sheet."""

    order: int
    cost: Fraction
    base: int | None = None


CHARACTERISTICS = Kind("hero4/characteristics", Characteristic)
