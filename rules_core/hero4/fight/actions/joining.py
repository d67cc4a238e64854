"""Who is in the fight: joining, singly or as a squad, leaving, and bringing a sheet up to date."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count as counting
from typing import Any

from rules_core.errors import RulesError, blaming
from rules_core.hero4.characters.sheet.document import checked
from rules_core.hero4.combat.roster import MOST_COMBATANTS
from rules_core.hero4.fight import clock, order, registry, switching, vitals
from rules_core.hero4.fight.play_state import read_play_state
from rules_core.hero4.fight.questions import Field, Offer, offer
from rules_core.hero4.fight.quick_entry import quick_entry, read_name, read_stat_line
from rules_core.hero4.fight.refitting import refit
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Combatant
from rules_core.reading import read_flag, read_whole

_RULE, _FOES = "combat-time", "Villains"
_ASKED = ("SPD", "DEX", "STUN", "END", "BODY", "CON", "REC", "PD", "ED", "OCV", "DCV", "STR", "EGO", "PRE")


def join(
    scene: Scene,
    character: Any = None,
    play: object = None,
    line: object = None,
    side: object = "",
    run_by_player: object = False,
    **entry: object,
) -> None:
    """A `character` document with any saved `play` state, or else a stat `line`, or figures and `attacks` by name.

    `name` and `count` go with any of them.
    """
    entry = {key: value for key, value in entry.items() if value is not None and value != ""}
    if line:
        with blaming("line"):
            entry = read_stat_line(line, scene.campaign) | entry
    with blaming("count"):
        count = read_whole(entry.pop("count", 1), 1, 10**6)
        if (total := len(scene.fight.combatants) + count) > MOST_COMBATANTS:
            raise RulesError(f"That would make {total:,} combatants; the limit is {MOST_COMBATANTS}.")
    with blaming("name"):
        name = read_name(entry.pop("name", ""))
    if character is None:
        quick = quick_entry(name, entry.pop("attacks", ()), entry, scene.campaign)
        sheet = _keep(scene, quick.document)
        model = Combatant(name=name, sheet=sheet, unknown=quick.unknown, overrides=quick.overrides)
    elif entry:
        raise RulesError("Give a character or a quick entry, not both.", next(iter(entry)))
    else:
        with blaming("character"):
            document = checked(character)
        model = Combatant(name=name or document.get("name") or "Unnamed", sheet=_keep(scene, document))
    if play is not None:
        with blaming("play"):
            model = read_play_state(play, model)
    model = _described(model, side, run_by_player)
    present = set(scene.fight.combatants)
    names = [_add(scene, replace(model, name=each)) for each in _names(scene, model.name, count)]
    for who in [each for each in scene.fight.combatants if each not in present]:
        switching.start_off(scene, who)
    scene.say(f"{names[0]} joins." if count == 1 else f"{names[0]} to {names[-1]} join.", _RULE)


def _described(combatant: Combatant, side: object, run_by_player: object) -> Combatant:
    with blaming("side"):
        combatant = replace(combatant, side=read_name(side))
    with blaming("run_by_player"):
        return replace(combatant, run_by_player=read_flag(run_by_player))


def _keep(scene: Scene, document: Mapping[str, Any]) -> str:
    """Equal sheets are stored once."""
    sheets = scene.fight.sheets
    keys = (f"s{number}" for number in counting(1))
    key = next((key for key in sheets if sheets[key] == document), None) or next(k for k in keys if k not in sheets)
    scene.fight = replace(scene.fight, sheets={**sheets, key: document})
    return key


def _names(scene: Scene, name: str, count: int) -> list[str]:
    """Reinforcements carry on a squad's numbers."""
    numbered = re.compile(rf"{re.escape(name)}(?: (\d{{1,6}}))?")
    taken = [int(found[1] or 1) for each in scene.fight.combatants.values() if (found := numbered.fullmatch(each.name))]
    if count == 1 and not taken:
        return [name]
    return [f"{name} {max(taken, default=0) + place}" for place in range(1, count + 1)]


def _add(scene: Scene, combatant: Combatant) -> str:
    present = scene.fight.combatants
    # JavaScript would reorder a key that is a number.
    stem = re.sub(r"^(?![a-z])", "c", "-".join(re.findall("[a-z0-9]+", combatant.name.lower())))
    who = next(key for number in counting(1) if (key := stem if number == 1 else f"{stem}-{number}") not in present)
    number = max((each.number for each in present.values()), default=0) + 1
    scene.fight = replace(scene.fight, combatants={**present, who: replace(combatant, number=number)})
    refit(scene, who)
    if any(each.mental for each in scene.profile(who).attacks):
        vitals.figure(scene, who, "ego")  # The order of action needs it from the start.
    if now := scene.fight.now:
        spd = order.speed(scene, who)
        order.retime(scene, who, spd=spd, due=order.phase_from(scene, spd, now))
    return combatant.name


