"""`weapon`: a stock weapon's damage and OCV in someone's hands, ready for `to-hit` and `damage`."""

import builtins
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.characters.equipment import malfunctions, wielding
from rules_core.hero4.characters.equipment.stock import SIGHTS, WEAPONS, Listed, Sight, StockWeapon
from rules_core.hero4.characters.equipment.wielding import Grip, Rest, Wielded, wield
from rules_core.hero4.combat.damage_classes import classes_of
from rules_core.hero4.combat.defense import Stance
from rules_core.hero4.combat.house import house_notes
from rules_core.hero4.combat.maneuver_modifiers import Use
from rules_core.hero4.combat.maneuvers import MANEUVERS, Maneuver, Selection
from rules_core.hero4.combat.offense import Attempt, final_ocv
from rules_core.hero4.combat.tools import damage_handoffs
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Note, Outcome, Value
from rules_core.toolkit.tool import Tool

_SHOT, _BLOW = "Guns and bows", "Melee maneuver"
_FARTHEST = 4000
_CANCELS_ANY_RANGE = 20
"""An R Mod that leaves no penalty out to `_FARTHEST`."""
_OURS = {
    "kind": "kind of damage",
    "energy": "energy damage",
    "thrown": "use as a thrown weapon",
    "str_per_class": "rate for extra STR",
    "str_min": "STR Min",
    "hands": "two-handed grip",
    "autofire": "Autofire",
    "shots": "number of shots",
    "notes": "note",
}


@dataclass(frozen=True)
class Ask:
    weapon: StockWeapon = fields.choice("Weapon", Listed(WEAPONS), example="broad-sword")
    str: int | None = fields.whole("Wielder's STR", 0, 500, default=None, example="18")
    ocv: int | None = fields.whole("Wielder's OCV", -99, 99, default=None)
    hands: builtins.str | None = fields.choice("Held in", {"1": "One hand", "2": "Two hands"}, default=None)
    range: Fraction | None = fields.fraction("Range (inches)", 0, _FARTHEST, default=None)
    autofire: bool = fields.flag("Firing a burst", group=_SHOT)
    brace: bool = fields.flag("Braced", group=_SHOT)
    sight: Sight | None = fields.choice("Sight", Listed(SIGHTS), default=None, group=_SHOT)
    rest: Rest | None = fields.choice(
        "Resting on", {"bipod": "A bipod", "tripod": "A tripod or mount"}, default=None, group=_SHOT
    )
    maneuver: Maneuver | None = fields.choice(
        "Maneuver", Selection(lambda each: each.damage and each.damage.kind == "normal"), default=None, group=_BLOW
    )
    velocity: int = fields.whole("Velocity (inches)", 0, 1000, default=0, group=_BLOW)


