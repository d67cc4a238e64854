"""The campaign: one immutable value that holds every choice a GM makes about the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Any, Literal

from rules_core import catalog
from rules_core.catalog import Entry, Kind, Raw
from rules_core.errors import blaming, unknown
from rules_core.reading import read_flag, read_id

OPTION_PREFIX = "opt."
Setting = bool | str


@dataclass(frozen=True, kw_only=True)
class Option(Entry):
    """A rule that is on or off, or, with `choices` (id to name), one of several.

    A house rule names its `source`, and says in `book` what the book does. A reading is the other side of a `ruling`.
    `changes` maps data ids, such as `maneuvers/haymaker.dcv`, to their values while the option is on.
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

    def read(self, value: object) -> Setting:
        if not self.choices:
            return read_flag(value)
        return read_id(value, "setting", {choice: (name,) for choice, name in self.choices.items()})


OPTIONS = Kind("hero4/options", Option)


@dataclass(frozen=True)
class Campaign:
    """`settings` holds only the options that differ from their default.

    `overrides` follows from them, and replaces keys of data entries: `{"hero4/maneuvers/haymaker": {"dcv": -3}}`.
    """

    settings: Mapping[str, Setting] = field(default_factory=dict)
    overrides: Mapping[str, Raw] = field(default_factory=dict)

    @cached_property
    def key(self) -> str:
        """The same for campaigns that play alike, so that results can be kept."""
        return repr(self)

    @cached_property
    def built(self) -> dict[object, Any]:
        """Where the catalog keeps the entries that it has built for this campaign."""
        return {}

    def setting(self, option: str) -> Setting:
        return self.settings[option] if option in self.settings else _default(option)

    def uses(self, option: str) -> bool:
        return self.setting(option) is True

    def with_options(self, options: Mapping[str, object]) -> "Campaign":
        """This campaign with some options set, from typed values or text."""
        settings = dict(self.settings)
        for option, value in options.items():
            with blaming(OPTION_PREFIX + option):
                if option not in (known := catalog.load(OPTIONS.folder)):
                    raise unknown("campaign option", option, known)
                settings[option] = OPTIONS.get(option, None).read(value)
        return _settled(tuple(sorted((key, value) for key, value in settings.items() if value != _default(key))))


@lru_cache(maxsize=32)
def _settled(settings: tuple[tuple[str, Setting], ...]) -> Campaign:
    """Equal settings share one campaign, and so the entries built for it."""
    changes: dict[str, object] = {}
    for option, value in settings:
        changes |= OPTIONS.get(option, None).changes if value is True else {}
    return Campaign(dict(settings), catalog.overrides_for(changes))


@cache
def _default(option: str) -> Setting:
    return OPTIONS.get(option, None).default


BOOK = Campaign()
"""The book's superheroic game, without optional rules."""
