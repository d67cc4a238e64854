"""The figures that a GM may change, each within a range that every tool can work with, and added maneuvers."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Literal

from rules_core import catalog
from rules_core.errors import RulesError, quoted, unknown
from rules_core.notation import Number, number, plain, read_number
from rules_core.reading import read_flag, read_fraction, read_id

MANEUVERS = f"{catalog.GAME}/maneuvers"
_ADDED_ID = re.compile(r"custom(-[a-z0-9]+){1,8}")
_NAME = re.compile(r"[^\W\d_][\w' -]*")
_HALF, _QUARTER = Fraction(1, 2), Fraction(1, 4)


@dataclass(frozen=True)
class Figure:
    """What may be put in one place. A number is a multiple of `step` from `low` to `high`; text is `high` long."""

    label: str
    low: Number = 0
    high: Number = 0
    step: Number = 1
    control: Literal["number", "flag", "choice", "text"] = "number"
    choices: Mapping[str, str] = field(default_factory=dict)
    rule: str = ""

    def read(self, value: object) -> bool | int | str:
        """As the data would hold it, where a fraction is text."""
        if self.control == "flag":
            return read_flag(value)
        if self.control == "choice":
            return read_id(value, "setting", {key: (name,) for key, name in self.choices.items()})
        if self.control == "text":
            return self._text(value)
        figure = read_fraction(value, self.low, self.high)
        if figure % self.step:
            wanted = "a whole number" if self.step == 1 else f"a multiple of {number(self.step)}"
            raise RulesError(f"{quoted(value)} is not {wanted}.")
        return int(figure) if figure.denominator == 1 else str(figure)

    def _text(self, value: object) -> str:
        if not isinstance(value, str) or not (text := " ".join(value.split())).isprintable() or not text:
            raise RulesError(f"{quoted(value)} is not a line of text.")
        if len(text) > self.high:
            raise RulesError(f"That is {len(text):,} characters; the limit is {self.high}.")
        return text


_OF_MANEUVER = {
    "phase": Figure("Phases", 0, 1, _HALF),
    "ocv": Figure("OCV", -20, 20),
    "dcv": Figure("DCV", -20, 20),
    "dcv_factor": Figure("DCV multiplier", 0, 2, _QUARTER),
    "range_offset": Figure("Bonus against range", 0, 20),
    "extra_segments": Figure("Extra Segments", 0, 11),
    "abort": Figure("Can abort to it", control="flag"),
    "target_falls": Figure("Target falls", control="flag"),
    "attacker_falls": Figure("Attacker falls", control="flag"),
}
_OF_BLOW = {
    "damage.dice": Figure("Extra dice", 0, 20, _HALF),
    "damage.str_factor": Figure("STR multiplier", 0, 4, _QUARTER),
}
# These are changed only in a maneuver that has them.
_OF_SOME_MANEUVERS = {
    "cost": Figure("Cost", 1, 50),
    "velocity_per_ocv": Figure("Inches of velocity per -1 OCV", 1, 100),
    "dice_per_ocv": Figure("Dice per -1 OCV", 1, 100),
    "ocv_per_extra_target": Figure("OCV per extra target", -20, -1),
    "ocv_per_earlier_block": Figure("OCV per earlier Block", -20, 0),
    "damage.velocity_per_die": Figure("Inches of velocity per die", 1, 100),
    "damage.recoil": Figure("Share of damage to the attacker", 0, 1, Fraction(1, 12)),
    "contest.str_bonus": Figure("STR bonus", 0, 100),
}
_KINDS = {"normal": "Normal", "killing": "Killing", "nnd": "NND"}
_ROLLS = {"attack": "Attack Roll", "block": "Block", "none": "None"}
OF_ADDED = {
    "name": Figure("Name", high=40, control="text"),
    "effect": Figure("Effect", high=200, control="text"),
    "roll": Figure("Roll", control="choice", choices=_ROLLS),
    **_OF_MANEUVER,
    "cost": Figure("Cost, if martial", 1, 50),
    "damage.kind": Figure("Damage", control="choice", choices=_KINDS),
    **_OF_BLOW,
    "damage.velocity_per_die": _OF_SOME_MANEUVERS["damage.velocity_per_die"],
}
# What an entry means by leaving a key out.
UNSTATED: Mapping[str, object] = {
    **dict.fromkeys(("range_offset", "extra_segments", "damage.dice"), 0),
    **dict.fromkeys(("dcv_factor", "damage.str_factor"), 1),
    **dict.fromkeys(("abort", "target_falls", "attacker_falls"), False),
    "roll": "attack",
}

_PART = r"parts\.[\w-]+(\.grades\.[\w-]+)?"
_BOUGHT = ("powers", "skills", "perks", "talents", "disadvantages")
# By folder: a pattern for the keys of a number that an entry states.
_STATED: tuple[tuple[tuple[str, ...], str, Figure], ...] = (
    (("characteristics",), "cost", Figure("Cost of a point", _HALF, 50, _HALF)),
    (("characteristics",), r"maxima\.[\w-]+", Figure("Maximum", 1, 200)),
    (_BOUGHT, "base", Figure("Base cost", 1, 200)),
    (_BOUGHT, "minimum", Figure("Minimum cost", 0, 200)),
    (_BOUGHT, "per_level", Figure("Cost of +1", 1, 50)),
    (_BOUGHT, rf"{_PART}\.points", Figure("Points", _QUARTER, 200, _QUARTER)),
    (("skills",), r"parts\.scope\.grades\.[\w-]+\.times", Figure("Cost of a level", 1, 50)),
    (("modifiers", "powers"), rf"({_PART}\.)?value", Figure("Value", _QUARTER, 5, _QUARTER)),
    (("combat-modifiers",), "ocv", _OF_MANEUVER["ocv"]),
    (("combat-modifiers",), "dcv", _OF_MANEUVER["dcv"]),
    *((("maneuvers",), re.escape(key), figure) for key, figure in _OF_SOME_MANEUVERS.items()),
)
# Figures that belong to no one entry, each with the page that shows it.
_LOOSE = {
    "adding-damage.martial_class_cost": ("Cost of a martial Damage Class", "martial-arts"),
    "companions.points_per_point": ("Points of Follower for each point", "followers"),
    "companions.cost_per_doubling": ("Cost of twice as many", "followers"),
    "endurance.active_points_per_end": ("Active Points per END", "endurance"),
    "familiarity.cost": ("Cost", "familiarity"),
    "maneuver-details.least_martial_points": ("Least points in martial maneuvers", "martial-arts"),
    "movement.points_per_noncombat_doubling": ("Cost of twice the noncombat speed", "noncombat-movement"),
    "movement.running.points_per_inch": ("Cost of an inch of Running", "running"),
    "movement.swimming.points_per_inch": ("Cost of an inch of Swimming", "swimming"),
    "power-frameworks.points_per_fixed_cost": ("Points of a fixed slot for each point", "multipower"),
    "power-frameworks.points_per_flexible_cost": ("Points of a flexible slot for each point", "multipower"),
    "pushing.most_points.heroic": ("Most points, heroic", "pushing"),
    "pushing.most_points.superheroic": ("Most points, superheroic", "pushing"),
}
FOLDERS = ("maneuvers", "combat-modifiers", "characteristics", *_BOUGHT, "modifiers", "figures")


def leaves(held: object, path: str = "") -> Iterator[tuple[str, object]]:
    """Each plain value inside `held`, with its dotted keys."""
    if isinstance(held, Mapping | list):
        for key, each in held.items() if isinstance(held, Mapping) else enumerate(held):
            yield from leaves(each, f"{path}.{key}" if path else str(key))
    else:
        yield path, held


@cache
def figures_of(folder: str, entry_id: str) -> Mapping[str, Figure]:
    """What can be changed in an entry of the data, by dotted keys."""
    entry = catalog.raw(f"{catalog.GAME}/{folder}/{entry_id}")
    found = {}
    if folder == "maneuvers":
        found = _OF_MANEUVER | (_OF_BLOW if entry.get("damage") is not None else {})
    for keys, value in leaves(entry):
        if (stated := read_number(str(value))) is None:
            continue
        if folder == "figures" and (loose := _LOOSE.get(f"{entry_id}.{keys}")):
            found[keys] = Figure(loose[0], 1, 100, rule=loose[1])
        for folders, pattern, figure in _STATED:
            if folder in folders and re.fullmatch(pattern, keys):
                found[keys] = _around(figure, stated)
    return found


def _around(figure: Figure, stated: Fraction) -> Figure:
    """A range that holds the book's value. What gives points back goes on doing so, or gives none."""
    step = figure.step if stated % figure.step == 0 else Fraction(1, stated.denominator)
    if stated < 0 <= figure.low:
        return Figure(figure.label, min(-figure.high, stated), 0, step)
    return Figure(figure.label, min(figure.low, stated), max(figure.high, stated), step)


