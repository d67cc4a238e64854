"""Several attacks in one Phase, where the first miss ends them: Sweep, Multiple Move By and Rapid Fire."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.hero4.combat.success import succeeds, success_chance


def most_attacks(maneuver: Maneuver, spd: int) -> int | None:
    """None where there is no cap."""
    return None if maneuver.attacks_per_spd is None else maneuver.attacks_per_spd * spd


def refuse_too_many(maneuver: Maneuver, attacks: int, spd: int) -> None:
    if (most := most_attacks(maneuver, spd)) is not None and attacks > most:
        raise RulesError(f"By the house rule, SPD {spd} allows {most} attacks at most in a {maneuver.name}.", "targets")


def run_hits(totals: Sequence[int], needs: int, campaign: Campaign) -> int:
    """How many of these rolls hit, taken in order."""
    return len(list(takewhile(lambda total: succeeds(total, needs, campaign), totals)))


def run_chances(needs: int, attacks: int, campaign: Campaign) -> list[Fraction]:
    """The chance that each attack in turn hits, which takes every earlier one hitting too."""
    return [success_chance(needs, campaign) ** count for count in range(1, attacks + 1)]
