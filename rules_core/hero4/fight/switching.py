"""Turning Powers on and off, within their framework's reserve."""

from collections.abc import Collection, Mapping

from rules_core.errors import RulesError, quoted
from rules_core.hero4.characters.sheet.boosts import AS_POWERS
from rules_core.hero4.characters.sheet.play.grants import line_name
from rules_core.hero4.characters.sheet.play.moves import MODES
from rules_core.hero4.characters.sheet.play.switches import Switch, switched
from rules_core.hero4.fight import marks, vitals
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.powers import size
from rules_core.hero4.powers.charges import charges_of
from rules_core.hero4.powers.specs import POWERS
from rules_core.hero4.powers.traits import traits

_DELIBERATE = ("desolidification", "invisibility", "shape-shift", "stretching")


def switch_of(scene: Scene, who: str, entry: object) -> Switch:
    for each in scene.profile(who).switched.switches:
        if each.entry == entry:
            return each
    raise RulesError(f"{scene[who].name} has no Power {quoted(entry)}.", "entry")


def name_of(scene: Scene, who: str, switch: Switch) -> str:
    """An attack's name may be longer than its line's, to tell it from another."""
    names = (each.name for each in scene.profile(who).attacks if each.entry == switch.entry)
    return next(names, None) or line_name(switch.line, scene.campaign)


def power_of(switch: Switch) -> str:
    return switch.line.build.power if switch.line.build else ""


def has_modifier(switch: Switch, modifier: str) -> bool:
    return bool(switch.line.build and switch.line.build.modifier(modifier))


def is_constant(scene: Scene, switch: Switch) -> bool:
    """It has to be kept up. Movement is paid for move by move instead."""
    assert switch.line.build
    kept_up = traits(switch.line.build, scene.campaign).duration == "constant"
    return switch.lasts and kept_up and power_of(switch) not in MODES


def needs_upkeep(scene: Scene, switch: Switch) -> bool:
    """It costs END, a Charge or a roll in every Phase. STR is paid for when it is used."""
    build = switch.line.build
    if not build or not switch.lasts or build.power in MODES:
        return False
    is_strength = build.power == AS_POWERS and "str" in build.settings
    return is_constant(scene, switch) or charges_of(build) is not None or bool(switch.line.end and not is_strength)


def start_off(scene: Scene, who: str) -> None:
    """For a newcomer: turns off what nobody keeps running unasked, such as Desolidification or a Power on Charges."""
    entries = [
        each.entry
        for each in scene.profile(who).switched.switches
        if each.on
        and each.entry not in scene[who].switches
        and needs_upkeep(scene, each)
        and not has_modifier(each, "always-on")
        and (power_of(each) in _DELIBERATE or (each.line.build and charges_of(each.line.build)))
    ]
    turn_off(scene, who, entries)


def turn_off(scene: Scene, who: str, entries: Collection[str]) -> None:
    if entries:
        choose(scene, who, dict.fromkeys(entries, False))
    for entry in entries:
        marks.remove(scene, who, "running", entry)
        marks.remove(scene, who, "sustained", entry)


def _choices(scene: Scene, who: str, wanted: Mapping[str, bool | int]) -> dict[str, bool | int]:
    """Every slot is named, so that freeing points never brings another on by default."""
    switches = scene.profile(who).switched.switches
    slots = {each.entry: each.on for each in switches if each.line.entry.parent and (each.taken or not each.on)}
    return {**slots, **scene[who].switches, **wanted}


def choose(scene: Scene, who: str, wanted: Mapping[str, bool | int]) -> None:
    before = scene.profile(who).body.levels.growth
    scene.update(who, switches=_choices(scene, who, wanted))
    if (after := scene.profile(who).body.levels.growth) != before:
        _resize(scene, who, before, after)