def figure_at(data_id: str) -> Figure:
    name, _, keys = data_id.partition(".")
    folder, _, entry_id = name.partition("/")
    if folder not in FOLDERS:
        raise unknown("kind of figure", folder, FOLDERS)
    if not catalog.is_added(f"{catalog.GAME}/{name}"):
        known = figures_of(folder, entry_id)
    elif _ADDED_ID.fullmatch(entry_id) and len(entry_id) <= 60:
        known = OF_ADDED
    else:
        raise RulesError(f"{quoted(entry_id)} is no id for a maneuver: use a few lower-case words with hyphens.")
    if not known:
        raise RulesError(f"{quoted(name)} has no figure that a campaign can change.")
    if keys not in known:
        raise unknown(f"figure of {entry_id}", keys, known)
    return known[keys]


def read_figure(data_id: str, value: object) -> bool | int | str:
    figure = figure_at(data_id)
    read = figure.read(value)
    return _maneuver_name(plain(str(read))) if figure is OF_ADDED["name"] else read


def _maneuver_name(name: str) -> str:
    """Sheets find a martial maneuver by its name, so it must read as plain words."""
    if not _NAME.fullmatch(name):
        raise RulesError(f"{quoted(name)} must start with a letter, and hold only letters, digits and hyphens.")
    return name
