"""Fights and play states in files."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from rules_core.errors import RulesError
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
    table.state = replay_fight({}, [each["changes"] for each in events()[:4]])["state"]
    assert table.state == sample("fight")["state"]
    table.do("use_held", who="fox")
    assert (table.now, table.acting, table.badges("agent-2")) == ((1, 12), "fox", [])


def test_the_frozen_log_fits_the_schema():
    validator = Draft202012Validator({"$ref": "#/$defs/Event", "$defs": fight_schema()["$defs"]})
    assert all(validator.is_valid(each) for each in events())


def test_the_frozen_play_state_joins_a_fight():
    (play,) = read_file((SAMPLES / "play-1.json").read_bytes())["documents"]
    table = Table()
    table.do("join", character=character("Fox", stun=30), play=play)
    assert table.row("fox")["stun"]["left"] == 21


@pytest.mark.parametrize(
    ("number", "value", "message"),
    [
        (3, [{"path": ["combatants", "ghost", "name"]}], "Event 3 .* does not fit"),
        (2, [{"path": []}], "Event 2 .* does not fit"),
        (2, 7, "must be a list"),
        (5, [{"path": ["acting"], "to": ["ghost"]}], "“ghost” is named"),
        (5, [{"path": ["sheets", "s1"], "to": 3}], "not a Segment Twelve character"),
    ],
)
def test_a_damaged_log_is_refused(number, value, message):
    log = sample("fight-log")
    log["events"][number - 1]["value"]["changes"] = value
    with pytest.raises(RulesError, match=message):
        opened(log)


@pytest.mark.parametrize(
    ("changed", "message"),
    [({"version": 2}, "newer release"), ({"at": 9}, "its log has 5"), ({"state": {"now": 3}}, "state.now")],
)
def test_a_damaged_or_newer_fight_is_refused(changed, message):
    with pytest.raises(RulesError, match=message):
        opened(**changed)
