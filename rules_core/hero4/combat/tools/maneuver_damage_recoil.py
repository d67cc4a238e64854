"""What `maneuver-damage` shows of the share of a blow that falls on the attacker, or on the weapon."""

from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.combat import maneuver_costs
from rules_core.hero4.combat.damage_dice import read_damage_dice
from rules_core.hero4.combat.maneuvers import Blow
from rules_core.hero4.combat.tools.maneuver_damage_fields import Ask
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Step, Value


def recoil_lines(ask: Ask, blow: Blow, campaign: Campaign) -> list[tuple[Value, Step]]:
    if not blow.recoil:
        return []
    breaks = None
    if ask.weapon and (ask.held or ask.str_min is not None):
        breaks = maneuver_costs.breaking_body(blow, read_damage_dice(ask.weapon, ask.kind), campaign)
    cases = [("", "", True)]
    if blow.recoil_if_unmoved is not None:
        cases = [("", " with Knockback", True), ("_unmoved", " without Knockback", False)]
    rolled = [(name, amount) for name, amount in (("STUN", ask.stun), ("BODY", ask.body)) if amount is not None]
    lines, reading = [], other_reading(maneuver_costs.RECOIL_RULING, campaign)
    for suffix, when, target_moved in cases:
        share = maneuver_costs.recoil_share(blow, target_moved)
        shown = "All" if share == 1 else notation.number(share)
        if breaks is not None:
            lines.append(_on_weapon(ask, share, suffix, when))
            continue
        if not rolled:
            label = f"Attacker's share{when}"
            lines.append((Value(f"recoil{suffix}", label, share, shown), Step(label, shown, ask.maneuver.id)))
        for name, on_dice in rolled:
            amount = maneuver_costs.recoil_base(on_dice, ask.target_pd, campaign)
            taken = maneuver_costs.recoil_taken(amount, share, ask.pd)
            value = Value(f"recoil_{name.lower()}{suffix}", f"Attacker's {name} lost{when}", taken)
            label = f"Attacker takes{when}: {shown.lower()} of {amount} {name}, less PD {ask.pd}"
            ruling = maneuver_costs.RECOIL_RULING if (amount * share).denominator > 1 else None
            lines.append((value, Step(label, taken, ask.maneuver.id, reading or ruling)))
    if breaks is not None:
        step = Step("BODY that breaks the weapon (house rule)", breaks, ask.maneuver.id, "house-weapon-breaking")
        lines.append((Value("weapon_breaks_at", "BODY that breaks the weapon", breaks), step))
    return lines


def _on_weapon(ask: Ask, share: Fraction, suffix: str, when: str) -> tuple[Value, Step]:
    shown = "All" if share == 1 else notation.number(share)
    if ask.body is None:
        label = f"Weapon's share{when}"
        return Value(f"weapon_share{suffix}", label, share, shown), Step(
            f"{label} (house rule)", shown, ask.maneuver.id
        )
    taken = maneuver_costs.recoil_taken(ask.body, share, 0)
    step = Step(f"Weapon takes{when} (house rule): {shown.lower()} of {ask.body} BODY", taken, ask.maneuver.id)
    return Value(f"weapon_body{suffix}", f"Weapon's BODY taken{when}", taken), step
