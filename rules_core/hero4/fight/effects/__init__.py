"""What the rest of a fight asks about lasting effects."""

from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.hero4.combat.modifiers import MODIFIERS, Modifier
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition


def land(scene: Scene, attacker: str, target: str, attack: PlayAttack) -> None:
    """After a hit by an attack whose `effect` is not damage. It rolls its own dice."""
    scene.add(target, Condition(kind="affected", by=attacker, details={"name": attack.name, "rule": attack.rule}))
    scene.say(f"{scene[target].name} is under {attack.name}: the GM applies it.", attack.rule)


def grab(
    scene: Scene, attacker: str, target: str, maneuver: Maneuver | None = None, attack: PlayAttack | None = None
) -> bool:
    """After a hit by a hold, or by the Telekinesis of `attack`. Any squeeze or throw is done here. True if it took."""
    scene.add(target, Condition(kind="grabbed", by=attacker))
    scene.say(f"{scene[attacker].name} holds {scene[target].name}.", "grab")
    return True


def modifiers(scene: Scene, who: str) -> tuple[Modifier, ...]:
    return (MODIFIERS.get("grabbed", scene.campaign),) if scene.condition(who, "grabbed") else ()


def adjustment(scene: Scene, who: str, key: str) -> int:
    """What Adjustment Powers and Suppress add to one figure."""
    return sum(
        each.amount for each in scene[who].conditions if each.kind == "adjusted" and each.details["figure"] == key
    )
