"""A fight as the plain data that a page draws."""

from typing import Any

from rules_core.hero4.fight.scene import Scene
from rules_core.toolkit.runner import as_json


def fight_view(scene: Scene, focus: str | None) -> dict[str, Any]:
    combatants = [{"id": who, "name": each.name, "side": each.side} for who, each in scene.fight.combatants.items()]
    return {"now": as_json(scene.fight.now), "combatants": combatants, "focus": focus and {"id": focus}}
