"""Attacks by Power."""

from dataclasses import replace
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.hero4.characters.equipment import wielding
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.play.attack import Fighter, Meets, PlayAttack
from rules_core.hero4.characters.sheet.play.blows import STRIKE
from rules_core.hero4.characters.sheet.play.grants import line_name, worded
from rules_core.hero4.characters.sheet.play.kept import kept
from rules_core.hero4.combat import added_damage
from rules_core.hero4.combat.added_damage import Attacker, Weapon, attack_dice
from rules_core.hero4.combat.combat_value import RULE as CV
from rules_core.hero4.combat.damage_classes import classes_for_dice, dice_for_classes
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.damage_taken import Attack
from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.hero4.combat.tools.damage_handoffs import can_roll
from rules_core.hero4.powers import blasts, parts, str_minimum
from rules_core.hero4.powers.activation import activation_of
from rules_core.hero4.powers.areas import area_of
from rules_core.hero4.powers.blasts import Blast
from rules_core.hero4.powers.build import Build, Modifier
from rules_core.hero4.powers.charges import charges_of
from rules_core.hero4.powers.costing import Cost
from rules_core.hero4.powers.end_cost import end_cost
from rules_core.hero4.powers.line.writer import head_and_options
from rules_core.hero4.powers.reach import range_of
from rules_core.hero4.powers.specs import POWERS, Power
from rules_core.hero4.powers.traits import Traits, traits
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Step

ADDS_STR = ("hand-to-hand-attack", "hand-to-hand-killing-attack")
_TOOLS = {"entangle": "entangle", "flash": "flash", "transform": "transform", "dispel": "dispel", "suppress": "dispel"}
_MEETS: dict[str, Meets] = {
    "flash": "flash",
    **dict.fromkeys(("drain", "transfer", "transform", "dispel", "suppress"), "power"),
}
_SHOWN_ELSEWHERE = frozenset({"area-effect", "explosion", "increased-endurance", "reduced-endurance", "no-range"})


@kept
def power_attack(line: Line, campaign: Campaign, fighter: Fighter) -> PlayAttack | None:
    """None for a Power that is no attack. STR bought as a Power is part of every blow instead."""
    build, priced = line.build, line.cost
    assert build and priced
    power, found = POWERS.get(build.power, campaign), traits(build, campaign)
    if "attack" not in found.tags or (found.target == "self" and "on-others" not in found.tags):
        return None
    mental, end = found.target == "ecv", end_cost(priced, campaign)
    reach, area = range_of(build, priced, campaign), area_of(build, campaign)
    blast = blasts.blast_of(build, priced, campaign) or _telekinetic_blow(build, priced, campaign)
    dice = blast.dice if blast else effect_dice(power, priced, campaign)
    autofire, charges = build.modifier("autofire"), charges_of(build)
    own_charges = line.entry.power is not None and charges_of(line.entry.power) is not None
    ocv = Step("ECV", fighter.ecv, "mental-combat") if mental else Step("OCV", fighter.ocv, CV)
    attack = PlayAttack(
        id=line.entry.id,
        entry=line.entry.id,
        name=line_name(line, campaign),
        rule=line.rule,
        effect="damage" if power.damage else power.id,
        ocv=int(ocv.value),
        dcv=fighter.dcv,
        end=end.end,
        dice=dice,
        blast=blast,
        meets=_meets(power, build, found),
        mental=mental,
        build=build,
        charges=charges,
        charges_of=None if charges is None else line.entry.id if own_charges else line.entry.parent,
        activation=activation_of(build),
        shots=int(str(autofire.settings.get("shots", 1))) if autofire else 1,
        area=area,
        range=reach,
        notes=_notes(power, build, priced, campaign),
        steps=(
            ocv,
            *([Step(power.name, str(dice), line.rule)] if dice else []),
            *end.steps,
            *reach.steps,
            *(area.steps if area else ()),
        ),
    )
    minimum = str_minimum.minimum_of(build, campaign)
    if minimum is not None:
        attack = _held(attack, minimum, fighter, campaign)
    if power.id in ADDS_STR and not (build.modifier("str-adds-no-damage") or build.modifier("damage-shield")):
        attack = _with_strength(attack, minimum, fighter, campaign)
    attack = _with_tool(attack, power, build)
    if attack.tool == "entangle" and other_reading("entangle-defense", campaign):
        return replace(attack, args={**attack.args, "active": priced.active})
    return attack


