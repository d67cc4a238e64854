"""The shock of teleporting into a solid object."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.dice.distribution import d6_totals


@dataclass(frozen=True)
class TeleportFigures:
    effect_dice: int
    beyond_range: int
    far_multiple: int
    far_beyond_range: int


@dataclass(frozen=True)
class Mishap:
    """The total of `count_dice` is the number of damage dice, which are read as `kind`."""

    id: str
    name: str
    least: int
    count_dice: int
    kind: str
    ruling: str | None = None


FIGURES = Figures("hero4/figures/teleporting", TeleportFigures)
MISHAPS = Table("hero4/tables/teleport-mishaps", Mishap)


def mishap_modifier(to_safety: int, teleport: int, campaign: Campaign) -> int:
    figures = FIGURES.get(campaign)
    if to_safety > teleport * figures.far_multiple:
        return figures.far_beyond_range
    return figures.beyond_range if to_safety > teleport else 0


def mishap(total: int, campaign: Campaign) -> Mishap:
    mildest, *worse = MISHAPS.all(campaign)
    return next((row for row in reversed(worse) if total >= row.least), mildest)


def mishap_chances(modifier: int, campaign: Campaign) -> list[tuple[Mishap, Fraction]]:
    rows = MISHAPS.all(campaign)
    totals = d6_totals(FIGURES.get(campaign).effect_dice)
    at_least = [*(totals.chance_at_least(row.least - modifier) for row in rows), Fraction(0)]
    return [(row, at_least[index] - at_least[index + 1]) for index, row in enumerate(rows)]
