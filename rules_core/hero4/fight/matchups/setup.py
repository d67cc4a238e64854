"""Two characters face to face, as a fight with no clock."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.hero4.fight import stances, vitals
from rules_core.hero4.fight.actions.joining import join
from rules_core.hero4.fight.asking import ask_choice
from rules_core.hero4.fight.attacks.declared import FARTHEST
from rules_core.hero4.fight.matchups.rehearsal import Rehearsal
from rules_core.hero4.fight.questions import Field
from rules_core.hero4.fight.state import Fight
from rules_core.reading import read_whole

_FASTEST = 1000
_BROADEST_FIRST = ("dcv", "overall", "all", stances.FREE_LEVELS)


@dataclass(frozen=True)
class Bout:
    """A `range` or `velocity` of None is left to the attack: no Range Modifier, and top speed."""

    scene: Rehearsal
    attacker: str
    target: str
    range: int | None
    velocity: int | None


def set_up(attacker: Any, target: Any, situation: Any, campaign: Campaign) -> Bout:
    if not isinstance(situation, Mapping):
        raise RulesError("The situation is a set of names and values.", "situation")
    scene = Rehearsal(Fight(), campaign, Random(0), answers=dict(situation))
    for side, document in (("attacker", attacker), ("target", target)):
        if not isinstance(document, Mapping):
            raise RulesError(f"The {side} must be a character.", side)
        join(scene, document)
    who, whom = scene.fight.combatants
    inches = _number(scene, "range", "Range", 0, FARTHEST, "In inches. Blank costs no OCV.")
    velocity = _number(scene, "velocity", "Velocity", 0, _FASTEST, "For moving attacks. Blank is top speed.")
    _defend(scene, whom)
    if stun := vitals.gauge(scene, whom, "stun"):
        left = _number(scene, "stun", "Target's STUN", 1, max(stun["most"], 1), default=stun["most"])
        scene.update(whom, stun_lost=stun["most"] - (left or stun["most"]))
    return Bout(scene, who, whom, inches, velocity)


def _number(
    scene: Rehearsal, name: str, label: str, low: int, high: int, help: str = "", default: int | None = None
) -> int | None:
    scene.asked[name] = Field(name=name, label=label, kind="number", help=help, default=default)
    if (given := scene.answers.get(name)) in (None, ""):
        return default
    try:
        return read_whole(given, low, high)
    except RulesError as error:
        raise RulesError(f"{label}: {error.message}", name) from error


def _defend(scene: Rehearsal, who: str) -> None:
    usable = [each for each in stances.combat_levels(scene, who) if "dcv" in stances.level_jobs(scene, each)]
    if usable:
        most, fixed = sum(each.count for each in usable), sum(each.count for each in usable if each.scope == "dcv")
        wanted = _number(scene, "levels", "Target's levels on DCV", 0, most, f"It has {most}.", fixed) or 0
        placed = {}
        for each in sorted(usable, key=lambda each: (*_BROADEST_FIRST, each.scope).index(each.scope)):
            placed[each.entry] = {"dcv": min(wanted, each.count)}
            wanted -= min(wanted, each.count)
        scene.update(who, levels=placed)
    learned = (each.maneuver for each in scene.profile(who).attacks if each.maneuver)
    dodges = [MANEUVERS.get("dodge", scene.campaign), *(each for each in learned if each.id == "martial-dodge")]
    with blaming("dodge"):
        dodge = ask_choice(scene, "dodge", "The target", {"none": "Stands", **{each.id: each.name for each in dodges}})
    scene.update(who, maneuvers=() if dodge == "none" else (dodge,))