def leave(scene: Scene, who: str) -> None:
    name = scene[who].name
    registry.run_hooks(scene, "leaves", who)
    clock.cancel(scene, who, "gone from the fight")
    for other, each in scene.fight.combatants.items():
        conditions = tuple(replace(held, by=None) if held.by == who else held for held in each.conditions)
        behind = tuple(leader for leader in each.timing.behind if leader != who)
        scene.update(other, conditions=conditions, timing=replace(each.timing, behind=behind))
    fight = scene.fight
    rest = {key: each for key, each in fight.combatants.items() if key != who}
    scene.fight = replace(fight, combatants=rest, ties=tuple(each for each in fight.ties if each != who))
    _drop_unused_sheets(scene)
    scene.say(f"{name} leaves.", _RULE)


def _drop_unused_sheets(scene: Scene) -> None:
    used = {each.sheet for each in scene.fight.combatants.values()}
    scene.fight = replace(scene.fight, sheets={key: each for key, each in scene.fight.sheets.items() if key in used})


def refresh(scene: Scene, who: str, character: Any) -> None:
    """A newer sheet for it, and for all who share its old one. Wounds stay; a quick entry's figures do not."""
    old = scene[who].sheet
    with blaming("character"):
        document = checked(character)
    key = _keep(scene, document)
    for other, each in scene.fight.combatants.items():
        if each.sheet == old:
            scene.update(other, sheet=key, unknown=(), overrides={} if each.unknown else each.overrides)
            refit(scene, other)
    _drop_unused_sheets(scene)
    scene.say(f"{scene[who].name}’s sheet is brought up to date.", _RULE)


def describe(scene: Scene, who: str, name: object = "", side: object = None, run_by_player: object = None) -> None:
    was = scene[who]
    now = _described(
        was, was.side if side is None else side, was.run_by_player if run_by_player is None else run_by_player
    )
    with blaming("name"):
        scene.update(who, name=read_name(name) or was.name, side=now.side, run_by_player=now.run_by_player)
    about = [scene[who].name, *[f"with {now.side}"] * bool(now.side), *["run by its player"] * now.run_by_player]
    scene.say(f"{was.name} is now {', '.join(about)}.", _RULE)


def _about(scene: Scene, side: str = _FOES, run_by_player: bool = False) -> tuple[Field, ...]:
    sides = filter(None, ("Heroes", _FOES, *(each.side for each in scene.fight.combatants.values())))
    return (
        Field(name="side", label="Side", kind="text", default=side, choices={each: each for each in sides}),
        Field(name="run_by_player", label="Run by its player", kind="flag", default=run_by_player),
    )


def fight_offers(scene: Scene) -> Iterator[Offer]:
    example = "Such as: Agent x8 SPD 3 DEX 14 STUN 24 CON 13 PD 8 ED 8; 8d6 Energy Blast"
    line = Field(name="line", label="Stat line", kind="text", help=example)
    yield offer("Add from a stat line", "join", _RULE, line, *_about(scene), do="join")
    fields = (
        Field(
            name="name",
            label="Name",
            kind="text",
            help="Only a name, SPD and DEX are needed. The rest is asked for in play.",
        ),
        Field(name="count", label="How many", kind="number", default=1),
        *(Field(name=label.lower(), label=label, kind="number") for label in _ASKED),
        Field(name="resistant", label="Resistant part of PD and ED", kind="number"),
        Field(name="attacks", label="Attacks", kind="text", help="Such as: 8d6 Energy Blast; 1d6 HKA"),
    )
    yield offer("Quick entry", "join", _RULE, *fields, *_about(scene), do="join")


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    each = scene[who]
    if scene.fight.now is None and len(scene.fight.combatants) == 1:
        return
    fields = (
        Field(name="name", label="Name", kind="text", default=each.name),
        *_about(scene, each.side, each.run_by_player),
    )
    yield offer("Name and side", "gm", _RULE, *fields, do="describe", who=who)
    yield offer("Leave the fight", "gm", _RULE, do="leave", who=who)


ACTIONS = (join, leave, refresh, describe)
