"""A stock weapon in someone's hands: its STR Min as held, its OCV and its damage."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.errors import RulesError
from rules_core.hero4.characters.character_types import at_level
from rules_core.hero4.characters.equipment.stock import Sight, StockWeapon
from rules_core.hero4.combat.added_damage import Attacker, Weapon, attack_dice, with_maneuver
from rules_core.hero4.combat.damage_classes import classes_for_dice
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.maneuver_costs import maneuver_end
from rules_core.hero4.combat.maneuvers import MANEUVERS, Maneuver
from rules_core.readings import ground, other_reading
from rules_core.rounding import round_cost, whole_steps
from rules_core.toolkit.outcome import Note, Step

RULE = "str-minimum"
OPTION = "no-ranged-str-minimum"
GUN_RULING = "gun-str-minimum"
_GRIPS, _STEPS_RULING = f"{RULE}#grip", "str-minimum-steps"
Rest = Literal["bipod", "tripod"]


@dataclass(frozen=True)
class MinimumFigures:
    str_per_ocv: int
    str_per_recoil_die: int
    melee_second_hand: int
    pistol_second_hand: int
    rifle_one_hand: int
    hand_and_a_half_gun_one_hand: int
    autofire: int
    braced: int
    bipod: int


FIGURES = Figures("hero4/figures/str-minimum", MinimumFigures)


@dataclass(frozen=True, kw_only=True)
class Grip:
    """How a weapon is used. Without `strength` it does just what is listed; without `hands` it is held as usual."""

    strength: int | None = None
    hands: int | None = None
    burst: bool = False
    braced: bool = False
    rest: Rest | None = None
    sight: Sight | None = None
    inches: Fraction | None = None
    maneuver: Maneuver | None = None
    velocity: int = 0


@dataclass(frozen=True, kw_only=True)
class Wielded:
    """`ocv` and `range_mod` include the sight's. `str_ocv` is the penalty for too little STR.

    `recoil` is the normal dice that the firer takes, and `end` is None where no STR is spent.
    """

    dice: DamageDice
    ocv: int
    range_mod: int
    str_min: int | None
    str_ocv: int
    usable: bool
    recoil: int
    end: int | None
    steps: tuple[Step, ...]
    notes: tuple[Note, ...]


def wield(weapon: StockWeapon, grip: Grip, campaign: Campaign) -> Wielded:
    _refuse_misuse(weapon, grip)
    figures = FIGURES.get(campaign)
    minimum, steps = str_minimum(weapon, grip, campaign)
    notes: list[Note] = []
    short = max((minimum or 0) - grip.strength, 0) if grip.strength is not None else 0
    if short and weapon.use != "melee" and (campaign.setting("power-level") != "heroic" or campaign.uses(OPTION)):
        short = 0
        text = f"STR is under its minimum of {minimum}, which counts only in a heroic game that uses ranged minimums."
        notes.append(Note(text, f"{RULE}#when"))
    usable = not (short and weapon.use == "muscle-powered")
    penalty = ocv_for_shortfall(short, campaign) if usable else 0
    recoil = _steps_short(short, figures.str_per_recoil_die, campaign) if weapon.use == "gun" else 0
    if not usable:
        notes.append(Note(f"It cannot be used with less than STR {minimum}.", f"{RULE}#too-weak", warning=True))
    elif short:
        steps.append(shortfall_step(short, campaign))
    if recoil:
        notes.append(Note(f"The firer takes {notation.d6(recoil)} normal damage.", f"{RULE}#too-weak", warning=True))
    ocv, range_mod = weapon.ocv, weapon.range_mod
    if (sight := grip.sight) and (fault := _sight_fault(sight, grip)):
        notes.append(Note(fault, "sights", warning=True))
    elif sight:
        ocv, range_mod = ocv + sight.ocv, range_mod + sight.range_mod
        both = f"{notation.signed(sight.ocv)}, {notation.signed(sight.range_mod)}"
        steps.append(Step(f"{sight.name}: OCV and R Mod", both, "sights", sight.ruling))
    dice, end, damage_steps = _damage(weapon, grip, minimum or 0, campaign)
    return Wielded(
        dice=dice,
        ocv=ocv,
        range_mod=range_mod,
        str_min=minimum,
        str_ocv=penalty,
        usable=usable,
        recoil=recoil,
        end=end,
        steps=(*steps, *damage_steps),
        notes=tuple(notes),
    )


def ocv_for_shortfall(short: int, campaign: Campaign) -> int:
    return -_steps_short(short, FIGURES.get(campaign).str_per_ocv, campaign)


def shortfall_step(short: int, campaign: Campaign) -> Step:
    ruling = ground(_STEPS_RULING, campaign) if short % FIGURES.get(campaign).str_per_ocv else None
    penalty = notation.signed(ocv_for_shortfall(short, campaign))
    return Step(f"OCV for being {short} STR short", penalty, f"{RULE}#too-weak", ruling)


def _steps_short(short: int, per: int, campaign: Campaign) -> int:
    return round_cost(Fraction(short, per)) if other_reading(_STEPS_RULING, campaign) else whole_steps(short, per)


def str_minimum(weapon: StockWeapon, grip: Grip, campaign: Campaign) -> tuple[int | None, list[Step]]:
    if weapon.str_min is None:
        return None, []
    if grip.rest == "tripod":
        return None, [Step("STR Min on a tripod or mount", "None", _GRIPS)]
    figures, gun = FIGURES.get(campaign), weapon.use == "gun"
    unrested = gun and not weapon.bipod
    shot = weapon.use != "melee" or (weapon.thrown and (grip.inches or 0) > weapon.reach)
    changes = [
        ("In two hands", figures.melee_second_hand, not gun and 1 < weapon.hands < 2 and grip.hands == 2, None),
        ("In two hands", figures.pistol_second_hand, gun and weapon.hands == 1 and grip.hands == 2, None),
        ("In one hand", figures.rifle_one_hand, gun and weapon.hands == 2 and grip.hands == 1, None),
        ("Autofire", figures.autofire, grip.burst, GUN_RULING),
        ("On a bipod", figures.bipod, unrested and grip.rest == "bipod", None),
        ("Braced", figures.braced, unrested and grip.braced and grip.rest is None, None),
        (
            "Braced (house rule)",
            figures.braced,
            not gun and shot and grip.braced and campaign.uses("house-brace"),
            None,
        ),
    ]
    made = [(label, amount, ruling) for label, amount, applies, ruling in changes if applies]
    total = max(weapon.str_min + sum(amount for _, amount, _ in made), 0)
    steps = [Step("Listed STR Min", weapon.str_min, RULE)]
    steps += [Step(label, notation.signed(amount), _GRIPS, ruling) for label, amount, ruling in made]
    return total, [*steps, Step("STR Min as held", total, _GRIPS)] if made else steps


def _refuse_misuse(weapon: StockWeapon, grip: Grip) -> None:
    gun, melee = weapon.use == "gun", weapon.use == "melee"
    too_far = melee and not weapon.thrown and (grip.inches or 0) > weapon.reach
    faults = [
        ("hands", not gun and weapon.hands == 2 and grip.hands == 1, "takes both hands"),
        ("autofire", grip.burst and not weapon.autofire, "has no Autofire"),
        ("rest", grip.rest and not gun, "is not a gun, so it has no bipod or tripod"),
        ("sight", grip.sight and weapon.use in ("melee", "explosive"), "takes no sights"),
        (
            "maneuver",
            grip.maneuver and not (melee or _adds_to_any(grip.maneuver)),
            "is not a melee weapon, so no maneuver adds to it",
        ),
        ("maneuver", grip.maneuver and weapon.kind == "entangle", "does no damage for a maneuver to add to"),
        ("str", grip.maneuver and melee and grip.strength is None, "needs the wielder's STR to work out a maneuver"),
        ("range", too_far, f"reaches {notation.inches(weapon.reach)} and is not made for throwing"),
    ]
    for field, broken, reason in faults:
        if broken:
            raise RulesError(f"{weapon.name} {reason}.", field)


def _adds_to_any(maneuver: Maneuver) -> bool:
    return bool(maneuver.damage and maneuver.damage.any_attack_classes)


def _sight_fault(sight: Sight, grip: Grip) -> str | None:
    if not (grip.braced or sight.unbraced):
        return f"{sight.name} counts only when you Brace."
    if sight.farthest and (grip.inches or 0) > sight.farthest:
        return f"{sight.name} does not help beyond {notation.inches(sight.farthest)}."
    return None


def _damage(
    weapon: StockWeapon, grip: Grip, minimum: int, campaign: Campaign
) -> tuple[DamageDice, int | None, tuple[Step, ...]]:
    listed = weapon.damage_dice
    if weapon.use != "melee" or grip.strength is None:
        first = Step("Listed damage", weapon.damage_text(), "weapons#columns")
        if grip.maneuver is None:
            return listed, None, (first,)
        nnd = weapon.kind == "nnd"
        dice, added = with_maneuver(listed, grip.maneuver, campaign, nnd=nnd, armor_piercing=weapon.armor_piercing)
        return dice, None, (first, *added)
    held = Weapon(listed.kind, classes_for_dice(listed, campaign), minimum, weapon.str_per_class)
    attacker = Attacker(strength=grip.strength, weapon=held)
    maneuver = grip.maneuver or MANEUVERS.get("strike", campaign)
    attack = attack_dice(maneuver, attacker, grip.velocity, campaign)
    # 1d6-1 and ½d6 are the same class: a weapon that gains nothing keeps its own spelling.
    dice = listed if (attack.classes, attack.kind) == (held.classes, held.kind) else attack.dice
    # An ordinary weapon follows the heroic rules even in a superhero's hands.
    end, end_steps = maneuver_end(maneuver, attacker, 0, at_level(campaign, heroic=True))
    return dice, end, (*attack.steps[:-1], replace(attack.steps[-1], value=str(dice)), *end_steps)
