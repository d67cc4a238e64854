from fractions import Fraction
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from rules_core import RulesError, run
from rules_core.rounding import round_cost, scale_cost
from rules_core.toolkit.view import view

CASES = yaml.safe_load(Path(__file__).with_name("damage_cases.yaml").read_text())
PUNCH = {"dice": "8d6", "stun": 30, "body": 9}
BLADE = {"dice": "2d6K", "faces": "4,5", "multiplier": 3}


def hit(base, *options, **args):
    return run("damage", base | args, {"options": dict.fromkeys(options, True)})


def notes(base, *options, **args):
    shown = view("damage", base | args, {"options": dict.fromkeys(options, True)})
    return " ".join(note["text"] for note in shown["notes"])


@pytest.mark.parametrize("case", CASES, ids=lambda case: str(case["args"]))
def test_worked_hits(case):
    result = run("damage", case["args"])
    assert {key: result[key] for key in case["expect"]} == case["expect"]


@pytest.mark.parametrize(
    ("base", "args", "taken"),
    [
        (PUNCH, {"defense": 20, "nnd": True}, (30, 0)),
        (PUNCH, {"nnd": True, "nnd_defense": True, "penetrating": True}, (0, 0)),
        (PUNCH, {"nnd": True, "reduction": "50%"}, (15, 0)),
        (PUNCH, {"defense": 20, "avld": True, "avld_defense": 5}, (25, 0)),
        (PUNCH, {"defense": 4, "stun_only": True}, (26, 0)),
        (PUNCH, {"defense": 40, "penetrating": True, "hardened": True}, (0, 0)),
        (PUNCH, {"defense": 40, "penetrating": True, "reduction": 50}, (4, 0)),
        (PUNCH, {"defense": 5, "reduction": 75}, (6, 1)),
        (PUNCH, {"defense": 5, "stun_vulnerability": "1½"}, (40, 4)),
        (PUNCH, {"defense": 5, "body_vulnerability": 2}, (25, 13)),
        (PUNCH, {"defense": 5, "surprised": True}, (55, 4)),
        (PUNCH, {"defense": 5, "current_stun": 0}, (55, 4)),
        (PUNCH, {"defense": 5, "current_stun": -3, "surprised": True}, (55, 4)),
        (PUNCH, {"defense": 2, "pulled": True}, (28, 2)),
        (PUNCH, {"defense": 5, "rolled_with": True}, (12, 2)),
        (PUNCH, {"defense": 5, "location": 3}, (55, 8)),
        (PUNCH, {"defense": 6, "aim": "arms"}, (9, 1)),
        (BLADE, {"reduction": 50}, (27, 9)),
        (BLADE, {"reduction": 50, "resistant_reduction": True}, (13, 4)),
        (BLADE, {"defense": 6, "resistant": 5, "armor_piercing": True}, (21, 6)),
        (BLADE, {"resistant": 40, "penetrating": True}, (2, 2)),
        (BLADE, {"body_vulnerability": 2}, (27, 18)),
        (BLADE, {"location": 10, "increased_multiplier": 1}, (36, 9)),
        (BLADE, {"aim": "low-shot", "location": 19}, (9, 4)),
        ({"dice": "1 pip"}, {"multiplier": 4}, (4, 1)),
        ({"dice": "1d6-1K"}, {"faces": 1}, (0, 0)),
        ({"dice": "½d6K"}, {"faces": 5, "multiplier": 2}, (6, 3)),
        ({"dice": "2d6+1K"}, {"body": 9, "stun": 36}, (36, 9)),
        ({"dice": "3d6"}, {"stun": 11, "nnd": True}, (11, 0)),
    ],
)
def test_what_changes_damage(base, args, taken):
    result = hit(base, **args)
    assert (result["stun_taken"], result["body_taken"]) == taken


def test_stunning_takes_more_stun_than_con():
    assert [hit(PUNCH, con=con)["stunned"] for con in (29, 30, None)] == [True, False, False]


def test_barely_knocked_out_wakes_with_end_equal_to_stun():
    text = notes(PUNCH, current_stun=24, rec=8)
    assert "Aware but helpless, at OCV and DCV 0. Recovers: Every Phase" in text
    assert "Wakes after 1 Recovery with 2 STUN and 2 END" in text
    assert "after 2 Recoveries with 8 STUN" in notes(PUNCH, current_stun=22, rec=8)


@pytest.mark.parametrize(
    ("left", "recovers"),
    [(0, "Every"), (-10, "Every"), (-11, "Post"), (-20, "Post"), (-21, "Once"), (-30, "Once"), (-31, "When")],
)
def test_depth_of_knockout(left, recovers):
    assert f"Recovers: {recovers}" in notes(PUNCH, stun=40, current_stun=40 + left)


