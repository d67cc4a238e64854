"""The Attack Rolls of an attack that has been paid for."""

from dataclasses import replace
from fractions import Fraction
from itertools import cycle, islice

from rules_core import notation
from rules_core.errors import RulesError, blaming
from rules_core.hero4.characters.equipment import malfunctions
from rules_core.hero4.combat import area, autofire, success
from rules_core.hero4.combat.combat_value import attack_roll, dcv_hit
from rules_core.hero4.combat.damage_classes import classes_for_dice, classes_of, dice_for_classes
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.hero4.fight import marks, stocks, vitals
from rules_core.hero4.fight.asking import ask_flag, ask_whole
from rules_core.hero4.fight.attacks import aiming, arsenal, defending, dice, hitting, volleys
from rules_core.hero4.fight.attacks.aiming import Contest, is_tracked
from rules_core.hero4.fight.attacks.declared import FARTHEST, Declared, read_targets
from rules_core.hero4.fight.attacks.plan import UNUSABLE, Plan
from rules_core.hero4.fight.questions import Field
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.powers.explosions import Fade
from rules_core.readings import ground, other_reading
from rules_core.rounding import whole_steps
from rules_core.toolkit.outcome import Step

SHIELDING, COVERING = "shielding", "covering"
_RULE = "attack-roll"


def resolve(scene: Scene, plan: Plan) -> None:
    if plan.means.covers_area:
        _at_area(scene, plan)
        return
    targets: list[str | None] = [*plan.declared.targets] or [None]
    for index, target in enumerate(islice(cycle(targets), max(plan.declared.attacks, len(targets))), 1):
        landed = at_target(scene, plan, target)
        if plan.is_run and index < plan.declared.attacks and not (landed and _can_go_on(scene, plan)):
            scene.say(f"The rest of the {plan.maneuver.name} is lost.", plan.maneuver.id)
            return


def _can_go_on(scene: Scene, plan: Plan) -> bool:
    return vitals.able(scene, plan.who) and not marks.find(scene, plan.who, UNUSABLE, plan.attack.entry or "-")


def at_target(scene: Scene, plan: Plan, target: str | None) -> bool:
    """False for an attack that is known to have missed."""
    if target == plan.who and plan.means.power == "aid":
        hitting.hit(scene, plan, target)
        return True
    if target and (shield := _interposed(scene, plan, target)):
        hitting.hit(scene, plan, shield)
        return True
    together = target if plan.declared.attackers > 1 and is_tracked(scene, target) else None
    if together:
        volleys.join(scene, plan, together)
    landed = _try(scene, plan, target)
    if together:
        volleys.end(scene, together, plan.declared.attackers)
    return landed


def _try(scene: Scene, plan: Plan, target: str | None) -> bool:
    contest, tracked = aiming.against_target(scene, plan, target), target if is_tracked(scene, target) else None
    ocv = contest.offense.value
    if tracked and defending.blocks(scene, plan, tracked, ocv):
        return False
    if tracked and defending.deflects(scene, plan, tracked, ocv):
        _reflect(scene, plan, tracked)
        return False
    total, hits = roll_to_hit(scene, plan, contest, scene[target].name if target else "")
    if not hits:
        return False
    if plan.maneuver.id == arsenal.COVERED:
        scene.say(f"{scene[target].name if target else 'Whoever that hits'} is Covered.", arsenal.COVERED)
        return True
    rolled_with = bool(tracked and hitting.blast_of(plan) and defending.rolls_with(scene, plan, tracked, ocv))
    hitting.hit(scene, plan, target, hits, exact=total == contest.needs, rolled_with=rolled_with)
    return True


