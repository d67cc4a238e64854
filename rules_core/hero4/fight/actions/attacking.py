"""Attacks, and those that finish later: a Haymaker, a Covered target, Suppression Fire and a body that hits a wall."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat.knockback import Obstacle
from rules_core.hero4.fight import clock, costs, harm, marks, vitals
from rules_core.hero4.fight.actions import snap_shots
from rules_core.hero4.fight.attacks import (
    aiming,
    arsenal,
    defending,
    hitting,
    knocking,
    resolving,
    spoiling,
    volleys,
)
from rules_core.hero4.fight.attacks.declared import read_declared, read_target
from rules_core.hero4.fight.attacks.plan import UNUSABLE, Plan, check, extra_end, plan_attack, power_end
from rules_core.hero4.fight.attacks.resolving import COVERING
from rules_core.hero4.fight.questions import Field, Impossible, Offer, badge, choice, offer
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition
from rules_core.reading import read_whole
from rules_core.toolkit.outcome import Step

SUPPRESSING = "suppressing"


def attack(scene: Scene, who: str, **given: object) -> None:
    """`given` are the fields of `Declared`."""
    plan = plan_attack(scene, who, read_declared(scene, given))
    _take_time(scene, plan)
    check(scene, plan)
    if wanted := plan.declared.push:
        points = costs.allowed_push(scene, who, wanted, None if plan.means.muscular else plan.attack.entry)
        plan = plan_attack(scene, who, replace(plan.declared, push=points))
    maneuver, targets = plan.maneuver, list(plan.declared.targets)
    stored = {**given, "push": plan.declared.push, "targets": targets}
    _commit(scene, plan)
    if maneuver.id == arsenal.COVERED:
        if resolving.at_target(scene, plan, next(iter(targets), None)):
            marks.only(scene, who, COVERING, declared=json.dumps(stored), target=next(iter(targets), ""))
    elif not _pay(scene, plan):
        return
    elif maneuver.extra_segments:
        action = {"do": "attack_lands", "who": who, **stored}
        clock.schedule(scene, who, action, plan.name, f"{maneuver.id}#timing", maneuver.extra_segments)
    elif maneuver.id == arsenal.SUPPRESSION:
        _suppress(scene, plan, stored)
    else:
        _deliver(scene, plan)


def _take_time(scene: Scene, plan: Plan) -> None:
    who = plan.who
    if not clock.is_simultaneous(scene, who):
        vitals.require_able(scene, who)
    if plan.maneuver.phase == 1 and clock.left(scene, who) == "half":
        scene.forbid(
            f"{plan.maneuver.name} takes a full Phase, and {scene[who].name} has only half of one left.",
            "action-phases",
        )
    clock.spend(scene, who, "attack", mental=plan.attack.mental)


def _commit(scene: Scene, plan: Plan) -> None:
    """The maneuver's DCV lasts until the next Phase; with no clock, until the next attack."""
    who, targets = plan.who, plan.declared.targets
    for other in scene.fight.combatants:
        scene.clear(other, knocking.LANDED)
    for kind in (COVERING, defending.BLOCKING, defending.DEFLECTING):
        scene.clear(who, kind)
    if (aimed := scene.condition(who, aiming.SET)) and targets and aimed.details["target"] not in ("", *targets):
        scene.clear(who, aiming.SET)
    if plan.on_the_move:
        spoiling.lose_aim(scene, who)
    snap_shots.expose(scene, who, plan.maneuver)
    earlier = [each for each in scene[who].maneuvers if scene.fight.now or each == "brace"]
    made = [*["brace"] * plan.declared.brace, *[plan.maneuver.id] * (plan.maneuver.id not in (arsenal.PLAIN, "strike"))]
    scene.update(who, maneuvers=tuple(dict.fromkeys((*earlier, *made))))


