"""Finding and changing a combatant's conditions. Of some kinds it may hold one for each `entry`."""

from collections.abc import Iterator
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


def swap(scene: Scene, who: str, old: Condition | None, new: Condition | None) -> None:
    """Puts `new` in the place of `old`. Either may be None."""
    held = list(scene[who].conditions)
    place = held.index(old) if old in held else len(held)
    held[place : place + 1] = [new] if new else []
    scene.update(who, conditions=tuple(held))


def detailed(condition: Condition, **details: bool | int | str) -> Condition:
    return replace(condition, details={**condition.details, **details})


def number(condition: Condition, key: str) -> int:
    value = condition.details.get(key, 0)
    return value if isinstance(value, int) else 0


def text(condition: Condition, key: str) -> str:
    return str(condition.details.get(key, ""))


def caused(scene: Scene, by: str, kind: str) -> Iterator[tuple[str, Condition]]:
    """Each such condition that `by` has put on anyone, with its bearer."""
    bearers = list(scene.fight.combatants)
    return ((who, each) for who in bearers for each in every(scene, who, kind) if each.by == by)


def amend(scene: Scene, who: str, held: Condition, **details: bool | int | str) -> None:
    swap(scene, who, held, detailed(held, **details))
