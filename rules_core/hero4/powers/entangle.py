"""An Entangle's DEF and BODY, several on one target, and breaking out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from typing import Literal

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.dice.distribution import Distribution, chances_to_reach
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.effect_dice import past_defense
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.specs import POWERS
from rules_core.readings import other_reading
from rules_core.rounding import round_benefit

DEFENSE_RULING = "entangle-defense"
Action = Literal["full", "half", "none"]


@dataclass(frozen=True)
class EntangleFigures:
    defense_per_die: int
    points_per_defense: int
    brittle_body: int
    body_per_layer: int
    times_body_for_full_phase: int


FIGURES = Figures("hero4/figures/entangle", EntangleFigures)


@dataclass(frozen=True, order=True)
class Bonds:
    """`body` is what is left. At 0 the target is free."""

    defense: int
    body: int


def defense_of(dice: DamageDice, active: int | None, campaign: Campaign) -> int:
    """`active` counts only under the other reading, and None stands for the price of the plain dice."""
    figures = FIGURES.get(campaign)
    if not other_reading(DEFENSE_RULING, campaign):
        return dice.whole * figures.defense_per_die
    per_die = parts.rate(POWERS.get("entangle", campaign).parts["dice"], campaign)
    points = active or dice.count * per_die
    return round_benefit(Fraction(points, figures.points_per_defense))


def layered(layers: Sequence[Bonds], campaign: Campaign) -> Bonds:
    """The one Entangle that several make. Only those with the highest DEF count."""
    holding = [each for each in layers if each.body]
    best = max(holding or layers)
    others = max(sum(each.defense == best.defense for each in holding) - 1, 0)
    return replace(best, body=best.body + others * FIGURES.get(campaign).body_per_layer)


def struck(bonds: Bonds, body: int) -> Bonds:
    """What is left after an attack that rolled this BODY."""
    return replace(bonds, body=max(bonds.body - max(body - bonds.defense, 0), 0))


def body_needed(bonds: Bonds, action: Action, campaign: Campaign) -> int:
    """The BODY that one attack must roll to break out with this much of the Phase left."""
    if action == "none" or not bonds.body:
        return 0
    return bonds.defense + bonds.body * (FIGURES.get(campaign).times_body_for_full_phase if action == "full" else 1)


def action_left(bonds: Bonds, body: int, campaign: Campaign) -> Action:
    actions: tuple[Action, ...] = ("full", "half", "none")
    return next(each for each in actions if body >= body_needed(bonds, each, campaign))


def escape_chances(possible: Mapping[Bonds, Fraction], attack: Distribution, tries: int) -> list[Fraction]:
    """The chance to be free after each of several tries, given the chance of each Entangle and the BODY of a try."""
    chances = [Fraction(0)] * tries
    for bonds, share in possible.items():
        reached = chances_to_reach(past_defense(attack, bonds.defense), bonds.body)
        free = islice(reached, tries) if bonds.body else [Fraction(1)] * tries
        chances = [so_far + share * each for so_far, each in zip(chances, free, strict=True)]
    return chances
