"""Computers and AIs."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.errors import RulesError
from rules_core.hero4.characters.characteristics import CharacteristicCosts
from rules_core.hero4.characters.machines.rows import Listed, price
from rules_core.readings import other_reading
from rules_core.rounding import round_benefit


@dataclass(frozen=True)
class ComputerFigures:
    program_cost: int
    int_per_program: int


FIGURES = Figures("hero4/figures/computers", ComputerFigures)
CHARACTERISTICS = Table("hero4/tables/computer-characteristics", Listed)


def computer_rows(values: Mapping[str, int], campaign: Campaign) -> CharacteristicCosts:
    if "ego" in values:
        raise RulesError("Only an AI has EGO.", "ego")
    return CharacteristicCosts({key: row for key, row in ai_rows(values, campaign).rows.items() if key != "ego"}, ())


def ai_rows(values: Mapping[str, int], campaign: Campaign) -> CharacteristicCosts:
    return price(CHARACTERISTICS.all(campaign), values, {}, "computers#characteristics", campaign)


def programs_cost(programs: int, campaign: Campaign) -> int:
    return programs * FIGURES.get(campaign).program_cost


def programs_at_once(intelligence: int, campaign: Campaign) -> int | None:
    """None for no limit."""
    if other_reading("computer-programs", campaign):
        return None
    return round_benefit(Fraction(intelligence, FIGURES.get(campaign).int_per_program))
