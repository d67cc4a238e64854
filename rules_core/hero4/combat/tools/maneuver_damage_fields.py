"""The arguments of `maneuver-damage`, and the attacker that they describe."""

from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat.added_damage import Attacker, Weapon
from rules_core.hero4.combat.damage_classes import classes_for_dice
from rules_core.hero4.combat.damage_dice import DamageKind, read_damage_dice
from rules_core.hero4.combat.maneuvers import HOUSE_GRAB, Maneuver, Selection
from rules_core.hero4.combat.tools.damage_fields import KINDS
from rules_core.toolkit import fields

_Text = str  # Inside Ask, `str` is the Characteristic.


RECOIL_OPTION = "reading-moving-attack-recoil"
_WEAPON, _MORE, _AFTER = "Weapon or Power", "More damage and timing", "After the roll"


@dataclass(frozen=True)
class Ask:
    str: int = fields.whole("STR used", 0, 500, example="30")
    maneuver: Maneuver = fields.choice("Maneuver", Selection(lambda each: each.damage), default="strike")
    velocity: int = fields.whole("Velocity in inches", 0, 1000, default=0, help="For a throw, the target's.")
    targets: int = fields.whole("Targets", 1, 24, default=1, help="For a Sweep or a Move By.")
    spd: int | None = fields.whole("SPD", 1, 12, default=None, shown_when={"opt.house-attack-cap": ("true",)})
    grab_throw: bool = fields.flag("The Grab goes on to a throw", shown_when={f"opt.{HOUSE_GRAB}": ("true",)})
    weapon: _Text | None = fields.text("Its dice", default=None, group=_WEAPON, help="An HA, an HKA or a weapon.")
    kind: DamageKind | None = fields.choice("Its damage", KINDS, default=None, group=_WEAPON)
    str_min: int | None = fields.whole("STR Minimum", 0, 500, default=None, group=_WEAPON, help="Empty for a Power.")
    held: bool = fields.flag(
        "The Power is a held weapon", group=_WEAPON, shown_when={"opt.house-charging-weapon": ("true",)}
    )
    push: int = fields.whole("Pushed STR", 0, 100, default=0, group=_MORE)
    martial_dcs: int = fields.whole("Martial Damage Classes", 0, 50, default=0, group=_MORE)
    levels: int = fields.whole("Levels put into damage", 0, 50, default=0, group=_MORE)
    free_levels: int = fields.whole(
        "Free levels put into damage", 0, 50, default=0, group=_MORE, help="By house rule: see Combat Proficiency."
    )
    bonus_dice: int = fields.whole("Dice from the GM", 0, 50, default=0, group=_MORE)
    armor_piercing: bool = fields.flag("STR is Armor Piercing", group=_MORE)
    moved: int | None = fields.whole("Inches moved", 0, 1000, default=None, group=_MORE, help="If not your velocity.")
    segment: int | None = fields.whole("Segment declared", 1, 12, default=None, group=_MORE)
    stun: int | None = fields.whole("STUN rolled", 0, 9999, default=None, group=_AFTER)
    body: int | None = fields.whole("BODY rolled", 0, 9999, default=None, group=_AFTER)
    pd: int = fields.whole("Attacker's PD", 0, 999, default=0, group=_AFTER)
    target_pd: int = fields.whole(
        "Target's PD", 0, 999, default=0, group=_AFTER, shown_when={f"opt.{RECOIL_OPTION}": ("true",)}
    )


def attacker_of(ask: Ask, campaign: Campaign) -> Attacker:
    weapon = None
    if ask.weapon is not None:
        with blaming("weapon"):
            dice = read_damage_dice(ask.weapon, ask.kind)
            weapon = Weapon(dice.kind, classes_for_dice(dice, campaign), ask.str_min)
    elif ask.kind == "killing" or ask.str_min is not None:
        raise RulesError("Give the weapon's dice too.", "weapon")
    return Attacker(
        strength=ask.str,
        push=ask.push,
        martial_classes=ask.martial_dcs,
        levels=ask.levels,
        bonus_dice=ask.bonus_dice,
        armor_piercing=ask.armor_piercing,
        weapon=weapon,
    )
