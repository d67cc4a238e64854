"""The kinds of argument that a tool can ask for. Each declares one field of a frozen dataclass.

A field without a default is required. An empty value counts as left out.
"""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, dataclass
from typing import Any, Literal, Protocol, TypedDict, Unpack

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.notation import Number
from rules_core.reading import read_flag, read_fraction, read_id, read_list, read_whole

Control = Literal["number", "text", "lines", "flag", "choice", "several", "roll-button"]
CHOICE_SEPARATORS = ",;"
_MOST_FACES = 1000


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


class Source(Protocol):
    """A `Kind` or `Table` whose entries have an `id` and a `name`, and perhaps `aliases` and a `group`."""

    def all(self, campaign: Campaign | None) -> Sequence[Named]: ...


@dataclass(frozen=True)
class Choice:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    group: str = ""


class Hints(TypedDict, total=False):
    default: object
    """As a user would give it: an id for a choice, text for dice. None makes the field optional."""
    help: str
    group: str
    """The title of the folded part of the form that holds the field."""
    editor: str
    """Adds pickers to a line of text: the folder of the site's scripts whose `field.js` draws them."""
    example: str
    """Fills the field when the tool opens with no arguments. Every required field has one."""
    rolled_for: tuple[str, ...]
    """Marks a field that the tool rolls when it is empty; names the fields whose change voids that roll."""
    shown_when: Mapping[str, tuple[str, ...]]
    """The form hides the empty field unless each of these other fields has one of these values."""


@dataclass(frozen=True)
class Field:
    label: str
    control: Control
    read: Callable[[object, Campaign], object]
    hints: Hints
    low: Number | None = None
    high: Number | None = None
    choices: Callable[[Campaign], Sequence[Choice]] = lambda _: ()
    fractional: bool = False

    @property
    def default(self) -> object:
        return self.hints.get("default", MISSING)

    def declare(self) -> Any:
        return dataclasses.field(metadata={Field: self})


def whole(label: str, low: int, high: int, **hints: Unpack[Hints]) -> Any:
    """An `int`."""
    return Field(label, "number", lambda value, _: read_whole(value, low, high), hints, low, high).declare()


def fraction(label: str, low: Number, high: Number, **hints: Unpack[Hints]) -> Any:
    """A `Fraction`, written as `1.5`, `1 1/2` or `1½`."""
    field = Field(label, "number", lambda value, _: read_fraction(value, low, high), hints, low, high, fractional=True)
    return field.declare()


def flag(label: str, **hints: Unpack[Hints]) -> Any:
    """A `bool`, false unless given."""
    return Field(label, "flag", lambda value, _: read_flag(value), {"default": False, **hints}).declare()


def roll_button(label: str) -> Any:
    """A `bool` that asks a tool which can answer without dice to roll them. Links never carry it."""
    return Field(label, "roll-button", lambda value, _: read_flag(value), {"default": False}).declare()


def text(
    label: str,
    parse: Callable[[str], object] = str,
    longest: int = 200,
    lines: bool = False,
    **hints: Unpack[Hints],
) -> Any:
    """Whatever `parse` makes of the text."""

    def read(value: object, _: Campaign) -> object:
        if len(written := str(value)) > longest:
            raise RulesError(f"That is {len(written):,} characters; the limit is {longest:,}.")
        return parse(written)

    return Field(label, "lines" if lines else "text", read, hints).declare()


def wholes(label: str, low: int, high: int, most: int = 100, marks: str = "", **hints: Unpack[Hints]) -> Any:
    """A `tuple[int, ...]`, written as `3, 5, 6` or `3 5 6`. `marks` may also stand between them."""

    def read(value: object, _: Campaign) -> tuple[int, ...]:
        items = read_list(value, rf",;\s{marks}")
        if len(items) > most:
            raise RulesError(f"That is {len(items):,} numbers; the limit is {most:,}.")
        return tuple(read_whole(item, low, high) for item in items)

    return Field(label, "text", read, hints).declare()


def faces(label: str, sides: int = 6, **hints: Unpack[Hints]) -> Any:
    """The `wholes` of real dice; None unless given."""
    hints.setdefault("default", None)
    return wholes(label, 1, sides, _MOST_FACES, **hints)


def choice(label: str, source: Source | Mapping[str, str], **hints: Unpack[Hints]) -> Any:
    """One entry of a `Source`, or one key of a mapping from id to name."""
    picker = _Picker(label, source)
    return Field(label, "choice", picker.one, hints, choices=picker.choices).declare()


def several(label: str, source: Source | Mapping[str, str], **hints: Unpack[Hints]) -> Any:
    """A tuple of what `choice` gives, written with commas between; empty unless given."""
    picker = _Picker(label, source)
    return Field(label, "several", picker.many, {"default": (), **hints}, choices=picker.choices).declare()


def choice_id(value: object, choices: Sequence[Choice]) -> str:
    return read_id(value, "choice", {each.id: (each.name, *each.aliases) for each in choices})


@dataclass(frozen=True)
class _Picker:
    label: str
    source: Source | Mapping[str, str]

    def choices(self, campaign: Campaign) -> list[Choice]:
        if isinstance(self.source, Mapping):
            return [Choice(key, name) for key, name in self.source.items()]
        return [
            Choice(each.id, each.name, getattr(each, "aliases", ()), getattr(each, "group", ""))
            for each in self.source.all(campaign)
        ]

    def one(self, value: object, campaign: Campaign) -> object:
        picked = choice_id(value, self.choices(campaign))
        if isinstance(self.source, Mapping):
            return picked
        return next(each for each in self.source.all(campaign) if each.id == picked)

    def many(self, value: object, campaign: Campaign) -> tuple[object, ...]:
        picked: list[object] = []
        for item in read_list(value, CHOICE_SEPARATORS):
            if (each := self.one(item, campaign)) not in picked:
                picked.append(each)
        return tuple(picked)
