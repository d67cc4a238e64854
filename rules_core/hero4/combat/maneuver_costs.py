"""What a maneuver costs the one who makes it: END, time, and a share of the damage."""

from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.combat import endurance, phases
from rules_core.hero4.combat.added_damage import Attacker
from rules_core.hero4.combat.damage_dice import DamageDice, extremes
from rules_core.hero4.combat.house import marked
from rules_core.hero4.combat.maneuvers import Blow, Maneuver
from rules_core.readings import other_reading
from rules_core.rounding import round_cost
from rules_core.toolkit.outcome import Step

RECOIL_RULING = "moving-attack-recoil"


def maneuver_end(
    maneuver: Maneuver, attacker: Attacker, moved: int, campaign: Campaign, attacks: int = 1
) -> tuple[int, list[Step]]:
    """In the book STR is paid for once and unmultiplied. A Power used as the weapon has its own cost besides."""
    if maneuver.contest or (maneuver.damage and maneuver.damage.str_factor):
        label = marked(f"END for STR {attacker.strength}", endurance.HOUSE_STRENGTH, campaign)
        effort = (label, endurance.end_for_strength(attacker.strength, campaign))
    else:
        effort = ("END for an action without STR", endurance.end_for_plain_action(campaign))
    moving = marked(f"END to move {notation.inches(moved)}", endurance.HOUSE_MOVEMENT, campaign)
    costs = [
        (*effort, "endurance"),
        (f"END to Push by {attacker.push}", endurance.end_for_push(attacker.push, campaign), "pushing"),
        (moving, endurance.end_for_movement(moved, campaign), "endurance"),
    ]
    steps = [Step(*cost) for cost in costs if cost[1]] + extra_end(maneuver, effort[1], attacks)
    return sum(int(each.value) for each in steps), steps


def end_times(maneuver: Maneuver, attacks: int) -> int:
    return maneuver.end_factor * (attacks if maneuver.end_per_attack else 1)


def extra_end(maneuver: Maneuver, end: int, attacks: int) -> list[Step]:
    """What a maneuver adds to the `end` of one plain attack: its STR and Powers, without Pushing or movement."""
    times = end_times(maneuver, attacks)
    label = f"{maneuver.label}: {end} END {notation.times(times)}, which adds"
    return [Step(label, end * (times - 1), maneuver.id, "house-maneuver-end")] if end and times != 1 else []


def landing_segment(maneuver: Maneuver, segment: int, campaign: Campaign) -> int:
    return phases.later(phases.Moment(0, segment), maneuver.extra_segments, campaign).segment


def recoil_share(blow: Blow, target_moved: bool) -> Fraction:
    """`target_moved` says that the blow did Knockback or Knockdown."""
    return blow.recoil if target_moved or blow.recoil_if_unmoved is None else blow.recoil_if_unmoved


def breaking_body(blow: Blow, weapon: DamageDice, campaign: Campaign) -> int | None:
    """The BODY that breaks a held weapon with these dice of its own; None where the attacker takes the share."""
    if blow.weapon_breaks_at is None:
        return None
    _, most = extremes(weapon, campaign)
    return most.body * blow.weapon_breaks_at


def recoil_base(rolled: int, target_defense: int, campaign: Campaign) -> int:
    """The damage that the attacker takes a share of."""
    return max(rolled - target_defense, 0) if other_reading(RECOIL_RULING, campaign) else rolled


def recoil_taken(rolled: int, share: Fraction, defense: int) -> int:
    """For STUN and BODY alike."""
    return max(round_cost(rolled * share) - defense, 0)