def roll_to_hit(scene: Scene, plan: Plan, contest: Contest, at: str) -> tuple[int, int]:
    """The total, and the hits. Against a DCV that is not known, as many as there could be."""
    campaign, needs, ocv = scene.campaign, contest.needs, contest.offense.value
    opening = f"{scene[plan.who].name}’s {plan.name}" + f" at {at}" * bool(at)
    wanted = "" if needs is None else f", needing {notation.roll(needs)}"
    total = scene.total(scene.fresh("hit"), opening + wanted)
    if _malfunctions(scene, plan, total):
        return total, 0
    if needs is not None:
        hits = autofire.hits(total, needs, plan.most_hits, campaign)
        verdict = f"{hits} hits" if hits > 1 else "a hit" if hits else "a miss"
        steps = (*contest.steps, Step("Needs", notation.roll(needs), _RULE))
        if hits and plan.most_hits > 1:
            steps += (
                Step(
                    f"Made by {max(needs - total, 0)}", verdict, autofire.RULE, ground("autofire-first-hit", campaign)
                ),
            )
        scene.say(f"{opening} needs {notation.roll(needs)} and rolls {total}: {verdict}.", _RULE, steps)
        return total, hits
    automatic, against = success.FIGURES.get(campaign), "ECV" if plan.attack.mental else "DCV"
    highest = dcv_hit(ocv, total, campaign)
    reach = f"{against} {highest} or less"
    if total <= automatic.always_succeeds or total >= automatic.always_fails:
        reach = f"{'any' if total <= automatic.always_succeeds else 'no'} {against}"
    by_dcv = {
        autofire.hits(total, attack_roll(ocv, each, campaign), plan.most_hits, campaign): each
        for each in range(max(highest, 0) + 1)
    }
    bursts = [
        Step(f"{notation.counted(count, 'hit')} up to {against}", dcv, autofire.RULE)
        for count, dcv in sorted(by_dcv.items())
        if count and plan.most_hits > 1
    ]
    scene.say(f"{opening} rolls {total}, which hits {reach}.", f"{_RULE}#dcv-hit", (*contest.steps, *bursts))
    return total, 0 if total >= automatic.always_fails else max(*by_dcv, 1)


def _malfunctions(scene: Scene, plan: Plan, total: int) -> bool:
    """Whether the gun failed to fire."""
    weapon, campaign, rule = plan.attack.weapon, scene.campaign, "gun-malfunctions"
    if not (weapon and weapon.firearm and campaign.uses(rule)):
        return False
    fault = malfunctions.malfunction(
        total, malfunctions.risks(campaign, burst=plan.shots > 1, cannot_jam=weapon.cannot_jam)
    )
    if fault is None:
        return False
    entry, who = plan.attack.entry, plan.who
    scene.say(f"{scene[who].name} rolls {total} with {plan.attack.name}: {fault.name.lower()}.", f"{rule}#{fault.id}")
    if fault.id != "runaway":
        marks.put(
            scene, who, UNUSABLE, entry or "", name=plan.attack.name, why="out of order", rule=f"{rule}#{fault.id}"
        )
    elif entry and (stock := stocks.stock_for(scene, who, entry)) and (left := stocks.loaded(scene, who, stock)):
        stocks.spend(scene, who, stock, left)
    return fault.id != "runaway"


def _interposed(scene: Scene, plan: Plan, target: str) -> str | None:
    for who in () if plan.attack.mental else scene.fight.combatants:
        if (dive := scene.condition(who, SHIELDING)) and dive.details["target"] == target and who != plan.who:
            scene.clear(who, SHIELDING)
            scene.say(
                f"{scene[who].name} takes {plan.name} in place of {scene[target].name}.", "dive-for-cover#shielding"
            )
            return who
    return None


def _reflect(scene: Scene, plan: Plan, who: str) -> None:
    power = defending.deflection(scene, who)
    settings = power[1].settings if power else {}
    if not (settings.get("reflection") or settings.get("any-target")):
        return
    victim = plan.who
    if settings.get("any-target"):
        names = {"": "Nobody", **scene.names(besides=who)}
        question = Field(
            name=scene.fresh("reflect"), label="Reflect it at whom?", kind="choice", choices=names, default=victim
        )
        with blaming(question.name):
            victim = next(iter(read_targets(scene, scene.ask(question))), "")
    elif not ask_flag(scene, scene.fresh("reflect"), f"Reflect it at {scene[victim].name}?", default=True):
        victim = ""
    if victim:
        back = replace(
            plan,
            who=who,
            declared=Declared(range=plan.declared.range),
            maneuver=MANEUVERS.get(arsenal.PLAIN, scene.campaign),
            force=replace(plan.force, ocv=0, range_mod=0),
        )
        _try(scene, back, victim)


