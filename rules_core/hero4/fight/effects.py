"""What lasting effects do to a combatant's figures."""

from rules_core.hero4.combat.modifiers import MODIFIERS, Modifier
from rules_core.hero4.fight.scene import Scene


def modifiers(scene: Scene, who: str) -> list[Modifier]:
    kinds = dict.fromkeys(each.kind for each in scene[who].conditions)
    return [MODIFIERS.get(each, scene.campaign) for each in kinds if each in ("grabbed", "entangled", "flashed")]


def adjustment(scene: Scene, who: str, key: str) -> int:
    held = scene[who].conditions
    return sum(each.amount for each in held if each.kind == "adjusted" and each.details.get("figure") == key)
