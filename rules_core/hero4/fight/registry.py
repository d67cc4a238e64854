"""Finds an action by its name."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from rules_core.errors import unknown
from rules_core.hero4.fight.scene import Scene

MODULES: tuple[str, ...] = ()


@cache
def _actions() -> dict[str, Callable[..., None]]:
    modules = (import_module(f"rules_core.hero4.fight.actions.{name}") for name in MODULES)
    return {action.__name__: action for module in modules for action in module.ACTIONS}


def perform(scene: Scene, action: Mapping[str, Any]) -> None:
    name = str(action.get("do"))
    if name not in _actions():
        raise unknown("action", name, _actions())
    _actions()[name](scene, **{key: value for key, value in action.items() if key != "do"})
