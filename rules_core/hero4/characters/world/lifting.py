"""What STR can lift, and how far it can throw it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.errors import RulesError
from rules_core.notation import Number
from rules_core.rounding import whole_steps

RULE = "strength-table"
RULING = "between-strength-rows"
_KG_PER_TON = 1000


@dataclass(frozen=True)
class StrengthFigures:
    str_per_doubling: int
    least_to_stand: int


@dataclass(frozen=True)
class Lift:
    strength: int
    kg: Fraction


@dataclass(frozen=True)
class Throw:
    """Inches thrown with `extra` STR beyond what lifts the object."""

    extra: int
    running: Fraction
    standing: Fraction
    prone: Fraction


FIGURES = Figures("hero4/figures/strength-table", StrengthFigures)
LIFTS = Table("hero4/tables/strength", Lift)
THROWS = Table("hero4/tables/throwing", Throw)


def _lifts(campaign: Campaign) -> Iterator[Lift]:
    """The table, and then its doublings without end."""
    rows = LIFTS.all(campaign)
    yield from rows
    row = rows[-1]
    while True:
        row = Lift(row.strength + FIGURES.get(campaign).str_per_doubling, row.kg * 2)
        yield row


def lift(strength: int, campaign: Campaign) -> Lift:
    """The highest row that this STR reaches."""
    rows = _lifts(campaign)
    reached = next(rows)
    if strength < reached.strength:
        raise RulesError(f"The Strength Table starts at STR {reached.strength}.")
    while (row := next(rows)).strength <= strength:
        reached = row
    return reached


def row_to_lift(kg: Number, campaign: Campaign) -> Lift:
    return next(row for row in _lifts(campaign) if row.kg >= kg)


def throw(extra: int, campaign: Campaign) -> Throw | None:
    """The highest row that this extra STR reaches, or None for an object that is too heavy to lift."""
    rows = THROWS.all(campaign)
    before, last = rows[-2:]
    if extra <= last.extra:
        return next((row for row in reversed(rows) if row.extra <= extra), None)
    beyond = whole_steps(extra - last.extra, last.extra - before.extra)
    return Throw(
        last.extra + beyond * (last.extra - before.extra),
        last.running + beyond * (last.running - before.running),
        last.standing + beyond * (last.standing - before.standing),
        last.prone + beyond * (last.prone - before.prone),
    )


def mass_text(kg: Number) -> str:
    """`600 kg`, `12.5 tons`."""
    return (
        f"{notation.decimal(kg)} kg" if kg < 10 * _KG_PER_TON else f"{notation.decimal(Fraction(kg, _KG_PER_TON))} tons"
    )
