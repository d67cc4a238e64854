"""Encumbrance: what a load costs in DCV, DEX Rolls and END."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Table
from rules_core.hero4.combat.endurance import charged
from rules_core.rounding import round_cost

RULE = OPTION = "encumbrance"


@dataclass(frozen=True)
class Load:
    """The last row has no limit, and words in place of `most_kg`."""

    most_kg: Fraction | str
    penalty: int
    end: int
    ruling: str | None = None


@dataclass(frozen=True)
class Bearer:
    least_str: int
    factor: Fraction
    change: int


LOADS = Table("hero4/tables/encumbrance", Load)
BEARERS = Table("hero4/tables/encumbrance-str", Bearer)


def load_for(kg: Fraction, campaign: Campaign) -> Load:
    return next(each for each in LOADS.all(campaign) if isinstance(each.most_kg, str) or kg <= each.most_kg)


def end_per_turn(load: Load, strength: int, campaign: Campaign) -> int:
    bearer = next(each for each in reversed(BEARERS.all(campaign)) if max(strength, 0) >= each.least_str)
    return charged(max(round_cost(load.end * bearer.factor) + bearer.change, 0), campaign)