def in_the_way(scene: Scene, who: str, entry: str, points: bool | int = True) -> list[Switch] | None:
    """What must go off for this to come on: attacks first, then from the bottom up. None if it can never fit."""
    wanted, sheet = switch_of(scene, who, entry), scene.sheet(who)
    others = [each for each in scene.profile(who).switched.switches if each.on and each.entry != entry]
    sizes = {"growth", "shrinking"}
    gone = [each for each in others if {power_of(each), power_of(wanted)} == sizes]
    if (parent := wanted.line.entry.parent) is None:
        return gone
    rivals = [each for each in reversed(others) if each.line.entry.parent == parent and each.taken and each not in gone]
    choices = _choices(scene, who, {entry: points, **{each.entry: False for each in gone}})
    short = -switched(sheet, choices).free.get(parent, 0)
    for each in sorted(rivals, key=lambda each: each.lasts):
        if short > 0 and not has_modifier(each, "always-on"):
            gone.append(each)
            short -= each.taken
    return gone if short <= 0 else None


def turn_on(scene: Scene, who: str, entry: str, points: bool | int = True, *, make_room: bool = False) -> None:
    """An attack slot gives way freely, since it does nothing between uses. One that lasts does only to `make_room`."""
    switch, one = switch_of(scene, who, entry), scene[who]
    name, rivals = name_of(scene, who, switch), in_the_way(scene, who, entry, points)
    lasting = ", ".join(name_of(scene, who, each) for each in rivals or () if each.lasts)
    if rivals is None:
        scene.forbid(f"{name} takes more points than there are to give it.", "multipower#reserve")
    elif lasting and not make_room:
        scene.forbid(f"There is no room for {name} beside {lasting}.", "multipower#reserve")
        rivals = [each for each in rivals if not each.lasts]
    turn_off(scene, who, [each.entry for each in rivals or ()])
    choose(scene, who, {entry: points})
    marks.remove(scene, who, "dropped", entry)
    strength = "" if points is True else f" at {points} points"
    instead = ", ".join(name_of(scene, who, each) for each in rivals or ())
    rule = "multipower#reserve" if switch_of(scene, who, entry).taken else "using-powers"
    scene.note(f"{one.name} switches on {name}{strength}{f', and switches off {instead}' if instead else ''}.", rule)


def drop_powers(scene: Scene, who: str) -> None:
    """For someone Stunned or out. What by its nature costs no END stays on."""
    dropping = [
        each
        for each in scene.profile(who).switched.switches
        if each.on
        and is_constant(scene, each)
        and (POWERS.get(power_of(each), scene.campaign).end != "none" or each.line.end)
        and not has_modifier(each, "always-on")
    ]
    for each in dropping:
        note_dropped(scene, who, each)
    turn_off(scene, who, [each.entry for each in dropping])
    held = [each for each in scene.profile(who).switched.switches if marks.find(scene, who, "sustained", each.entry)]
    for each in held:
        if not (has_modifier(each, "uncontrolled") or marks.find(scene, who, "running", each.entry)):
            marks.remove(scene, who, "sustained", each.entry)
            dropping.append(each)
    if dropping:
        names = ", ".join(name_of(scene, who, each) for each in dropping)
        scene.say(f"{scene[who].name} cannot keep up {names}.", "using-powers#stunned")


def note_dropped(scene: Scene, who: str, switch: Switch) -> None:
    if switch.lasts:
        points = scene[who].switches.get(switch.entry, True)
        marks.put(scene, who, "dropped", switch.entry, 0 if points is True else points)


def dropped(scene: Scene, who: str) -> dict[str, bool | int]:
    """What went off against its owner's will, and at what strength."""
    off = {each.entry for each in scene.profile(who).switched.switches if not each.on}
    held = marks.every(scene, who, "dropped")
    return {str(each.details["entry"]): each.amount or True for each in held if each.details["entry"] in off}


def _resize(scene: Scene, who: str, before: int, after: int) -> None:
    """Wounds go with the BODY and STUN that Growth added, and come back with them."""
    one, campaign = scene[who], scene.campaign
    if after > before:
        if shed := scene.condition(who, "shed"):
            scene.clear(who, "shed")
            scene.update(who, body_lost=one.body_lost + shed.amount)
        return
    body = size.wounds_at_normal_size(one.body_lost, vitals.figure(scene, who, "body"), before - after, campaign)
    stun = max(one.stun_lost - (before - after) * size.GROWTH.get(campaign).stun, 0)
    scene.update(who, body_lost=body, stun_lost=stun)
    if body < one.body_lost:
        earlier = scene.condition(who, "shed")
        marks.only(scene, who, "shed", one.body_lost - body + (earlier.amount if earlier else 0))
