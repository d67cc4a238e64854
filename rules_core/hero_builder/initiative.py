"""Who acts first."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, groupby
from math import prod

from rules_core.campaign import Campaign
from rules_core.dice.distribution import totals
from rules_core.hero_builder.rolls import main_dice

RULE = "hb-initiative"


@dataclass(frozen=True)
class Combatant:
    """`rolled` is the total of their own dice, where they have thrown them."""

    name: str
    dexterity: int
    wisdom: int
    other: int = 0
    rolled: int | None = None

    @property
    def bonus(self) -> int:
        return self.dexterity + self.wisdom + self.other


@dataclass(frozen=True)
class Place:
    combatant: Combatant
    dice: int

    @property
    def initiative(self) -> int:
        return self.dice + self.combatant.bonus


def order_of_action(places: Sequence[Place]) -> list[list[Place]]:
    """Highest first. Those who tie share a list."""
    ranked = sorted(places, key=lambda each: -each.initiative)
    return [list(tied) for _, tied in groupby(ranked, lambda each: each.initiative)]


def chances_to_lead(group: Sequence[Combatant], campaign: Campaign) -> list[Fraction]:
    """Each one's chance, before any dice fall, of beating all the others."""
    dice = totals(main_dice(campaign))
    running = [0, *accumulate(dice.counts)]

    def ways_below(initiative: int, rival: Combatant) -> int:
        return running[min(max(initiative - rival.bonus - dice.lowest, 0), len(dice.counts))]

    def ways_to_lead(own: Combatant, rivals: Sequence[Combatant]) -> int:
        return sum(ways * prod(ways_below(total + own.bonus, each) for each in rivals) for total, ways in dice.items())

    return [
        Fraction(ways_to_lead(each, [*group[:index], *group[index + 1 :]]), dice.ways ** len(group))
        for index, each in enumerate(group)
    ]
