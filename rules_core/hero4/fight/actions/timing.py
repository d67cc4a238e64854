"""Starting the clock and moving it on; holding, aborting, hurrying and changing SPD."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules_core import notation
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import initiative, phases
from rules_core.hero4.combat.maneuvers import MANEUVERS, Maneuver
from rules_core.hero4.combat.phases import HIGHEST_SPD, MID_TURN_OPTION, Moment
from rules_core.hero4.fight import advance, clock, order, registry, vitals
from rules_core.hero4.fight.order import PHASE_ZERO, retime
from rules_core.hero4.fight.questions import Field, Offer
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Timing
from rules_core.reading import read_flag, read_id, read_list, read_whole
from rules_core.toolkit.outcome import Step

_HOLDING, _CONTEST = "holding-an-action", "holding-an-action#who-goes-first"
_TIMES: dict[str, clock.Time] = {"half": "half", "full": "full", "attack": "attack"}
_SPENT = {"half": "takes a half-Phase action", "full": "takes a full-Phase action", "attack": "attacks"}


def start(scene: Scene, surprised: object = (), phase_zero: object = ()) -> None:
    if scene.fight.now:
        raise RulesError("The fight has started already.")
    if not scene.fight.combatants:
        raise RulesError("Add a combatant first.")
    caught, early = _group(scene, surprised, "surprised"), _group(scene, phase_zero, "phase_zero")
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


def _group(scene: Scene, given: object, field: str) -> list[str]:
    group = [str(each) for each in read_list(given or (), ",")]
    with blaming(field):
        return [who for who in group if scene[who]]


def next_(scene: Scene) -> None:
    """Ends the Phase in progress. What is left of it is given up."""
    _now(scene)
    if who := clock.acting(scene):
        if clock.left(scene, who) == "full":
            scene.say(f"{scene[who].name} is done.", "action-phases")
        retime(scene, who, left="none", acted=scene.fight.now)
    else:
        advance.run(scene)


def _now(scene: Scene) -> Moment:
    if scene.fight.now is None:
        raise RulesError("The fight has not started.")
    return scene.fight.now


def _needs_floor(scene: Scene, who: str) -> None:
    if scene[who] and who != clock.acting(scene):
        raise RulesError(f"It is not {scene[who].name}’s Phase.")


def take_time(scene: Scene, who: str, time: object = "half") -> None:
    """For what the tracker does not work out: opening a door, or an attack that a player rolls."""
    with blaming("time"):
        taken = _TIMES[read_id(time, "time", dict.fromkeys(_TIMES, ()))]
    clock.spend(scene, who, taken)
    scene.say(f"{scene[who].name} {_SPENT[taken]}.", "action-phases")


def hold(scene: Scene, who: str) -> None:
    _needs_floor(scene, who)
    retime(scene, who, held=True)
    scene.say(
        f"{scene[who].name} holds {'a half Phase' if clock.left(scene, who) == 'half' else 'an action'}.", _HOLDING
    )


def use_held(scene: Scene, who: str, contest: object = False, mental: object = ()) -> None:
    """Takes the floor. With `contest`, it rolls against the one acting. Those in `mental` roll on EGO."""
    if not scene[who].timing.held:
        raise RulesError(f"{scene[who].name} is not holding an action.")
    others, rival = scene.fight.acting, clock.acting(scene)
    with blaming("contest"):
        is_contested = read_flag(contest)
    is_first = not (rival and is_contested) or _wins(scene, who, rival, _group(scene, mental, "mental"))
    clock.release(scene, who)
    retime(scene, who, held=False, resumed=True)
    scene.fight = replace(scene.fight, acting=(*others, who) if is_first else (*others[:-1], who, others[-1]))


def _wins(scene: Scene, holder: str, rival: str, mental: Sequence[str]) -> bool:
    margins, steps = [], []
    for who in (holder, rival):
        key = "ego" if who in mental else "dex"
        label = f"{scene[who].name}’s {key.upper()} Roll"
        total = scene.total(f"contest.{who}", label)
        margins.append(initiative.contest_margin(vitals.figure(scene, who, key), total, scene.campaign))
        steps.append(Step(f"{label} of {total}", notation.signed(margins[-1]), _CONTEST))
    first = initiative.first_to_act(*margins)
    if first == "both":
        text = f"{scene[holder].name} and {scene[rival].name} act at the same instant: neither action stops the other."
        scene.fight = replace(scene.fight, together=(holder, rival))
    else:
        text = f"{scene[holder if first == 'holder' else rival].name} is first."
    scene.say(text, _CONTEST, steps)
    return first != "other"


def abort(scene: Scene, who: str) -> None:
    """To a defense that the tracker does not work out."""
    _now(scene)
    clock.abort(scene, who)
    scene.say(f"{scene[who].name} takes a defensive action.", "aborting#choices")


def wait(scene: Scene, who: str) -> None:
    """A mentalist passes its higher place in the count for its lower."""
    _needs_floor(scene, who)
    if not (place := _lower_place(scene, who)):
        raise RulesError(f"{scene[who].name} has no later place in the count. Hold the action instead.")
    retime(scene, who, later=True)
    scene.say(f"{scene[who].name} waits for {place}.", "initiative#mental-powers")
    _give_way(scene)


def _lower_place(scene: Scene, who: str) -> str | None:
    dex, ego = order.counts(scene, who)
    if ego is None or ego == dex or scene[who].timing.later or not clock.is_fresh(scene, who):
        return None
    return f"EGO {ego}" if ego < dex else f"DEX {dex}"


def _give_way(scene: Scene) -> None:
    scene.fight = replace(scene.fight, acting=())
    advance.run(scene)


def hurry(scene: Scene, who: str, maneuver: object = "hurry") -> None:
    """Declared for its next Phase. That may put it ahead of someone who has come up but not yet acted."""
    now, timing = _now(scene), scene[who].timing
    choices = {each.id: each for each in _hasty(scene)}
    if not choices:
        raise RulesError("This campaign has no maneuver that acts sooner.", "maneuver")
    with blaming("maneuver"):
        chosen = choices[read_id(maneuver, "maneuver", {key: (each.name,) for key, each in choices.items()})]
    if chosen.id in timing.hasty:
        raise RulesError(f"{scene[who].name} has declared {chosen.name} already.")
    face = scene.total("haste", f"{scene[who].name}’s {chosen.name}", 1) if chosen.initiative_die else 0
    added = initiative.haste(chosen, face)
    retime(scene, who, hasty={**timing.hasty, chosen.id: added})
    scene.say(f"{scene[who].name} declares {chosen.label}, and next acts at {notation.signed(added)} DEX.", chosen.id)
    rival = clock.acting(scene)
    if (
        rival
        and timing.due == now
        and clock.is_fresh(scene, rival)
        and order.count(scene, who) >= order.count(scene, rival)
    ):
        scene.fight = replace(scene.fight, ties=tuple(each for each in scene.fight.ties if each != who))
        _give_way(scene)


def _hasty(scene: Scene) -> list[Maneuver]:
    known = (each for each in MANEUVERS.all(scene.campaign) if each.initiative or each.initiative_die)
    return [each for each in known if each.option is None or scene.campaign.uses(each.option)]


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
    _now(scene)
    for who in scene.fight.combatants:
        clock.cancel(scene, who, "the fight is over")
        scene.update(who, timing=Timing(), maneuvers=())
        registry.run_hooks(scene, "clock_stops", who)
    scene.fight = replace(scene.fight, now=None, acting=(), ties=(), together=())
    scene.say("The fight is over.", "combat-time#noncombat-time")


def fight_offers(scene: Scene) -> Iterator[Offer]:
    names = {who: each.name for who, each in scene.fight.combatants.items()}
    if scene.fight.now:
        yield Offer(label="Next", group="phase", action={"do": "next"}, rule="initiative")
        yield Offer(label="End the fight", group="gm", action={"do": "stop"}, rule="combat-time#noncombat-time")
    elif names:
        yield Offer(label="Start", group="phase", action={"do": "start"}, rule="combat-time")
        fields = [Field(name="surprised", label="Who is surprised", kind="several", default=(), choices=names)]
        if scene.campaign.uses(initiative.HOUSE_PHASE_ZERO):
            fields.append(replace(fields[0], name="phase_zero", label="Who acts in phase zero"))
        label = "Start with surprise" + " or phase zero" * (len(fields) > 1)
        yield Offer(label=label, group="gm", action={"do": "start"}, rule="combat-time", fields=tuple(fields))


def _offer(who: str, label: str, group: str, do: str, rule: str, *fields: Field, **arguments: object) -> Offer:
    return Offer(label=label, group=group, action={"do": do, "who": who, **arguments}, rule=rule, fields=fields)


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    if scene.fight.now is None:
        return
    if who == clock.acting(scene):
        yield from _in_phase(scene, who)
    elif order.able(scene, who):
        yield from _between_phases(scene, who)
    if spd := order.speed(scene, who):
        at_once = Field(name="at_once", label="At once, by the GM’s word", kind="flag", default=False)
        wanted = Field(name="spd", label="SPD to act at", kind="number", default=spd)
        yield _offer(who, "Change SPD", "gm", "change_speed", "changing-speed", wanted, at_once)


def _in_phase(scene: Scene, who: str) -> Iterator[Offer]:
    yield _offer(who, "Hold" if clock.left(scene, who) == "full" else "Hold a half Phase", "phase", "hold", _HOLDING)
    yield _offer(who, "Other half-Phase action", "phase", "take_time", "action-phases", time="half")
    if scene[who].run_by_player:
        yield _offer(who, "Attacked", "phase", "take_time", "action-phases", time="attack")
    if place := _lower_place(scene, who):
        yield _offer(who, f"Wait for {place}", "phase", "wait", "initiative#mental-powers")


def _between_phases(scene: Scene, who: str) -> Iterator[Offer]:
    timing, rival = scene[who].timing, clock.acting(scene)
    if timing.held:
        yield _offer(who, "Act now", "phase", "use_held", _HOLDING)
    if timing.held and rival:
        pair = {each: scene[each].name for each in (who, rival)}
        on_ego = Field(name="mental", label="Using a Mental Power", kind="several", default=(), choices=pair)
        yield _offer(who, f"Roll to beat {pair[rival]}", "phase", "use_held", _CONTEST, on_ego, contest=True)
    if not clock.abort_bar(scene, who):
        yield _offer(who, "Abort to another defense", "defend", "abort", "aborting")
    for each in _hasty(scene):
        if each.id not in timing.hasty:
            yield _offer(who, f"{each.name} next Phase", "state", "hurry", each.id, maneuver=each.id)


def badges(scene: Scene, who: str) -> Iterator[dict[str, str]]:
    if scene.fight.now is None:
        return
    timing = scene[who].timing
    if timing.held:
        yield {"label": "Holding" if timing.left == "full" else "Holding ½", "rule": _HOLDING}
    if "abort" in timing.forfeits:
        yield {"label": "Aborted", "rule": "aborting"}
    if "surprise" in timing.forfeits:
        yield {"label": "Surprised", "rule": "combat-time#first-segment"}
    if (spd := order.speed(scene, who)) != timing.spd:
        yield {"label": f"SPD {spd} soon", "rule": "changing-speed"}
    elif timing.lowered:
        yield {"label": f"At SPD {spd}", "rule": "changing-speed"}
    for key, added in timing.hasty.items():
        yield {"label": f"{notation.signed(added)} DEX for the order", "rule": key}
    for each in scene.fight.scheduled:
        if each.who == who:
            yield {"label": f"{each.label} lands on {each.at.segment}", "rule": each.rule}


ACTIONS = (start, next_, take_time, hold, use_held, abort, wait, hurry, change_speed, stop)