def _pay(scene: Scene, plan: Plan) -> bool:
    extra, end = extra_end(scene, plan), power_end(plan)
    if plan.attack.entry is None:
        extra.append(Step(f"END for {plan.attack.name}", end * plan.uses, "endurance"))
        end = 0
    used = replace(plan.attack, end=plan.force.str_end + end)
    return costs.pay(scene, plan.who, used, plan.uses, plan.declared.push, extra=extra, power_end=end)


def _deliver(scene: Scene, plan: Plan) -> None:
    resolving.resolve(scene, plan)
    name = scene[plan.who].name
    if plan.maneuver.attacker_falls:
        harm.fall(scene, plan.who)
        scene.say(f"{name} falls too.", plan.maneuver.id)
    if backlash := plan.force.backlash:
        rule = "combat-proficiency#cap" if plan.means.muscular else "str-minimum#too-weak"
        knocking.impact(scene, plan.who, backlash, f"{name} is hurt by the effort", rule)


def attack_lands(scene: Scene, who: str, **given: object) -> None:
    """The clock's own, for an attack that was paid for a Segment ago."""
    if not scene.scope:
        raise RulesError("Only the clock lands a delayed attack.")
    _deliver(scene, plan_attack(scene, who, read_declared(scene, given)))


def call_off(scene: Scene, who: str) -> None:
    clock.cancel(scene, who, "the target has moved away")


def _recall(scene: Scene, who: str, kind: str) -> tuple[Plan, Condition]:
    if (held := scene.condition(who, kind)) is None:
        raise RulesError(f"{scene[who].name} is not {kind} anyone.")
    try:
        given = dict(json.loads(str(held.details["declared"])))
    except (KeyError, TypeError, ValueError) as error:
        raise RulesError("The stored attack cannot be read.") from error
    return plan_attack(scene, who, read_declared(scene, given)), held


def fire_covered(scene: Scene, who: str) -> None:
    plan, _ = _recall(scene, who, COVERING)
    vitals.require_able(scene, who)
    scene.clear(who, COVERING)
    scene.say(f"{scene[who].name} lets fly with {plan.attack.name}, and needs no roll.", arsenal.COVERED)
    if _pay(scene, plan):
        hitting.hit(scene, plan, next(iter(plan.declared.targets), None))


def _suppress(scene: Scene, plan: Plan, stored: Mapping[str, object]) -> None:
    who = plan.who
    if plan.maneuver.at_hex and not resolving.roll_to_hit(scene, plan, aiming.against_hex(scene, plan), "the area")[1]:
        return
    marks.only(scene, who, SUPPRESSING, vitals.seconds(scene), declared=json.dumps({**stored, "targets": []}))
    scene.say(f"{scene[who].name} lays down Suppression Fire with {plan.attack.name}.", arsenal.SUPPRESSION)
    for target in plan.declared.targets:
        enter_fire(scene, who, target)


def enter_fire(scene: Scene, who: str, target: object = "") -> None:
    """`target` comes into the area that `who` is suppressing."""
    plan, _ = _recall(scene, who, SUPPRESSING)
    vitals.require_able(scene, who)
    with blaming("target"):
        victim = read_target(scene, target)
    if victim and scene.fight.now:
        if marks.find(scene, victim, "fired-on", who):
            scene.forbid(f"{scene[victim].name} has already met that fire in this Segment.", arsenal.SUPPRESSION)
        marks.put(scene, victim, "fired-on", who)
    (hitting.hit if plan.maneuver.at_hex else resolving.at_target)(scene, plan, victim)


def hit_obstacle(scene: Scene, who: str, distance: object = 1, strength: object = None, other: object = "") -> None:
    """`strength` is its DEF plus BODY; without one it cannot break. `other` is a combatant in the way."""
    if not scene.condition(who, knocking.LANDED):
        raise RulesError(f"{scene[who].name} has not just been knocked back.")
    with blaming("other"):
        struck = read_target(scene, other)
    with blaming("strength"):
        toughness = None if struck or strength in (None, "") else read_whole(strength, 0, vitals.MOST)
    with blaming("distance"):
        obstacle = Obstacle(read_whole(distance, 0, vitals.MOST), toughness)
    knocking.strike_obstacle(scene, who, obstacle, struck)


