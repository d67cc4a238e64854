"""Brings a document up to the version of its format that this release writes."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rules_core.errors import RulesError, quoted

Document = dict[str, Any]
Migration = Callable[[Document], Document]


def migrated(document: Mapping[str, Any], noun: str, migrations: Sequence[Migration] = ()) -> Document:
    """`migrations[0]` turns version 1 into version 2, and so on. None may change what it is given."""
    version, latest = document.get("version"), len(migrations) + 1
    if type(version) is not int or version < 1:
        raise RulesError(f"This {noun} is damaged: its version is {quoted(version)}.")
    if version > latest:
        raise RulesError(f"This {noun} was saved by a newer release (format {version}). Update the app to open it.")
    current = dict(document)
    for migrate in migrations[version - 1 :]:
        current = migrate(current)
    return {**current, "version": latest}
