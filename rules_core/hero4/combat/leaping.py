"""How far a character leaps."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.combat import movement
from rules_core.hero4.combat.effect_dice import dice_for_points
from rules_core.readings import ground
from rules_core.toolkit.outcome import Step

RULE = "leaping"
MASS_OPTION = "leaping-by-mass"


@dataclass(frozen=True)
class LeapingFigures:
    str_per_inch: int
    upward_times: Fraction
    standing_times: Fraction
    heroic_inches_per_running: Fraction
    str_per_mass_doubling: int


FIGURES = Figures("hero4/figures/leaping", LeapingFigures)


@dataclass(frozen=True)
class Leaper:
    """`mass_doublings` is negative for a character lighter than a human."""

    strength: int
    superleap: int = 0
    running: int = 0
    mass_doublings: int = 0


@dataclass(frozen=True)
class Leap:
    forward: Fraction
    upward: Fraction
    steps: tuple[Step, ...]


def leap(leaper: Leaper, standing: bool, campaign: Campaign) -> Leap:
    figures = FIGURES.get(campaign)
    steps = []
    strength = leaper.strength
    if leaper.mass_doublings and campaign.uses(MASS_OPTION):
        strength += leaper.mass_doublings * figures.str_per_mass_doubling
        steps.append(Step("STR, allowing for mass", strength, f"{RULE}#mass"))
    # The Strength Table counts half inches just as it counts half dice.
    forward = dice_for_points(strength, figures.str_per_inch)
    steps.append(Step(f"STR {strength} / {figures.str_per_inch}", notation.inches(forward), RULE))
    if leaper.superleap:
        forward += leaper.superleap
        steps.append(Step("With Superleap", notation.inches(forward), f"{RULE}#superleap"))
    if standing:
        forward *= figures.standing_times
        steps.append(Step("From standing", notation.inches(forward), RULE))
    upward = forward * figures.upward_times
    steps.append(Step("Straight up", notation.inches(upward), RULE, ground("upward-leap", campaign)))
    bought = leaper.running - movement.FIGURES.get(campaign).base_running
    if bought > 0 and not standing and campaign.setting("power-level") == "heroic":
        forward += bought * figures.heroic_inches_per_running
        steps.append(Step(f'Forward, with +{bought}" of Running', notation.inches(forward), f"{RULE}#running-start"))
    return Leap(forward, upward, tuple(steps))
