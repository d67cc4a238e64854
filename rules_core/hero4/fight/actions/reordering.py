"""Acting sooner or later than the count says: holding, aborting, waiting and hurrying."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules_core import notation
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import initiative
from rules_core.hero4.combat.maneuvers import MANEUVERS, Maneuver
from rules_core.hero4.fight import advance, clock, order, vitals
from rules_core.hero4.fight.asking import read_combatants
from rules_core.hero4.fight.order import retime
from rules_core.hero4.fight.questions import Field, Offer, badge, offer
from rules_core.hero4.fight.scene import Scene
from rules_core.reading import read_flag, read_id
from rules_core.toolkit.outcome import Step

_HOLDING, _CONTEST = "holding-an-action", "holding-an-action#who-goes-first"


def _needs_floor(scene: Scene, who: str) -> None:
    if scene[who] and who != clock.acting(scene):
        raise RulesError(f"It is not {scene[who].name}’s Phase.")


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
    is_first = not (rival and is_contested) or _wins(scene, who, rival, read_combatants(scene, mental, "mental"))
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
    clock.started(scene)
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
    now, timing = clock.started(scene), scene[who].timing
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


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    if who == clock.acting(scene):
        label = "Hold" if clock.left(scene, who) == "full" else "Hold a half Phase"
        yield offer(label, "phase", _HOLDING, do="hold", who=who)
        if place := _lower_place(scene, who):
            yield offer(f"Wait for {place}", "phase", "initiative#mental-powers", do="wait", who=who)
    elif scene.fight.now and vitals.able(scene, who):
        yield from _between_phases(scene, who)


def _between_phases(scene: Scene, who: str) -> Iterator[Offer]:
    timing, rival = scene[who].timing, clock.acting(scene)
    if timing.held:
        yield offer("Act now", "phase", _HOLDING, do="use_held", who=who)
    if timing.held and rival:
        pair = {each: scene[each].name for each in (who, rival)}
        on_ego = Field(name="mental", label="Using a Mental Power", kind="several", default=(), choices=pair)
        yield offer(f"Roll to beat {pair[rival]}", "phase", _CONTEST, on_ego, do="use_held", who=who, contest=True)
    if not clock.abort_bar(scene, who):
        yield offer("Abort to another defense", "defend", "aborting", do="abort", who=who)
    for each in _hasty(scene):
        if each.id not in timing.hasty:
            yield offer(f"{each.name} next Phase", "state", each.id, do="hurry", who=who, maneuver=each.id)


def badges(scene: Scene, who: str) -> Iterator[dict[str, str]]:
    timing = scene[who].timing
    if timing.held:
        yield badge("Holding" if timing.left == "full" else "Holding ½", _HOLDING)
    if "abort" in timing.forfeits:
        yield badge("Aborted", "aborting")
    for key, added in timing.hasty.items():
        yield badge(f"{notation.signed(added)} DEX for the order", key)


ACTIONS = (hold, use_held, abort, wait, hurry)
