"""Spreading an Energy Blast: dice given up for accuracy or for width."""

from dataclasses import dataclass, replace

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.errors import RulesError
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.readings import other_reading

RULE = OPTION = "spreading"


@dataclass(frozen=True)
class SpreadingFigures:
    ocv_per_die: int
    dice_per_hex: int


FIGURES = Figures("hero4/figures/spreading", SpreadingFigures)


def spread_ocv(dice: int, campaign: Campaign) -> int:
    return dice * FIGURES.get(campaign).ocv_per_die if campaign.uses(OPTION) else 0


def dice_given_up(for_ocv: int, hexes: int, campaign: Campaign) -> int:
    paid = max(hexes - 1, 0) if other_reading("spreading-first-hex", campaign) else hexes
    return for_ocv + paid * FIGURES.get(campaign).dice_per_hex if campaign.uses(OPTION) else 0


def spread_blast(blast: DamageDice, given_up: int) -> DamageDice:
    """The dice that still do damage. END is paid on the whole blast."""
    if blast.killing:
        raise RulesError("Only an Energy Blast can be spread, never a killing attack.")
    if given_up >= blast.thrown:
        raise RulesError(f"Giving up {given_up}d6 leaves nothing of {blast}.")
    return replace(blast, whole=blast.whole - given_up)
