"""How long a Flash lasts."""

from rules_core.campaign import Campaign
from rules_core.hero4.combat.phases import Moment, has_phase, next_phase


def phases_flashed(body: int, flash_defense: int) -> int:
    return max(body - flash_defense, 0)


def flashed_phases(count: int, spd: int, now: Moment, yet_to_act: bool, campaign: Campaign) -> list[Moment]:
    """The target's Phases without the sense. One in this Segment counts if the target has yet to take it."""
    lost = [now] if yet_to_act and has_phase(spd, now.segment, campaign) else []
    while len(lost) < count:
        lost.append(next_phase(spd, lost[-1] if lost else now, campaign))
    return lost[:count]
