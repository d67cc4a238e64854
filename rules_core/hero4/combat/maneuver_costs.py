"""What a maneuver costs the one who makes it: END, time, and a share of the damage."""

from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.combat import endurance, phases
from rules_core.hero4.combat.added_damage import Attacker
from rules_core.hero4.combat.maneuvers import Blow, Maneuver
from rules_core.rounding import round_cost
from rules_core.toolkit.outcome import Step

RECOIL_RULING = "moving-attack-recoil"


def maneuver_end(maneuver: Maneuver, attacker: Attacker, moved: int, campaign: Campaign) -> tuple[int, list[Step]]:
    """STR is paid for once and unmultiplied. A Power used as the weapon has its own cost besides."""
    if maneuver.contest or (maneuver.damage and maneuver.damage.str_factor):
        effort = (f"END for STR {attacker.strength}", endurance.end_for_strength(attacker.strength, campaign))
    else:
        effort = ("END for an action without STR", endurance.end_for_plain_action(campaign))
    costs = [
        (*effort, "endurance"),
        (f"END to Push by {attacker.push}", endurance.end_for_push(attacker.push, campaign), "pushing"),
        (f"END to move {notation.inches(moved)}", endurance.end_for_movement(moved, campaign), "endurance"),
    ]
    return sum(end for _, end, _ in costs), [Step(*cost) for cost in costs if cost[1]]


def landing_segment(maneuver: Maneuver, segment: int, campaign: Campaign) -> int:
    return (segment + maneuver.extra_segments - 1) % phases.FIGURES.get(campaign).segments_per_turn + 1


def recoil_share(blow: Blow, target_moved: bool) -> Fraction:
    """`target_moved` says that the blow did Knockback or Knockdown."""
    return blow.recoil if target_moved or blow.recoil_if_unmoved is None else blow.recoil_if_unmoved


def recoil_taken(rolled: int, share: Fraction, defense: int) -> int:
    """For STUN and BODY alike."""
    return max(round_cost(rolled * share) - defense, 0)
