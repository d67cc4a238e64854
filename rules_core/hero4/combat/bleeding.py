"""Blood loss: its dice, stopping by itself, and wounds that reopen."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.dice.rolling import face_values
from rules_core.hero4.combat.printed_ranges import chance_in_ranges, in_ranges
from rules_core.readings import other_reading

RULE = "bleeding"


@dataclass(frozen=True)
class BleedingFigures:
    segment: int
    body_face: int
    most_body_per_turn: int
    blunt_levels: int
    reopen_base: int


@dataclass(frozen=True)
class Rate:
    """`body` and `stops` are ranges."""

    body: str
    dice: int
    stops: str


@dataclass(frozen=True)
class BloodLoss:
    stun: int
    body: int
    stopped: bool


FIGURES = Figures("hero4/figures/bleeding", BleedingFigures)
RATES = Table("hero4/tables/bleeding", Rate)


def bleeding_rate(body_lost: int, campaign: Campaign, *, blunt: bool = False) -> Rate | None:
    """None for no bleeding. `blunt` means that all the BODY was lost to blunt or normal damage."""
    rates = RATES.all(campaign)
    row = next((index for index, rate in enumerate(rates) if in_ranges(body_lost, rate.body)), -1)
    row -= FIGURES.get(campaign).blunt_levels if blunt else 0
    return rates[row] if row >= 0 else None


def period(campaign: Campaign, *, blunt: bool) -> str:
    """How often the dice are rolled."""
    return "Phase" if blunt and other_reading("bleeding-blunt", campaign) else "Turn"


def bleed(rate: Rate, faces: Sequence[int], campaign: Campaign, *, resting: bool) -> BloodLoss:
    """One Turn's loss, for the dice as they fell."""
    figures = FIGURES.get(campaign)
    body = min(faces.count(figures.body_face), figures.most_body_per_turn)
    return BloodLoss(sum(faces), body, resting and in_ranges(sum(faces), rate.stops))


def chance_to_stop(rate: Rate) -> Fraction:
    """In one Turn of rest."""
    return chance_in_ranges(rate.dice, rate.stops)


def chance_of_body(rate: Rate, campaign: Campaign) -> Fraction:
    faces = face_values(6)
    return 1 - (1 - Fraction(faces.count(FIGURES.get(campaign).body_face), len(faces))) ** rate.dice


def reopens_on(rate: Rate, paramedic_margin: int, campaign: Campaign) -> int:
    """The 3d6 roll, or less, that reopens a closed wound after a Turn of exertion."""
    return FIGURES.get(campaign).reopen_base + rate.dice - paramedic_margin
