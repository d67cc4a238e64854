"""What an action asks of the clock. Before the fight starts there is none, and nothing is refused for time."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from typing import Literal

from rules_core.errors import RulesError
from rules_core.hero4.combat import phases
from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.hero4.combat.phases import Moment, Readiness
from rules_core.hero4.fight import order, vitals
from rules_core.hero4.fight.order import retime
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Left, Scheduled

Time = Literal["zero", "half", "full", "attack"]


def acting(scene: Scene) -> str | None:
    return scene.fight.acting[-1] if scene.fight.acting else None


def left(scene: Scene, who: str) -> Left:
    """Of its Phase or its held action. In `phase_begins`, a Phase that was spent beforehand has none."""
    return scene[who].timing.left if scene.fight.now else "full"


def is_held(scene: Scene, who: str) -> bool:
    """What it would act with is a held action, even if it has taken the floor."""
    timing = scene[who].timing
    return timing.held or (timing.resumed and timing.left != "none")


def is_fresh(scene: Scene, who: str) -> bool:
    """It has just come up in the count, and done nothing that takes time."""
    return scene.fight.acting == (who,) and scene[who].timing.acted != scene.fight.now


def is_simultaneous(scene: Scene, who: str) -> bool:
    """Its action goes off at the same instant as another's, so being felled by that one does not stop it."""
    return who in scene.fight.together and who in scene.fight.acting


def may_act(scene: Scene, who: str) -> bool:
    """Whether the clock would let it do something now, without an abort."""
    return scene.fight.now is None or (left(scene, who) != "none" and (who == acting(scene) or scene[who].timing.held))


def spend(scene: Scene, who: str, time: Time, *, mental: bool | None = None) -> None:
    """From its Phase or its held action. Once that is used up, the clock moves on when the action is done.

    An attack says whether it is `mental`, since a mentalist has two places in the count. Hooks are never refused.
    """
    now, name, had = scene.fight.now, scene[who].name, left(scene, who)
    if now is None:
        return
    if not scene.scope:
        if not may_act(scene, who):
            scene.forbid(_out_of_turn(scene, who), "initiative")
        elif time == "full" and had == "half":
            scene.forbid(f"That takes a full Phase, and {name} has only half of one left.", "action-phases")
        elif mental is not None and not is_held(scene, who):
            _check_place(scene, who, mental)
    elif who != acting(scene):
        return
    if time == "zero":
        return
    if scene[who].timing.held:
        release(scene, who)
    rest: Left = "half" if time == "half" and had == "full" else "none"
    retime(scene, who, left=rest, held=scene[who].timing.held and rest != "none", acted=now)
    if time == "attack":
        retime(scene, who, attacked=now)


def _out_of_turn(scene: Scene, who: str) -> str:
    phase = next(islice(order.coming(scene, who), len(scene[who].timing.forfeits), None), None)
    if phase == scene.fight.now or order.is_paused(scene, who):
        return f"{scene[who].name} comes later in this Segment."
    return f"It is not {scene[who].name}’s Phase." + (f" The next is on {order.when(scene, phase)}." if phase else "")


def _check_place(scene: Scene, who: str, mental: bool) -> None:
    dex, ego = order.counts(scene, who)
    place = ego if mental else dex
    if ego is None or place is None or place >= order.count(scene, who):
        return
    rivals = (each for each in order.queue(scene) if not scene[each].timing.forfeits and vitals.able(scene, each))
    if first := next((each for each in rivals if order.count(scene, each) > place), None):
        kind = "A Mental Power goes on EGO" if mental else "Only a Mental Power goes on EGO. This goes on DEX"
        reason = f"{kind} {place}, so {scene[who].name} must wait for {scene[first].name}."
        scene.forbid(reason, "initiative#mental-powers")


def release(scene: Scene, who: str) -> None:
    """Notes that a held action is used. A Phase of its own in the same Segment goes with it."""
    timing, name = scene[who].timing, scene[who].name
    retime(scene, who, acted=scene.fight.now)
    scene.say(f"{name} uses the held action.", "holding-an-action")
    if timing.due == scene.fight.now and not timing.forfeits:
        retime(scene, who, forfeits=("held",))


