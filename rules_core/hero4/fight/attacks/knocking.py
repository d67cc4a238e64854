"""Knockback, the landing that follows, and Knockdown."""

from collections.abc import Collection

from rules_core import notation
from rules_core.hero4.combat import knockback
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.damage_taken import Attack, Taken
from rules_core.hero4.combat.knockback import RULE, Footing, Knockback, Obstacle
from rules_core.hero4.combat.tools import knockback_roll
from rules_core.hero4.combat.tools.knockback_roll import DAMAGE_RULE, Blow
from rules_core.hero4.fight import harm, marks, rolls, vitals
from rules_core.hero4.fight.attacks import dice, spoiling
from rules_core.hero4.fight.attacks.aiming import is_tracked
from rules_core.hero4.fight.guard import Hit
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.powers.blasts import Blast
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Step

LANDED, FIRM, AIRBORNE = "landed", "standing-firm", "airborne"


def roll_knockback(scene: Scene, target: str | None, body: int, double: bool, named: Collection[str]) -> Knockback:
    """`named` are the ids of its circumstances. Nothing is rolled where no roll could move the target."""
    campaign, footing = scene.campaign, Footing()
    if target and is_tracked(scene, target):
        firm = scene.condition(target, FIRM)
        footing = Footing(vitals.known(scene, target, "knockback_resistance") or 0, firm.amount if firm else 0)
        named = {*named, *[AIRBORNE] * bool(scene.condition(target, AIRBORNE))}
    circumstances = [each for each in knockback.CIRCUMSTANCES.all(campaign) if each.id in named]
    blow, count = Blow(body, double, circumstances, footing), knockback.knockback_dice(circumstances, campaign)
    result, steps = knockback_roll.resolve(blow, count, campaign)
    if count and (result.effect != "none" or result.held):
        total = scene.total(scene.fresh("knockback"), "Knockback", count)
        result, steps = knockback_roll.resolve(blow, total, campaign)
    text = {"none": "No Knockback", "down": "Knocked down", "back": f"{notation.inches(result.inches)} of Knockback"}
    unresisted = ", before any resistance" * (result.effect != "none" and not is_tracked(scene, target))
    outcome = text[result.effect] + unresisted
    scene.say(f"{outcome}.", RULE, steps, brief="" if result.effect == "none" else outcome)
    return result


def land(scene: Scene, target: str, result: Knockback, *, downward: bool = False) -> None:
    """On the ground. What that did is kept, so that `hit_obstacle` can take its place."""
    if result.effect == "none":
        return
    name, before = scene[target].name, scene[target]
    landing = knockback.landing(result, None, scene.campaign, downward=downward)
    if landing.moved:
        spoiling.displace(scene, target)
    if not _breaks_fall(scene, target, result):
        harm.fall(scene, target)
        if landing.dice:
            impact(scene, target, landing.dice, f"{name} hits the ground", f"{DAMAGE_RULE}#ground")
        else:
            scene.note(f"{name} falls.", f"{RULE}#results")
    if landing.moved:
        now, had = scene[target], {each.kind for each in before.conditions}
        gained = " ".join(each.kind for each in now.conditions if each.kind not in had)
        stun, body = now.stun_lost - before.stun_lost, now.body_lost - before.body_lost
        marks.only(scene, target, LANDED, result.inches, force=result.force, stun=stun, body=body, gained=gained)


def _breaks_fall(scene: Scene, who: str, result: Knockback) -> bool:
    if (
        vitals.is_out(scene, who)
        or vitals.is_gone(scene, who)
        or (needs := rolls.best(scene, who, "breakfall")) is None
    ):
        return False
    if result.effect == "back" and (reading := other_reading("knockback-breakfall", scene.campaign)):
        step = Step("Breakfall against Knockback", "No roll", f"{DAMAGE_RULE}#breakfall", reading)
        scene.say(f"Breakfall does not help {scene[who].name}.", step.rule, (step,))
        return False
    needs += knockback.breakfall_penalty(result.inches, scene.campaign)
    if upright := rolls.attempt(scene, who, "Breakfall", needs, f"{DAMAGE_RULE}#breakfall") >= 0:
        scene.say(f"{scene[who].name} lands upright and unhurt.", f"{DAMAGE_RULE}#breakfall")
    return upright


def impact(scene: Scene, who: str, count: int | DamageDice, what: str, rule: str) -> None:
    """Normal physical damage that causes no Knockback of its own."""
    blast = Blast(DamageDice(count) if isinstance(count, int) else count, Attack(), 0, False)
    rolled, steps = dice.rolled(scene, dice.throw(scene, blast, "impact"))
    scene.say(f"{what}: {blast.dice} rolls {rolled.stun} STUN and {rolled.body} BODY.", rule, steps, brief=what)
    harm.suffer(scene, who, Hit(rolled=rolled, name="the impact"))


def strike_obstacle(scene: Scene, who: str, obstacle: Obstacle, other: str | None) -> None:
    """In place of the landing on the ground, whose damage is given back."""
    landed = scene.condition(who, LANDED)
    assert landed
    name, details, rule = scene[who].name, landed.details, f"{DAMAGE_RULE}#obstacles"
    landing = knockback.landing(Knockback("back", landed.amount, int(details["force"])), obstacle, scene.campaign)
    if not landing.struck:
        scene.say(f"{name} lands short of it.", rule)
        return
    undone, one = {LANDED, *str(details["gained"]).split()}, scene[who]
    scene.update(
        who,
        stun_lost=max(one.stun_lost - int(details["stun"]), 0),
        body_lost=max(one.body_lost - int(details["body"]), 0),
        conditions=tuple(each for each in one.conditions if each.kind not in undone),
    )
    scene.say(
        f"{name} never reached the ground: {details['stun']} STUN and {details['body']} BODY are given back.", rule
    )
    harm.settle(scene, who)
    harm.fall(scene, who)
    impact(scene, who, landing.dice, f"{name} hits {scene[other].name if other else 'the obstacle'}", rule)
    if other:
        impact(scene, other, landing.dice, f"{scene[other].name} is hit by {name}", rule)
    if landing.broke_through:
        scene.say(f"{name} breaks through, and flies {notation.inches(landing.onward)} more.", rule)


def knock_down(scene: Scene, target: str, taken: Taken) -> bool:
    """For what `harm.suffer` returned. Whether the blow moved or felled the target."""
    if not taken.body_through or not vitals.has(scene, target, "body"):
        return False
    result = knockback.knocked_down(
        taken.body_through, taken.body, vitals.figure(scene, target, "body"), scene.campaign
    )
    if result is None:
        return False
    name, hexes = scene[target].name, notation.counted(result.hexes, "hex", "hexes")
    effect, wound = "knocked down" if result.falls else "staggered", max(taken.body_through, taken.body)
    step = Step(f"A wound of {wound} BODY", effect, "knockdown", other_reading("knockdown-thresholds", scene.campaign))
    scene.say(f"{name} is {effect}, {hexes} back.", "knockdown", (step,))
    if result.hexes:
        spoiling.displace(scene, target)
    if scene.condition(target, "prone"):
        return True
    falls = result.falls
    if not falls:
        needs = rolls.characteristic(scene, target, "dex")
        falls = rolls.attempt(scene, target, "DEX Roll to stay up", needs, "knockdown") < 0
    if falls:
        land(scene, target, Knockback("down", 0, 0))
    return True
