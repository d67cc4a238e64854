"""STR against STR, counting BODY: holding a Grab, escaping it, and Disarming."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.combat import added_damage
from rules_core.hero4.combat.damage_classes import dice_for_classes
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.effect_dice import body_totals
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.rounding import round_benefit
from rules_core.toolkit.outcome import Step


@dataclass(frozen=True)
class CasualFigures:
    casual_str_times: Fraction


CASUAL = Figures("hero4/figures/movement", CasualFigures)


def casual_strength(strength: int, campaign: Campaign) -> int:
    return round_benefit(strength * CASUAL.get(campaign).casual_str_times)


@dataclass(frozen=True)
class Effort:
    dice: DamageDice
    steps: tuple[Step, ...]


def effort(who: str, strength: int, maneuver: Maneuver | None, martial_classes: int, campaign: Campaign) -> Effort:
    """One side's dice. Martial classes help only a maneuver that itself adds STR."""
    steps = []
    if maneuver and maneuver.contest and (bonus := maneuver.contest.str_bonus):
        trained = martial_classes * added_damage.FIGURES.get(campaign).strength_per_martial_class
        parts = [
            (maneuver.name, bonus, maneuver.id),
            ("Martial Damage Classes", trained, "martial-maneuvers#damage-classes"),
        ]
        steps = [Step(label, f"{notation.signed(added)} STR", rule) for label, added, rule in parts if added]
        strength += bonus + trained
    dice = dice_for_classes(added_damage.strength_dice(strength, campaign), "normal", campaign)
    return Effort(dice, (*steps, Step(f"{who} STR {strength}", str(dice), "strength-damage")))


def attacker_wins(body: int, target_body: int) -> bool:
    """The one who Grabs or Disarms wins a tie."""
    return body >= target_body


def attacker_chance(dice: DamageDice, target_dice: DamageDice, campaign: Campaign) -> Fraction:
    own, theirs = body_totals(dice, campaign), body_totals(target_dice, campaign)
    wins = sum(
        count * target_count
        for body, count in own.items()
        for target_body, target_count in theirs.items()
        if attacker_wins(body, target_body)
    )
    return Fraction(wins, own.ways * theirs.ways)
