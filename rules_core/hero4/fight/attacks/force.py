"""The dice of one attack, with all that adds to them and takes from them."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core import notation
from rules_core.errors import RulesError, blaming
from rules_core.hero4.characters.equipment import wielding
from rules_core.hero4.characters.sheet.play.body import might_of
from rules_core.hero4.characters.sheet.play.profile import fighter_of
from rules_core.hero4.combat import added_damage, endurance, levels, spreading
from rules_core.hero4.combat.added_damage import Attacker, Weapon, attack_dice, with_maneuver
from rules_core.hero4.combat.damage_classes import AttackKind, classes_of, dice_for_classes
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.maneuver_costs import maneuver_end
from rules_core.hero4.combat.maneuvers import MANEUVERS, Maneuver
from rules_core.hero4.fight import stances, vitals
from rules_core.hero4.fight.attacks.arsenal import Means
from rules_core.hero4.fight.attacks.declared import Declared
from rules_core.hero4.fight.attacks.levels import levels_on
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.powers import drawbacks
from rules_core.hero4.powers.costing import cost
from rules_core.hero4.powers.end_cost import end_cost
from rules_core.notation import Number
from rules_core.readings import ground
from rules_core.rounding import whole_steps
from rules_core.toolkit.outcome import Step

_GM = "combat-modifiers#anything-else"


@dataclass(frozen=True, kw_only=True)
class Force:
    """`ocv` and `range_mod` are the weapon's. `backlash` is normal damage that the attacker takes for using it."""

    dice: DamageDice | None
    steps: tuple[Step, ...] = ()
    attacker: Attacker | None = None
    str_end: int = 0
    power_end: int = 0
    ocv: int = 0
    range_mod: int = 0
    usable: bool = True
    backlash: DamageDice | None = None


