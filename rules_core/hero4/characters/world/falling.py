"""How fast a fall is, and what the landing does."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.readings import ground, other_reading
from rules_core.rounding import round_cost, started_steps, whole_steps
from rules_core.toolkit.outcome import Step

RULE = "falling"
LEAP_OPTION = "leaping-to-land"
_BREAKING = f"{RULE}#breaking-a-fall"


@dataclass(frozen=True)
class FallingFigures:
    acceleration: int
    top_velocity: int
    short_fall: int
    str_per_catching_die: int
    inches_per_killing_die: int


FIGURES = Figures("hero4/figures/falling", FallingFigures)


@dataclass(frozen=True)
class Gravity:
    """In inches per Segment."""

    acceleration: int
    top_velocity: int


@dataclass(frozen=True)
class Moment:
    """The end of one Segment of a fall."""

    segment: int
    velocity: int
    fallen: int


@dataclass(frozen=True)
class Cushion:
    """What softens a landing. `grabbed` is an object's DEF plus BODY, and `leap` the inches of an upward leap."""

    grabbed: int = 0
    leap: int = 0
    catcher_str: int = 0


def earth(campaign: Campaign) -> Gravity:
    figures = FIGURES.get(campaign)
    return Gravity(figures.acceleration, figures.top_velocity)


def after(segment: int, gravity: Gravity) -> Moment:
    """Each Segment speeds up first and then moves."""
    speeding = min(segment, whole_steps(gravity.top_velocity, gravity.acceleration))
    fallen = gravity.acceleration * speeding * (speeding + 1) // 2 + (segment - speeding) * gravity.top_velocity
    return Moment(segment, min(segment * gravity.acceleration, gravity.top_velocity), fallen)


def landing(height: int, gravity: Gravity) -> Moment:
    """The Segment in which a fall of this many inches ends."""
    moment = after(1, gravity)
    while moment.fallen < height and moment.velocity < gravity.top_velocity:
        moment = after(moment.segment + 1, gravity)
    return after(moment.segment + started_steps(max(height - moment.fallen, 0), gravity.top_velocity), gravity)


def impact(height: int, landed: Moment, campaign: Campaign) -> tuple[int, Step]:
    """The inches that count for damage."""
    if height > FIGURES.get(campaign).short_fall:
        ruling = None if height == landed.fallen else "landing-mid-segment"
        label = f"Long fall, at {notation.inches(landed.velocity)} a Segment"
        return landed.velocity, Step(label, notation.d6(landed.velocity), f"{RULE}#damage", ruling)
    inches = min(height, landed.velocity)
    ruling = "short-falls" if inches < height else None
    return inches, Step(f"Short fall of {notation.inches(height)}", notation.d6(inches), f"{RULE}#damage", ruling)


def damage(inches: int, cushion: Cushion, jagged: bool, campaign: Campaign) -> tuple[DamageDice, tuple[Step, ...]]:
    figures = FIGURES.get(campaign)
    reductions = (
        ("The grabbed object's DEF + BODY", cushion.grabbed, _BREAKING),
        ("Upward leap", cushion.leap if campaign.uses(LEAP_OPTION) else 0, f"{RULE}#leaping"),
        (
            f"Caught with STR {cushion.catcher_str}",
            whole_steps(cushion.catcher_str, figures.str_per_catching_die),
            _BREAKING,
        ),
    )
    steps = [Step(label, notation.d6(-size), rule) for label, size, rule in reductions if size]
    left = max(inches - sum(size for _, size, _ in reductions), 0)
    if not jagged:
        return DamageDice(left), tuple(steps)
    exact = Fraction(left, figures.inches_per_killing_die)
    whole = round_cost(exact) if other_reading("jagged-landings", campaign) else whole_steps(exact, 1)
    ruling = None if whole == exact else ground("jagged-landings", campaign)
    steps.append(
        Step(f"{notation.inches(left)} onto jagged ground", f"{notation.d6(whole)} killing", f"{RULE}#surface", ruling)
    )
    return DamageDice(whole, kind="killing"), tuple(steps)
