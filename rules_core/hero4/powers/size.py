"""What Growth, Shrinking and Density Increase do to a body."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.errors import RulesError
from rules_core.hero4.combat.modifiers import size_modifier
from rules_core.readings import other_reading
from rules_core.rounding import round_cost

MELEE_OPTION, WOUNDS_OPTION = "no-size-dcv-in-melee", "proportional-growth-wounds"


@dataclass(frozen=True)
class SizeFigures:
    perception_per_doubling: int
    human_height: int
    human_width: int


@dataclass(frozen=True)
class GrowthFigures:
    strength: int
    body: int
    stun: int
    knockback: int
    levels_per_doubling: int
    levels_for_half_step: int
    first_reach: int


@dataclass(frozen=True)
class ShrinkingFigures:
    knockback: int
    mass_divisor: int
    dice_per_dcv: int


@dataclass(frozen=True)
class DensityFigures:
    strength: int
    defense: int
    knockback: int


@dataclass(frozen=True)
class _Mass:
    kg: int


@dataclass(frozen=True)
class _Shrunken:
    meters: Fraction
    kg: Fraction


SIZE = Figures("hero4/figures/size-powers", SizeFigures)
GROWTH = Figures("hero4/figures/growth", GrowthFigures)
SHRINKING = Figures("hero4/figures/shrinking", ShrinkingFigures)
DENSITY = Figures("hero4/figures/density-increase", DensityFigures)
MASSES = Table("hero4/tables/doubled-masses", _Mass)
SHRUNKEN = Table("hero4/tables/shrunken-sizes", _Shrunken)


@dataclass(frozen=True)
class Levels:
    growth: int = 0
    shrinking: int = 0
    density: int = 0


@dataclass(frozen=True, kw_only=True)
class Physique:
    """Height and width in meters and mass in kg, for a human. The rest are changes, and feed no Figured Characteristic.

    `defense` is both PD and ED, `perception` applies to rolls to notice the character, and `knockback` to inches flown.
    """

    height: Fraction
    width: Fraction
    mass: Fraction
    reach: Fraction
    strength: int
    body: int
    stun: int
    defense: int
    dcv: int
    hth_dcv: int
    perception: int
    knockback: int
    momentum_dice: int


def physique(levels: Levels, campaign: Campaign) -> Physique:
    if levels.growth and levels.shrinking:
        raise RulesError("A character is either grown or shrunk. Give the levels of the one in use.")
    human, growth = SIZE.get(campaign), GROWTH.get(campaign)
    shrinking, density = SHRINKING.get(campaign), DENSITY.get(campaign)
    steps = growth_steps(levels.growth, campaign)
    doublings = steps - levels.shrinking
    below, above = int(steps), int(steps + Fraction(1, 2))
    if levels.shrinking:
        height, mass = _shrunken(levels.shrinking, campaign)
        mass *= 2**levels.density
    else:
        height = human.human_height * Fraction(2**below + 2**above, 2)
        mass = _doubled_mass(levels.growth + levels.density, campaign)
    dcv = -int(doublings * size_modifier(1, campaign))
    return Physique(
        height=height,
        width=height * human.human_width / human.human_height,
        mass=mass,
        reach=Fraction(_added_reach(below, campaign) + _added_reach(above, campaign), 2),
        strength=levels.growth * growth.strength + levels.density * density.strength,
        body=levels.growth * growth.body,
        stun=levels.growth * growth.stun,
        defense=levels.density * density.defense,
        dcv=dcv,
        hth_dcv=0 if campaign.uses(MELEE_OPTION) else dcv,
        perception=int(doublings * human.perception_per_doubling),
        knockback=levels.growth * growth.knockback
        + levels.density * density.knockback
        + levels.shrinking * shrinking.knockback,
        momentum_dice=max(dcv, 0) * shrinking.dice_per_dcv,
    )


def _added_reach(doublings: int, campaign: Campaign) -> int:
    times = 1 << doublings
    return GROWTH.get(campaign).first_reach * (times - 1 if other_reading("growth-reach", campaign) else times // 2)


def mass_doublings(levels: Levels, campaign: Campaign) -> int:
    """Negative for a body that is lighter than a human's."""
    halvings = SHRINKING.get(campaign).mass_divisor.bit_length() - 1
    return levels.growth + levels.density - levels.shrinking * halvings


def growth_steps(levels: int, campaign: Campaign) -> Fraction:
    """Doublings of height, in wholes and halves."""
    figures = GROWTH.get(campaign)
    whole, rest = divmod(levels, figures.levels_per_doubling)
    return whole + Fraction(rest >= figures.levels_for_half_step, 2)


def wounds_at_normal_size(lost: int, body: int, growth: int, campaign: Campaign) -> int:
    """The BODY still missing once Growth is off, for a character whose own BODY is `body`."""
    extra = growth * GROWTH.get(campaign).body
    if campaign.uses(WOUNDS_OPTION):
        return round_cost(Fraction(lost * body, body + extra))
    return max(lost - extra, 0)


def _doubled_mass(doublings: int, campaign: Campaign) -> Fraction:
    """The book rounds as it doubles, so its figures are used as far as they go."""
    rows = MASSES.all(campaign)[: doublings + 1]
    return rows[-1].kg * Fraction(2) ** (doublings + 1 - len(rows))


def _shrunken(levels: int, campaign: Campaign) -> tuple[Fraction, Fraction]:
    rows = SHRUNKEN.all(campaign)[:levels]
    beyond = levels - len(rows)
    return rows[-1].meters / 2**beyond, rows[-1].kg / SHRINKING.get(campaign).mass_divisor ** beyond
