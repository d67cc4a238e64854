import json
from pathlib import Path

import pytest

from rules_core import RulesError, run
from rules_core.campaign import OPTIONS
from rules_core.campaigns.built_in import built_in_campaigns
from rules_core.campaigns.editing import edit_campaign
from rules_core.campaigns.overlay import campaign_overlay, read_campaign
from rules_core.campaigns.settings import changeable_figures
from rules_core.saved.files import read_file
from rules_core.toolkit.tool import find, tool_names
from rules_core.toolkit.view import view
from site_plugins.cli import main

SAMPLE = Path(__file__).parents[1] / "saved/samples/campaign-1.json"
HARBOR = json.loads(SAMPLE.read_bytes())
BLANK = {"format": "segment-twelve/campaign", "version": 1, "id": "blank"}
SWING = ["to-hit", "ocv=5", "dcv=5", "maneuver=haymaker", "--json"]


def edited(*actions, document=BLANK):
    for action in actions:
        reply = json.loads(json.dumps(edit_campaign(document, action)))
        document = reply["document"]
    return reply


def test_the_frozen_sample_opens_and_changes_results():
    assert read_file(SAMPLE.read_bytes())["documents"] == [HARBOR]
    assert run("cost", {"power": "10d6 EB"}, HARBOR)["active"] == 60
    assert run("to-hit", {"ocv": 5, "dcv": 5, "maneuver": "Shoulder Check"}, HARBOR)["needs"] == 10


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "newer release"),
        ({"version": "1"}, "its version is “1”"),
        ({"format": "segment-twelve/character"}, "not a Segment Twelve campaign"),
        ({"id": ""}, "needs an id"),
        ({"name": "x" * 101}, "the limit is 100"),
        ({"options": []}, "options must be a set of names and values"),
        ({"options": {"knockdown": [1]}}, "options.knockdown must be"),
        ({"options": {"knockdwn": True}}, "option “knockdwn”.*Did you mean “knockdown”"),
        ({"options": {"limit-spd": 13}}, "option “limit-spd”.*use 1 to 12"),
        ({"notes": {"<b>": "x"}}, "not the id of a rule"),
        ({"notes": {"grab": 7}}, "notes.grab must be text"),
        ({"notes": {"grab": "x" * 5001}}, "the limit is 5,000"),
        ({"notes": {f"rule-{each}": "x" for each in range(501)}}, "the limit is 500"),
    ],
)
def test_each_fault_is_named(change, message):
    with pytest.raises(RulesError, match=message):
        read_campaign(HARBOR | change)


def test_edits_keep_unknown_keys_and_only_what_differs_from_the_book():
    document = edited(
        {"do": "rename", "name": " Night Shift "},
        {"do": "set", "key": "limit-active", "value": "0"},
        {"do": "set", "key": "knockdown", "value": True},
        {"do": "set", "key": "knockdown", "value": False},
        {"do": "set", "key": "limit-cv", "value": 8},
        {"do": "set", "key": "limit-cv", "value": ""},
        {"do": "note", "rule": "grab", "text": "Ask first."},
        document=BLANK | {"later": [1]},
    )["document"]
    kept = {"name": "Night Shift", "options": {"limit-active": 0}, "notes": {"grab": "Ask first."}, "later": [1]}
    assert document == BLANK | kept


def test_the_view_lists_every_option_once():
    keys = [each["key"] for group in edited(None)["view"]["groups"] for each in group["settings"]]
    assert (keys[0], sorted(keys)) == ("power-level", sorted(each.id for each in OPTIONS.all(None)))


def test_a_maneuver_is_added_once_and_removed_whole():
    add = {"do": "add_maneuver", "name": "Big Hit"}
    reply = edited(add, {"do": "set", "key": "maneuvers/custom-big-hit.damage.dice", "value": "2"})
    assert run("maneuver-damage", {"maneuver": "Big Hit", "str": 10}, reply["document"])["dice"] == "4d6"
    with pytest.raises(RulesError, match="already has Big Hit"):
        edited(add, add)
    with pytest.raises(RulesError, match="already has Haymaker"):
        edited(add, {"do": "set", "key": "maneuvers/custom-big-hit.name", "value": "haymaker"})
    assert edited(add, {"do": "remove_maneuver", "id": "custom-big-hit"})["document"]["options"] == {}


