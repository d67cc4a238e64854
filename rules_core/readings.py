"""The other reading of a ruling, which a campaign chooses with the option `reading-ID`.

A step that follows from it cites that option where it would have cited the ruling.
"""

from rules_core.campaign import Campaign

PREFIX = "reading-"


def other_reading(ruling: str, campaign: Campaign) -> str | None:
    """The option's id, if the campaign has chosen it."""
    option = PREFIX + ruling
    return option if campaign.uses(option) else None


def ground(ruling: str, campaign: Campaign) -> str:
    """What a step cites for the point that this ruling decides."""
    return other_reading(ruling, campaign) or ruling


def is_reading(cited: str | None) -> bool:
    return cited is not None and cited.startswith(PREFIX)
