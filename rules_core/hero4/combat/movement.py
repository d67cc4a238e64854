"""Half moves, noncombat speed, acceleration, turning and climbing, and velocity in real units."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.hero4.combat import phases
from rules_core.hero4.combat.combat_value import reduced
from rules_core.hero4.combat.modifiers import MODIFIERS, NONCOMBAT, Modifier
from rules_core.notation import Number
from rules_core.readings import other_reading
from rules_core.rounding import doublings, round_benefit, round_cost, started_steps, whole_steps

VELOCITY_DCV_OPTION = "velocity-dcv"
STR_OPTION = "movement-adds-str"
KM_PER_MILE = Fraction("1.609344")
_KPH_PER_METER_A_SECOND = Fraction("3.6")


@dataclass(frozen=True)
class MovementFigures:
    half_move: Fraction
    noncombat_multiple: int
    velocity_per_hex: int
    inches_per_str: int
    dcv_per_further_doubling: int
    base_running: int


@dataclass(frozen=True)
class FlyingFigures:
    turn_mode_divisor: int
    turn_mode_per_level: int
    combat_turns: int
    noncombat_turns: int
    inches_per_climb: int
    free_dive_per_inch: int
    vertical_pull_out_times: int


@dataclass(frozen=True)
class ScaleFigures:
    meters_per_inch: int
    feet_per_inch: Fraction


@dataclass(frozen=True)
class Mode:
    """A mode that `thrusts` can climb under its own power, and add to STR."""

    id: str
    name: str
    has_turn_mode: bool
    costs_end: bool
    dives: bool = False
    thrusts: bool = False
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class VelocityRow:
    most: int
    dcv: int


FIGURES = Figures("hero4/figures/movement", MovementFigures)
FLYING = Figures("hero4/figures/flying", FlyingFigures)
SCALE = Figures("hero4/figures/game-scale", ScaleFigures)
MODES = Table("hero4/tables/movement-modes", Mode)
VELOCITY_DCV = Table("hero4/tables/velocity-dcv", VelocityRow)


def half_move(inches: Number, campaign: Campaign) -> int:
    exact = inches * FIGURES.get(campaign).half_move
    return whole_steps(exact, 1) if other_reading("half-move-rounding", campaign) else round_benefit(exact)


@dataclass(frozen=True)
class Velocity:
    """One speed in every unit. Real units are rounded to whole numbers."""

    per_turn: int
    per_segment: Fraction
    kph: int
    mph: int


def exact_kph(per_turn: Number, campaign: Campaign) -> Fraction:
    meters = per_turn * SCALE.get(campaign).meters_per_inch
    return Fraction(meters, phases.FIGURES.get(campaign).seconds_per_turn) * _KPH_PER_METER_A_SECOND


def velocity(per_turn: int, campaign: Campaign) -> Velocity:
    kph = exact_kph(per_turn, campaign)
    per_segment = Fraction(per_turn, phases.FIGURES.get(campaign).segments_per_turn)
    return Velocity(per_turn, per_segment, round_benefit(kph), round_benefit(kph / KM_PER_MILE))


def velocity_dcv(per_turn: int, campaign: Campaign) -> int:
    rows = VELOCITY_DCV.all(campaign)
    row = next((each for each in rows if per_turn <= each.most), rows[-1])
    return row.dcv + doublings(per_turn, row.most) * FIGURES.get(campaign).dcv_per_further_doubling


def noncombat_dcv(dcv: int, per_turn: int, campaign: Campaign) -> int:
    if campaign.uses(VELOCITY_DCV_OPTION):
        return velocity_dcv(per_turn, campaign)
    return reduced(dcv, MODIFIERS.get(NONCOMBAT, campaign).dcv_factor)


def yields_to_velocity(modifier: Modifier, campaign: Campaign) -> bool:
    """Whether Velocity DCV takes the place of this modifier's halving of DCV."""
    return modifier.id == NONCOMBAT and campaign.uses(VELOCITY_DCV_OPTION)


def velocity_after(hexes: int, inches: int, campaign: Campaign) -> int:
    """From a standstill, within one Phase, for a combat move of `inches`."""
    return min(hexes * FIGURES.get(campaign).velocity_per_hex, inches)


def hexes_to_reach(inches: int, campaign: Campaign) -> int:
    """To gain this much velocity, or to shed it."""
    return started_steps(inches, FIGURES.get(campaign).velocity_per_hex)


def phases_to_reach(speed: int, inches: int) -> int:
    """Each Phase gains or sheds no more than the combat move of `inches`."""
    return started_steps(speed, inches)


def strength_from_movement(inches: int, campaign: Campaign) -> int:
    return whole_steps(inches, FIGURES.get(campaign).inches_per_str) if campaign.uses(STR_OPTION) else 0


def turn_mode(distance: int, levels: int, campaign: Campaign) -> int:
    """The inches between turns, on a move of `distance` in the Phase."""
    flying = FLYING.get(campaign)
    return max(round_cost(Fraction(distance, flying.turn_mode_divisor)) + levels * flying.turn_mode_per_level, 0)


def climb(distance: int, campaign: Campaign) -> int:
    return whole_steps(distance, FLYING.get(campaign).inches_per_climb)


@dataclass(frozen=True)
class Dive:
    """`free` is altitude lost on top of the whole move; `vertical` spends the move on falling too."""

    free: int
    pull_out: int
    vertical: int
    vertical_pull_out: int


def dive(distance: int, levels: int, campaign: Campaign) -> Dive:
    flying = FLYING.get(campaign)
    free, pull_out = distance * flying.free_dive_per_inch, turn_mode(distance, levels, campaign)
    return Dive(free, pull_out, free + distance, pull_out * flying.vertical_pull_out_times)