def force_of(scene: Scene, who: str, means: Means, maneuver: Maneuver, declared: Declared) -> Force:
    force = _as_held(scene, who, means, declared)
    if means.muscular:
        force = _with_strength(scene, who, means, maneuver, declared, force)
    elif force.dice:
        force = _with_free_levels(scene, who, means, _projected(scene, means, maneuver, declared, force))
    weapon = means.attack.weapon
    if declared.range and (means.modifier("reduced-by-range") or (weapon and weapon.shotgun)):
        lost = drawbacks.classes_lost(-int(-declared.range // 1), scene.campaign)
        force = _changed(scene, means, force, -lost, "Reduced by Range", "reduced-by-range")
    return _changed(scene, means, force, declared.damage, "From the GM", _GM)


def _strength_used(scene: Scene, who: str, declared: Declared) -> int:
    per_die = added_damage.FIGURES.get(scene.campaign).strength_per_die
    return max(vitals.figure(scene, who, "str") - declared.held_back * per_die, 0)


def _as_held(scene: Scene, who: str, means: Means, declared: Declared) -> Force:
    attack, play = means.attack, scene.profile(who)
    if not (attack.weapon and means.gear):
        base = play.ecv if attack.mental else play.ocv
        shortfall = attack.ocv - base.value if base and attack.maneuver is None else 0
        return Force(dice=attack.dice, ocv=shortfall, power_end=(means.line.end or 0) if means.line else 0)
    strength = vitals.known(scene, who, "str")
    grip = replace(
        means.gear.grip,
        strength=strength and max(strength, 0) + declared.push,
        burst=(declared.shots or 1) > 1 and bool(attack.weapon.autofire),
        braced=declared.brace or "brace" in scene[who].maneuvers,
        inches=declared.range,
    )
    held = wielding.wield(attack.weapon, grip, scene.sheet(who).campaign)
    return Force(
        dice=attack.weapon.damage_dice,
        ocv=held.ocv + held.str_ocv,
        range_mod=held.range_mod,
        usable=held.usable,
        backlash=DamageDice(held.recoil) if held.recoil else None,
        attacker=Attacker(strength=0, weapon=_weapon(scene, means, held.str_min)),
    )


def _weapon(scene: Scene, means: Means, minimum: int | None) -> Weapon | None:
    stock = means.attack.weapon
    if stock is None or not means.muscular:
        return None
    dice = stock.damage_dice
    return Weapon(dice.kind, classes_of(dice, scene.campaign), minimum or 0, stock.str_per_class)


def _with_strength(scene: Scene, who: str, means: Means, maneuver: Maneuver, declared: Declared, force: Force) -> Force:
    sheet, play, attack = scene.sheet(who), scene.profile(who), means.attack
    campaign, base = sheet.campaign, force.attacker or attack.attacker
    assert base
    placed = levels_on(scene, who, "damage", means, maneuver, False) if declared.range is None else {}
    placed.pop(stances.FREE_LEVELS, None)
    attacker = replace(
        base,
        strength=_strength_used(scene, who, declared),
        push=declared.push,
        levels=sum(placed.values()),
        martial_classes=fighter_of(sheet, play.body, play.dcv).martial_classes,
    )
    force = replace(force, attacker=attacker, str_end=_strength_end(scene, who, means, maneuver, attacker))
    if maneuver.contest and not maneuver.damage:
        return replace(force, dice=None)
    blow = maneuver if maneuver.damage else MANEUVERS.get("strike", campaign)
    # Whether it must be armed is the GM's to waive, and was checked before.
    found = attack_dice(replace(blow, weapon="any"), attacker, declared.velocity or 0, campaign)
    strained = levels.with_free_levels(found, blow, attacker, _free_levels(scene, who), campaign)
    found, held = strained.attack, attacker.weapon
    # 1d6-1 and ½d6 are the same class: a weapon that gains nothing keeps its own spelling.
    spelled = [each for each in (force.dice, attack.dice) if held and each and each.kind == found.kind]
    dice = next((each for each in spelled if classes_of(each, campaign) == found.classes), found.dice)
    steps = [replace(each, value=str(dice)) if each is found.steps[-1] else each for each in found.steps]
    if strained.over and not strained.backlash:
        steps.append(Step("Past the cap (house rule)", "The weapon may break", f"{levels.RULE}#cap"))
    return replace(force, dice=dice, steps=tuple(steps), backlash=strained.backlash)


def _free_levels(scene: Scene, who: str) -> int:
    return sum(count for each, count in stances.placed(scene, who, "damage") if each.entry == stances.FREE_LEVELS)


def _with_free_levels(scene: Scene, who: str, means: Means, force: Force) -> Force:
    attack, count = means.attack, _free_levels(scene, who)
    if not (count and force.dice and attack.dice and attack.blast) or attack.mental:
        return force
    classes, base = (_classes(scene, means, each) for each in (force.dice, attack.dice))
    gained = levels.free_classes(classes, base, count, scene.campaign, weapon=attack.weapon is not None)
    label = f"{notation.counted(count, 'free level')} (house rule)"
    return _changed(scene, means, force, gained, label, levels.RULE, "house-levels-at-range")


def _strength_end(scene: Scene, who: str, means: Means, maneuver: Maneuver, attacker: Attacker) -> int:
    campaign, attack, might = scene.sheet(who).campaign, means.attack, might_of(scene.profile(who).body)
    plain = replace(attacker, push=0)
    if attack.weapon:
        blow = maneuver if maneuver.damage or maneuver.contest else MANEUVERS.get("strike", campaign)
        return maneuver_end(replace(blow, end_factor=1), plain, 0, campaign.with_options({"power-level": "heroic"}))[0]
    if maneuver.damage and not (maneuver.damage.str_factor or maneuver.contest):
        return endurance.end_for_plain_action(campaign)
    if attacker.strength > might.strength:
        return endurance.end_for_strength(attacker.strength, campaign)
    if attacker.strength == might.strength and maneuver.id == "strike":
        return attack.end - ((means.line.end or 0) if means.line else 0)
    return int(might.end(campaign, attacker.strength).value)


def _projected(scene: Scene, means: Means, maneuver: Maneuver, declared: Declared, force: Force) -> Force:
    """An attack that owes nothing to STR."""
    campaign, line, full = scene.campaign, means.line, force.dice
    assert full
    force = replace(force, steps=(Step(means.attack.name, str(full), means.attack.rule),))
    if declared.push:
        if not (line and line.active):
            raise RulesError(f"{means.attack.name} is neither STR nor a Power, so it cannot be Pushed.", "push")
        plain = line.cost.base if line.cost and endurance.PUSHING.get(campaign).before_advantages else None
        gained = _classes(scene, means, full) * declared.push / (plain or line.active)
        ruling = ground("pushed-advantages", campaign) if line.cost and line.cost.active != line.cost.base else None
        label = f"Pushed by {declared.push}"
        force = _changed(scene, means, force, Fraction(whole_steps(2 * gained, 1), 2), label, "pushing", ruling)
    if declared.held_back:
        force = _held_back(scene, means, declared.held_back, force)
    assert force.dice
    blast, dice, steps = means.attack.blast, force.dice, force.steps
    if blast and maneuver.damage:
        nnd, piercing = _kind(means, dice) == "nnd", blast.attack.armor_piercing
        dice, added = with_maneuver(dice, maneuver, campaign, nnd=nnd, armor_piercing=piercing)
        steps += added
    if given_up := spreading.dice_given_up(declared.spread, declared.spread_hexes, campaign):
        with blaming("spread"):
            dice = spreading.spread_blast(dice, given_up)
        ruling = ground("spreading-first-hex", campaign) if declared.spread_hexes else None
        steps += (Step(f"After spreading by {notation.d6(given_up)}", str(dice), spreading.RULE, ruling),)
    return replace(force, dice=dice, steps=steps)


def _held_back(scene: Scene, means: Means, count: int, force: Force) -> Force:
    line, dice = means.line, force.dice
    assert dice
    if not (line and line.build and "dice" in line.build.settings):
        raise RulesError(f"{means.attack.name} cannot be used at less than full strength.", "held_back")
    if count >= dice.thrown:
        raise RulesError(f"Holding back {notation.d6(count)} leaves nothing of {dice}.", "held_back")
    left = replace(dice, whole=dice.whole - count)
    less = replace(line.build, settings={**line.build.settings, "dice": str(left)}, additions=())
    end = min(end_cost(cost(less, scene.campaign), scene.campaign).end, force.power_end)
    step = Step(f"Holding back {notation.d6(count)}", str(left), "using-powers")
    return replace(force, dice=left, power_end=end, steps=(*force.steps, step))


def _kind(means: Means, dice: DamageDice) -> AttackKind:
    blast = means.attack.blast
    return "nnd" if blast and not dice.killing and (blast.attack.nnd or means.power == "ego-attack") else dice.kind


def _classes(scene: Scene, means: Means, dice: DamageDice) -> Fraction:
    """The dice of an effect that is not damage count one each."""
    return (
        classes_of(dice, scene.campaign, nnd=_kind(means, dice) == "nnd") if dice.thrown or dice.pips else Fraction(0)
    )


def _weakened(scene: Scene, means: Means, dice: DamageDice, change: Number) -> DamageDice:
    """With so many Damage Classes more, or fewer."""
    classes = Fraction(_classes(scene, means, dice) + change)
    return dice_for_classes(max(classes, Fraction(0)), _kind(means, dice), scene.campaign)


def _changed(
    scene: Scene, means: Means, force: Force, change: Number, label: str, rule: str, ruling: str | None = None
) -> Force:
    if not change or force.dice is None:
        return force
    dice = _weakened(scene, means, force.dice, change)
    step = Step(f"{label}: {notation.signed(change)} {'DC' if means.attack.blast else 'dice'}", str(dice), rule, ruling)
    return replace(force, dice=dice, steps=(*force.steps, step))
