"""A campaign's limits, as sheets and the Power Builder both report them."""

from rules_core.campaign import Campaign
from rules_core.notation import Number, number

_UNITS = {"limit-active": "Active Points", "limit-damage-classes": "Damage Classes"}


def past_limit(option: str, name: str, amount: Number, campaign: Campaign) -> str | None:
    """What to say if `amount` passes the limit that `option` sets."""
    if (limit := campaign.limit(option)) is None or amount <= limit:
        return None
    stated = f"It has {number(amount)} {_UNITS[option]}" if option in _UNITS else f"{name} is {number(amount)}"
    return f"{stated}; the campaign's limit is {limit}."
