"""The OCV and DCV of one attack against one target."""

from dataclasses import dataclass, replace

from rules_core.hero4.combat import area
from rules_core.hero4.combat.combat_value import Change, Tally, attack_roll
from rules_core.hero4.combat.damage_classes import classes_of
from rules_core.hero4.combat.defense import Stance, final_dcv, final_ecv
from rules_core.hero4.combat.maneuver_modifiers import Use
from rules_core.hero4.combat.maneuvers import MANEUVERS, Maneuver
from rules_core.hero4.combat.modifiers import MODIFIERS, Modifier
from rules_core.hero4.combat.offense import Attempt, final_mental_ocv, final_ocv
from rules_core.hero4.fight import stances, vitals
from rules_core.hero4.fight.attacks import arsenal, levels
from rules_core.hero4.fight.attacks.declared import FARTHEST
from rules_core.hero4.fight.attacks.plan import Plan
from rules_core.hero4.fight.scene import Scene
from rules_core.toolkit.outcome import Step

SET, COORDINATED = "set", "coordinated"
_BESIDE = ("brace", "hipshot", "hurry")
"""Maneuvers that go with any other."""


@dataclass(frozen=True)
class Contest:
    """`defense` is None where only a player knows it."""

    offense: Tally
    defense: Tally | None
    needs: int | None

    @property
    def steps(self) -> tuple[Step, ...]:
        return (*self.offense.steps, *(self.defense.steps if self.defense else ()))


def is_tracked(scene: Scene, target: str | None) -> bool:
    return target is not None and not scene[target].run_by_player


def against_target(scene: Scene, plan: Plan, target: str | None) -> Contest:
    if target is None or not is_tracked(scene, target):
        return Contest(_offense(scene, plan, target, Stance(modifiers=plan.declared.target_is)), None, None)
    stance = target_stance(scene, plan, target)
    if plan.attack.mental:
        defense = final_ecv(vitals.figure(scene, target, "ecv"), stance, scene.campaign)
    else:
        play, base = scene.profile(target), vitals.figure(scene, target, "dcv")
        up_close = play.hth_dcv.value - play.dcv.value if play.dcv and play.hth_dcv and not plan.ranged else 0
        defense = final_dcv(base + up_close, stance, plan.ranged, scene.campaign)
    return _contest(scene, _offense(scene, plan, target, stance), defense)


def against_hex(scene: Scene, plan: Plan) -> Contest:
    bare = replace(plan, declared=replace(plan.declared, cover=None, size=None, aim=None))
    dcv = area.hex_dcv(plan.declared.range, scene.campaign)
    defense = Tally(dcv, (Step("DCV of the hex", dcv, area.RULE),))
    defense = defense.plus([Change("Other: DCV", plan.declared.dcv, "combat-modifiers#anything-else")])
    return _contest(scene, _offense(scene, bare, None, Stance()), defense)


def _contest(scene: Scene, offense: Tally, defense: Tally) -> Contest:
    return Contest(offense, defense, attack_roll(offense.value, defense.value, scene.campaign))


def target_stance(scene: Scene, plan: Plan, target: str) -> Stance:
    declared, stance = plan.declared, stances.stance(scene, target)
    if plan.attack.mental:
        general = [count for each, count in stances.placed(scene, target, "dcv") if each.scope in ("all", "overall")]
        return Stance(levels=sum(general), other=declared.dcv)
    own = stance.modifiers
    if declared.attackers > 1 and (earlier := scene.condition(target, COORDINATED)):
        # The blows land together, so none finds the target reeling from another.
        own = tuple(each for each in own if each.id in str(earlier.details["was"]).split())
    modifiers = _merged(declared.target_is, own)
    shield, weapon = scene.profile(target).shield, plan.attack.weapon
    caught = (
        declared.behind
        or vitals.is_out(scene, target)
        or any(each.id in ("surprised", "unaware") for each in modifiers)
    )
    if shield and not caught and not (weapon and weapon.ignores_shields):
        modifiers += (
            Modifier(id="shield", name=shield.name, rule="shields", order=0, lists=(), dcv=shield_bonus(scene, target)),
        )
    alone = any(
        each.entry.purchase and each.entry.purchase.id == "defense-maneuver" for each in scene.sheet(target).lines
    )
    return replace(
        stance, modifiers=modifiers, attackers=1 if alone else declared.attackers, other=stance.other + declared.dcv
    )


def shield_bonus(scene: Scene, who: str) -> int:
    shield = scene.profile(who).shield
    return int(getattr(shield.item, "dcv", 0)) if shield else 0


def _merged(given: tuple[Modifier, ...], own: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
    """What the table says replaces what is tracked, where the two overlap."""
    said = {each.id for each in given} | {each.scale for each in given if each.scale}
    return (*given, *(each for each in own if each.id not in said and each.scale not in said))


def own_modifiers(scene: Scene, who: str, given: tuple[Modifier, ...] = ()) -> tuple[Modifier, ...]:
    return _merged(given, stances.stance(scene, who).modifiers)


def companions(scene: Scene, plan: Plan, target: str | None) -> tuple[Maneuver, ...]:
    """Set, Brace and the like, which go with the attack's own maneuver."""
    named = [each for each in _BESIDE if each in scene[plan.who].maneuvers or (each == "brace" and plan.declared.brace)]
    aimed = scene.condition(plan.who, SET)
    moves_off = plan.on_the_move and MANEUVERS.get(SET, scene.campaign).lost_by_moving
    if aimed and aimed.details.get("target") in ("", target) and not moves_off:
        named.append(SET)
    return tuple(MANEUVERS.get(each, scene.campaign) for each in named)


def _offense(scene: Scene, plan: Plan, target: str | None, stance: Stance) -> Tally:
    who, declared, means, force, campaign = plan.who, plan.declared, plan.means, plan.force, scene.campaign
    placed = sum(levels.levels_on(scene, who, "ocv", means, plan.maneuver, plan.ranged).values())
    if plan.attack.mental:
        bought = int(str(plan.attack.build.settings.get("attack-roll", 0))) if plan.attack.build else 0
        other = declared.ocv + bought
        return final_mental_ocv(Attempt(ocv=vitals.figure(scene, who, "ecv"), levels=placed, other=other))
    given = (*declared.situation, *filter(None, [declared.cover]))
    if arsenal.is_unfamiliar(scene, who, means):
        given = _merged(given, (MODIFIERS.get("unfamiliar-weapon", campaign),))
    dice, weapon = force.dice, means.attack.weapon
    unerring = means.modifier("no-range-penalty") or (weapon and weapon.ignores_range)
    use = Use(
        velocity=declared.velocity or 0,
        targets=declared.attacks,
        dice=dice.count if dice else 0,
        classes=classes_of(dice, campaign) if dice and dice.thrown and plan.maneuver.ocv_by_classes else None,
    )
    attempt = Attempt(
        ocv=vitals.figure(scene, who, "ocv"),
        inches=declared.range,
        maneuvers=(plan.maneuver, *companions(scene, plan, target)),
        use=use,
        levels=placed,
        range_levels=levels.range_levels(scene, who, means, plan.maneuver) if plan.ranged else 0,
        weapon_ocv=force.ocv,
        weapon_range=FARTHEST if unerring else force.range_mod,
        modifiers=own_modifiers(scene, who, given),
        size=declared.size,
        aim=declared.aim,
        surprise_move=declared.surprise_move,
        bounces=declared.bounces,
        spread_dice=declared.spread,
        sprayed_hexes=1 if plan.maneuver.at_hex else declared.hexes,
        other=declared.ocv,
    )
    return final_ocv(attempt, stance, campaign)
