"""Being Knocked Out: how deeply, and what it takes to wake."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.rounding import started_steps

RULE = "knockout"
HOUSE_DAZED, HOUSE_STUNNED = "house-dazed", "house-stunned"


@dataclass(frozen=True)
class StunningFigures:
    dcv: Fraction


@dataclass(frozen=True)
class KnockoutFigures:
    out_at: int


@dataclass(frozen=True)
class Depth:
    """`stun` is the range as printed, such as `-11 to -20`."""

    stun: str
    state: str
    recovers: str

    @property
    def highest(self) -> int:
        return int(self.stun.split()[0])


@dataclass(frozen=True)
class Waking:
    recoveries: int
    stun: int
    end: int


STUNNING = Figures("hero4/figures/stunning", StunningFigures)
FIGURES = Figures("hero4/figures/knockout", KnockoutFigures)
DEPTHS = Table("hero4/tables/knockout", Depth)


def stunned_name(campaign: Campaign) -> str:
    """What the table calls taking more STUN than CON."""
    return "Dazed" if campaign.uses(HOUSE_DAZED) else "Stunned"


def stun_verb(campaign: Campaign) -> str:
    return "Daze" if campaign.uses(HOUSE_DAZED) else "Stun"


def is_out(stun: int, campaign: Campaign, *, was_out: bool = False) -> bool:
    """Someone who was out stays so until STUN is back. Only a house rule gives a depth without a Knockout."""
    return depth_at(stun, campaign) is not None and (was_out or stun <= FIGURES.get(campaign).out_at)


def depth_at(stun: int, campaign: Campaign) -> Depth | None:
    """None for a character who has STUN left."""
    return next((each for each in reversed(DEPTHS.all(campaign)) if stun <= each.highest), None)


def waking(stun: int, recovery: int, campaign: Campaign) -> Waking:
    """For a character who is Knocked Out at `stun`, with a REC of at least 1."""
    recoveries = started_steps(DEPTHS.all(campaign)[0].highest + 1 - stun, recovery)
    awake = stun + recoveries * recovery
    return Waking(recoveries, awake, awake)