def regain(scene: Scene, who: str, entry: str) -> None:
    """Picks up, clears or mends a weapon. The GM counts the time."""
    if (lost := marks.find(scene, who, UNUSABLE, entry)) is None:
        raise RulesError("That weapon is ready already.", "entry")
    marks.remove(scene, who, UNUSABLE, entry)
    scene.say(f"{scene[who].name} has {lost.details['name']} ready again.", str(lost.details["rule"]))


def phase_begins(scene: Scene, who: str) -> None:
    scene.clear(who, SUPPRESSING)


def segment_ends(scene: Scene) -> None:
    for who, each in scene.fight.combatants.items():
        kinds = {held.kind: held for held in each.conditions}
        if aiming.COORDINATED in kinds:
            volleys.end(scene, who)
        if "fired-on" in kinds:
            scene.clear(who, "fired-on")
        if SUPPRESSING in kinds and kinds[SUPPRESSING].amount != vitals.seconds(scene):
            _keep_firing(scene, who)


def _keep_firing(scene: Scene, who: str) -> None:
    try:
        vitals.require_able(scene, who)
        _pay(scene, _recall(scene, who, SUPPRESSING)[0])
    except Impossible as stop:
        scene.clear(who, SUPPRESSING)
        scene.say(f"The Suppression Fire ends. {stop.message}", arsenal.SUPPRESSION)


def leaves(scene: Scene, who: str) -> None:
    for other in scene.fight.combatants:
        for kind in (COVERING, aiming.SET):
            if (held := scene.condition(other, kind)) and held.details["target"] == who:
                scene.clear(other, kind)


def fight_offers(scene: Scene) -> Iterator[Offer]:
    for who, each in scene.fight.combatants.items():
        if scene.condition(who, knocking.LANDED):
            fields = (
                Field(name="distance", label="Inches behind", kind="number", default=1),
                Field(name="strength", label="Its DEF + BODY", kind="number", help="Empty if it cannot break."),
                choice("other", "Or a combatant", {"": "Nobody", **scene.names(besides=who)}),
            )
            label = f"{each.name} hits something"
            yield offer(label, "state", "knockback-damage#obstacles", *fields, do="hit_obstacle", who=who)


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    if any(each.who == who and each.action.get("do") == "attack_lands" for each in scene.fight.scheduled):
        yield offer("The Haymaker’s target moved", "state", "haymaker#timing", do="call_off", who=who)
    if scene.condition(who, COVERING):
        yield offer("Fire at the Covered target", "state", arsenal.COVERED, do="fire_covered", who=who)
        yield offer("Stop Covering", "state", f"{arsenal.COVERED}#getting-out", do="let_go", who=who, what=COVERING)
    if scene.condition(who, SUPPRESSING):
        asked = [choice("target", "Who", names)] if (names := scene.names(besides=who)) else []
        yield offer("Someone enters the fire", "state", arsenal.SUPPRESSION, *asked, do="enter_fire", who=who)
        yield offer("Cease fire", "state", arsenal.SUPPRESSION, do="let_go", who=who, what=SUPPRESSING)
    for lost in marks.every(scene, who, UNUSABLE):
        yield offer(
            f"Ready {lost.details['name']} again",
            "state",
            str(lost.details["rule"]),
            do="regain",
            who=who,
            entry=lost.details["entry"],
        )


def badges(scene: Scene, who: str) -> Iterator[dict[str, str]]:
    for each in scene[who].conditions:
        if each.kind == UNUSABLE:
            yield badge(f"{each.details['name']} {each.details['why']}", str(each.details["rule"]))
        elif each.kind == COVERING:
            yield badge("Covering", arsenal.COVERED)
        elif each.kind == SUPPRESSING:
            yield badge("Suppressing", arsenal.SUPPRESSION)


ACTIONS = (attack, attack_lands, call_off, fire_covered, enter_fire, hit_obstacle, regain)
