"""Finds an action by its name, and gathers what each module of actions adds to the view and to the clock."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib import import_module
from inspect import Parameter, signature
from typing import Any

from rules_core.errors import RulesError, unknown
from rules_core.hero4.fight.questions import Offer
from rules_core.hero4.fight.scene import Scene

# Offers are listed, and hooks run, in this order.
MODULES: tuple[str, ...] = (
    "joining",
    "reordering",
    "timing",
    "attacking",
    "guarding",
    "snap_shots",
    "health",
    "recovering",
    "powers",
    "moving",
    "skills",
    "conditions",
    "grabbing",
    "entangling",
    "flashing",
    "mentalism",
    "adjusting",
    "transforming",
    "sustaining",
    "presence_attacks",
)


@cache
def _exported(name: str) -> tuple[Any, ...]:
    modules = (import_module(f"rules_core.hero4.fight.actions.{each}") for each in MODULES)
    return tuple(getattr(module, name) for module in modules if hasattr(module, name))


@cache
def _actions() -> dict[str, Callable[..., None]]:
    """A name such as `next_` loses the mark that keeps it from Python's own."""
    return {action.__name__.rstrip("_"): action for listed in _exported("ACTIONS") for action in listed}


def perform(scene: Scene, action: Mapping[str, Any]) -> None:
    name = str(action.get("do"))
    if name not in _actions():
        raise unknown("action", name, _actions())
    arguments = {key: value for key, value in action.items() if key != "do"}
    _check(name, arguments)
    if not isinstance(arguments.get("who", ""), str):
        raise RulesError("That combatant is not in the fight.", "who")
    _actions()[name](scene, **arguments)


def _check(name: str, arguments: Mapping[str, Any]) -> None:
    scene, *parameters = signature(_actions()[name]).parameters.values()
    named = {each.name: each for each in parameters if each.kind is not Parameter.VAR_KEYWORD}
    is_open = len(named) < len(parameters)
    for key in arguments:
        if key == scene.name or not (key in named or is_open):
            raise unknown(f"argument of {name}", key, named)
    for key, parameter in named.items():
        if key not in arguments and parameter.default is Parameter.empty:
            raise RulesError(f"The action {name} needs {key}.", key)


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    return (offer for listed in _exported("offers") for offer in listed(scene, who))


def fight_offers(scene: Scene) -> Iterator[Offer]:
    """Those that belong to no one combatant."""
    return (offer for listed in _exported("fight_offers") for offer in listed(scene))


def badges(scene: Scene, who: str) -> Iterator[Mapping[str, str]]:
    return (badge for listed in _exported("badges") for badge in listed(scene, who))


def panels(scene: Scene, who: str) -> dict[str, Any]:
    return {key: value for panel in _exported("panel") for key, value in panel(scene, who).items()}


def run_hooks(scene: Scene, hook: str, *who: str) -> None:
    """`phase_begins`, `leaves` and `clock_stops` take a combatant; `segment_ends` and `turn_ends` do not."""
    for function in _exported(hook):
        function(scene, *who)
