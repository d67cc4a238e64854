"""What the hits of one attack do to one target."""

from collections.abc import Sequence
from dataclasses import replace

from rules_core.hero4.characters.sheet.play.attack import Meets
from rules_core.hero4.combat import knockback
from rules_core.hero4.combat.damage_dice import Rolled
from rules_core.hero4.combat.damage_taken import Taken, body_dealt
from rules_core.hero4.fight import effects, harm, marks
from rules_core.hero4.fight.asking import ask_pd_or_ed
from rules_core.hero4.fight.attacks import dice, knocking, recoil, volleys, wresting
from rules_core.hero4.fight.attacks.aiming import is_tracked
from rules_core.hero4.fight.attacks.dice import Thrown
from rules_core.hero4.fight.attacks.plan import Plan
from rules_core.hero4.fight.guard import Hit
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.powers.blasts import Blast


def blast_of(plan: Plan, *, exact: bool = False) -> Blast | None:
    """None for an attack that does no damage by itself. An `exact` hit spoils a pulled punch."""
    attack, blow = plan.attack, plan.maneuver.damage
    if attack.blast is None or attack.dice is None or plan.maneuver.contest:
        return None
    return replace(attack.blast, attack=replace(attack.blast.attack, pulled=bool(blow and blow.pulled and not exact)))


def throw_for(scene: Scene, plan: Plan, blast: Blast) -> Thrown:
    totals = plan.declared.totals and not plan.means.covers_area
    return dice.throw(scene, blast, totals=totals, located=dice.is_located(scene) and not plan.attack.mental)


def hit(
    scene: Scene, plan: Plan, target: str | None, count: int = 1, *, exact: bool = False, rolled_with: bool = False
) -> None:
    contest, blast = plan.maneuver.contest, blast_of(plan, exact=exact)
    if blast:
        if exact and plan.maneuver.damage and plan.maneuver.damage.pulled:
            scene.say("The roll was made exactly, so the punch is not pulled.", plan.maneuver.id)
        damage(scene, plan, target, [throw_for(scene, plan, blast) for _ in range(count)], rolled_with=rolled_with)
        if target and is_tracked(scene, target):
            effects.sustain(scene, plan.who, target, plan.attack)
    elif target is None or not is_tracked(scene, target):
        _pass_on(scene, plan)
    elif contest and (contest.kind == "disarm" or wresting.wrests(plan)):
        wresting.disarm(scene, plan, target)
    elif contest:
        effects.grab(scene, plan.who, target, plan.maneuver, replace(plan.attack, attacker=plan.force.attacker))
    else:
        for _ in range(count):
            effects.land(scene, plan.who, target, plan.attack)


def damage(scene: Scene, plan: Plan, target: str | None, hits: Sequence[Thrown], *, rolled_with: bool = False) -> None:
    """Each hit meets the defenses alone, and there is one Knockback roll for them all."""
    attack, campaign, tracked = plan.attack, scene.campaign, target if is_tracked(scene, target) else None
    forceful = hits[0].blast.attack.does_body and not (attack.mental or plan.means.modifier("no-knockback"))
    rolls, moved = [], False
    for thrown in hits:
        location = (
            None
            if attack.mental
            else dice.locate(scene, tracked, None if plan.means.covers_area else plan.declared.aim)
        )
        rolled, steps = dice.rolled(scene, thrown, location)
        rolls.append(rolled)
        working = (*plan.force.steps, *steps) if len(rolls) == 1 else steps
        tell = scene.note if tracked else scene.say
        tell(_summary(plan, thrown.blast, rolled), f"{thrown.blast.dice.kind}-damage", working)
        if tracked:
            taken = _suffer(
                scene,
                plan,
                tracked,
                Hit(rolled=rolled, attack=thrown.blast.attack, location=location, rolled_with=rolled_with),
            )
            moved |= forceful and campaign.uses("knockdown") and knocking.knock_down(scene, tracked, taken)
    # Nobody here knows how many shots of a burst hit a target that is not tracked.
    if forceful and campaign.uses("knockback") and not campaign.uses("knockdown") and (tracked or len(rolls) == 1):
        best = max(body_dealt(each.body, hits[0].blast.attack, campaign) for each in rolls)
        moved = _knock_back(scene, plan, target, knockback.burst_body(best, len(rolls), campaign), rolled_with)
    if tracked and (plan.maneuver.target_falls or (moved and plan.maneuver.id == "legsweep")):
        harm.fall(scene, tracked)
        scene.say(f"{scene[tracked].name} is thrown down.", plan.maneuver.id)
    recoil.suffer(scene, plan, tracked, rolls[0], moved)


