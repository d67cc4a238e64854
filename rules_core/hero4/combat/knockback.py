"""Knockback, what the landing does, and Knockdown, its heroic counterpart."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.hero4.combat.injuries import wound_severity
from rules_core.readings import other_reading
from rules_core.rounding import whole_steps

RULE = "knockback"
Effect = Literal["none", "down", "back"]


@dataclass(frozen=True)
class KnockbackFigures:
    dice: int
    double_body: int
    inches_per_obstacle_die: int
    inches_per_ground_die: int
    inches_per_breakfall_penalty: int
    str_per_inch: int
    body_per_autofire_hit: int
    bracing_dcv: Fraction


@dataclass(frozen=True)
class KnockdownFigures:
    impairing_hexes: int
    body_per_hex: int


@dataclass(frozen=True)
class Circumstance:
    id: str
    name: str
    dice: int
    aliases: tuple[str, ...] = ()


FIGURES = Figures("hero4/figures/knockback", KnockbackFigures)
KNOCKDOWN = Figures("hero4/figures/knockdown", KnockdownFigures)
CIRCUMSTANCES = Table("hero4/tables/knockback-modifiers", Circumstance)


@dataclass(frozen=True)
class Footing:
    """In inches. `resistance` is from Knockback Resistance or mass, and negative for a light target."""

    resistance: int = 0
    braced: int = 0


@dataclass(frozen=True)
class Knockback:
    """`force` is the inches before resistance, which set the damage. `held` means that bracing stopped it."""

    effect: Effect
    inches: int
    force: int
    held: bool = False


@dataclass(frozen=True)
class Obstacle:
    """`strength` is its DEF plus BODY; None for another character, or for what cannot break."""

    distance: int
    strength: int | None


@dataclass(frozen=True)
class Landing:
    """`dice` of normal damage. `onward` is the inches flown beyond a broken obstacle."""

    dice: int
    moved: int
    struck: bool = False
    broke_through: bool = False
    onward: int = 0


@dataclass(frozen=True)
class Knockdown:
    """A target who does not fall outright must make a DEX Roll to stay up."""

    hexes: int
    falls: bool


def knockback_dice(circumstances: Iterable[Circumstance], campaign: Campaign) -> int:
    return max(FIGURES.get(campaign).dice + sum(each.dice for each in circumstances), 0)


def doubled_body(body: int, campaign: Campaign) -> int:
    """For an attack with Double Knockback."""
    return body * FIGURES.get(campaign).double_body


def burst_body(best: int, hits: int, campaign: Campaign) -> int:
    """The BODY that Autofire's one Knockback roll is made against."""
    return best + (hits - 1) * FIGURES.get(campaign).body_per_autofire_hit


def braced_inches(strength: int, flight: int, campaign: Campaign) -> int:
    return whole_steps(strength, FIGURES.get(campaign).str_per_inch) + flight


def knocked_back(body: int, total: int, footing: Footing, campaign: Campaign) -> Knockback:
    """For the attack's BODY before defenses, and the total of the Knockback dice."""
    inches = body - total - footing.resistance
    if inches < 0:
        return Knockback("none", 0, 0)
    if footing.braced and inches <= footing.braced:
        return Knockback("none", 0, 0, held=True)
    eased = footing.braced if other_reading("knockback-bracing", campaign) else 0
    return Knockback("back", inches - eased, max(body - total - eased, 0)) if inches else Knockback("down", 0, 0)


def landing(knockback: Knockback, obstacle: Obstacle | None, campaign: Campaign, *, downward: bool = False) -> Landing:
    figures = FIGURES.get(campaign)
    if downward or obstacle is None or knockback.inches < max(obstacle.distance, 1):
        return Landing(whole_steps(knockback.force, figures.inches_per_ground_die), 0 if downward else knockback.inches)
    dice = whole_steps(knockback.force, figures.inches_per_obstacle_die)
    if obstacle.strength is None:
        return Landing(dice, obstacle.distance, struck=True)
    through = knockback.force > obstacle.strength
    onward = max(knockback.inches - obstacle.distance - obstacle.strength, 0) if through else 0
    return Landing(min(dice, obstacle.strength), obstacle.distance + onward, True, through, onward)


def breakfall_penalty(inches: int, campaign: Campaign) -> int:
    """Zero or less."""
    return -whole_steps(inches, FIGURES.get(campaign).inches_per_breakfall_penalty)


def knocked_down(body_through: int, body_taken: int, full_body: int, campaign: Campaign) -> Knockdown | None:
    """For a wound's BODY past defenses, before and after the location's multiplier."""
    figures = KNOCKDOWN.get(campaign)
    exact_counts = bool(other_reading("knockdown-thresholds", campaign))
    severity = wound_severity(body_through, body_taken, full_body, campaign, exact_counts=exact_counts)
    if severity == "disabling":
        excess = max(body_through, body_taken) - full_body
        return Knockdown(whole_steps(max(excess, 0), figures.body_per_hex), falls=True)
    return Knockdown(figures.impairing_hexes, falls=False) if severity else None
