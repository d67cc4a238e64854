"""House rules on Combat Levels: those that come free, where each kind can go, and when they can move."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.combat import added_damage, house
from rules_core.hero4.combat.added_damage import AttackDice, Attacker
from rules_core.hero4.combat.combat_value import Tally
from rules_core.hero4.combat.damage_classes import KIND_NAMES, classes_for_count, dice_for_classes
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.readings import other_reading
from rules_core.rounding import whole_steps
from rules_core.toolkit.outcome import Step

RULE = "combat-proficiency"
PROFICIENCY, MARTIAL, DAMAGE_CAP = "house-proficiency", "house-martial-levels", "house-damage-cap"
RANKS, POOLS, SHIFTING = "house-skill-ranks", added_damage.HOUSE_POOLS, "house-shifting-bonuses"
Job = Literal["ocv", "dcv", "damage"]


def has_free_levels(campaign: Campaign) -> bool:
    return campaign.uses(PROFICIENCY) or campaign.uses(MARTIAL)


def free_levels(skill_points: int, martial_points: int, campaign: Campaign) -> Tally:
    """`skill_points` leaves out the Martial Arts."""
    if not has_free_levels(campaign):
        return Tally(0)
    counted = {"Combat Skills": skill_points} if campaign.uses(PROFICIENCY) else {}
    counted["Martial Arts"] = martial_points
    total, per = sum(counted.values()), house.FIGURES.get(campaign).points_per_free_level
    count = whole_steps(total, per)
    ruling = "house-proficiency-points" if total == per or (len(counted) > 1 and all(counted.values())) else None
    if total == per and martial_points < per and (reading := other_reading("house-proficiency-points", campaign)):
        count, ruling = 0, reading
    steps = [Step(f"Points in {name}", points, RULE) for name, points in counted.items() if points]
    return Tally(count, (*steps, Step(f"Free levels (house rule): {total} / {per}, rounded down", count, RULE, ruling)))


def jobs(scope: str, campaign: Campaign) -> tuple[Job, ...]:
    """Where a bought level can go. `scope` is a grade of Combat Skill Levels, or `overall`."""
    if scope == "single" or (scope == "tight" and campaign.uses(RANKS)):
        return ("ocv",)
    if scope == "dcv":
        return ("dcv",)
    return ("ocv", "dcv") if campaign.uses(POOLS) else ("ocv", "dcv", "damage")


def moves_after_segment_12(campaign: Campaign, *, free: bool = False, down: bool = False) -> bool:
    """Any level can move on its owner's Phase. `down` is prone, Dazed or Stunned."""
    return campaign.uses(SHIFTING) and not down and not (free and campaign.uses(PROFICIENCY))


@dataclass(frozen=True)
class Strained:
    """`over` counts the classes past the cap. Bare-handed, the attacker takes them as `backlash`, less PD."""

    attack: AttackDice
    over: Fraction = Fraction(0)
    backlash: DamageDice | None = None


def with_free_levels(
    attack: AttackDice, maneuver: Maneuver, attacker: Attacker, count: int, campaign: Campaign
) -> Strained:
    """Each adds a class, after everything else."""
    if not count or not has_free_levels(campaign):
        return Strained(attack)
    cap, over = _past_cap(attack.classes, _base_classes(maneuver, attacker, campaign), count, campaign)
    wasted = Fraction(0) if campaign.uses(DAMAGE_CAP) else over
    classes = attack.classes + count - wasted
    dice = dice_for_classes(classes, attack.kind, campaign)
    steps = [Step(f"{notation.counted(count, 'free level')} (house rule)", f"+{count} DC", RULE)]
    if over:
        label = f"{'Lost' if wasted else 'Kept'} past the cap of {notation.number(cap)} DC"
        steps.append(Step(label, f"{notation.number(over)} DC", f"{RULE}#cap", "house-over-the-cap"))
    steps.append(Step(f"Damage, {KIND_NAMES[attack.kind]}", str(dice), "damage-classes"))
    raised = replace(
        attack, classes=classes, dice=dice, wasted=attack.wasted + wasted, steps=(*attack.steps[:-1], *steps)
    )
    if wasted or not over:
        return Strained(raised)
    return Strained(raised, over, None if attacker.weapon else dice_for_classes(over, "normal", campaign))


def free_classes(classes: Fraction, base: Fraction, count: int, campaign: Campaign, *, weapon: bool) -> Fraction:
    """What free levels add to an attack that owes nothing to STR. Only a `weapon` may pass the cap."""
    _, over = _past_cap(classes, base, count, campaign)
    return Fraction(count) if weapon and campaign.uses(DAMAGE_CAP) else count - over


def _past_cap(classes: Fraction, base: Fraction, count: int, campaign: Campaign) -> tuple[Fraction, Fraction]:
    """The cap, and how many of the free levels go past it."""
    cap = base * added_damage.FIGURES.get(campaign).most_times_base
    return cap, min(Fraction(count), max(classes + count - cap, Fraction(0)))


def _base_classes(maneuver: Maneuver, attacker: Attacker, campaign: Campaign) -> Fraction:
    weapon, blow = attacker.weapon, maneuver.damage
    if weapon and weapon.bounded:
        return weapon.classes
    if blow and blow.kind != "normal":
        return Fraction(classes_for_count(blow.dice, blow.kind, campaign))
    return added_damage.strength_dice(attacker.strength + attacker.push, campaign) + (weapon.classes if weapon else 0)
