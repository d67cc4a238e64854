"""What a target has ready against an attack: a Block, Missile Deflection, or a roll with the punch."""

from dataclasses import dataclass, replace

from rules_core.catalog import Figures
from rules_core.hero4.combat.avoiding_attacks import block_needs
from rules_core.hero4.combat.combat_value import Change, Tally
from rules_core.hero4.combat.defense import Stance
from rules_core.hero4.combat.maneuvers import MANEUVERS, Maneuver
from rules_core.hero4.combat.offense import Attempt, final_ocv
from rules_core.hero4.fight import clock, marks, rolls, vitals
from rules_core.hero4.fight.asking import ask_flag
from rules_core.hero4.fight.attacks import aiming, arsenal, levels
from rules_core.hero4.fight.attacks.plan import Plan
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.powers.build import Build
from rules_core.toolkit.outcome import Step

BLOCKING, DEFLECTING, ROLLING = "blocking", "deflecting", "ready-to-roll"
DEFLECTION, ROLL_WITH = "missile-deflection", "rolling-with-a-punch"
_MISSILES = ("thrown", "arrows", "bullets", "all")


@dataclass(frozen=True)
class _DeflectionFigures:
    each_further_roll: int


_FIGURES = Figures("hero4/figures/missile-deflection", _DeflectionFigures)


def _is_ready(scene: Scene, plan: Plan, target: str) -> bool:
    unaware = any(each.id in ("surprised", "unaware") for each in plan.declared.target_is)
    return vitals.able(scene, target) and not (unaware or plan.attack.mental or plan.means.covers_area)


def _stops(scene: Scene, who: str, maneuver: Maneuver, against: int, earlier: int, bonus: Change | None = None) -> bool:
    """Rolls as for a Block, against the attacker's OCV."""
    campaign, deflects = scene.campaign, maneuver.id == DEFLECTION
    placed = sum(levels.levels_on(scene, who, "ocv", None, maneuver, deflects).values())
    modifiers = aiming.own_modifiers(scene, who)
    own: Tally = final_ocv(
        Attempt(ocv=vitals.figure(scene, who, "ocv"), levels=placed, modifiers=modifiers), Stance(), campaign
    )
    own = own.plus([bonus] if bonus else [])
    changes = [
        Change(f"{maneuver.label}: OCV", maneuver.ocv, maneuver.id),
        Change("For earlier tries", earlier * maneuver.ocv_per_earlier_block, maneuver.id),
    ]
    steps = (*own.plus(changes).steps, Step("Attacker’s OCV", against, maneuver.id))
    needs = block_needs(maneuver, own.value, against, earlier, campaign)
    return rolls.attempt(scene, who, maneuver.name, needs, maneuver.id, steps) >= 0


def block_roll(scene: Scene, who: str, against: int) -> bool:
    """One try of the Block that `who` has declared. A failure ends it."""
    guard = scene.condition(who, BLOCKING)
    assert guard
    maneuver = MANEUVERS.get(str(guard.details["maneuver"]), scene.campaign)
    shield = Change("Shield", aiming.shield_bonus(scene, who), "shields")
    stopped = _stops(scene, who, maneuver, against, guard.amount, shield)
    scene.clear(who, BLOCKING)
    if stopped:
        marks.only(scene, who, BLOCKING, guard.amount + 1, **guard.details)
    if guard.amount and maneuver.repeat_bars_abort:
        marks.only(scene, who, "overextended")
    return stopped


def blocks(scene: Scene, plan: Plan, target: str, ocv: int) -> bool:
    guard = scene.condition(target, BLOCKING)
    if not guard or plan.ranged or not _is_ready(scene, plan, target):
        return False
    name, maneuver = scene[target].name, MANEUVERS.get(str(guard.details["maneuver"]), scene.campaign)
    armed = scene.profile(target).shield or any(each.armed for each in arsenal.arsenal(scene, target))
    if maneuver.weapon == "against-weapons" and plan.means.armed and not armed:
        scene.say(f"{name} has no weapon with which to Block one (house rule).", maneuver.id)
        return False
    if stopped := block_roll(scene, target, ocv):
        scene.say(f"{name} Blocks {scene[plan.who].name}’s {plan.name}.", "block")
        clock.goes_before(scene, target, plan.who)
    return stopped


def deflection(scene: Scene, who: str) -> tuple[str, Build] | None:
    """The entry and build of its Missile Deflection, preferring one that is on."""
    switches = sorted(scene.profile(who).switched.switches, key=lambda each: not each.on)
    builds = ((each.entry, each.line.build) for each in switches)
    return next(((entry, build) for entry, build in builds if build and build.power == DEFLECTION), None)


def deflect_roll(scene: Scene, who: str, against: int) -> bool:
    guard, power = scene.condition(who, DEFLECTING), deflection(scene, who)
    assert guard and power
    maneuver = replace(
        MANEUVERS.get("block", scene.campaign),
        id=DEFLECTION,
        name="Missile Deflection",
        ocv=int(str(power[1].settings.get("roll", 0))),
        ocv_per_earlier_block=_FIGURES.get(scene.campaign).each_further_roll,
    )
    stopped = _stops(scene, who, maneuver, against, guard.amount)
    scene.clear(who, DEFLECTING)
    if stopped:
        marks.only(scene, who, DEFLECTING, guard.amount + 1, **guard.details)
    return stopped


def deflects(scene: Scene, plan: Plan, target: str, ocv: int) -> bool:
    power = deflection(scene, target) if scene.condition(target, DEFLECTING) else None
    if not power or not plan.ranged or not _is_ready(scene, plan, target):
        return False
    name, grade, missile = scene[target].name, str(power[1].settings["missiles"]), _missile(plan)
    if missile:
        possible = _MISSILES.index(missile) <= _MISSILES.index(grade)
    else:
        plain = grade == "all" and plan.attack.meets in ("physical", "energy", "unstated")
        possible = plain or ask_flag(scene, f"{target}:deflects", f"Can {name} deflect {plan.attack.name}?")
    if stopped := possible and deflect_roll(scene, target, ocv):
        scene.say(f"{name} deflects {scene[plan.who].name}’s {plan.name}.", DEFLECTION)
    return stopped


def _missile(plan: Plan) -> str | None:
    """None for a Power, whose special effects decide."""
    weapon = plan.attack.weapon
    if plan.means.throwable:
        return "thrown"
    if weapon is None:
        return None
    return "all" if weapon.energy else "arrows" if weapon.use == "muscle-powered" else "bullets"


def rolls_with(scene: Scene, plan: Plan, target: str, ocv: int) -> bool:
    """After a hit. Only now does it cost an action."""
    if not scene.condition(target, ROLLING) or plan.ranged or not _is_ready(scene, plan, target):
        return False
    scene.clear(target, ROLLING)
    if bar := clock.abort_bar(scene, target):
        scene.say(*bar)
        return False
    clock.abort(scene, target)
    scene.update(target, maneuvers=(*scene[target].maneuvers, ROLL_WITH))
    return _stops(scene, target, MANEUVERS.get(ROLL_WITH, scene.campaign), ocv, 0)
