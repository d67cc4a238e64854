"""JSON Schemas of the saved formats, made from the dataclasses that read them."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from fractions import Fraction
from inspect import cleandoc
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from rules_core.campaign import MOST_OPTIONS
from rules_core.campaigns import document as campaign
from rules_core.hero4.characters.sheet.document import FORMAT, MOST_ENTRIES, VERSION
from rules_core.hero4.characters.sheet.model import Character
from rules_core.hero4.fight import document as fight
from rules_core.hero4.fight import play_state
from rules_core.records import to_plain
from rules_core.saved.files import BACKUP, Backup, Head

Schema = dict[str, Any]

_SIMPLE: dict[object, Schema] = {
    str: {"type": "string"},
    int: {"type": "integer"},
    float: {"type": "number"},
    bool: {"type": "boolean"},
    NoneType: {"type": "null"},
    Fraction: {"type": ["string", "number"], "description": 'An exact number, such as "3/4".'},
    object: {},
}


def character_schema() -> Schema:
    schema = _file_schema(Character, FORMAT, VERSION)
    schema["$defs"]["Character"]["properties"]["entries"]["maxItems"] = MOST_ENTRIES
    return schema


def campaign_schema() -> Schema:
    schema = _file_schema(campaign.SavedCampaign, campaign.FORMAT, campaign.VERSION)
    keys = schema["$defs"]["SavedCampaign"]["properties"]
    keys["name"]["maxLength"] = campaign.LONGEST_NAME
    keys["options"]["maxProperties"] = MOST_OPTIONS
    keys["notes"]["maxProperties"] = campaign.MOST_NOTES
    keys["notes"]["additionalProperties"]["maxLength"] = campaign.LONGEST_NOTE
    return schema


def fight_schema() -> Schema:
    """Its `$defs` also describe the log's `Event`."""
    schema = _file_schema(fight.SavedFight, fight.FORMAT, fight.VERSION)
    _schema(fight.Event, schema["$defs"])
    return schema


def backup_schema() -> Schema:
    schema = _file_schema(Backup, BACKUP, 1)
    schema["$defs"]["Backup"]["properties"]["documents"]["items"] = _schema(Head, schema["$defs"])
    return schema


def write_schemas(site: Path) -> None:
    (site / "schema").mkdir(exist_ok=True)
    for name, schema in (
        ("character", character_schema()),
        ("campaign", campaign_schema()),
        ("fight", fight_schema()),
        ("play", _file_schema(play_state.SavedPlay, play_state.FORMAT, play_state.VERSION)),
        ("backup", backup_schema()),
    ):
        version = schema["properties"]["version"]["const"]
        (site / "schema" / f"{name}-{version}.json").write_text(json.dumps(schema, indent=2))


def _file_schema(shape: type, name: str, version: int) -> Schema:
    definitions: Schema = {}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"{name}, version {version}",
        "type": "object",
        "required": ["format", "version"],
        "properties": {"format": {"const": name}, "version": {"const": version}},
        **_schema(shape, definitions),
        "$defs": definitions,
    }


def _schema(hint: Any, definitions: Schema) -> Schema:
    if isinstance(hint, type) and is_dataclass(hint):
        if hint.__name__ not in definitions:
            definitions[hint.__name__] = {}  # A character can hold another.
            definitions[hint.__name__] = _record(hint, definitions)
        return {"$ref": f"#/$defs/{hint.__name__}"}
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (UnionType, Union):
        return {"anyOf": [_schema(each, definitions) for each in arguments]}
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is tuple:
        return {"type": "array", "items": _schema(arguments[0], definitions)}
    if origin is Mapping:
        return {"type": "object", "additionalProperties": _schema(arguments[1], definitions)}
    return dict(_SIMPLE[hint])


def _record(shape: Any, definitions: Schema) -> Schema:
    properties = {name: _schema(hint, definitions) for name, hint in get_type_hints(shape).items()}
    required = []
    for each in fields(shape):
        if each.default is not MISSING:
            properties[each.name]["default"] = to_plain(each.default)
        elif each.default_factory is MISSING:
            required.append(each.name)
    # A dataclass with no docstring is given its signature as one.
    description = {} if shape.__doc__.startswith(f"{shape.__name__}(") else {"description": cleandoc(shape.__doc__)}
    return {**description, "type": "object", "required": required, "properties": properties}
