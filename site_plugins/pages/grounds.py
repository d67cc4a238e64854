"""What the numbers that a page works out rest on, so that it can say when a campaign changes any of that."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, count
from typing import Any

from rules_core import catalog
from rules_core.campaign import OPTIONS, Campaign
from rules_core.own_figures import FOLDERS, figures_of

# Past this many entries of one folder, the folder stands for them all, which keeps a page small.
_MOST_OF_A_FOLDER = 12
_serials = count()


class _Asked(Mapping[str, Any]):
    """A campaign's settings or overrides, which notes every key that is looked up."""

    def __init__(self, held: Mapping[str, Any], asked: set[str]) -> None:
        self._held = held
        self._asked = asked
        self._serial = next(_serials)

    def __getitem__(self, key: str) -> Any:
        self._asked.add(key)
        return self._held[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._held)

    def __len__(self) -> int:
        return len(self._held)

    def __repr__(self) -> str:
        """Unlike any other, so that no result kept from another page hides a look-up."""
        return f"{self._held!r}#{self._serial}"


class _AskedData(_Asked):
    """A part of an entry, which notes the data id of each plain value that is looked up, there or not."""

    def __init__(self, held: Mapping[str, Any], asked: set[str], data_id: str) -> None:
        super().__init__(held, asked)
        self._id = data_id

    def __getitem__(self, key: str) -> Any:
        if isinstance(self._held.get(key), Mapping):
            return _AskedData(self._held[key], self._asked, f"{self._id}.{key}")
        self._asked.add(f"{self._id}.{key}")
        return self._held[key]


@dataclass(frozen=True, kw_only=True, repr=False)
class Watched(Campaign):
    """Plays as `plain` does, and adds to `asked` each option and entry that a rule looks up."""

    plain: Campaign
    asked: set[str]

    @staticmethod
    def over(plain: Campaign, asked: set[str]) -> "Watched":
        return Watched(_Asked(plain.settings, asked), _Asked(plain.overrides, asked), plain=plain, asked=asked)

    def with_options(self, options: Mapping[str, object]) -> Campaign:
        return Watched.over(self.plain.with_options(options), self.asked) if options else self

    def entry(self, ref: str) -> catalog.Raw:
        return _AskedData(catalog.raw(ref, self.plain), self.asked, ref)


def grounds(asked: set[str]) -> list[str]:
    """Those that a campaign can change: ids of options, and data ids, whole or cut short."""
    changeable, leading = _changeable()
    named = {each.removeprefix(f"{catalog.GAME}/") for each in asked}
    found = {each for each in named if each in leading or not changeable.isdisjoint(_starts(each))}
    crowds = Counter(_folder(entry) for entry in {each.partition(".")[0] for each in found})
    return sorted({_folder(each) if crowds[_folder(each)] > _MOST_OF_A_FOLDER else each for each in found})


def _folder(data_id: str) -> str:
    return data_id.partition("/")[0]


def _starts(data_id: str) -> Iterator[str]:
    return accumulate(data_id.split("."), lambda start, key: f"{start}.{key}")


@cache
def _changeable() -> tuple[set[str], set[str]]:
    """All that a campaign can set, and every start of it."""
    ids = {data_id for each in OPTIONS.all(None) for data_id in (each.id, *each.changes)}
    for folder in FOLDERS:
        entries = catalog.load(f"{catalog.GAME}/{folder}")
        ids |= {f"{folder}/{entry}.{keys}" for entry in entries for keys in figures_of(folder, entry)}
    return ids, {start for each in ids for start in _starts(each)}
