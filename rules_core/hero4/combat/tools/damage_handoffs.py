"""Links that carry damage dice on into `damage` and `odds`."""

from rules_core.dice.expression import MOST_DICE
from rules_core.hero4.combat.added_damage import AttackDice
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.hero4.combat.tools.damage_fields import MOST_DICE_FOR_ODDS
from rules_core.toolkit.outcome import Handoff


def can_roll(dice: DamageDice) -> bool:
    return bool(dice.thrown or dice.pips) and dice.thrown <= MOST_DICE


def attack_flags(maneuver: Maneuver | None) -> dict[str, object]:
    """What a maneuver makes of the attack, for either tool."""
    blow = maneuver.damage if maneuver else None
    flags = {"nnd": blow and blow.kind == "nnd", "pulled": blow and blow.pulled}
    return {name: True for name, on in flags.items() if on}


def knockback_args(maneuver: Maneuver | None) -> dict[str, object]:
    """For `damage` alone."""
    return {"circumstances": "martial"} if maneuver and maneuver.martial else {}


def impact(label: str, dice: int, con: int | None = None) -> list[Handoff]:
    """The damage of a landing, which causes no further Knockback."""
    args = {"dice": f"{dice}d6", "con": con, "no_knockback": True}
    return [Handoff(label, "damage", args)] if can_roll(DamageDice(dice)) else []


def handoffs(attack: AttackDice, maneuver: Maneuver, armor_piercing: bool = False) -> tuple[Handoff, ...]:
    """Links that roll these dice and show their odds."""
    dice = attack.dice
    if not can_roll(dice):
        return ()
    args = {"dice": str(dice), "kind": dice.kind, **attack_flags(maneuver)}
    args |= {"armor_piercing": True} if armor_piercing else {}
    odds = (Handoff("See the odds", "odds", args),) if dice.thrown <= MOST_DICE_FOR_ODDS else ()
    return (Handoff(f"Roll {attack}", "damage", args | knockback_args(maneuver)), *odds)
