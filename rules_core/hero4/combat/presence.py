"""Presence Attacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.hero4.combat.effect_dice import dice_for_points
from rules_core.hero4.combat.grades import refuse_two_grades
from rules_core.toolkit.outcome import Step

RULE = "presence-attacks"
EGO_ALONE, ZERO_PHASE = "house-presence-ego", "house-presence-attack"


@dataclass(frozen=True)
class PresenceFigures:
    presence_per_die: int
    dice_per_repeat: int
    levels_lost_by_bystanders: int


@dataclass(frozen=True)
class Situation:
    id: str
    name: str
    dice: int
    scale: str = ""


@dataclass(frozen=True)
class Level:
    """`phase_lost` is the share of the listener's next Phase."""

    margin: int
    name: str
    effect: str
    phase_lost: Fraction = Fraction(0)
    dcv_factor: Fraction = Fraction(1)
    ruling: str | None = None


FIGURES = Figures("hero4/figures/presence-attacks", PresenceFigures)
SITUATIONS = Table("hero4/tables/presence-modifiers", Situation)
LEVELS = Table("hero4/tables/presence-effects", Level)


@dataclass(frozen=True)
class PresenceDice:
    dice: Fraction
    steps: tuple[Step, ...]


def presence_dice(
    presence: int, situations: Sequence[Situation], repeats: int, extra_dice: int, campaign: Campaign
) -> PresenceDice:
    refuse_two_grades(situations)
    figures = FIGURES.get(campaign)
    base = dice_for_points(presence, figures.presence_per_die)
    changes = [(each.name, each.dice, "modifiers") for each in situations]
    changes += [
        ("Repeated", repeats * figures.dice_per_repeat, "repeating"),
        ("From the GM", extra_dice, "modifiers"),
    ]
    dice = max(base + sum(change for _, change, _ in changes), Fraction(0))
    steps = [
        Step(label, notation.show(change, "signed-d6"), f"{RULE}#{anchor}")
        for label, change, anchor in changes
        if change
    ]
    first = Step(f"PRE {presence} / {figures.presence_per_die}", notation.d6(base), RULE)
    return PresenceDice(dice, (first, *steps, Step("Dice", notation.d6(dice), RULE)))


def resistance(presence: int, ego: int, campaign: Campaign) -> int:
    return ego if campaign.uses(EGO_ALONE) else max(presence, ego)


def thresholds(presence: int, ego: int, bystander: bool, campaign: Campaign) -> list[tuple[int, Level]]:
    """The total that each level needs against one listener, lowest first."""
    levels = LEVELS.all(campaign)
    lost = FIGURES.get(campaign).levels_lost_by_bystanders if bystander else 0
    base = resistance(presence, ego, campaign)
    return [(base + needed.margin, felt) for needed, felt in zip(levels[lost:], levels, strict=False)]


def level_reached(total: int, needed: Sequence[tuple[int, Level]]) -> Level | None:
    return next((level for threshold, level in reversed(needed) if total >= threshold), None)