def fade_of(scene: Scene, plan: Plan) -> Fade | None:
    """With the classes that the attack has this time."""
    attack, weapon = plan.attack, plan.attack.weapon
    fade = attack.area.fade if attack.area else None
    if weapon and weapon.explosion:
        fade = Fade(Fraction(0), weapon.explosion, "nnd" if weapon.kind == "nnd" else weapon.damage_dice.kind)
    if fade is None or attack.dice is None:
        return fade
    if fade.kind:
        return replace(
            fade,
            classes=classes_of(attack.dice, scene.campaign, nnd=fade.kind == "nnd")
            if attack.dice.thrown
            else Fraction(0),
        )
    return replace(fade, classes=classes_for_dice(attack.dice, scene.campaign) * (fade.classes_per_die or 1))


def dice_at(scene: Scene, plan: Plan, inches: int) -> DamageDice | None:
    """What is left of the attack so far from its center. None beyond the blast."""
    fade, full = fade_of(scene, plan), plan.force.dice
    if fade is None or full is None or not fade.lost(inches):
        return full
    if fade.lost(inches) >= fade.bands:
        return None
    classes = fade.classes - fade.lost(inches)
    if fade.kind:
        return dice_for_classes(classes, fade.kind, scene.campaign)
    return dice_for_classes(Fraction(whole_steps(2 * classes, fade.classes_per_die or 1), 2), "normal", scene.campaign)


def picks_targets(plan: Plan) -> bool:
    """A Selective or Nonselective area takes a further roll for each target."""
    shape = plan.means.modifier("area-effect")
    return bool(shape and shape.settings.get("targets"))


def _at_area(scene: Scene, plan: Plan) -> None:
    declared, contest = plan.declared, aiming.against_hex(scene, plan)
    assert contest.needs is not None
    targets, distances = declared.targets, declared.distances
    total, hits = roll_to_hit(scene, plan, contest, "a hex")
    if not hits and _scatters(scene, area.scatter(total, contest.needs, declared.range, scene.campaign)) and targets:
        names = scene.names()
        question = Field(
            name="caught", label="Who is in the area now?", kind="several", choices=names, default=list(targets)
        )
        with blaming(question.name):
            targets, distances = tuple(dict.fromkeys(read_targets(scene, scene.ask(question)))), ()
        if not targets:
            scene.say("It catches nobody.", area.RULE)
            return
    if picks_targets(plan):
        for each in targets or (None,):
            _try(scene, plan, each)
        return
    blast = hitting.blast_of(plan)
    thrown = [hitting.throw_for(scene, plan, blast) for _ in range(max(hits, 1))] if blast else []
    for target, inches in _placed(scene, plan, targets, distances):
        left = dice_at(scene, plan, inches)
        if target:
            where = f"{notation.inches(inches)} from the center" if inches else "in the area"
            rule, beyond = "explosions" if inches else area.RULE, ", beyond the blast" * bool(inches and not left)
            steps = (
                [Step("Dice that reach", str(left), rule, "explosion-killing-dice" if left.killing else None)]
                if inches and left
                else []
            )
            scene.say(f"{scene[target].name} is {where}{beyond}.", rule, steps)
        if thrown and left:
            hitting.damage(scene, plan, target, [dice.faded(scene, each, left) for each in thrown])
        elif left or not inches:
            hitting.hit(scene, replace(plan, force=replace(plan.force, dice=left)), target, max(hits, 1))


def _scatters(scene: Scene, inches: int) -> bool:
    if not inches:
        scene.say("It still lands on its hex.", f"{area.RULE}#scatter")
        return False
    way = area.direction(scene.total("direction", "Which way it scatters", 1), scene.campaign)
    step = Step("Scatter", notation.inches(inches), f"{area.RULE}#scatter", other_reading("scatter", scene.campaign))
    scene.say(f"It lands {notation.inches(inches)} {way.lower()}.", step.rule, (step,))
    return True


def _placed(
    scene: Scene, plan: Plan, targets: tuple[str, ...], distances: tuple[int, ...]
) -> list[tuple[str | None, int]]:
    if not targets:
        return [(None, 0)]
    if fade_of(scene, plan) is None:
        return [(each, 0) for each in targets]
    if distances and len(distances) != len(targets):
        raise RulesError(f"Give one distance for each of the {len(targets)} targets.", "distances")
    asked = (
        ask_whole(scene, f"{each}:distance", f"Inches from the center to {scene[each].name}?", 0, FARTHEST, 0)
        for each in targets
    )
    return list(zip(targets, distances or asked, strict=True))
