"""Every tool that takes a roll as faces or as a total treats the two alike."""

import pytest

from rules_core import RulesError, run
from rules_core.toolkit.tool import find
from rules_core.toolkit.view import view

THREE_DICE = {
    "to-hit": {},
    "perception": {},
    "find-weakness": {},
    "pushing": {"opt.power-level": "heroic"},
    "presence-attack": {"pre": 15},
    "mental": {"dice": "3d6"},
    "adjustment": {"dice": "3d6"},
    "dispel": {"dice": "3d6"},
    "transform": {"dice": "3d6"},
    "hero-builder-check": {},
}
each_tool = pytest.mark.parametrize("tool", THREE_DICE)


def total_field(tool):
    return "roll" if tool == "to-hit" else "total"


def asked(tool, total=None, **more):
    return {**find(tool).examples, **THREE_DICE[tool], total_field(tool): total, **more}


@each_tool
def test_a_typed_total_is_never_rolled_over(tool):
    shown = view(tool, asked(tool, 9, throw=True))
    assert (shown["rolled"], shown["values"]) == ({}, view(tool, asked(tool, faces="2 3 4"))["values"])


@each_tool
def test_faces_and_a_total_must_agree(tool):
    assert run(tool, asked(tool, 9, faces="2 3 4")) == run(tool, asked(tool, 9))
    with pytest.raises(RulesError, match="The faces come to 9"):
        run(tool, asked(tool, 10, faces="2 3 4"))


@each_tool
def test_on_a_form_a_typed_total_drops_the_faces_and_roll_drops_the_total(tool):
    fields = find(tool).fields
    assert total_field(tool) in fields["faces"].hints["rolled_for"]
    assert "rolled_for" in fields[total_field(tool)].hints


def test_a_total_that_the_dice_cannot_show_is_refused():
    with pytest.raises(RulesError, match="3d6 rolls 3 to 18, not 19"):
        run("transform", asked("transform", 19))


def test_a_presence_attack_of_no_dice_is_shared_as_made():
    assert view("presence-attack", {"pre": 0, "throw": True})["rolled"] == {"faces": ","}


def test_a_list_of_totals_may_be_typed_or_text():
    args = {"ocv": 9, "dcv": 5, "maneuver": "sweep", "targets": 2}
    assert run("to-hit", {**args, "rolls": [9, 18]}) == run("to-hit", {**args, "rolls": "9, 18"})
