"""What Powers, STR, movement and Pushing cost in END, and paying with STUN when END runs out."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.combat import house
from rules_core.hero4.combat.success import succeeds
from rules_core.notation import Number
from rules_core.readings import other_reading
from rules_core.rounding import round_cost, whole_steps

NO_END_OPTION = "no-endurance"
HOUSE_MOVEMENT, HOUSE_STRENGTH, HOUSE_PUSHING = "house-movement-end", "house-strength-end", "house-pushing"


@dataclass(frozen=True)
class EnduranceFigures:
    active_points_per_end: int
    strength_per_end: Mapping[str, int]
    inches_per_end: int
    least_end: int
    plain_action_end: int
    end_per_stun_die: int
    reduced_end_divisor: int
    most_movement_end: int | None = None


@dataclass(frozen=True)
class PushingFigures:
    most_points: Mapping[str, int]
    points_per_margin: int
    end_per_point: int
    before_advantages: bool


FIGURES = Figures("hero4/figures/endurance", EnduranceFigures)
PUSHING = Figures("hero4/figures/pushing", PushingFigures)


def charged(end: int, campaign: Campaign) -> int:
    """What is paid of an END cost: nothing in a campaign that does without END."""
    return 0 if campaign.uses(NO_END_OPTION) else end


def _end_for(amount: Number, per_end: int, campaign: Campaign, half_end: bool) -> int:
    figures = FIGURES.get(campaign)
    least = 0 if other_reading("end-minimum", campaign) and not half_end else figures.least_end
    exact = Fraction(amount, per_end * (figures.reduced_end_divisor if half_end else 1))
    return charged(max(round_cost(exact), least) if amount > 0 else 0, campaign)


def share_of_end(full_end: int, inches: Number, full_move: Number, campaign: Campaign) -> int:
    """For part of a move that is paid for at a rate of its own. A reduced rate is never free."""
    end = _end_for(full_end * min(Fraction(inches) / full_move, Fraction(1)), 1, campaign, half_end=False)
    return max(end, FIGURES.get(campaign).least_end) if full_end < end_for_movement(full_move, campaign) else end


def end_for_plain_action(campaign: Campaign) -> int:
    """For an action that uses no STR, such as a Dodge."""
    return charged(FIGURES.get(campaign).plain_action_end, campaign)


def end_for_active_points(points: Number, campaign: Campaign, *, half_end: bool = False) -> int:
    """`half_end` is the Reduced Endurance Advantage, whose own value counts among the points."""
    return _end_for(points, FIGURES.get(campaign).active_points_per_end, campaign, half_end)


def strength_per_end(campaign: Campaign) -> int:
    return FIGURES.get(campaign).strength_per_end[str(campaign.setting("power-level"))]


def end_for_strength(strength: Number, campaign: Campaign, *, half_end: bool = False) -> int:
    """For the STR used, before any Push."""
    return _end_for(strength, strength_per_end(campaign), campaign, half_end)


def end_for_movement(inches: Number, campaign: Campaign, *, half_end: bool = False) -> int:
    """For inches of combat movement; a noncombat multiple adds nothing."""
    figures = FIGURES.get(campaign)
    end = _end_for(inches, figures.inches_per_end, campaign, half_end)
    return end if figures.most_movement_end is None else min(end, figures.most_movement_end)


def end_for_push(points: int, campaign: Campaign) -> int:
    """Paid on top of the ability's own END."""
    return charged(points * PUSHING.get(campaign).end_per_point, campaign)


def push_sizes(campaign: Campaign, *, power: bool = False) -> tuple[int, ...]:
    """The only amounts by which the house rule Pushes STR. Empty where the book's rule holds."""
    figures = house.FIGURES.get(campaign)
    return (figures.push, figures.great_push) if campaign.uses(HOUSE_PUSHING) and not power else ()


def push_needs_roll(campaign: Campaign, *, power: bool = False) -> bool:
    return campaign.setting("power-level") == "heroic" or bool(push_sizes(campaign, power=power))


def push_limit(campaign: Campaign, *, power: bool = False) -> int:
    """The points of a Push, before a heroic EGO Roll's margin adds to them."""
    if sizes := push_sizes(campaign, power=power):
        return sizes[0]
    return PUSHING.get(campaign).most_points[str(campaign.setting("power-level"))]


def push_after_roll(total: int, needs: int, campaign: Campaign, *, power: bool = False) -> int:
    """The most STR that a heroic EGO Roll of `total` allows."""
    if not succeeds(total, needs, campaign):
        return 0
    if sizes := push_sizes(campaign, power=power):
        return sizes[needs - total >= house.FIGURES.get(campaign).great_push_margin]
    return push_limit(campaign, power=power) + max(needs - total, 0) * PUSHING.get(campaign).points_per_margin


def roll_for_push(points: int, needs: int, campaign: Campaign, *, power: bool = False) -> int | None:
    """The highest 3d6 total that allows a heroic Push of so many points; None if none does."""
    totals = range(18, 2, -1)
    return next((each for each in totals if push_after_roll(each, needs, campaign, power=power) >= points), None)


@dataclass(frozen=True)
class Payment:
    """`shortfall` is the END that could not be paid; it costs `stun_dice` of STUN, against no defense."""

    end_left: int
    shortfall: int
    stun_dice: Fraction


def stun_dice_for_end(end: int, campaign: Campaign) -> Fraction:
    """Whole and half dice."""
    if other_reading("end-odd-stun", campaign):
        return Fraction(whole_steps(end, FIGURES.get(campaign).end_per_stun_die))
    return Fraction(round_cost(Fraction(2 * end, FIGURES.get(campaign).end_per_stun_die)), 2)


def pay_end(cost: int, end: int, campaign: Campaign) -> Payment:
    shortfall = max(cost - max(end, 0), 0)
    return Payment(max(end - cost, 0), shortfall, stun_dice_for_end(shortfall, campaign))
