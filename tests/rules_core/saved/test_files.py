"""The files in `samples` are frozen: every later release must read them as they are."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core.errors import RulesError
from rules_core.hero4.characters.sheet import document as format_of_characters
from rules_core.hero4.characters.sheet.session import apply_to_sheet
from rules_core.saved.files import read_file

SAMPLES = Path(__file__).with_name("samples")
TEXT = (SAMPLES / "character-1.json").read_text(encoding="utf-8")
HERO = json.loads(TEXT)
BACKUP = json.loads((SAMPLES / "backup-1.json").read_bytes())
PORTRAIT = BACKUP["documents"][1]


def read(value):
    return read_file(value if isinstance(value, bytes) else json.dumps(value).encode())


def test_a_version_1_character_keeps_its_costs():
    (hero,) = read(TEXT.encode())["documents"]
    view = apply_to_sheet(hero)["view"]
    # STR 15, DEX 20, CON 18 and SPD 4.
    assert view["totals"]["characteristics"] == 5 + 30 + 16 + 10
    assert [each["points"] for each in view["entries"][:7]] == [3, 4, 10, 16, 30, 3, 15]


def test_a_version_1_backup_is_read_whole_with_formats_from_the_future():
    assert read(BACKUP) == {key: BACKUP[key] for key in ("documents", "deleted", "logs")}


def test_unknown_keys_survive_reading_and_editing():
    (hero,) = read(HERO)["documents"]
    edited = apply_to_sheet(hero, {"do": "change", "id": "e4", "text": "9d6 EB"})["document"]
    assert (edited["x_table"], edited["entries"][3]["x_color"]) == ({"seat": 3}, "gold")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    assert read(TEXT.replace("\n", "\r\n").encode(encoding))["documents"] == [HERO]


def test_migrations_run_in_order_from_the_version_of_the_file(monkeypatch):
    steps = tuple(lambda old, mark=mark: {**old, "name": old["name"] + mark} for mark in "23")
    monkeypatch.setattr(format_of_characters, "MIGRATIONS", steps)
    for version, name in ((1, "v23"), (2, "v3"), (3, "v")):
        old = {**HERO, "version": version, "name": "v"}
        assert read(old)["documents"] == [apply_to_sheet(old)["document"]] == [{**HERO, "version": 3, "name": name}]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b" " * 10_000_001, "over the limit of 10 MB"),
        (TEXT.encode("cp1252"), "not UTF-8"),
        (b'{"format":\n\n', "line 3, column 1"),
        (b"[1]", "not a Segment Twelve"),
        (b'{"a":' * 100_000, "nests more than 64"),
        (b'{"a": NaN}', "is no number"),
        (b'{"a": 1' + b"0" * 5000 + b"}", "is no number"),
        ({**HERO, "version": 2}, "character was saved by a newer release"),
        ({**HERO, "id": ""}, "id is empty"),
        ({**HERO, "owner": "other"}, "cannot have an owner"),
        ({**HERO, "format": "segment-twelve/later"}, "Update the app"),
        ({**BACKUP, "version": 2}, "backup was saved by a newer release"),
        ({**BACKUP, "documents": [PORTRAIT, {**HERO, "version": 2}]}, "Document 2 .*Ámbar.*newer release"),
        ({**BACKUP, "documents": [HERO, HERO]}, "there twice"),
        ({**BACKUP, "documents": [{**PORTRAIT, "image": "https://example.org/a.png"}]}, "not a JPEG"),
        ({**BACKUP, "logs": [{"id": "later", "events": [{"number": 2, "value": 0}]}]}, "has a gap"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, words):
    with pytest.raises(RulesError, match=words):
        read(content)


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places(value[key])


@given(st.data())
def test_a_character_with_one_wrong_value_is_refused_or_opens(data):
    hero = json.loads(TEXT)
    holder, key = data.draw(st.sampled_from(list(places(hero))))
    holder[key] = data.draw(st.sampled_from([None, True, -1, 0, 10**9, 1.5, "", "x", [], [1], {}, {"a": 1}]))
    try:
        (accepted,) = read(hero)["documents"]
    except RulesError:
        return
    assert len(apply_to_sheet(accepted)["view"]["entries"]) == len(hero["entries"])
