"""Switching and using Powers, and reloading."""

from collections.abc import Iterator

from rules_core import notation
from rules_core.errors import RulesError, blaming, quoted
from rules_core.hero4.characters.sheet.play.moves import MODES
from rules_core.hero4.characters.sheet.play.switches import Switch
from rules_core.hero4.fight import clock, costs, marks, stocks, switching, upkeep, vitals
from rules_core.hero4.fight.questions import Field, Offer, offer
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.powers.frameworks.framework import ELEMENTAL_CONTROL
from rules_core.hero4.powers.traits import traits
from rules_core.reading import read_flag, read_whole


def switch(
    scene: Scene,
    who: str,
    entry: object,
    on: object = True,
    points: object = None,
    make_room: object = False,
    abort: object = False,
) -> None:
    """`points` are the Active Points to use, if not all. `make_room` switches off the slots that are in the way."""
    found = switching.switch_of(scene, who, entry)
    name, active = switching.name_of(scene, who, found), _most(scene, who, found)
    with blaming("points"):
        amount = active if points in (None, "") else read_whole(points, 0, active)
    with blaming("on"):
        is_on = read_flag(on) and (amount > 0 or not active)
    with blaming("make_room"):
        clears = read_flag(make_room)
    with blaming("abort"):
        if read_flag(abort):
            clock.abort(scene, who)
        elif not ("abort" in scene[who].timing.forfeits and scene[who].timing.acted == scene.fight.now):
            clock.spend(scene, who, "zero")
    if not is_on:
        if switching.has_modifier(found, "always-on"):
            scene.forbid(f"{name} is Always On.", "always-on")
        if clock.left(scene, who) == "full" and not clock.is_held(scene, who):
            costs.refund(scene, who, found.entry)
        if found.lasts or not marks.find(scene, who, "sustained", found.entry):
            switching.turn_off(scene, who, [found.entry])
        marks.remove(scene, who, "sustained", found.entry)
        scene.say(f"{scene[who].name} switches off {name}.", "using-powers")
        return
    vitals.require_able(scene, who)
    if marks.find(scene, who, "broken", found.entry):
        scene.forbid(f"{name} is out of action until it is restored.", "activation#jammed")
        marks.remove(scene, who, "broken", found.entry)
    for rival in switching.in_the_way(scene, who, found.entry, amount) or () if clears else ():
        if clock.left(scene, who) == "full" and not clock.is_held(scene, who):
            costs.refund(scene, who, rival.entry)
    switching.turn_on(scene, who, found.entry, amount == active or amount, make_room=clears)
    now = switching.switch_of(scene, who, entry)
    if switching.needs_upkeep(scene, now):
        worked = costs.pay(scene, who, now.entry)
    else:
        worked = not now.lasts or switching.power_of(now) in MODES or costs.works(scene, who, now)
    if not worked:
        switching.turn_off(scene, who, [now.entry])


def _most(scene: Scene, who: str, found: Switch) -> int:
    return next(each.active or 0 for each in scene.sheet(who).lines if each.entry.id == found.entry)


def resume(scene: Scene, who: str) -> None:
    """Switches on again all that dropped."""
    if not (dropped := switching.dropped(scene, who)):
        raise RulesError(f"{scene[who].name} has dropped no Power.")
    for entry, points in dropped.items():
        switch(scene, who, entry, points=None if points is True else points)
    scene.clear(who, "dropped")


def use(scene: Scene, who: str, entry: object, push: object = 0) -> None:
    """Pays for a Power that needs no Attack Roll. What it does is for the table to say."""
    found = switching.switch_of(scene, who, entry)
    with blaming("push"):
        wanted = read_whole(push or 0, 0, 100)
    vitals.require_able(scene, who)
    clock.spend(scene, who, "full" if switching.has_modifier(found, "extra-time") else "zero")
    pushed = costs.allowed_push(scene, who, wanted, found.entry)
    if costs.pay(scene, who, found.entry, push=pushed):
        text = f"{scene[who].name} uses {switching.name_of(scene, who, found)}" + f", Pushed by {pushed}" * bool(pushed)
        scene.say(f"{text}.", found.line.rule)
        assert found.line.build
        if not found.lasts and traits(found.line.build, scene.campaign).duration == "constant":
            marks.put(scene, who, "sustained", found.entry)


