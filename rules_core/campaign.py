"""The campaign: one immutable value that holds every choice a GM makes about the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Any, Literal

from rules_core import catalog
from rules_core.catalog import Entry, Kind, Raw
from rules_core.errors import RulesError, blaming, unknown
from rules_core.own_figures import MANEUVERS, read_figure
from rules_core.reading import read_flag, read_id, read_whole

OPTION_PREFIX = "opt."
MOST_OPTIONS = 1000
MOST_ADDED = 30
Setting = bool | int | str


@dataclass(frozen=True, kw_only=True)
class Option(Entry):
    """A rule that is on or off, or, with `choices` (id to name), one of several.

    A house rule names its `source`, and says in `book` what the book does. A reading is the other side of a `ruling`.
    `changes` maps data ids, such as `maneuvers/haymaker.dcv`, to their values while the option is on.
    `outdates` maps those that keep their value, but no longer tell the truth, to the words that pages put beside them.
    A limit is a number from `low` to `high`, or False where the GM sets none.
    """

    rule: str
    summary: str
    kind: Literal["optional", "house", "reading", "limit"] = "optional"
    default: Setting = False
    choices: Mapping[str, str] = field(default_factory=dict)
    source: str = ""
    rules: tuple[str, ...] = ()
    book: str = ""
    mechanical: bool = True
    ruling: str | None = None
    changes: Mapping[str, object] = field(default_factory=dict)
    outdates: Mapping[str, str] = field(default_factory=dict)
    low: int = 0
    high: int = 10_000
    order: int = 0

    @property
    def control(self) -> Literal["flag", "choice", "number"]:
        return "number" if self.kind == "limit" else "choice" if self.choices else "flag"

    def read(self, value: object) -> Setting:
        if self.control == "number":
            return str(value).lower() not in ("false", "none") and read_whole(value, self.low, self.high)
        if not self.choices:
            return read_flag(value)
        return read_id(value, "setting", {choice: (name,) for choice, name in self.choices.items()})


OPTIONS = Kind("hero4/options", Option)


@dataclass(frozen=True)
class Campaign:
    """`settings` holds only the options that differ from their default, and the GM's own figures by data id.

    `overrides` follows from them, and replaces keys of data entries: `{"hero4/maneuvers/haymaker": {"dcv": -3}}`.
    """

    settings: Mapping[str, Setting] = field(default_factory=dict)
    overrides: Mapping[str, Raw] = field(default_factory=dict)
    has_document: bool = False
    """A GM drew it up, so even its defaults are choices."""

    @staticmethod
    def of(settings: Mapping[str, Setting], has_document: bool = False) -> "Campaign":
        """From settings that have been read already."""
        return _settled(
            tuple((key, value, isinstance(value, bool)) for key, value in sorted(settings.items())), has_document
        )

    @cached_property
    def key(self) -> str:
        """The same for campaigns that play alike, so that results can be kept."""
        return f"Campaign({self.settings!r}, {self.overrides!r}, {self.has_document})"

    def __repr__(self) -> str:
        return self.key

    @cached_property
    def added(self) -> tuple[str, ...]:
        """The ids of the GM's own maneuvers."""
        return tuple(ref.removeprefix(f"{MANEUVERS}/") for ref in self.overrides if catalog.is_added(ref))

    @cached_property
    def built(self) -> dict[object, Any]:
        """Where the catalog keeps the entries that it has built for this campaign."""
        return {}

    def setting(self, option: str) -> Setting:
        return self.settings[option] if option in self.settings else _default(option)

    def uses(self, option: str) -> bool:
        return self.setting(option) is True

    def limit(self, option: str) -> int | None:
        value = self.setting(option)
        return value if type(value) is int else None

    def with_options(self, options: Mapping[str, object]) -> "Campaign":
        """This campaign with some options set, from typed values or text."""
        if (count := len(self.settings.keys() | options.keys())) > MOST_OPTIONS:
            raise RulesError(f"This campaign sets {count:,} options; the limit is {MOST_OPTIONS:,}.")
        settings = dict(self.settings)
        for key, value in options.items():
            with blaming(f"{OPTION_PREFIX}{key}"):
                settings[key] = read_setting(str(key), value)
            if "/" not in key and same(settings[key], _default(key)):
                del settings[key]
        return Campaign.of(settings, self.has_document)


def read_setting(key: str, value: object) -> Setting:
    """`key` is an option's id, or the data id of a figure."""
    if "/" in key:
        return read_figure(key, value)
    if key not in (known := catalog.load(OPTIONS.folder)):
        raise unknown("campaign option", key, known)
    return OPTIONS.get(key, None).read(value)


def same(one: object, other: object) -> bool:
    """Unlike `==`, tells a limit of 0 from none."""
    return one == other and type(one) is type(other)


@lru_cache(maxsize=16)
def _settled(typed: tuple[tuple[str, Setting, bool], ...], has_document: bool) -> Campaign:
    """Equal settings share one campaign, and so the entries built for it. The GM's figures outrank any option's."""
    settings = {key: value for key, value, _ in typed}
    changes: dict[str, object] = {}
    for key, value in settings.items():
        changes |= OPTIONS.get(key, None).changes if value is True and "/" not in key else {}
    own = [(key, value) for key, value in settings.items() if "/" in key]
    campaign = Campaign(settings, catalog.overrides_for([*changes.items(), *own]), has_document)
    if len(campaign.added) > MOST_ADDED:
        raise RulesError(f"This campaign adds {len(campaign.added)} maneuvers; the limit is {MOST_ADDED}.")
    return campaign


@cache
def _default(option: str) -> Setting:
    return OPTIONS.get(option, None).default


BOOK = Campaign()
"""The book's superheroic game, without optional rules."""
