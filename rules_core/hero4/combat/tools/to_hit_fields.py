"""The arguments of `to-hit`, and the attack and the two stances that they describe."""

import builtins
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat.damage_dice import DamageKind
from rules_core.hero4.combat.defense import Stance
from rules_core.hero4.combat.grades import refuse_two_grades
from rules_core.hero4.combat.hit_locations import AIMS, Aim
from rules_core.hero4.combat.maneuver_modifiers import Use
from rules_core.hero4.combat.maneuvers import MANEUVERS, Maneuver
from rules_core.hero4.combat.modifiers import SIZES, Modifier, ModifierList, Size
from rules_core.hero4.combat.offense import Attempt
from rules_core.hero4.combat.tools.damage_fields import KINDS
from rules_core.toolkit import fields

_YOU, _THEM, _SHOT = "The attacker", "The target", "Weapon and aim"
_AREA, _DAMAGE, _REAL = "Autofire, area and mental", "Damage", "Real dice"
_MOVING = {"maneuver": ("move-by", "move-through", "martial-throw", "sacrifice-throw")}
_SEVERAL = {"maneuver": ("move-by", "sweep", "rapid-fire")}
_GRABBING = {"maneuver": ("grab", "martial-grab", "grab-by")}
_HURRY = {"opt.house-hurry": ("true",)}
_AT_HEX = {"hex": ("true",)}
_LOADED = {"opt.encumbrance": ("true",)}
_SPREAD = {"opt.spreading": ("true",)}


@dataclass(frozen=True)
class Ask:
    ocv: int = fields.whole("OCV", -99, 99, example="7")
    dcv: int | None = fields.whole("Target's DCV", -99, 99, default=None, example="5", help="Leave empty if secret.")
    maneuver: Maneuver | None = fields.choice("Maneuver", MANEUVERS, default=None)
    range: Fraction | None = fields.fraction("Range (inches)", 0, 10**9, default=None, help="Empty for hand-to-hand.")
    velocity: int = fields.whole("Velocity (inches)", 0, 2000, default=0, shown_when=_MOVING)
    targets: int = fields.whole("Targets this Phase", 1, 50, default=1, shown_when=_SEVERAL)
    spd: int | None = fields.whole(
        "SPD", 1, 12, default=None, shown_when={**_SEVERAL, "opt.house-attack-cap": ("true",)}
    )
    held_object: bool = fields.flag("Grabbing a held object", shown_when=_GRABBING)

    levels: int = fields.whole("Levels on OCV", 0, 99, default=0, group=_YOU)
    range_levels: int = fields.whole("Range Skill Levels", 0, 99, default=0, group=_YOU)
    surprise_move: int = fields.whole("Surprise Move bonus", 0, 20, default=0, group=_YOU)
    modifier: int = fields.whole("Other OCV modifier", -99, 99, default=0, group=_YOU)
    own_dcv: int | None = fields.whole("Own DCV", -99, 99, default=None, group=_YOU, help="With its levels.")
    load: Fraction = fields.fraction("Carrying (kg)", 0, 100_000, default=0, group=_YOU, shown_when=_LOADED)
    set: bool = fields.flag("Set", group=_YOU)
    brace: bool = fields.flag("Braced", group=_YOU)
    hipshot: bool = fields.flag("Hipshot", group=_YOU, shown_when={"opt.house-hipshot": ("true",)})
    hurry: bool = fields.flag("Hurrying", group=_YOU, shown_when=_HURRY)
    dex: int | None = fields.whole(
        "DEX", 0, 300, default=None, group=_YOU, help="For a Hipshot or a Hurry.", shown_when=_HURRY
    )
    attacker: tuple[Modifier, ...] = fields.several("Attacker's situation", ModifierList("attacker"), group=_YOU)

    target: tuple[Modifier, ...] = fields.several("Target is", ModifierList("target"), group=_THEM)
    target_maneuver: Maneuver | None = fields.choice(
        "Target's last maneuver", MANEUVERS, default=None, group=_THEM, help="Such as Dodge."
    )
    cover: Modifier | None = fields.choice("Cover", ModifierList("cover"), default=None, group=_THEM)
    size: Size | None = fields.choice("Size", SIZES, default=None, group=_THEM)
    target_levels: int = fields.whole("Levels on DCV", 0, 99, default=0, group=_THEM)
    target_hth_levels: int = fields.whole(
        "Hand-to-hand levels on DCV", 0, 99, default=0, group=_THEM, shown_when={"opt.limited-dcv-levels": ("true",)}
    )
    target_modifier: int = fields.whole("Other DCV modifier", -99, 99, default=0, group=_THEM)
    attackers: int = fields.whole(
        "Coordinated attackers", 1, 99, default=1, group=_THEM, shown_when={"opt.multiple-attackers": ("true",)}
    )
    target_load: Fraction = fields.fraction(
        "Target's load (kg)", 0, 100_000, default=0, group=_THEM, shown_when=_LOADED
    )

    weapon_ocv: int = fields.whole("Weapon's OCV", -20, 20, default=0, group=_SHOT)
    weapon_range: int = fields.whole("Weapon's Range Modifier", -20, 20, default=0, group=_SHOT)
    aim: Aim | None = fields.choice("Placed shot", AIMS, default=None, group=_SHOT)
    thrown: Modifier | None = fields.choice("Thrown object", ModifierList("thrown"), default=None, group=_SHOT)
    bounces: int = fields.whole("Bounces", 0, 20, default=0, group=_SHOT, help="Paid from levels on OCV.")

    shots: int | None = fields.whole("Autofire shots", 1, 1000, default=None, group=_AREA)
    hexes: int = fields.whole("Hexes sprayed", 1, 1000, default=1, group=_AREA)
    spread: int = fields.whole("Dice spread for OCV", 0, 99, default=0, group=_AREA, shown_when=_SPREAD)
    spread_hexes: int = fields.whole("Hexes spread over", 0, 99, default=0, group=_AREA, shown_when=_SPREAD)
    hex: bool = fields.flag("Aimed at a hex", group=_AREA)
    mental: bool = fields.flag("Mental attack (enter ECVs)", group=_AREA)

    dice: builtins.str | None = fields.text("Damage dice", default=None, group=_DAMAGE, help="Such as 8d6 or 2d6+1K.")
    kind: DamageKind | None = fields.choice("Kind", KINDS, default=None, group=_DAMAGE)
    armor_piercing: bool = fields.flag("Armor Piercing", group=_DAMAGE)
    reduced_penetration: bool = fields.flag("Reduced Penetration", group=_DAMAGE)
    nnd: bool = fields.flag("No Normal Defense (NND)", group=_DAMAGE)
    increased_multiplier: int = fields.whole("Increased STUN Multiplier", -5, 20, default=0, group=_DAMAGE)
    str: int | None = fields.whole("Or STR", 0, 500, default=None, group=_DAMAGE, help="The maneuver sets the dice.")

    roll: int | None = fields.whole("Total rolled", 3, 18, default=None, group=_REAL, rolled_for=())
    faces: tuple[int, ...] | None = fields.faces("Faces", group=_REAL, rolled_for=("ocv", "maneuver", "roll"))
    rolls: tuple[int, ...] | None = fields.wholes(
        "Each attack's total", 3, 18, default=None, group=_REAL, help="In order: 9, 14.", shown_when=_SEVERAL
    )
    hurry_die: int | None = fields.whole("Hurry die", 1, 6, default=None, group=_REAL, rolled_for=(), shown_when=_HURRY)
    direction: int | None = fields.whole(
        "Scatter die", 1, 6, default=None, group=_REAL, rolled_for=("ocv", "maneuver"), shown_when=_AT_HEX
    )
    throw: bool = fields.roll_button("Roll to hit")