def reload(scene: Scene, who: str, pool: object) -> None:
    """A full Phase. A stock weapon's spare ammunition is not counted."""
    if (stock := stocks.stocks(scene, who).get(str(pool))) is None:
        raise RulesError(f"{scene[who].name} has no Charges {quoted(pool)}.", "pool")
    if not stocks.can_reload(scene, who, stock):
        raise RulesError(f"{stock.name} is full, or has no clip to spare.", "pool")
    vitals.require_able(scene, who)
    clock.spend(scene, who, "full")
    if stock.gear:
        scene.update(who, spent={**scene[who].spent, stock.key: 0})
    else:
        marks.put(scene, who, "clip", stock.key, scene[who].spent.get(stock.key, 0))
    scene.say(f"{scene[who].name} reloads {stock.name}: {stocks.loaded(scene, who, stock)} ready.", "charges#clips")


def _row(scene: Scene, who: str, found: Switch) -> dict[str, object]:
    """`action` flips it. With `points`, the same action sets its strength."""
    play, parent = scene.profile(who), found.line.entry.parent
    head = next((each for each in scene.sheet(who).lines if each.entry.id == parent and each.entry.framework), None)
    framework = None
    if head and head.entry.framework and head.entry.framework.kind != ELEMENTAL_CONTROL:
        framework = {"entry": parent, "label": head.name or head.text, "free": play.switched.free[head.entry.id]}
    action = {"do": "switch", "who": who, "entry": found.entry}
    return {
        "entry": found.entry,
        "label": switching.name_of(scene, who, found),
        "text": found.line.text,
        "rule": found.line.rule,
        "on": found.on,
        "lasts": found.lasts,
        "end": found.line.end or 0,
        "points": found.line.active if found.on else 0,
        "most": _most(scene, who, found),
        "broken": marks.find(scene, who, "broken", found.entry) is not None,
        "framework": framework,
        "action": {**action, "on": False} if found.on else {**action, "make_room": True},
        "set_points": action,
    }


def _is_switchable(scene: Scene, who: str, found: Switch) -> bool:
    in_framework = found.line.entry.parent in scene.profile(who).switched.free
    return (found.lasts or in_framework or not found.on) and not (
        found.on and switching.has_modifier(found, "always-on")
    )


def panel(scene: Scene, who: str) -> dict[str, object]:
    switches = () if scene[who].run_by_player else scene.profile(who).switched.switches
    return {"switches": [_row(scene, who, each) for each in switches if _is_switchable(scene, who, each)]}


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    if scene[who].run_by_player or not vitals.able(scene, who):
        return
    play = scene.profile(who)
    if not clock.may_act(scene, who):
        yield from _defenses(scene, who)
        return
    if dropped := switching.dropped(scene, who):
        label = f"Switch on {notation.counted(len(dropped), 'dropped Power')}"
        yield offer(label, "phase", "using-powers#stunned", do="resume", who=who)
    attacks = {each.entry for each in play.attacks}
    for each in play.switched.switches:
        if not each.lasts and each.entry not in attacks and switching.power_of(each) not in MODES:
            push = [Field(name="push", label="Push by", kind="number", default=0)] * bool(each.line.end)
            label = f"Use {switching.name_of(scene, who, each)}"
            yield offer(label, "powers", each.line.rule, *push, do="use", who=who, entry=each.entry)
    for each in upkeep.kept_up(scene, who):
        if not each.lasts:
            label = f"Stop {switching.name_of(scene, who, each)}"
            yield offer(label, "powers", "power-durations", do="switch", who=who, entry=each.entry, on=False)
    for stock in stocks.stocks(scene, who).values():
        if stocks.can_reload(scene, who, stock):
            yield offer(f"Reload {stock.name}", "powers", "charges#clips", do="reload", who=who, pool=stock.key)


def _defenses(scene: Scene, who: str) -> Iterator[Offer]:
    for each in scene.profile(who).switched.switches if clock.abort_bar(scene, who) is None else ():
        if not each.on and switching.power_of(each) in ("force-field", "armor", "desolidification", "damage-reduction"):
            label = f"Abort to {switching.name_of(scene, who, each)}"
            yield offer(label, "defend", "aborting", do="switch", who=who, entry=each.entry, make_room=True, abort=True)


ACTIONS = (switch, resume, use, reload)