def dodge_bar(scene: Scene, who: str) -> tuple[str, str] | None:
    """Why its last maneuver leaves it nothing to do until its next Phase, with the rule."""
    made = (MANEUVERS.get(each, scene.campaign) for each in scene[who].maneuvers)
    if scene.fight.now is None or (barring := next((each for each in made if each.bars_actions), None)) is None:
        return None
    return f"{scene[who].name} gave up every other action to {barring.name} (house rule).", barring.id


def abort_bar(scene: Scene, who: str) -> tuple[str, str] | None:
    """Why it cannot defend out of turn, with the rule."""
    now, timing, name = scene.fight.now, scene[who].timing, scene[who].name
    if now is None or timing.left != "none":
        return None
    if bar := dodge_bar(scene, who):
        return bar
    if "surprise" in timing.forfeits:
        return f"{name} is surprised, and cannot act yet.", "combat-time#first-segment"
    phase = next(order.coming(scene, who), None)
    if phase is None:
        return f"{name} has no Phase to give up.", "aborting"
    readiness = Readiness.ATTACKED if timing.attacked == now else Readiness.WAITING
    if phases.abort(timing.spd or order.speed(scene, who), now, readiness, scene.campaign) is None:
        return f"{name} has attacked in this Segment, and cannot abort until the next.", "aborting#limits"
    if timing.forfeits:
        return f"{name} has already spent the Phase of {order.when(scene, phase)}.", "aborting"
    return None


def abort(scene: Scene, who: str) -> None:
    """Pays for a defense: with what is left of its Phase, with a held action, or else with its next Phase.

    Call it before adding the maneuver, since an abort ends those of the last Phase.
    """
    now, timing = scene.fight.now, scene[who].timing
    if now is None:
        return
    if timing.left != "none":
        if timing.held:
            release(scene, who)
        retime(scene, who, left="none", held=False, acted=now)
        return
    if bar := abort_bar(scene, who):
        scene.forbid(*bar)
    phase = next(islice(order.coming(scene, who), len(timing.forfeits), None), None)
    if phase is None:
        raise RulesError(f"{scene[who].name} has no Phase to give up.")
    retime(scene, who, forfeits=(*timing.forfeits, "abort"), acted=now)
    scene.update(who, maneuvers=())
    scene.say(f"{scene[who].name} aborts, giving up the Phase of {order.when(scene, phase)}.", "aborting")
    cancel(scene, who, "aborted")


def goes_before(scene: Scene, who: str, other: str) -> None:
    """After a Block or a Presence Attack: if the two next act in the same Segment, `other` waits for `who`."""
    if scene.fight.now is None or who == other:
        return
    retime(scene, who, behind=tuple(each for each in scene[who].timing.behind if each != other))
    retime(scene, other, behind=tuple(dict.fromkeys((*scene[other].timing.behind, who))))


def schedule(scene: Scene, who: str, action: Mapping[str, object], label: str, rule: str, segments: int = 1) -> None:
    """Performs `action` at the very end of a later Segment, when it takes no time; without a clock, at once.

    It is lost if `who` aborts or cannot act by then, or if a rule then refuses it.
    """
    now = scene.fight.now
    at = order.later(scene, now, segments) if now else Moment(0, 0)
    planned = Scheduled(who=who, at=at, label=label, rule=rule, action=action)
    scene.fight = replace(scene.fight, scheduled=(*scene.fight.scheduled, planned))
    if now:
        scene.say(f"{scene[who].name}’s {label} will land at the end of {order.when(scene, at)}.", rule)


def cancel(scene: Scene, who: str, why: str) -> None:
    """Drops what it has scheduled."""
    for each in scene.fight.scheduled:
        if each.who == who:
            scene.say(f"{scene[who].name}’s {each.label} is lost: {why}.", each.rule)
    scene.fight = replace(scene.fight, scheduled=tuple(each for each in scene.fight.scheduled if each.who != who))


def started(scene: Scene) -> Moment:
    if scene.fight.now is None:
        raise RulesError("The fight has not started.")
    return scene.fight.now
