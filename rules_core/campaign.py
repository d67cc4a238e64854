"""The campaign: one immutable value that holds every choice a GM makes about the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from rules_core import catalog
from rules_core.catalog import Entry, Kind, Raw
from rules_core.errors import blaming, unknown
from rules_core.reading import read_flag, read_id

OPTION_PREFIX = "opt."
Setting = bool | str


@dataclass(frozen=True, kw_only=True)
class Option(Entry):
    """An optional rule that is on or off, or, with `choices` (id to name), one of several."""

    rule: str
    summary: str
    default: Setting = False
    choices: Mapping[str, str] = field(default_factory=dict)

    def read(self, value: object) -> Setting:
        if not self.choices:
            return read_flag(value)
        return read_id(value, "setting", {choice: (name,) for choice, name in self.choices.items()})


OPTIONS = Kind("hero4/options", Option)


@dataclass(frozen=True)
class Campaign:
    """`settings` holds only the options that differ from their default.

    `overrides` replaces keys of data entries: `{"hero4/maneuvers/haymaker": {"dcv": -3}}`.
    """

    settings: Mapping[str, Setting] = field(default_factory=dict)
    overrides: Mapping[str, Raw] = field(default_factory=dict)

    @cached_property
    def key(self) -> str:
        """The same for campaigns that play alike, so that results can be kept."""
        return repr(self)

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
        return replace(self, settings={key: value for key, value in settings.items() if value != _default(key)})


@cache
def _default(option: str) -> Setting:
    return OPTIONS.get(option, None).default


BOOK = Campaign()
"""The book's superheroic game, without optional rules."""