def _summary(plan: Plan, blast: Blast, rolled: Rolled) -> str:
    kind = blast.attack
    marked = {
        "Armor Piercing": kind.armor_piercing,
        "Penetrating": kind.penetrating,
        "NND": kind.nnd,
        "AVLD": kind.avld,
        "pulled": kind.pulled,
    }
    words = [plan.attack.meets] * (plan.attack.meets in ("physical", "energy", "mental")) + [
        name for name, on in marked.items() if on
    ]
    body = f" and {rolled.body} BODY" * (kind.does_body and not plan.attack.mental)
    about = f" ({', '.join(words)})" if words else ""
    return f"{blast.dice} {blast.dice.kind}{about} rolls {rolled.stun} STUN{body}."


def as_delivered(scene: Scene, plan: Plan, bare: Hit) -> Hit:
    """With all that the target needs to know of the attack."""
    means, piercing = plan.means, plan.means.modifier("armor-piercing")
    grades = piercing.settings.values() if piercing else ()
    return replace(
        bare,
        meets=_meets(scene, plan),
        name=plan.attack.name,
        by=plan.who,
        piercing=max((each for each in grades if isinstance(each, int)), default=1),
        surprised=not plan.attack.mental and any(each.out_of_combat for each in plan.declared.target_is),
        affects_desolid=bool(means.modifier("affects-desolidified")),
        does_stun=not means.modifier("does-no-stun"),
    )


def _suffer(scene: Scene, plan: Plan, target: str, bare: Hit) -> Taken:
    full = replace(as_delivered(scene, plan, bare), stun_before=volleys.stun_so_far(scene, plan, target))
    taken = harm.suffer(scene, target, full)
    volleys.add_stun(scene, plan, target, taken.stun)
    return taken


def _meets(scene: Scene, plan: Plan) -> Meets:
    """Where the build does not say PD or ED, it is asked once, and kept for all of the attacker's squad."""
    attack, who = plan.attack, plan.who
    if attack.meets != "unstated" or attack.entry is None:
        return attack.meets
    if not marks.find(scene, who, "meets", attack.entry):
        answer = ask_pd_or_ed(scene, attack.name)
        for other, each in scene.fight.combatants.items():
            if other == who or each.sheet == scene[who].sheet:
                marks.put(scene, other, "meets", attack.entry, int(answer == "energy"))
    return "energy" if marks.amount(scene, who, "meets", attack.entry) else "physical"


def _knock_back(scene: Scene, plan: Plan, target: str | None, body: int, rolled_with: bool) -> bool:
    implied = {
        "killing": plan.force.dice and plan.force.dice.killing,
        "rolled-with": rolled_with,
        "martial": plan.maneuver.martial,
    }
    named = [*(each.id for each in plan.declared.circumstances), *(name for name, on in implied.items() if on)]
    result = knocking.roll_knockback(scene, target, body, bool(plan.means.modifier("double-knockback")), named)
    moved = result.effect != "none"
    if moved and target and is_tracked(scene, target) and not volleys.holds_knockback(scene, plan, target, result):
        knocking.land(scene, target, result, downward=plan.declared.downward)
    return moved


def _pass_on(scene: Scene, plan: Plan) -> None:
    """Rolls an effect for someone else to apply."""
    effort = wresting.effort_of(scene, plan) if plan.maneuver.contest and plan.force.attacker else None
    if thrown := effort.dice if effort else plan.force.dice:
        total, body = dice.counted(scene, "effect", f"{plan.name}: {thrown}", thrown)
        text = f"STR of {thrown} counts {body} BODY." if effort else f"{thrown} totals {total}, and counts {body} BODY."
        scene.say(text, plan.maneuver.id if effort else plan.attack.rule, effort.steps if effort else plan.force.steps)