@Tool(
    name="weapon",
    title="Use a Weapon",
    summary="Find any listed weapon's damage and OCV with your STR, grip, range and sights, and roll it.",
    rule="weapons",
    options=("power-level", wielding.OPTION, malfunctions.OPTION, "fine-range"),
    aliases=("weapon calculator", "weapon damage"),
)
def weapon_tool(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    weapon = ask.weapon
    grip = Grip(
        strength=ask.str,
        hands=int(ask.hands) if ask.hands else None,
        burst=ask.autofire,
        braced=ask.brace,
        rest=ask.rest,
        sight=ask.sight,
        inches=ask.range,
        maneuver=ask.maneuver,
        velocity=ask.velocity,
    )
    held = wield(weapon, grip, campaign)
    minimum = Value("str_min", "STR Min", held.str_min, None if held.str_min is not None else "None")
    notes = (*held.notes, *_notes(weapon), *(house_notes(ask.maneuver.id, campaign) if ask.maneuver else ()))
    if not held.usable:
        answer = f"{weapon.name} needs STR {held.str_min}, so STR {ask.str} cannot use it."
        values = (Value("usable", "Usable", False, "No", lead=True), minimum)
        return Outcome(answer=answer, values=values, steps=held.steps, notes=notes)
    attempt = _attempt(ask, held, campaign)
    tally = final_ocv(attempt, Stance(), campaign)
    if weapon.kind == "killing" and not held.dice.killing:
        weapon = replace(weapon, kind="normal", stun_mod=0)
    change, damage = tally.value - attempt.ocv, weapon.damage_text(held.dice)
    figures = [
        (Value("ocv", "Final OCV", tally.value, lead=True), ask.ocv is not None),
        (minimum, True),
        (Value("str_ocv", "OCV for low STR", held.str_ocv), ask.str is not None),
        (Value("range_mod", "R Mod", held.range_mod, notation.signed(held.range_mod)), weapon.use != "melee"),
        (Value("stun_mod", "STUNx", weapon.stun_mod, notation.signed(weapon.stun_mod)), weapon.kind == "killing"),
        (Value("shots", "Shots", weapon.shots), weapon.shots is not None),
        (Value("end", "END", held.end), held.end is not None),
        (Value("recoil", "Damage to the firer", held.recoil, notation.d6(held.recoil)), held.recoil > 0),
        (Value("kind", "Kind", weapon.kind, "NND" if weapon.kind == "nnd" else weapon.kind.title()), True),
        (Value("usable", "Usable", True, "Yes"), weapon.use == "muscle-powered"),
    ]
    return Outcome(
        answer=f"{weapon.name} does {damage} at {notation.signed(change)} OCV.",
        values=(
            Value("dice", "Damage", str(held.dice), damage, lead=True),
            Value("ocv_modifier", "OCV modifier", change, notation.signed(change), lead=True),
            *(value for value, applies in figures if applies),
        ),
        steps=(*held.steps, *(tally.steps if ask.ocv is not None else tally.steps[1:-1])),
        notes=notes,
        blocks=tuple(_handoffs(replace(ask, weapon=weapon), grip, held, attempt, campaign)),
    )


def _attempt(ask: Ask, held: Wielded, campaign: Campaign) -> Attempt:
    maneuvers = (ask.maneuver, MANEUVERS.get("brace", campaign) if ask.brace else None)
    classes = classes_of(held.dice, campaign) if ask.maneuver and ask.maneuver.ocv_by_classes else None
    return Attempt(
        ocv=ask.ocv or 0,
        inches=ask.range,
        maneuvers=tuple(each for each in maneuvers if each),
        use=Use(velocity=ask.velocity, dice=held.dice.count, classes=classes),
        weapon_ocv=held.ocv,
        weapon_range=_CANCELS_ANY_RANGE if ask.weapon.ignores_range else held.range_mod,
        other=held.str_ocv,
    )


def _notes(weapon: StockWeapon) -> list[Note]:
    page = weapon.rule
    ours = ", ".join(_OURS[key] for key in weapon.inferred)
    notes = [
        (weapon.autofire, Note(f"Autofire: up to {weapon.autofire} shots.", "autofire-attacks")),
        (weapon.recoverable, Note("Its shot can be recovered.", "charges#recoverable")),
        (weapon.thrown and weapon.use == "melee", Note("Can be thrown.", page)),
        (weapon.shotgun, Note("Reduced Penetration splits its BODY.", "reduced-penetration")),
        (weapon.shotgun, Note("It weakens with range. Take off those dice yourself.", "reduced-by-range", True)),
        (ours, Note(f"Ours, not the book's: its {ours}.", "weapons")),
    ]
    return [*(Note(text, page) for text in weapon.notes), *(note for applies, note in notes if applies)]


def _handoffs(ask: Ask, grip: Grip, held: Wielded, attempt: Attempt, campaign: Campaign) -> list[Handoff]:
    weapon, dice = ask.weapon, str(held.dice)
    damage: dict[str, object] = {
        "dice": dice,
        "kind": held.dice.kind,
        "armor_piercing": weapon.armor_piercing,
        "reduced_penetration": weapon.shotgun,
        "nnd": weapon.kind == "nnd",
        "increased_multiplier": weapon.stun_mod,
    }
    aim = {
        "maneuver": ask.maneuver and ask.maneuver.id,
        "velocity": ask.velocity,
        "range": ask.range,
        "weapon_ocv": attempt.weapon_ocv,
        "weapon_range": attempt.weapon_range,
        "modifier": attempt.other,
        "brace": ask.brace,
        "shots": ask.autofire and weapon.autofire,
        "hex": bool(weapon.explosion),
    }
    if weapon.kind == "entangle":
        damage, links = {}, [Handoff(f"Roll the {dice} Entangle", "entangle", {"dice": dice})]
    else:
        extras = damage_handoffs.attack_flags(ask.maneuver) | damage_handoffs.knockback_args(ask.maneuver)
        links = [Handoff(f"Roll {weapon.damage_text(held.dice)}", "damage", _given(damage | extras))]
    if weapon.explosion:
        line = f'{dice} {"RKA" if held.dice.killing else "EB"}, Explosion (-1 DC per {weapon.explosion}")'
        links.append(Handoff("Draw the blast", "area", {"power": line}))
    if weapon.firearm and campaign.uses(malfunctions.OPTION):
        gun: dict[str, object] = {"autofire": ask.autofire, "cannot_jam": weapon.cannot_jam}
        links.append(Handoff("Check for a malfunction", "gun-malfunction", _given(gun)))
    if damage and ask.maneuver and ask.maneuver.damage and ask.maneuver.damage.any_attack_classes:
        # `to-hit` adds these classes itself.
        damage["dice"] = str(wield(weapon, replace(grip, maneuver=None), campaign).dice)
    return [Handoff("Roll to hit", "to-hit", {"ocv": ask.ocv, **_given(aim | damage)}), *links]


def _given(args: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in args.items() if value}