def attempt(ask: Ask, dice: Fraction, classes: Fraction | None, campaign: Campaign) -> Attempt:
    contest = ask.maneuver.contest if ask.maneuver else None
    if ask.held_object and not (contest and contest.kind == "hold"):
        raise RulesError("Only a Grab takes hold of an object.", "held_object")
    with blaming("attacker"):
        refuse_two_grades(ask.attacker)
    cover = None if ask.hex else ask.cover
    return Attempt(
        ocv=ask.ocv,
        inches=ask.range,
        maneuvers=_maneuvers(ask, campaign),
        use=Use(velocity=ask.velocity, targets=ask.targets, dice=dice, classes=classes),
        levels=ask.levels,
        range_levels=ask.range_levels,
        weapon_ocv=ask.weapon_ocv,
        weapon_range=ask.weapon_range,
        modifiers=(*ask.attacker, *(each for each in (cover, ask.thrown) if each)),
        size=None if ask.hex else ask.size,
        aim=None if ask.hex else ask.aim,
        surprise_move=ask.surprise_move,
        bounces=ask.bounces,
        spread_dice=ask.spread,
        sprayed_hexes=ask.hexes,
        grabs_object=ask.held_object,
        other=ask.modifier,
    )


def target_stance(ask: Ask) -> Stance:
    with blaming("target"):
        refuse_two_grades(ask.target)
    return Stance(
        levels=ask.target_levels,
        hth_levels=ask.target_hth_levels,
        maneuvers=(ask.target_maneuver,) if ask.target_maneuver else (),
        modifiers=ask.target,
        load_kg=ask.target_load,
        attackers=ask.attackers,
        other=ask.target_modifier,
    )


def own_stance(ask: Ask, campaign: Campaign) -> Stance:
    return Stance(maneuvers=_maneuvers(ask, campaign), modifiers=ask.attacker, load_kg=ask.load)


def _maneuvers(ask: Ask, campaign: Campaign) -> tuple[Maneuver, ...]:
    """Set, Brace, Hipshot and Hurry go with any other maneuver, and count once however they are named."""
    flagged = [each for each in ("set", "brace", "hipshot", "hurry") if getattr(ask, each)]
    if absent := [each for each in flagged if each not in MANEUVERS.ids(campaign)]:
        raise RulesError(f"{absent[0].title()} is a house rule that this campaign does not use.", absent[0])
    named = (ask.maneuver.id if ask.maneuver else None, *flagged)
    return tuple(MANEUVERS.get(each, campaign) for each in dict.fromkeys(named) if each)
