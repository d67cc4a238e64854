"""How long a Flash lasts."""

from rules_core.campaign import Campaign
from rules_core.hero4.combat.phases import Moment, has_phase, later, next_phase
from rules_core.readings import other_reading

HOUSE_LENGTH = "house-flash-length"


def phases_flashed(body: int, flash_defense: int) -> int:
    return max(body - flash_defense, 0)


def counts_segments(campaign: Campaign) -> bool:
    return campaign.uses(HOUSE_LENGTH) and not other_reading("house-flash-segments", campaign)


def unit(campaign: Campaign) -> str:
    """What each BODY past Flash Defense costs the target."""
    return "Segment" if counts_segments(campaign) else "Phase"


def last_flashed(count: int, spd: int, now: Moment, yet_to_act: bool, campaign: Campaign) -> Moment:
    """The end of a Flash of `count` units, which is at least 1."""
    if not counts_segments(campaign):
        return flashed_phases(count, spd, now, yet_to_act, campaign)[-1]
    return later(now, count - (yet_to_act and has_phase(spd, now.segment, campaign)), campaign)


def flashed_phases(count: int, spd: int, now: Moment, yet_to_act: bool, campaign: Campaign) -> list[Moment]:
    """The target's Phases without the sense. One in this Segment counts if the target has yet to take it."""
    if counts_segments(campaign) and count:
        last = last_flashed(count, spd, now, yet_to_act, campaign)
        return [each for each in _coming(count, spd, now, yet_to_act, campaign) if each <= last]
    return _coming(count, spd, now, yet_to_act, campaign)


def _coming(count: int, spd: int, now: Moment, yet_to_act: bool, campaign: Campaign) -> list[Moment]:
    lost = [now] if yet_to_act and has_phase(spd, now.segment, campaign) else []
    while len(lost) < count:
        lost.append(next_phase(spd, lost[-1] if lost else now, campaign))
    return lost[:count]