def test_figures_are_found_by_name_with_the_campaigns_value():
    found = {each["key"]: each for each in changeable_figures("haymaker", HARBOR)}["maneuvers/haymaker.dcv"]
    assert (found["value"], found["default"], found["changed"]) == ("-3", "-5", True)


@pytest.mark.parametrize(
    ("query", "label", "book"),
    [
        ("armor", "Armor: Points for every 2 (PD)", "3"),
        ("flight", "Flight: Points for each (inches)", "2"),
        ("focus", "Focus: Value (mobility: Bulky)", "-½"),
        ("CSL", "Combat Skill Levels: Cost of a level (scope: All combat)", "8"),
        ("dodge", "Dodge: DCV", "+3"),
    ],
)
def test_a_figures_label_says_what_it_prices(query, label, book):
    assert {each["label"]: each["book"] for each in changeable_figures(query)}[label] == book


def test_a_reading_is_offered_beside_our_ruling():
    settings = {each["key"]: each for group in edited(None)["view"]["groups"] for each in group["settings"]}
    assert settings["reading-house-set-dcv"]["ours"] == "DCV is halved only if you also Brace."


def test_the_overlay_holds_figures_boxes_and_a_link_that_plays_alike():
    overlay = campaign_overlay(HARBOR)
    assert overlay["figures"]["hero4/maneuvers/haymaker.dcv:signed"] == "-3"
    assert "hero4/powers/energy-blast.parts.dice.required" not in overlay["figures"]
    assert [each["text"] for each in overlay["rules"]["haymaker"]] == [
        "-3, where the book has -5.",
        HARBOR["notes"]["haymaker"],
    ]
    args = {"maneuver": "Shoulder Check", "str": 20}
    assert run("maneuver-damage", args | overlay["options"]) == run("maneuver-damage", args, HARBOR)


@pytest.mark.parametrize("built_in", built_in_campaigns(), ids=lambda each: each["id"])
def test_a_results_own_options_give_that_result_without_the_campaign(built_in):
    document = built_in["document"] | {"options": HARBOR["options"] | built_in["document"]["options"]}
    assert read_campaign(document)["summary"]
    for name in (each for each in tool_names() if each != "sheet"):
        args = {**find(name).examples, "seed": 1}
        shown = view(name, args, document)
        again = view(name, args | shown["rolled"] | shown["options"])
        assert (again["answer"], again["values"]) == (shown["answer"], shown["values"]), name
        assert ("opt.limit-active" in shown["options"]) == (name == "cost")


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE.read_text(),
        '{"options": {"maneuvers/haymaker.dcv": -3}}',
        "name: Ours\noptions:\n  maneuvers/haymaker.dcv: -3\nnotes: {haymaker: Shout.}",
    ],
    ids=["document", "options", "yaml"],
)
def test_the_terminal_takes_a_file(tmp_path, capsys, text):
    (path := tmp_path / "ours").write_text(text)
    assert main([*SWING, "--campaign", str(path)]) == 0
    assert json.loads(capsys.readouterr().out)["dcv_change"] == "-3"


def test_the_terminal_takes_a_built_in_campaign_for_a_sheet(capsys):
    assert main(["sheet", str(SAMPLE.with_name("character-1.json")), "--campaign=heroic"]) == 0
    assert "It is superheroic, but the campaign is heroic." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "No such file"),
        ("name: Ours\noptions: [", "damaged at line 2"),
        ("just words", "not a Segment Twelve campaign"),
        ("option: {}", "Did you mean “options”"),
        ("a: &a [1]\nb: *a", "aliases"),
        ("[" * 100, "nest"),
        ("source: Nowhere", "Unknown source"),
        ("options: {1: 2}", "Unknown campaign option"),
        (SAMPLE.read_text()[:90], "cut off"),
        (SAMPLE.with_name("character-1.json").read_text(), "holds no campaigns"),
    ],
    ids=range(10),
)
def test_the_terminal_names_a_files_fault(tmp_path, capsys, text, message):
    if text:
        (tmp_path / "ours").write_text(text)
    assert main([*SWING, "--campaign", str(tmp_path / "ours")]) == 2
    assert message in capsys.readouterr().err


def test_the_heroic_game_has_knockdown_in_place_of_knockback(capsys):
    assert main(["damage", "dice=3d6K", "body=12", "full_body=8", "--json", "--campaign=heroic"]) == 0
    results = json.loads(capsys.readouterr().out)
    assert "knockdown" in results
    assert not [key for key in results if "knockback" in key]