def effect_dice(power: Power, priced: Cost, campaign: Campaign) -> DamageDice | None:
    settings = [each.build.settings["dice"] for each in priced.pieces if "dice" in each.build.settings]
    count = sum((parts.size_of_dice(power, each, campaign) for each in settings), Fraction(0))
    return dice_for_classes(count, "normal", campaign) if count else None


def _telekinetic_blow(build: Build, priced: Cost, campaign: Campaign) -> Blast | None:
    if build.power != "telekinesis" or build.settings.get("whole"):
        return None
    strength = sum(int(str(each.build.settings.get("str", 0))) for each in priced.pieces)
    return Blast(
        dice_for_classes(added_damage.strength_dice(strength, campaign), "normal", campaign), Attack(), 0, False
    )


def _meets(power: Power, build: Build, found: Traits) -> Meets:
    by_ecv = build.modifier("based-on-ecv")
    if found.tags & {"nnd", "avld"}:
        return "special"
    if build.modifier("based-on-con"):
        return "unstated"
    if power.category == "mental" or (by_ecv and by_ecv.settings.get("defense") == "mental"):
        return "mental"
    if "physical" in found.tags:
        return "physical"
    if power.damage:
        return "energy" if power.damage == "normal" or "defense" in build.settings else "unstated"
    return _MEETS.get(power.id, "none")


def _notes(power: Power, build: Build, priced: Cost, campaign: Campaign) -> tuple[str, ...]:
    """Its options and modifiers, and the Limitations on any dice that were added to it."""
    options = {
        key: value for key, value in build.settings.items() if key not in ("dice", "radius") and not power.damage
    }
    notes = [build.note, *(parts.phrase(power.parts[key], value) for key, value in options.items())]
    notes += ["STUN only"] * bool(build.settings.get("stun-only"))
    notes += [_worded(each, campaign) for each in build.modifiers if each.id not in _SHOWN_ELSEWHERE]
    for addition in build.additions:
        limits = ", ".join(worded(each, campaign) for each in addition.modifiers)
        notes.append(f"{head_and_options(power, addition.settings)[0]} of it: {limits}" if limits else "")
    return tuple(filter(None, notes))


def _worded(modifier: Modifier, campaign: Campaign) -> str:
    return f"Autofire {modifier.settings.get('shots')}" if modifier.id == "autofire" else worded(modifier, campaign)


def _held(attack: PlayAttack, minimum: int, fighter: Fighter, campaign: Campaign) -> PlayAttack:
    short = max(minimum - fighter.might.strength, 0)
    if not (penalty := wielding.ocv_for_shortfall(short, campaign)):
        return attack
    step = wielding.shortfall_step(short, campaign)
    return replace(attack, ocv=attack.ocv + penalty, steps=(*attack.steps, step))


def _with_strength(attack: PlayAttack, minimum: int | None, fighter: Fighter, campaign: Campaign) -> PlayAttack:
    """STR that the cap would waste is not used, and so costs no END."""
    assert attack.blast
    own, figures = attack.blast.dice, added_damage.FIGURES.get(campaign)
    weapon = Weapon(own.kind, classes_for_dice(own, campaign), minimum)
    attacker = Attacker(strength=fighter.might.strength, martial_classes=fighter.martial_classes, weapon=weapon)
    found = attack_dice(MANEUVERS.get(STRIKE, campaign), attacker, 0, campaign)
    useful = (minimum or 0) + int((found.classes - weapon.classes) * figures.strength_per_die)
    end = fighter.might.end(campaign, useful if found.wasted else None)
    dice = own if found.classes == weapon.classes else found.dice
    return replace(
        attack,
        dice=dice,
        blast=replace(attack.blast, dice=dice),
        end=attack.end + int(end.value),
        attacker=attacker,
        notes=(f"{own} without STR", *attack.notes),
        steps=(*attack.steps, *found.steps, end),
    )


def _with_tool(attack: PlayAttack, power: Power, build: Build) -> PlayAttack:
    if attack.dice is None or not can_roll(attack.dice):
        return attack
    if attack.blast:
        return replace(attack, tool="damage", args=blasts.damage_args(attack.blast))
    tool = power.category if power.category in ("mental", "adjustment") else _TOOLS.get(power.id)
    args: dict[str, object] = {"dice": str(attack.dice)}
    if tool in ("mental", "adjustment", "dispel"):
        args["power"] = power.id
    flags = ("no-defense", "one-body", "cumulative", "restore-only")
    return replace(
        attack, tool=tool, args=args | {key.replace("-", "_"): True for key in flags if key in build.settings}
    )
