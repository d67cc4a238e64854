"""Campaigns that ship with the site, each one YAML file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rules_core.campaign import OPTIONS
from rules_core.campaigns.document import FORMAT, VERSION, checked
from rules_core.catalog import Entry, Kind
from rules_core.errors import unknown
from rules_core.saved.versions import Document


@dataclass(frozen=True, kw_only=True)
class BuiltIn(Entry):
    """Every house rule of `source` is on, unless `options` says otherwise. `rule` is a page about the campaign."""

    summary: str = ""
    rule: str = ""
    source: str = ""
    options: Mapping[str, bool | int | float | str] = field(default_factory=dict)
    notes: Mapping[str, str] = field(default_factory=dict)

    def document(self) -> Document:
        options = {**dict.fromkeys(switches_of(self.source) if self.source else (), True), **self.options}
        head = {"format": FORMAT, "version": VERSION, "id": self.id, "name": self.name}
        return checked({**head, "options": options, "notes": dict(self.notes)})


BUILT_IN = Kind("hero4/campaigns", BuiltIn)


def switches_of(source: str) -> list[str]:
    """The ids of a source's house rules that are on or off."""
    options = [each for each in OPTIONS.all(None) if each.source]
    if source not in (sources := {each.source for each in options}):
        raise unknown("source of house rules", source, sorted(sources))
    return [each.id for each in options if each.source == source and each.control == "flag"]


def built_in_campaigns() -> list[dict[str, Any]]:
    return [
        {"id": each.id, "name": each.name, "summary": each.summary, "rule": each.rule, "document": each.document()}
        for each in BUILT_IN.all(None)
    ]
