"""What one hit's BODY does beyond its loss: wounding, impairing and disabling."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.errors import unknown
from rules_core.hero4.combat.success import characteristic_roll
from rules_core.rounding import started_steps, whole_steps

Severity = Literal["impairing", "disabling"]
"""Each is also the id of its rule and of its campaign option."""


@dataclass(frozen=True)
class WoundingFigures:
    body_per_penalty: int


@dataclass(frozen=True)
class Span:
    least: int
    most: int


@dataclass(frozen=True)
class ImpairingFigures:
    share_of_body: Fraction
    head_penalty: Span
    arm_ocv: int
    arm_skills: int
    arm_stun_dice: int
    leg_movement: Fraction
    leg_dcv: int


@dataclass(frozen=True)
class DisablingFigures:
    share_of_body: Fraction
    arm_loss_dice: int


@dataclass(frozen=True)
class Region:
    id: str
    name: str
    locations: tuple[str, ...]


@dataclass(frozen=True)
class DieRow:
    face: int
    result: str


WOUNDING = Figures("hero4/figures/wounding", WoundingFigures)
IMPAIRING = Figures("hero4/figures/impairing", ImpairingFigures)
DISABLING = Figures("hero4/figures/disabling", DisablingFigures)
REGIONS = Table("hero4/tables/injury-regions", Region)
IMPAIRMENT_TIME = Table("hero4/tables/impairment-time", DieRow)
HEAD_DISABLING = Table("hero4/tables/head-disabling", DieRow)
TORSO_DISABLING = Table("hero4/tables/torso-disabling", DieRow)


def wounding_penalty(body_taken: int, campaign: Campaign) -> int:
    """Zero or less."""
    return -whole_steps(body_taken, WOUNDING.get(campaign).body_per_penalty)


def wounding_roll(ego: int, body_taken: int, campaign: Campaign) -> int:
    """The EGO Roll to act offensively in the next Phase."""
    return characteristic_roll(ego, campaign) + wounding_penalty(body_taken, campaign)


def least_body_for(severity: Severity, full_body: int, campaign: Campaign, *, exact_counts: bool = False) -> int:
    figures = IMPAIRING.get(campaign) if severity == "impairing" else DISABLING.get(campaign)
    share = figures.share_of_body * full_body
    return started_steps(share, 1) if exact_counts else whole_steps(share, 1) + 1


def wound_severity(
    body_through: int, body_taken: int, full_body: int, campaign: Campaign, *, exact_counts: bool = False
) -> Severity | None:
    """`body_through` is past defenses, and `body_taken` past the location's multiplier too. No option is consulted."""
    worst_first: tuple[Severity, ...] = ("disabling", "impairing")
    body = max(body_through, body_taken)
    least = {each: least_body_for(each, full_body, campaign, exact_counts=exact_counts) for each in worst_first}
    return next((each for each in worst_first if body >= least[each]), None)


def severity_in_play(severity: Severity | None, campaign: Campaign) -> Severity | None:
    """What the campaign's options leave of it. Without Disabling, such a wound still impairs."""
    if severity == "disabling" and campaign.uses("disabling"):
        return severity
    return "impairing" if severity and campaign.uses("impairing") else None


def region_of(location: str, campaign: Campaign) -> Region:
    """For a hit location's id."""
    regions = {each: region for region in REGIONS.all(campaign) for each in region.locations}
    if location not in regions:
        raise unknown("hit location", location, regions)
    return regions[location]


def injury_effect(severity: Severity, region: Region, campaign: Campaign) -> str:
    """The consequence, in a sentence or two."""
    effects = _impaired(campaign) if severity == "impairing" else _disabled(campaign)
    return effects[region.id]


def _impaired(campaign: Campaign) -> dict[str, str]:
    figures = IMPAIRING.get(campaign)
    return {
        "head": f"On a failed CON Roll: {figures.head_penalty.least} to {figures.head_penalty.most} to CV, "
        "PER and Skill Rolls, and the GM may rule the target unconscious.",
        "arm": f"That arm is at {figures.arm_ocv} OCV and {figures.arm_skills} to Skills, and can do no fine work. "
        f"Striking with it costs {notation.d6(figures.arm_stun_dice)} STUN, with no defense.",
        "torso": "On a failed CON Roll: no post-Segment 12 Recoveries.",
        "leg": f"Movement is {notation.times(figures.leg_movement)}, and DCV is at {figures.leg_dcv}.",
    }


def _disabled(campaign: Campaign) -> dict[str, str]:
    limb = "It may be severed; if not, a failed CON Roll leaves it impaired for good."
    lasting = "Roll 1d6 for the lasting harm. A CON Roll makes it milder, and perhaps temporary."
    return {
        "head": lasting,
        "arm": f"That arm may lose {notation.d6(DISABLING.get(campaign).arm_loss_dice)} STR or DEX. {limb}",
        "torso": lasting,
        "leg": f"That leg may slow the target or leave a limp. {limb}",
    }


def injury_table(severity: Severity, region: Region) -> Table[DieRow] | None:
    """The 1d6 table that the wound calls for: how long an impairment lasts, or what a disabling takes."""
    if severity == "impairing":
        return IMPAIRMENT_TIME
    return {"head": HEAD_DISABLING, "torso": TORSO_DISABLING}.get(region.id)
