"""Combat Modifiers: the situations that change OCV or DCV, and the optional rules that govern some of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rules_core.campaign import Campaign
from rules_core.catalog import Entry, Figures, Kind, Table

RULE = "combat-modifiers"
NONCOMBAT = "noncombat"
ListName = Literal["attacker", "target", "cover", "thrown"]


@dataclass(frozen=True, kw_only=True)
class Modifier(Entry):
    """`ocv` and `range` change the attack. `dcv` and `dcv_factor` belong to whoever is in this situation."""

    rule: str
    order: int
    lists: tuple[ListName, ...]
    option: str | None = None
    scale: str = ""
    """Modifiers on one scale exclude each other."""
    ocv: int = 0
    ruling: str | None = None
    """What decided its `ocv`."""
    range: int = 0
    ocv_factor: Fraction = Fraction(1)
    ranged_ocv_factor: Fraction | None = None
    """The factor at range, where it differs."""
    dcv: int = 0
    dcv_factor: Fraction = Fraction(1)
    out_of_combat: bool = False
    aim_factor: Fraction = Fraction(1)
    """The share of a placed shot's penalty that an attacker takes against this target."""
    aim_ruling: str | None = None
    hand_to_hand_only: bool = False
    cancels: str | None = None
    """A scale whose modifiers do not count for someone in this situation."""


MODIFIERS = Kind("hero4/combat-modifiers", Modifier)


@dataclass(frozen=True)
class ModifierList:
    """The modifiers that one field offers."""

    name: ListName

    def all(self, campaign: Campaign | None) -> list[Modifier]:
        listed = (each for each in MODIFIERS.all(campaign) if self.name in each.lists)
        return sorted(listed, key=lambda each: each.order)


def in_force(modifiers: Sequence[Modifier], campaign: Campaign) -> list[Modifier]:
    """Without those whose optional rule is off, or that another cancels."""
    used = [each for each in modifiers if each.option is None or campaign.uses(each.option)]
    cancelled = {each.cancels for each in used}
    return [each for each in used if each.scale not in cancelled]


@dataclass(frozen=True)
class Size:
    """`doublings` of human size are negative for a smaller target."""

    id: str
    name: str
    doublings: int


@dataclass(frozen=True)
class SizeFigures:
    ocv_per_doubling: int


SIZES = Table("hero4/tables/target-sizes", Size)
SIZE = Figures("hero4/figures/target-size", SizeFigures)


def size_modifier(doublings: int, campaign: Campaign) -> int:
    return doublings * SIZE.get(campaign).ocv_per_doubling
