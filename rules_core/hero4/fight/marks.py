"""Conditions of which a combatant may hold one for each entry of the sheet."""

from dataclasses import replace

from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition


def every(scene: Scene, who: str, kind: str) -> list[Condition]:
    return [each for each in scene[who].conditions if each.kind == kind]


def find(scene: Scene, who: str, kind: str, entry: str) -> Condition | None:
    return next((each for each in every(scene, who, kind) if each.details.get("entry") == entry), None)


def amount(scene: Scene, who: str, kind: str, entry: str) -> int:
    found = find(scene, who, kind, entry)
    return found.amount if found else 0


def remove(scene: Scene, who: str, kind: str, entry: str) -> None:
    found = find(scene, who, kind, entry)
    scene.update(who, conditions=tuple(each for each in scene[who].conditions if each is not found))


def put(scene: Scene, who: str, kind: str, entry: str, amount: int = 0, **details: bool | int | str) -> None:
    remove(scene, who, kind, entry)
    scene.add(who, Condition(kind=kind, amount=amount, details={"entry": entry, **details}))


def only(scene: Scene, who: str, kind: str, amount: int = 0, **details: bool | int | str) -> None:
    """For a condition that is held once at most."""
    scene.clear(who, kind)
    scene.add(who, Condition(kind=kind, amount=amount, details=details))


def amend(scene: Scene, who: str, held: Condition, **details: bool | int | str) -> None:
    changed = replace(held, details={**held.details, **details})
    scene.update(who, conditions=tuple(changed if each is held else each for each in scene[who].conditions))
