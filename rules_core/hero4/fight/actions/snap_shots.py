"""For how long one who has fired from hiding can be attacked."""

from collections.abc import Iterator, Mapping

from rules_core.hero4.combat.maneuvers import Maneuver, exposure
from rules_core.hero4.fight import order
from rules_core.hero4.fight.questions import badge
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition

_KIND, _RULE = "exposed", "snap-shot"


def expose(scene: Scene, who: str, maneuver: Maneuver) -> None:
    """The condition's `amount` is the count at which it ducks back, or 0 to last out the Segment."""
    now, segments = scene.fight.now, maneuver.exposed_segments
    if now is None or segments is None:
        return
    count, until = (order.count(scene, who), order.later(scene, now, segments)) if segments else (0, now)
    scene.clear(who, _KIND)
    scene.add(who, Condition(kind=_KIND, amount=count, until=until))
    scene.say(f"{scene[who].name} can be attacked {exposure(maneuver)}.", _RULE)


def _duck_back(scene: Scene, count: int) -> None:
    for who, each in scene.fight.combatants.items():
        exposed = scene.condition(who, _KIND)
        if exposed and exposed.until == scene.fight.now and count <= exposed.amount:
            scene.clear(who, _KIND)
            scene.say(f"{each.name} is back behind cover.", _RULE)


def phase_begins(scene: Scene, who: str) -> None:
    """Someone on the same count may still catch them out."""
    if any(each.kind == _KIND and each.amount for one in scene.fight.combatants.values() for each in one.conditions):
        _duck_back(scene, order.count(scene, who) + (not scene.condition(who, _KIND)))


def segment_ends(scene: Scene) -> None:
    _duck_back(scene, 0)


def clock_stops(scene: Scene, who: str) -> None:
    scene.clear(who, _KIND)


def badges(scene: Scene, who: str) -> Iterator[Mapping[str, str]]:
    if scene.condition(who, _KIND):
        yield badge("Out of cover", _RULE)
