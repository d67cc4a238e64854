"""Dispel and Suppress. `effect` is the roll less Power Defense."""

from rules_core.campaign import Campaign
from rules_core.hero4.powers.specs import MODIFIERS


def resisting_points(active: int, difficult: int, campaign: Campaign) -> int:
    """A Power's Active Points, counting its levels of Difficult to Dispel."""
    factor = MODIFIERS.get("difficult-to-dispel", campaign).parts["multiple"].factor
    return int(active * factor**difficult)


def effect_to_turn_off(power: str, resisting: int) -> int:
    """A Dispel must beat the points, while a Suppress need only use them up."""
    return resisting + 1 if power == "dispel" else resisting


def still_working(power: str, effect: int, active: int, resisting: int) -> int:
    """The Active Points that the target can use. Difficult to Dispel does not stop Suppress from wearing them down."""
    if power == "suppress":
        return max(active - effect, 0)
    return 0 if effect >= effect_to_turn_off(power, resisting) else active
