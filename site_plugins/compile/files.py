"""Reads the YAML files of `data/` and checks what every entry and every table must have."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from rules_core.catalog import Entry
from rules_core.errors import RulesError, unknown
from rules_core.games import GAMES, HERO
from rules_core.notation import FORMATS
from rules_core.records import build
from site_plugins.project import BuildError

Folders = dict[str, dict[str, dict[str, Any]]]
YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_OF_EVERY_GAME = ("rulings", "terms")


@dataclass(frozen=True)
class Column:
    """`format` names a style in `rules_core.notation`. `link` names the key of a row that holds a rule id."""

    label: str
    format: str = "number"
    link: str | None = None


@dataclass(frozen=True, kw_only=True)
class TableFile(Entry):
    """Rows may hold keys beyond the columns, for rules to read. `inferred` in a row lists cells that are ours."""

    columns: Mapping[str, Column]
    rows: tuple[Mapping[str, object], ...]
    note: str = ""


def read_folders(data: Path) -> Folders:
    """Every entry, by `GAME/KIND` and id. Entries sort by their `order`, if any, and then by id."""
    folders: Folders = {f"{game}/{kind}": {} for game in GAMES for kind in _OF_EVERY_GAME}
    problems = []
    for path in sorted(data.glob("*/*/*.yaml"), key=lambda each: (each.parent, each.stem)):
        place = path.relative_to(data.parent).as_posix()
        try:
            folders.setdefault(path.parent.relative_to(data).as_posix(), {})[path.stem] = _read(path, place)
        except RulesError as error:
            problems.append(str(error))
        except yaml.YAMLError as error:
            problems.append(f"{place}: {error}")
    problems += _shared_ids(folders)
    if problems:
        raise BuildError(*problems)
    return {
        name: dict(sorted(entries.items(), key=lambda item: item[1].get("order", 0)))
        for name, entries in folders.items()
    }


def _shared_ids(folders: Folders) -> Iterator[str]:
    """One page lists the rulings of all the games, and one their terms, so the ids must differ."""
    for kind in _OF_EVERY_GAME:
        uses = Counter(entry_id for game in GAMES for entry_id in folders[f"{game}/{kind}"])
        yield from (f"Two games have {kind}/{each}.yaml: rename one." for each in uses if uses[each] > 1)


def _read(path: Path, place: str) -> dict[str, Any]:
    content = yaml.load(path.read_bytes(), YAML_LOADER)
    if not ID.fullmatch(path.stem):
        raise RulesError(f"{place}: the file's name is its id, so write it in lower case with hyphens.")
    if not isinstance(content, dict):
        raise RulesError(f"{place} must hold names and values.")
    entry = {**content, "id": path.stem}
    if path.parent.name == "campaigns" or "option" in entry or (path.parent.name == "options" and "kind" in entry):
        entry.setdefault("page", 0)  # What a campaign adds has no page in the book.
    build(Entry, entry, place, partial=True)
    if path.parts[-3] == HERO and not entry.keys() & {"page", "source"} and path.parent.name != "options":
        raise RulesError(f"{place} lacks page.")
    if path.parent.name == "tables":
        _check_table(build(TableFile, entry, place), place)
    return entry


def _check_table(table: TableFile, place: str) -> None:
    for key, column in table.columns.items():
        if column.format not in FORMATS:
            raise RulesError(f"{place}: {unknown('format', column.format, FORMATS)}")
        if not any(key in row for row in table.rows):
            raise RulesError(f"{place}: no row has a value for the column {key}.")
