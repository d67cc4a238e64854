import json
from dataclasses import fields
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from rules_core.errors import RulesError
from rules_core.hero4.characters.sheet.document import read_character, to_document
from rules_core.hero4.characters.sheet.model import Character, Entry
from site_plugins.schema import character_schema, write_schemas

SAMPLES = Path(__file__).parents[1] / "rules_core/saved/samples"
HERO = json.loads((SAMPLES / "character-1.json").read_bytes())
MANUAL = Path(__file__).parents[2] / "docs/manual/character-format.md"


@pytest.mark.parametrize(
    "name", ["character-1.json", "campaign-1.json", "backup-1.json", "fight-1.json", "play-1.json"]
)
def test_the_published_schemas_accept_the_frozen_samples(tmp_path, name):
    write_schemas(tmp_path)
    schema = json.loads((tmp_path / "schema" / name).read_bytes())
    Draft202012Validator.check_schema(schema)
    Draft202012Validator(schema).validate(json.loads((SAMPLES / name).read_bytes()))


def test_what_the_core_writes_fits_the_schema():
    Draft202012Validator(character_schema()).validate(to_document(read_character(HERO)))


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2},
        {"kind": "dragon"},
        {"name": 7},
        {"characteristics": {"str": "ten"}},
        {"entries": [{"custom": {"name": "No id"}}]},
        {"entries": [{"id": "a", "companion": {"id": "b", "heroic": "yes"}}]},
        {"entries": [{"id": str(each), "custom": {"name": ""}} for each in range(1001)]},
    ],
)
def test_the_schema_and_the_core_refuse_the_same_shapes(change):
    assert not Draft202012Validator(character_schema()).is_valid(HERO | change)
    with pytest.raises(RulesError):
        read_character(HERO | change)


def test_the_manual_names_every_key_of_a_character_and_an_entry():
    manual = MANUAL.read_text(encoding="utf-8")
    assert [each.name for each in (*fields(Character), *fields(Entry)) if f"`{each.name}`" not in manual] == []
