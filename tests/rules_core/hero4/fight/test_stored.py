"""Fights and play states in files, and the log as text."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from rules_core.errors import RulesError
from rules_core.hero4.fight.document import fight_text
from rules_core.hero4.fight.session import replay_fight
from rules_core.saved.files import read_file
from site_plugins.schema import fight_schema
from tests.rules_core.hero4.fight.table import Table, character

SAMPLES = Path(__file__).parents[2] / "saved/samples"


def sample(name):
    return json.loads((SAMPLES / f"{name}-1.json").read_bytes())


def opened(log=None, **changed):
    backup = {"format": "segment-twelve/backup", "version": 1, "documents": [sample("fight") | changed]}
    return read_file(json.dumps(backup | {"logs": [log or sample("fight-log")]}).encode())


def events():
    return [row["value"] for row in sample("fight-log")["events"]]


def test_the_frozen_fight_opens_replays_and_goes_on():
    assert opened()["logs"] == [sample("fight-log")]
    table = Table()
    table.state = replay_fight({}, [each["changes"] for each in events()])["state"]
    table.do("use_held", who="fox")
    assert (table.now, table.acting, table.badges("agent-2")) == ((1, 12), "fox", [])


def test_the_frozen_log_fits_the_schema():
    log, definitions = sample("fight-log"), fight_schema()["$defs"]
    for shape, rows in (("Event", log["events"]), ("Fight", log["checkpoints"])):
        for row in rows:
            Draft202012Validator({"$ref": f"#/$defs/{shape}", "$defs": definitions}).validate(row["value"])


def test_the_frozen_play_state_joins_a_fight():
    (play,) = read_file((SAMPLES / "play-1.json").read_bytes())["documents"]
    table = Table()
    table.do("join", character=character("Fox", stun=30), play=play)
    assert table.row("fox")["stun"]["left"] == 21


@pytest.mark.parametrize(
    ("number", "value", "message"),
    [
        (1, {"changes": []}, "Event 3 .* does not follow|does not agree"),
        (2, {"changes": [{"path": []}]}, "Event 2 .* does not follow"),
        (2, {"changes": 7}, "must be a list"),
        (2, {"changes": [], "undo": 5}, "does not come before"),
        (6, {"changes": [{"path": ["acting"], "to": ["ghost"]}]}, "“ghost” is named"),
        (6, {"changes": [{"path": ["sheets", "s1"], "to": 3}]}, "not a Segment Twelve character"),
    ],
)
def test_a_damaged_log_is_refused(number, value, message):
    log = sample("fight-log")
    log["events"][number - 1]["value"] = value
    with pytest.raises(RulesError, match=message):
        opened(log)


def test_a_newer_fight_is_refused():
    with pytest.raises(RulesError, match="newer release"):
        opened(version=2)


def test_the_text_leaves_out_what_stands_undone():
    text = fight_text("Dock 9", events())
    assert text.startswith("Dock 9\n\nFox joins.\n")
    assert "Fox holds an action." in text
    assert "aborts" not in text
    assert "Agent 2 aborts" in fight_text("", [*events(), {"redo": 5, "changes": []}])
