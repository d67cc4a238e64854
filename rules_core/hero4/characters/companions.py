"""What an owner pays for a Follower, a vehicle or a base."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.characters.purchases.purchase import Price
from rules_core.notation import counted, signed
from rules_core.readings import other_reading
from rules_core.rounding import doublings, round_cost
from rules_core.toolkit.outcome import Note, Step

CompanionKind = Literal["follower", "vehicle", "base"]


@dataclass(frozen=True)
class CompanionFigures:
    points_per_point: int
    cost_past_owner: int
    minimum: int
    cost_per_doubling: int


FIGURES = Figures("hero4/figures/companions", CompanionFigures)


@dataclass(frozen=True, kw_only=True)
class Companion:
    """`base` is what it is built on, less its Disadvantages. An animal, a robot or a computer is a follower."""

    kind: CompanionKind
    base: int
    disadvantages: int = 0
    copies: int = 1

    @property
    def total(self) -> int:
        return self.base + self.disadvantages

    @property
    def rule(self) -> str:
        return "followers" if self.kind == "follower" else "vehicles-and-bases"


def companion_price(companion: Companion, owner_total: int | None, campaign: Campaign) -> Price:
    """`owner_total` is the highest among those who pay. With None, the companion is taken to be within it."""
    figures, rule = FIGURES.get(campaign), companion.rule
    excess = 0 if owner_total is None else max(companion.total - owner_total, 0)
    if reading := other_reading("companion-past-owner", campaign) if excess else None:
        excess = companion.total
    cheap = max(companion.base - excess, 0)
    points = round_cost(Fraction(cheap, figures.points_per_point))
    steps = [Step(f"{counted(cheap, 'point')} at 1 per {figures.points_per_point}", points, f"{rule}#cost")]
    if excess:
        dear = excess * figures.cost_past_owner
        points += dear
        label = f"{counted(excess, 'point')}{', being' if reading else ''} past the owner's {owner_total}"
        steps.append(Step(label, signed(dear), f"{rule}#cost", reading or "companion-past-owner"))
    if points < figures.minimum:
        points = figures.minimum
        ruling = "minimum-for-bases" if companion.kind == "base" else None
        steps.append(Step("Raised to the minimum", points, f"{rule}#cost", ruling))
    if doubled := doublings(companion.copies, 1):
        more = doubled * figures.cost_per_doubling
        points += more
        ruling = None if companion.kind == "follower" else "copies-of-vehicles"
        steps.append(Step(f"Up to {2**doubled:,} of them", signed(more), f"{rule}#cost", ruling))
    return Price(points=points, steps=tuple(steps), warnings=_warnings(companion, campaign))


def _warnings(companion: Companion, campaign: Campaign) -> tuple[Note, ...]:
    if companion.kind == "follower" or campaign.setting("power-level") != "heroic":
        return ()
    return (Note(f"In a heroic campaign a {companion.kind} is bought with money, not points.", companion.rule, True),)
