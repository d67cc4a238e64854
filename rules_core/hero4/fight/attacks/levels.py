"""The placed Combat Levels that count for one attack."""

import re

from rules_core.hero4.characters.sheet.play.values import CombatLevels
from rules_core.hero4.combat.levels import Job
from rules_core.hero4.combat.maneuvers import MANEUVERS, Maneuver
from rules_core.hero4.fight import stances
from rules_core.hero4.fight.attacks.arsenal import Means, arsenal
from rules_core.hero4.fight.scene import Scene
from rules_core.reading import name_key

_SHORTEST_WORD = 3
_FILLER = frozenset({"all", "and", "any", "the", "with", "attack", "combat", "weapon", "power"})


def levels_on(
    scene: Scene, who: str, job: Job, means: Means | None, maneuver: Maneuver, ranged: bool
) -> dict[str, int]:
    """By entry."""
    placed = stances.placed(scene, who, job)
    return {each.entry: count for each, count in placed if applies(scene, who, each, means, maneuver, ranged)}


def range_levels(scene: Scene, who: str, means: Means, maneuver: Maneuver) -> int:
    bought = (each for each in scene.profile(who).levels if each.ranged)
    return sum(each.count for each in bought if applies(scene, who, each, means, maneuver, True))


def applies(scene: Scene, who: str, level: CombatLevels, means: Means | None, maneuver: Maneuver, ranged: bool) -> bool:
    """A level for named attacks counts unless its words name others and not this one."""
    if level.scope in ("hand-to-hand", "ranged"):
        return ranged == (level.scope == "ranged")
    words = {each.removesuffix("s") for each in re.findall(r"\w+", level.subject.lower())}
    words = {each for each in words - _FILLER if len(each) >= _SHORTEST_WORD or each in ("eb", "ha")}

    def names(text: str) -> bool:
        return any(word in name_key(text) for word in words)

    if not words or names(f"{_described(scene, who, means)} {maneuver.name} {'martial' * maneuver.martial}"):
        return True
    others = [_described(scene, who, each) for each in arsenal(scene, who)]
    return not any(map(names, [*others, *(each.name for each in MANEUVERS.all(scene.campaign) if not each.martial)]))


def _described(scene: Scene, who: str, means: Means | None) -> str:
    if means is None:
        return ""
    attack, line = means.attack, means.line
    group = [each for each in scene.sheet(who).lines if line and each.entry.id == line.entry.parent]
    words = [attack.name, attack.weapon.group if attack.weapon else "", means.power, line.text if line else ""]
    words += ["pistol handgun"] * bool(attack.weapon and attack.weapon.use == "gun" and attack.weapon.hands == 1)
    words += ["martial"] * bool(attack.maneuver and attack.maneuver.martial)
    return " ".join([*words, *(f"{each.name} {each.text}" for each in group)])
