"""What the rest of a fight asks about lasting effects. Each kind has its own module of actions."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.hero4.fight.effects.standing import adjustment, check_attack, modifiers, outlasts_rest
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.powers import mental

if TYPE_CHECKING:
    from rules_core.hero4.fight.guard import Hit

__all__ = [
    "absorb",
    "adjustment",
    "check_attack",
    "grab",
    "land",
    "modifiers",
    "outlasts_rest",
    "pass_time",
    "regenerate",
    "shield",
    "sustain",
]
_LANDS_IN = {
    "telekinesis": "grabbing",
    **dict.fromkeys((*mental.LEVELS, "ego-attack"), "mentalism"),
    **dict.fromkeys(("drain", "aid", "transfer"), "adjusting"),
    **dict.fromkeys(("dispel", "suppress"), "dispelling"),
    "entangle": "entangling",
    "flash": "flashing",
    "transform": "transforming",
}


def _module(name: str) -> ModuleType:
    """Found late, since those modules stand on `vitals` and `harm`, which ask this one."""
    return import_module(f"rules_core.hero4.fight.actions.{name}")


def land(scene: Scene, attacker: str, target: str, attack: PlayAttack) -> None:
    """After a hit by an attack whose `effect` is not damage. It rolls its own dice."""
    _module(_LANDS_IN.get(attack.effect, "sustaining")).land(scene, attacker, target, attack)
    sustain(scene, attacker, target, attack)


def sustain(scene: Scene, attacker: str, target: str, attack: PlayAttack) -> None:
    """After a hit that does damage. A Continuous attack goes on working."""
    _module("sustaining").begin(scene, attacker, target, attack)


def grab(
    scene: Scene, attacker: str, target: str, maneuver: Maneuver | None = None, attack: PlayAttack | None = None
) -> bool:
    """After a hit by a hold, or by the Telekinesis of `attack`. Any squeeze or throw is done here. True if it took."""
    return bool(_module("grabbing").grab(scene, attacker, target, maneuver, attack))


def shield(scene: Scene, target: str, hit: "Hit") -> "Hit | None":
    """What of a hit gets past any Entangle on its target."""
    rest: Hit | None = _module("entangling").shield(scene, target, hit)
    return rest


def absorb(scene: Scene, target: str, hit: "Hit") -> None:
    _module("adjusting").absorb(scene, target, hit)


def regenerate(scene: Scene, who: str, body: int) -> None:
    _module("transforming").regenerate(scene, who, body)


def pass_time(scene: Scene, who: str, span: str) -> None:
    """Without a clock: a `phase` wears down a Flash, and a `turn` fades Adjustments."""
    if span == "turn":
        _module("adjusting").fade(scene, who)
    else:
        _module("flashing").phase_begins(scene, who)
