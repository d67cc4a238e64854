"""Moves the clock on, after every action, until someone has a Phase to use."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from rules_core.errors import RulesError
from rules_core.hero4.combat import phases
from rules_core.hero4.combat.phases import MID_TURN_OPTION, Moment
from rules_core.hero4.fight import clock, order, registry, vitals
from rules_core.hero4.fight.order import PHASE_ZERO, retime
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Scheduled

_FORFEITS = {
    "abort": ("spent this Phase on the abort", "aborting"),
    "surprise": ("is surprised, and misses this Segment", "combat-time#first-segment"),
    "held": ("used a held action in this Segment, and cannot act twice in it", "holding-an-action"),
}


def settle(scene: Scene) -> None:
    scene.forced = False
    if scene.fight.now is None:
        _land(scene)
        return
    _follow_speeds(scene)
    was_running = bool(scene.fight.acting)
    _drop_finished(scene)
    if (who := clock.acting(scene)) and clock.is_fresh(scene, who) and _must_yield(scene, who):
        scene.fight = replace(scene.fight, acting=())
    if was_running and not scene.fight.acting:
        run(scene)


def _must_yield(scene: Scene, who: str) -> bool:
    """A Presence Attack can put someone ahead of the one who has just come up."""
    return any(leader in order.waiting(scene) for leader in scene[who].timing.behind)


def run(scene: Scene) -> None:
    """Rests at the start of a Turn, once a whole one has passed with nobody able to act."""
    scene.forced = False
    assert scene.fight.now
    last_turn = scene.fight.now.turn + 1
    while not scene.fight.acting and scene.fight.now.turn <= last_turn:
        with scoped(scene, "order"):
            order.break_ties(scene)
        if queue := order.queue(scene):
            _come_up(scene, queue[0])
            _drop_finished(scene)
        else:
            _end_segment(scene)
        _follow_speeds(scene)
    if not scene.fight.acting:
        scene.say("Nobody can act, so the clock rests.", "turns-segments-phases")


@contextmanager
def scoped(scene: Scene, what: str) -> Iterator[None]:
    now = scene.fight.now or Moment(0, 0)
    scene.scope = f"{now.turn}.{now.segment}.{what}/"
    yield
    scene.scope = ""


def _drop_finished(scene: Scene) -> None:
    for who, each in scene.fight.combatants.items():
        if each.timing.left != "none" and not vitals.able(scene, who) and not clock.is_simultaneous(scene, who):
            lost = "loses the held action" if each.timing.held else "is passed over"
            scene.say(f"{each.name} cannot act, and {lost}.", "action-phases")
            retime(scene, who, left="none", held=False)
    for planned in scene.fight.scheduled:
        if not vitals.able(scene, planned.who):
            clock.cancel(scene, planned.who, "unable to act")
    going = (who for who in scene.fight.acting if who in scene.fight.combatants and not scene[who].timing.held)
    scene.fight = replace(scene.fight, acting=tuple(who for who in going if scene[who].timing.left != "none"))


def _come_up(scene: Scene, who: str) -> None:
    now, timing, name = scene.fight.now, scene[who].timing, scene[who].name
    assert now
    is_paused = order.is_paused(scene, who)
    scene.fight = replace(scene.fight, acting=(who,), together=())
    if is_paused:
        retime(scene, who, behind=())
        return
    if timing.held:
        scene.say(f"{name}’s held action lapses.", "holding-an-action")
    due = order.phase_from(scene, timing.spd, order.later(scene, now))
    retime(
        scene,
        who,
        due=due,
        begun=(*timing.begun, now.segment),
        left="none",
        held=False,
        resumed=False,
        forfeits=timing.forfeits[1:],
    )
    if timing.forfeits:
        why, rule = _FORFEITS[timing.forfeits[0]]
        scene.say(f"{name} {why}.", rule)
    else:
        retime(scene, who, left="full", behind=(), hasty={}, haste=sum(timing.hasty.values()))
        scene.update(who, maneuvers=tuple(timing.hasty))
        for other, each in scene.fight.combatants.items():
            if who in each.timing.behind:
                retime(scene, other, behind=tuple(leader for leader in each.timing.behind if leader != who))
        if vitals.able(scene, who):
            scene.note(f"{name}’s Phase.", "initiative")
    with scoped(scene, f"phase.{who}"):
        registry.run_hooks(scene, "phase_begins", who)


def _end_segment(scene: Scene) -> None:
    now = scene.fight.now
    assert now
    _land(scene)
    _drop_finished(scene)
    with scoped(scene, "segment"):
        registry.run_hooks(scene, "segment_ends")
    following = order.later(scene, now)
    if following.turn > now.turn:
        scene.say(f"Post-Segment {now.segment} of Turn {now.turn}.", "turns-segments-phases#turn")
        with scoped(scene, "turn"):
            registry.run_hooks(scene, "turn_ends")
    scene.fight = replace(scene.fight, now=following, ties=())
    for who, each in scene.fight.combatants.items():
        if each.timing.later:
            retime(scene, who, later=False)
        if following.turn > now.turn:
            if (spd := order.speed(scene, who)) != each.timing.spd:
                scene.say(f"{each.name} now acts at SPD {spd}.", "changing-speed")
            retime(scene, who, spd=spd, due=order.phase_from(scene, spd, following), begun=())
    if order.waiting(scene):
        announce(scene)


def announce(scene: Scene) -> None:
    now = scene.fight.now
    assert now
    if now.segment == PHASE_ZERO:
        scene.note("Phase zero (house rule).", "house-sequencing#phase-zero")
    else:
        scene.note(f"Turn {now.turn}, Segment {now.segment}.", "speed-chart")


def _land(scene: Scene) -> None:
    now, landed = scene.fight.now, 0
    while due := [each for each in scene.fight.scheduled if now is None or each.at <= now]:
        scene.fight = replace(
            scene.fight, scheduled=tuple(each for each in scene.fight.scheduled if each is not due[0])
        )
        landed += 1
        with scoped(scene, f"lands.{landed}"):
            _perform(scene, due[0])
        if now:
            _drop_finished(scene)


def _perform(scene: Scene, planned: Scheduled) -> None:
    """One that has become impossible must not stop the clock."""
    fight, lines = scene.fight, len(scene.log)
    try:
        registry.perform(scene, planned.action)
    except RulesError as error:
        if fight.now is None or any(name.endswith(f"/{error.field}") or name == error.field for name in scene.answers):
            raise
        scene.fight, scene.log[lines:] = fight, []
        scene.say(f"{scene[planned.who].name}’s {planned.label} is lost. {error.message}", planned.rule)


def _follow_speeds(scene: Scene) -> None:
    """Without the optional rule, a new SPD waits for the Turn's end. A Phase in this Segment is always kept."""
    now = scene.fight.now
    if now is None or not scene.campaign.uses(MID_TURN_OPTION):
        return
    for who, each in scene.fight.combatants.items():
        old, due, new = each.timing.spd, each.timing.due, order.speed(scene, who)
        if new == old or due == now:
            continue
        if new and due and now.segment != PHASE_ZERO:
            before = Moment(due.turn, due.segment - 1) if due.turn == now.turn else None
            next_turn = order.phase_from(scene, new, Moment(now.turn + 1, 1))
            due = phases.phase_after_speed_change(old, new, before, scene.campaign) if before else next_turn
        else:
            due = order.phase_from(scene, new, order.later(scene, now))
        retime(scene, who, spd=new, due=due)
        first = f", from {order.when(scene, due)}" if due else ""
        scene.say(f"{each.name} now acts at SPD {new}{first}.", "changing-speed#within-a-turn")
