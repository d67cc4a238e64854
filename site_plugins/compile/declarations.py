"""Finds what the core declares: its readers of data, and its tools."""

import pkgutil
from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import Any

import rules_core
from rules_core import catalog
from rules_core.campaign import BOOK, OPTIONS, Campaign
from rules_core.campaigns.built_in import BUILT_IN
from rules_core.catalog import Figures, Kind, Table
from rules_core.errors import RulesError
from rules_core.games import GAMES, HERO, EachGame
from rules_core.toolkit.tool import Calculator, Tool
from site_plugins.compile.files import Folders
from site_plugins.project import BuildError

_FREE_FORM = ("/tables", "/figures")


def _declared() -> Iterator[tuple[str, str, object]]:
    for module in pkgutil.walk_packages(rules_core.__path__, "rules_core."):
        for attribute, value in vars(import_module(module.name)).items():
            yield module.name, attribute, value


def check_declarations(folders: Folders) -> None:
    """Reads all data through the shapes that the rules expect of it."""
    catalog.load.cache_clear()
    readers = {value for _, _, value in _declared() if isinstance(value, Kind | Table | Figures)}
    readers |= {kind for _, _, value in _declared() if isinstance(value, EachGame) for kind in value.of.values()}
    shaped = {reader.folder for reader in readers if isinstance(reader, Kind)}
    problems = [
        f"data/{folder} has no Kind in rules_core to give it a shape."
        for folder in folders
        if folder not in shaped and not folder.endswith(_FREE_FORM)
    ]
    problems += _faults(readers, BOOK, "data")
    for option in () if problems else OPTIONS.all(None):
        place = f"data/{OPTIONS.folder}/{option.id}.yaml"
        try:
            problems += _faults(readers, BOOK.with_options({option.id: True}), place) if option.changes else []
        except (RulesError, LookupError, ValueError, FileNotFoundError) as error:
            problems.append(f"{place}: a change leads nowhere: {error}")
    for campaign in () if problems else BUILT_IN.all(None):
        try:
            campaign.document()
        except RulesError as error:
            problems.append(f"data/{BUILT_IN.folder}/{campaign.id}.yaml: {error}")
    if problems:
        raise BuildError(*sorted(problems))


def _faults(readers: Iterable[Kind[Any] | Table[Any] | Figures[Any]], campaign: Campaign, place: str) -> Iterator[str]:
    for reader in readers:
        try:
            if isinstance(reader, Kind):
                for entry_id in catalog.load(reader.folder):
                    reader.get(entry_id, campaign)
            else:
                reader.get(campaign) if isinstance(reader, Figures) else reader.all(campaign)
        except (RulesError, FileNotFoundError) as error:
            yield f"{place}: {error}"


def tool_index() -> dict[str, str]:
    """Each tool's name, with the `module:attribute` that holds it."""
    index: dict[str, str] = {}
    for module, attribute, value in _declared():
        if isinstance(value, Calculator) and value.compute.__module__ == module:
            if value.tool.name in index:
                raise BuildError(f"Two tools are named {value.tool.name}.")
            _check_game(value.tool, module)
            index[value.tool.name] = f"{module}:{attribute}"
    return dict(sorted(index.items()))


def _check_game(tool: Tool, module: str) -> None:
    game = module.split(".")[1].replace("_", "-")
    if game in GAMES and game != HERO and not (tool.game == game and tool.name.startswith(f"{game}-")):
        raise BuildError(f'{module}: name the tool {game}-TOOL, and give it game="{game}".')
