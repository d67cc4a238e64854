"""The game data, loaded lazily from the JSON compiled out of `data/`. This is the core's only I/O.

An entry is named by its ref, `GAME/KIND/ID`. Rules read entries through a `Kind`, a `Table` or a
`Figures`, and pass the campaign, so that its overrides reach every rule.
"""

import json
import pkgutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rules_core.errors import unknown
from rules_core.records import build

if TYPE_CHECKING:
    from rules_core.campaign import Campaign

T = TypeVar("T")
Raw = Mapping[str, Any]
GAME = "hero4"
"""The game that campaigns change. Their data ids leave it out."""
_ADDED = f"{GAME}/maneuvers/custom-"


@dataclass(frozen=True, kw_only=True)
class Entry:
    """What every data file states. `page` is the page of its game's book, if that has page numbers."""

    id: str
    name: str
    page: int | None = None
    aliases: tuple[str, ...] = ()


@cache
def load(name: str) -> Raw:
    """One compiled file, such as `hero4/maneuvers`: its entries by id."""
    loaded: Raw = json.loads(pkgutil.get_data("rules_core", f"_compiled/{name}.json") or b"")
    return loaded


def raw(ref: str, campaign: "Campaign | None" = None) -> Raw:
    """An entry as plain data, with the campaign's overrides in place."""
    folder, _, entry_id = ref.rpartition("/")
    entry = _blank_maneuver(entry_id) if is_added(ref) else load(folder).get(entry_id)
    if entry is None:
        raise unknown(f"entry of {folder}", entry_id, load(folder))
    overrides = campaign.overrides.get(ref) if campaign else None
    return {**entry, **overrides} if overrides else entry


def is_added(ref: str) -> bool:
    """Whether it names a GM's own maneuver, which is all overrides."""
    return ref.startswith(_ADDED)


def _blank_maneuver(entry_id: str) -> Raw:
    name = entry_id.removeprefix("custom-").replace("-", " ").title()
    return {"id": entry_id, "name": name, "group": "Campaign", "effect": "", "phase": "1/2", "ocv": 0, "dcv": 0}


def split_id(data_id: str) -> tuple[str, list[str]]:
    """`maneuvers/haymaker.damage.dice` as an entry's ref and the keys that lead into it."""
    name, *keys = data_id.split(".")
    return f"{GAME}/{name}", keys


def overrides_for(changes: Iterable[tuple[str, object]]) -> dict[str, Raw]:
    """The top-level keys that these changes, by data id, replace in each entry."""
    overrides: dict[str, Raw] = {}
    for data_id, value in changes:
        ref, (key, *deeper) = split_id(data_id)
        changed = overrides.get(ref, {})
        overrides[ref] = {**changed, key: _with_value({**raw(ref), **changed}.get(key), deeper, value)}
    return overrides


def _with_value(held: Any, keys: list[str], value: object) -> object:
    if not keys:
        return value
    key, *deeper = keys
    if isinstance(held, list):
        return [*held[: int(key)], _with_value(held[int(key)], deeper, value), *held[int(key) + 1 :]]
    return {**(held or {}), key: _with_value((held or {}).get(key), deeper, value)}


def exists(ref: str, campaign: "Campaign | None") -> bool:
    """An entry that belongs to a house rule is part of the game only while that rule is on."""
    option = raw(ref, campaign).get("option")
    if option is None or load(f"{GAME}/options").get(option, {}).get("kind") != "house":
        return True
    return campaign is not None and campaign.uses(option)


class _Reader(Generic[T]):
    """Turns entries into typed values, building each once for the book and once for a campaign that changes it."""

    def __init__(self) -> None:
        self._book: dict[str, T] = {}

    def _build(self, entry: Raw, ref: str) -> T:
        raise NotImplementedError

    def _read(self, ref: str, campaign: "Campaign | None") -> T:
        if campaign and ref in campaign.overrides:
            if (self, ref) not in campaign.built:
                campaign.built[self, ref] = self._build(raw(ref, campaign), ref)
            changed: T = campaign.built[self, ref]
            return changed
        if ref not in self._book:
            self._book[ref] = self._build(raw(ref), ref)
        return self._book[ref]


class Kind(_Reader[T]):
    """A folder of entries of one shape, such as `hero4/maneuvers`."""

    def __init__(self, folder: str, shape: type[T]) -> None:
        super().__init__()
        self.folder = folder
        self._book_lists: dict[object, Any] = {}
        self._shape = shape

    def _build(self, entry: Raw, ref: str) -> T:
        return build(self._shape, entry, ref)

    def get(self, entry_id: str, campaign: "Campaign | None") -> T:
        return self._read(f"{self.folder}/{entry_id}", campaign)

    def all(self, campaign: "Campaign | None") -> tuple[T, ...]:
        kept = campaign.built if campaign else self._book_lists
        if (self, "all") not in kept:
            kept[self, "all"] = tuple(self.get(entry_id, campaign) for entry_id in self.ids(campaign))
        entries: tuple[T, ...] = kept[self, "all"]
        return entries

    def ids(self, campaign: "Campaign | None") -> tuple[str, ...]:
        """Of the entries that exist in this campaign. `get` also reads those of house rules that are off."""
        kept = campaign.built if campaign else self._book_lists
        if self not in kept:
            listed = (each for each in load(self.folder) if exists(f"{self.folder}/{each}", campaign))
            kept[self] = (*listed, *(campaign.added if campaign and _ADDED.startswith(f"{self.folder}/") else ()))
        ids: tuple[str, ...] = kept[self]
        return ids


class Table(_Reader[tuple[T, ...]]):
    """One file in a game's `tables` folder. The row shape names only the columns that rules use."""

    def __init__(self, ref: str, row_shape: type[T]) -> None:
        super().__init__()
        self.ref = ref
        self._shape = row_shape

    def _build(self, entry: Raw, ref: str) -> tuple[T, ...]:
        rows = enumerate(entry["rows"])
        return tuple(build(self._shape, row, f"{ref}.rows[{index}]", partial=True) for index, row in rows)

    def all(self, campaign: "Campaign | None") -> tuple[T, ...]:
        return self._read(self.ref, campaign)


class Figures(_Reader[T]):
    """One file in a game's `figures` folder. The shape names only the figures that rules use."""

    def __init__(self, ref: str, shape: type[T]) -> None:
        super().__init__()
        self.ref = ref
        self._shape = shape

    def _build(self, entry: Raw, ref: str) -> T:
        return build(self._shape, entry, ref, partial=True)

    def get(self, campaign: "Campaign | None") -> T:
        return self._read(self.ref, campaign)
