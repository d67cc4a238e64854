"""What the table says about one attack, read as untrusted."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Protocol, TypeVar

from rules_core.errors import RulesError, blaming, unknown
from rules_core.hero4.combat.grades import refuse_two_grades
from rules_core.hero4.combat.hit_locations import AIMS, Aim
from rules_core.hero4.combat.knockback import CIRCUMSTANCES, Circumstance
from rules_core.hero4.combat.maneuvers import MANEUVERS, Maneuver
from rules_core.hero4.combat.modifiers import SIZES, Modifier, ModifierList, Size
from rules_core.hero4.fight.scene import Scene
from rules_core.reading import read_flag, read_fraction, read_id, read_list, read_whole

MOST_TARGETS, FARTHEST = 200, 1_000_000
IMPLIED = ("killing", "rolled-with", "martial")
"""Knockback circumstances that follow from the attack itself."""
_LIMITS = {
    **dict.fromkeys(("ocv", "dcv", "damage"), (-99, 99)),
    **dict.fromkeys(("push", "held_back", "spread", "spread_hexes", "surprise_move", "bounces"), (0, 99)),
    **dict.fromkeys(("velocity", "moved"), (0, 1000)),
    **dict.fromkeys(("shots", "hexes"), (1, 200)),
    **dict.fromkeys(("attacks", "attackers"), (1, 24)),
}
_FLAGS = ("brace", "behind", "downward", "totals")


@dataclass(frozen=True, kw_only=True)
class Declared:
    """`attack` is an id of the play profile, and `power` a line typed in its place.

    `ocv`, `dcv` and `damage` (in Damage Classes) are the GM's modifiers. `attacks` counts a run such as a Sweep, and
    `attackers` those who coordinate. `distances` are from an Explosion's center, in the order of `targets`.
    """

    attack: str = ""
    power: str = ""
    targets: tuple[str, ...] = ()
    maneuver: Maneuver | None = None
    range: Fraction | None = None
    cover: Modifier | None = None
    situation: tuple[Modifier, ...] = ()
    target_is: tuple[Modifier, ...] = ()
    size: Size | None = None
    aim: Aim | None = None
    circumstances: tuple[Circumstance, ...] = ()
    distances: tuple[int, ...] = ()
    velocity: int | None = None
    moved: int | None = None
    shots: int | None = None
    hexes: int = 1
    attacks: int = 1
    attackers: int = 1
    push: int = 0
    held_back: int = 0
    spread: int = 0
    spread_hexes: int = 0
    surprise_move: int = 0
    bounces: int = 0
    ocv: int = 0
    dcv: int = 0
    damage: int = 0
    brace: bool = False
    behind: bool = False
    downward: bool = False
    totals: bool = False


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)


def choices(scene: Scene) -> dict[str, Iterable[Named]]:
    """For each argument that picks from a list."""
    campaign = scene.campaign
    return {
        "maneuver": MANEUVERS.all(campaign),
        "cover": ModifierList("cover").all(campaign),
        "situation": [*ModifierList("attacker").all(campaign), *ModifierList("thrown").all(campaign)],
        "target_is": ModifierList("target").all(campaign),
        "size": SIZES.all(campaign),
        "aim": AIMS.all(campaign),
        "circumstances": [each for each in CIRCUMSTANCES.all(campaign) if each.id not in IMPLIED],
    }


def pick(value: object, what: str, among: Iterable[T]) -> T:
    listed = {each.id: each for each in among}
    return listed[read_id(value, what, {key: (each.name,) for key, each in listed.items()})]


def read_declared(scene: Scene, given: Mapping[str, object]) -> Declared:
    """A blank is the same as an argument left out."""
    readers, read = _readers(scene), dict[str, Any]()
    for key, value in given.items():
        if key not in readers:
            raise unknown("argument of attack", key, readers)
        if value is not None and value != "":
            with blaming(key):
                read[key] = readers[key](value)
                if key in ("situation", "target_is"):
                    refuse_two_grades(read[key])
    return Declared(**read)


def read_targets(scene: Scene, value: object) -> tuple[str, ...]:
    named = tuple(map(str, read_list(value, ",")))
    if len(named) > MOST_TARGETS:
        raise RulesError(f"An attack has at most {MOST_TARGETS} targets.")
    if any(each not in scene.fight.combatants for each in named):
        raise RulesError("That target is not in the fight.")
    return named


def read_target(scene: Scene, value: object) -> str | None:
    return next(iter(read_targets(scene, value or "")), None)


def _readers(scene: Scene) -> dict[str, Callable[[object], object]]:
    def whole(low: int, high: int) -> Callable[[object], object]:
        return lambda value: read_whole(value, low, high)

    def listed(key: str, among: Iterable[Named]) -> Callable[[object], object]:
        if key in ("situation", "target_is", "circumstances"):
            return lambda value: tuple(
                {(one := pick(each, key, among)).id: one for each in read_list(value, ",")}.values()
            )
        return lambda value: pick(value, key, among)

    return {
        "attack": str,
        "power": str,
        "targets": lambda value: read_targets(scene, value),
        "range": lambda value: read_fraction(value, 0, FARTHEST),
        "distances": lambda value: tuple(read_whole(each, 0, FARTHEST) for each in read_list(value, r",;\s")),
        **{key: listed(key, among) for key, among in choices(scene).items()},
        **{key: whole(*limits) for key, limits in _LIMITS.items()},
        **dict.fromkeys(_FLAGS, read_flag),
    }
