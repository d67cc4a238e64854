"""The DEF and BODY of objects and walls, and what damage does to them."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.errors import RulesError
from rules_core.notation import Number
from rules_core.readings import other_reading

RULE = "breaking-things"
WALLS = "Walls"
Build = Literal["living", "unliving", "complex"]
Condition = Literal["unharmed", "damaged", "broken", "destroyed"]


@dataclass(frozen=True)
class BreakingFigures:
    destroyed_times: int
    body_per_doubling: int
    hole_times_per_body: int


@dataclass(frozen=True)
class Listed:
    """Where the book gives a range of BODY, it runs from `body` to `most_body`."""

    id: str
    name: str
    group: str
    defense: int
    body: int
    most_body: int | None = None
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Material:
    id: str
    name: str
    group: Literal["Wood", "Stone", "Metal", "Plastic"]
    defense: int


@dataclass(frozen=True)
class _MassRow:
    kg: Fraction
    living: int
    unliving: int
    complex: int


@dataclass(frozen=True)
class _WallRow:
    mm: int
    wood: int | None = None
    stone: int | None = None
    metal: int | None = None
    plastic: int | None = None


@dataclass(frozen=True)
class _Malfunction:
    """For a share of BODY lost that is `under` one figure, or `up_to` and including another."""

    roll: int
    under: Fraction = Fraction(0)
    up_to: Fraction = Fraction(0)


FIGURES = Figures("hero4/figures/breaking-things", BreakingFigures)
OBJECTS = Table("hero4/tables/objects", Listed)
MATERIALS = Table("hero4/tables/object-defense", Material)
MASSES = Table("hero4/tables/object-body", _MassRow)
THICKNESSES = Table("hero4/tables/wall-body", _WallRow)
MALFUNCTIONS = Table("hero4/tables/device-malfunction", _Malfunction)


def body_by_mass(kg: Number, build: Build, campaign: Campaign) -> tuple[int, Fraction]:
    """The BODY, and the mass of the nearest row, from which it comes."""
    rows = [(getattr(row, build), row.kg) for row in MASSES.all(campaign)]
    while rows[-1][1] < kg:
        body, heaviest = rows[-1]
        rows.append((body + FIGURES.get(campaign).body_per_doubling, heaviest * 2))
    return min(rows, key=lambda row: abs(row[1] - kg))


def wall_body(mm: int, material: Material, campaign: Campaign) -> tuple[int, int]:
    """The BODY, and the thickness of the nearest row, from which it comes."""
    kind, rows = material.group.lower(), THICKNESSES.all(campaign)
    row = min(rows, key=lambda each: abs(each.mm - mm))
    if (body := getattr(row, kind)) is None:
        thinnest = next(each.mm for each in rows if getattr(each, kind) is not None)
        raise RulesError(f"The thinnest {kind} wall in the table is {thinnest} mm.")
    return body, row.mm


def body_through(rolled: int, defense: int) -> int:
    return max(rolled - defense, 0)


def loss_to_break(body: int, campaign: Campaign) -> int:
    """Even an object too small to have BODY must be hurt to break."""
    return max(_breaking_point(body, campaign), 1)


def _breaking_point(body: int, campaign: Campaign) -> int:
    return body + 1 if other_reading("broken-at-zero", campaign) else body


def loss_to_destroy(body: int, campaign: Campaign) -> int:
    return max(body * FIGURES.get(campaign).destroyed_times, loss_to_break(body, campaign))


def condition(lost: int, body: int, campaign: Campaign) -> Condition:
    if lost >= loss_to_destroy(body, campaign):
        return "destroyed"
    if lost >= loss_to_break(body, campaign):
        return "broken"
    return "damaged" if lost else "unharmed"


def hole_size(lost: int, body: int, campaign: Campaign) -> int:
    """In multiples of human size, and 0 while the wall holds."""
    if lost < loss_to_break(body, campaign):
        return 0
    return int(FIGURES.get(campaign).hole_times_per_body ** (lost - _breaking_point(body, campaign)))


def works_on(lost: int, body: int, campaign: Campaign) -> int:
    """The roll for a machine that is damaged but not broken."""
    share = Fraction(lost, body)
    return next(row.roll for row in MALFUNCTIONS.all(campaign) if share < row.under or share <= row.up_to)


def most_dice_as_weapon(defense: int, body: int) -> int:
    return defense + body
