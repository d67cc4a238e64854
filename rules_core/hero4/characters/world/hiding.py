"""Hiding an object, and searching for it."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Table
from rules_core.hero4.characters.skill_rolls import first_wins_chance, second_needs
from rules_core.hero4.combat.success import success_chance

RULE = "concealing-objects"


@dataclass(frozen=True)
class Trait:
    id: str
    name: str
    modifier: int
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Search:
    """Where the bonus is the GM's choice, it runs from `modifier` to `most`."""

    id: str
    name: str
    time: str
    modifier: int
    most: int | None = None


SIZES = Table("hero4/tables/concealed-sizes", Trait)
SHAPES = Table("hero4/tables/concealed-shapes", Trait)
SEARCHES = Table("hero4/tables/searches", Search)


def finding_roll(searcher: int, margin: int, campaign: Campaign) -> int | None:
    """None if the hider's roll failed, for then the searcher needs none."""
    return second_needs(searcher, margin, must_notice=False, campaign=campaign)


def finding_chance(searcher: int, margin: int, campaign: Campaign) -> Fraction:
    needs = finding_roll(searcher, margin, campaign)
    return Fraction(1) if needs is None else success_chance(needs, campaign)


def chance_before_hiding(hider: int, searcher: int, campaign: Campaign) -> Fraction:
    """That the object is found, over every roll that the hider could make."""
    return 1 - first_wins_chance(hider, searcher, must_notice=False, campaign=campaign)
