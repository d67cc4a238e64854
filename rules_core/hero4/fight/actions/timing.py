"""Starting the clock, moving it on and stopping it, and changing SPD."""

from collections.abc import Iterator
from dataclasses import replace

from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import initiative, phases
from rules_core.hero4.combat.phases import HIGHEST_SPD, MID_TURN_OPTION, Moment
from rules_core.hero4.fight import advance, clock, order, registry
from rules_core.hero4.fight.asking import read_combatants
from rules_core.hero4.fight.order import PHASE_ZERO, retime
from rules_core.hero4.fight.questions import Field, Offer, badge, offer
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Timing
from rules_core.reading import read_flag, read_id, read_whole

_TIMES: dict[str, clock.Time] = {"half": "half", "full": "full", "attack": "attack"}
_SPENT = {"half": "takes a half-Phase action", "full": "takes a full-Phase action", "attack": "attacks"}


def start(scene: Scene, surprised: object = (), phase_zero: object = ()) -> None:
    if scene.fight.now:
        raise RulesError("The fight has started already.")
    if not scene.fight.combatants:
        raise RulesError("Add a combatant first.")
    caught, early = read_combatants(scene, surprised, "surprised"), read_combatants(scene, phase_zero, "phase_zero")
    if early and not scene.campaign.uses(initiative.HOUSE_PHASE_ZERO):
        scene.forbid("Phase zero is a house rule that this campaign does not use.", "house-sequencing#phase-zero")
    opening = Moment(1, phases.FIGURES.get(scene.campaign).opening_segment)
    now = Moment(opening.turn, PHASE_ZERO) if early else opening
    scene.fight = replace(scene.fight, now=now)
    for who in scene.fight.combatants:
        spd = order.speed(scene, who)
        due = order.phase_from(scene, spd, opening)
        missed = (who in early) + (due == opening) if who in caught else 0
        retime(scene, who, spd=spd, due=now if who in early else due, forfeits=("surprise",) * missed)
    advance.announce(scene)
    advance.run(scene)


def next_(scene: Scene) -> None:
    """Ends the Phase in progress. What is left of it is given up."""
    clock.started(scene)
    if who := clock.acting(scene):
        if clock.left(scene, who) == "full":
            scene.say(f"{scene[who].name} is done.", "action-phases")
        retime(scene, who, left="none", acted=scene.fight.now)
    else:
        advance.run(scene)


def take_time(scene: Scene, who: str, time: object = "half") -> None:
    """For what the tracker does not work out: opening a door, or an attack that a player rolls."""
    with blaming("time"):
        taken = _TIMES[read_id(time, "time", dict.fromkeys(_TIMES, ()))]
    clock.spend(scene, who, taken)
    scene.say(f"{scene[who].name} {_SPENT[taken]}.", "action-phases")


def change_speed(scene: Scene, who: str, spd: object, at_once: object = False) -> None:
    """Lowers SPD by choice, or raises it again. `at_once` is the GM's: it skips any wait, as after a mistake."""
    most, name, now = min(order.figure(scene, who, "spd"), HIGHEST_SPD), scene[who].name, scene.fight.now
    with blaming("spd"):
        wanted = read_whole(spd, 1, HIGHEST_SPD)
        if wanted > most:
            raise RulesError(f"{name} has only SPD {most}. To give more, override the figure.")
    with blaming("at_once"):
        is_immediate = read_flag(at_once)
    retime(scene, who, lowered=wanted if wanted < most else None)
    if now and is_immediate:
        due = now if scene[who].timing.due == now else order.phase_from(scene, wanted, order.later(scene, now))
        retime(scene, who, spd=wanted, due=due)
        scene.say(f"The GM has {name} act at SPD {wanted} from now on.", "changing-speed")
    elif now and scene.campaign.uses(MID_TURN_OPTION):
        clock.spend(scene, who, "zero")
        scene.say(f"{name} changes to SPD {wanted}.", "changing-speed#within-a-turn")
    else:
        scene.say(f"{name} will act at SPD {wanted}{' once this Turn ends' if now else ''}.", "changing-speed")


def stop(scene: Scene) -> None:
    """Ends the fight. Wounds and conditions stay."""
    clock.started(scene)
    for who in scene.fight.combatants:
        clock.cancel(scene, who, "the fight is over")
        scene.update(who, timing=Timing(), maneuvers=())
        registry.run_hooks(scene, "clock_stops", who)
    scene.fight = replace(scene.fight, now=None, acting=(), ties=(), together=())
    scene.say("The fight is over.", "combat-time#noncombat-time")


def fight_offers(scene: Scene) -> Iterator[Offer]:
    names = scene.names()
    if scene.fight.now:
        yield offer("Next", "phase", "initiative", do="next")
        yield offer("End the fight", "gm", "combat-time#noncombat-time", do="stop")
    elif names:
        yield offer("Start", "phase", "combat-time", do="start")
        fields = [Field(name="surprised", label="Who is surprised", kind="several", default=(), choices=names)]
        if scene.campaign.uses(initiative.HOUSE_PHASE_ZERO):
            fields.append(replace(fields[0], name="phase_zero", label="Who acts in phase zero"))
        label = "Start with surprise" + " or phase zero" * (len(fields) > 1)
        yield offer(label, "gm", "combat-time", *fields, do="start")


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    if scene.fight.now is None:
        return
    if who == clock.acting(scene):
        yield offer("Other half-Phase action", "phase", "action-phases", do="take_time", who=who, time="half")
        if scene[who].run_by_player:
            yield offer("Attacked", "phase", "action-phases", do="take_time", who=who, time="attack")
    if spd := order.speed(scene, who):
        at_once = Field(name="at_once", label="At once, by the GM’s word", kind="flag", default=False)
        wanted = Field(name="spd", label="SPD to act at", kind="number", default=spd)
        yield offer("Change SPD", "gm", "changing-speed", wanted, at_once, do="change_speed", who=who)


def badges(scene: Scene, who: str) -> Iterator[dict[str, str]]:
    if scene.fight.now is None:
        return
    timing = scene[who].timing
    if "surprise" in timing.forfeits:
        yield badge("Surprised", "combat-time#first-segment")
    if (spd := order.speed(scene, who)) != timing.spd:
        yield badge(f"SPD {spd} soon", "changing-speed")
    elif timing.lowered:
        yield badge(f"At SPD {spd}", "changing-speed")
    for each in scene.fight.scheduled:
        if each.who == who:
            yield badge(f"{each.label} lands on {each.at.segment}", each.rule)


ACTIONS = (start, next_, take_time, change_speed, stop)