def test_a_multiplier_that_is_not_used_is_pointed_out():
    assert "only killing damage" in notes(PUNCH, multiplier=3)
    assert "STUNx replaces" in notes(BLADE, location=3)


def test_one_stun_left_is_awake():
    assert hit(PUNCH, current_stun=31)["knocked_out"] is False


def test_dying_and_death():
    assert "dead in 6 Turns without a Paramedic Roll at -3" in notes(BLADE, full_body=12, current_body=3)
    assert [hit(BLADE, full_body=10, current_body=now)["life"] for now in (10, 9, -1)] == ["alive", "dying", "dead"]


def test_optional_injuries_appear_only_when_turned_on():
    wound = BLADE | {"location": 10, "full_body": 12, "ego": 11, "no_knockback": True}
    assert notes(wound) == ""
    assert "EGO Roll of 7-" in notes(wound, "wounding")
    assert "2d6 STUN a Turn" in notes(wound, "bleeding")
    assert hit(wound, "impairing")["injury"] == "impairing"
    assert hit(wound, "disabling", location=13)["injury"] == "disabling"


def test_a_limb_is_impaired_by_the_body_before_its_multiplier_but_after_damage_reduction():
    arm = BLADE | {"location": 7, "full_body": 12}
    assert hit(arm, "impairing")["injury"] == "impairing"
    assert "injury" not in hit(arm, "impairing", reduction=50, resistant_reduction=True)


def test_sectional_armor_counts_only_where_it_is():
    vest = BLADE | {"resistant": 5, "defense": 3, "armor_locations": "9 - 10"}
    hits = [hit(vest, "sectional-defenses", location=total) for total in (10, 11)]
    assert [(each["stun_taken"], each["body_taken"]) for each in hits] == [(19, 4), (27, 9)]
    assert "counts everywhere" in notes(vest, location=11)


def test_a_location_for_color_leaves_the_damage_alone():
    result = hit(PUNCH, "hit-locations-for-color", location=3)
    assert (result["location"], result["stun_taken"]) == ("head", 30)


def test_a_special_shot_reaches_only_its_own_locations():
    reached = {hit(PUNCH, aim="head-shot", seed=seed)["location"] for seed in range(40)}
    assert reached == {"head", "hands", "arms", "shoulders"}


@pytest.mark.parametrize(
    ("args", "field"),
    [
        ({"dice": "2d6K", "kind": "normal"}, "dice"),
        ({"dice": "3d6", "faces": "1,2"}, "faces"),
        ({"dice": "3d6", "stun": 19, "body": 3}, "stun"),
        ({"dice": "3d6", "stun": 10}, "body"),
        ({"dice": "2d6K", "body": 7, "stun": 20}, "stun"),
        ({"dice": "2d6K", "body": 7, "penetrating": True}, "faces"),
        ({"dice": "3d6", "location": 19}, "location"),
        ({"dice": "3d6", "aim": "head", "location": 9}, "location"),
        ({"dice": "3d6", "nnd": True, "avld": True}, "avld"),
        ({"dice": "3d6", "armor_locations": "chest"}, "armor_locations"),
        ({"dice": "3d6", "current_body": 4}, "full_body"),
        ({"dice": "3d6", "knockback_faces": "3"}, "knockback_faces"),
    ],
)
def test_bad_input_names_its_field(args, field):
    with pytest.raises(RulesError) as error:
        run("damage", args)
    assert error.value.field == field


FLAGS = ("armor_piercing", "penetrating", "hardened", "pulled", "rolled_with", "surprised", "opt.hit-locations")
HITS = st.fixed_dictionaries(
    {
        "dice": st.sampled_from(["12d6", "4½d6", "3d6K", "1d6-1K", "1 pip"]),
        "defense": st.integers(0, 30),
        "resistant": st.integers(0, 15),
        "seed": st.integers(0, 999),
    },
    optional=dict.fromkeys(FLAGS, st.just(True)) | {"aim": st.sampled_from(["head", "low-shot"])},
)


@given(HITS)
def test_a_shared_hit_is_never_rolled_again(args):
    first = view("damage", args)
    again = view("damage", args | first["rolled"] | {"seed": "other"})
    assert again == first | {"rolled": {}}


@given(HITS, st.sampled_from(["defense", "resistant"]))
def test_more_defense_never_hurts_and_never_changes_knockback(args, defense):
    thin, thick = run("damage", args), run("damage", args | {defense: args[defense] + 3})
    assert 0 <= thick["stun_taken"] <= thin["stun_taken"]
    assert 0 <= thick["body_taken"] <= thin["body_taken"]
    assert thick["knockback"] == thin["knockback"]


@given(st.integers(0, 999), st.integers(0, 24), st.integers(1, 16))
def test_integer_scaling_rounds_as_the_general_rule_does(value, numerator, denominator):
    assert scale_cost(value, numerator, denominator) == round_cost(Fraction(value * numerator, denominator))
