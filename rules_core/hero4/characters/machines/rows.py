"""Prices the short list of Characteristics that a vehicle, a base or a computer has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.errors import unknown
from rules_core.hero4.characters.characteristics import CHARACTERISTICS, CharacteristicCosts, Row, base_value, price_row
from rules_core.hero4.combat.phases import HIGHEST_SPD


@dataclass(frozen=True)
class MachineFigures:
    interior: Fraction
    least_interior: Fraction
    hexes_per_passenger: Fraction
    sizes_per_tenfold: int
    sizes_per_doubling: int
    dcv_per_doubling: int


FIGURES = Figures("hero4/figures/machines", MachineFigures)


@dataclass(frozen=True)
class Listed:
    """`starts` is words where the starting value is figured from something else."""

    id: str
    name: str
    starts: int | str
    cost: int


def price(
    listed: Sequence[Listed], values: Mapping[str, int], figured: Mapping[str, int], rule: str, campaign: Campaign
) -> CharacteristicCosts:
    """A Characteristic that `values` lacks stays at its base for nothing. SPD stops where the Speed Chart does."""
    known = [each.id for each in listed]
    for key in values:
        if key not in known:
            raise unknown("Characteristic", key, known)
    bases = {"spd": min(base_value(CHARACTERISTICS.get("spd", campaign), values, campaign), HIGHEST_SPD), **figured}
    rows = {}
    for each in listed:
        base = bases[each.id] if isinstance(each.starts, str) else each.starts
        row = Row(each.name, values.get(each.id, floor(base)), base)
        rows[each.id] = price_row(row, each.cost, None, rule, campaign) if each.id in values else row
    return CharacteristicCosts(rows, ())
