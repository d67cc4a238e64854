"""What is lost when a combatant moves."""

from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.hero4.fight import clock
from rules_core.hero4.fight.attacks.aiming import SET
from rules_core.hero4.fight.scene import Scene


def lose_aim(scene: Scene, who: str) -> None:
    """A Brace that went with the Set goes too."""
    if scene.condition(who, SET) and MANEUVERS.get(SET, scene.campaign).lost_by_moving:
        scene.clear(who, SET)
        scene.update(who, maneuvers=tuple(each for each in scene[who].maneuvers if each != "brace"))
        scene.say(f"{scene[who].name} moves, and is no longer Set (house rule).", SET)


def displace(scene: Scene, who: str) -> None:
    """For one who has certainly left the hex, so that a Haymaker aimed at them misses."""
    lose_aim(scene, who)
    for each in scene.fight.scheduled:
        if each.action.get("targets") == [who]:
            clock.cancel(scene, each.who, f"{scene[who].name} has moved")
