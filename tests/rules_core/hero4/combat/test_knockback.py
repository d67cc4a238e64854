import pytest

from rules_core import RulesError, run
from rules_core.toolkit.view import view

PUNCH = {"dice": "12d6", "stun": 42, "body": 12}


def knock(**args):
    return run("knockback", args)


def test_a_killing_attack_on_a_flyer_rolls_the_usual_dice():
    result = knock(body=13, circumstances="killing,airborne", total=7)
    assert (result["dice"], result["inches"], result["damage_dice"]) == (2, 6, 3)


@pytest.mark.parametrize(("body", "inches", "down"), [(6, 0, False), (7, 0, True), (8, 1, True)])
def test_exactly_zero_knocks_down(body, inches, down):
    result = knock(body=body, total=7)
    assert (result["inches"], result["knocked_down"]) == (inches, down)


def test_with_no_dice_left_the_body_is_the_distance():
    assert knock(body=9, circumstances="airborne,rolled-with")["inches"] == 9


@pytest.mark.parametrize(
    ("distance", "defense", "body", "expected"),
    [
        (3, 4, 3, (7, True, 5)),
        (3, 6, 6, (12, False, 3)),
        (9, 4, 3, (7, True, 9)),
        (13, 4, 3, (6, False, 12)),
        (3, None, None, (12, False, 3)),
    ],
)
def test_twelve_inches_toward_an_obstacle(distance, defense, body, expected):
    result = knock(body=19, total=7, obstacle_distance=distance, obstacle_def=defense, obstacle_body=body)
    assert (result["damage_dice"], result["broke_through"], result["moved"]) == expected


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ({"resistance": 4}, (6, 5)),
        ({"resistance": 4, "obstacle_distance": 6}, (6, 10)),
        ({"resistance": 10}, (0, 0)),
        ({"resistance": -3}, (13, 5)),
        ({"braced_str": 50}, (0, 0)),
        ({"braced_str": 49}, (10, 5)),
        ({"braced_flight": 6, "resistance": 4}, (0, 0)),
        ({"downward": True}, (0, 5)),
        ({"double": True}, (25, 12)),
    ],
)
def test_what_changes_the_distance_and_the_damage(args, expected):
    result = knock(body=15, total=5, **args)
    assert (result["moved"], result["damage_dice"]) == expected


@pytest.mark.parametrize(
    ("args", "field"),
    [
        ({"total": 13}, "total"),
        ({"faces": "3"}, "faces"),
        ({"obstacle_def": 3, "obstacle_distance": 1}, "obstacle_body"),
        ({"obstacle_def": 3, "obstacle_body": 1}, "obstacle_distance"),
    ],
)
def test_bad_input_names_its_field(args, field):
    with pytest.raises(RulesError) as error:
        knock(body=10, **args)
    assert error.value.field == field


@pytest.mark.parametrize(
    ("args", "inches"),
    [
        ({"defense": 30}, 8),
        ({"knockback_resistance": 3}, 5),
        ({"pulled": True}, 2),
        ({"location": 3, "body_vulnerability": 2}, 8),
        ({"rolled_with": True, "knockback_faces": "2"}, 10),
        ({"nnd": True}, None),
        ({"no_knockback": True}, None),
        ({"opt.knockback": False}, None),
        ({"opt.knockdown": True}, None),
    ],
)
def test_knockback_from_a_hit(args, inches):
    assert run("damage", PUNCH | {"knockback_faces": "2,2"} | args).get("knockback") == inches


def test_a_hit_carries_its_knockback_roll_on_to_the_wall_and_the_ground():
    hit = {"dice": "4d6K", "body": 20, "knockback_faces": "1,2", "circumstances": "airborne", "knockback_resistance": 2}
    links = {each["tool"]: each["args"] for each in view("damage", hit)["blocks"] if each["kind"] == "handoff"}
    assert run("knockback", links["knockback"])["inches"] == 15
    assert links["damage"]["dice"] == "8d6"
    assert "knockback" not in run("damage", links["damage"])


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        (5, "None"),
        (6, "1 hex back; DEX Roll or fall"),
        (10, "1 hex back; DEX Roll or fall"),
        (15, "Falls, 2 hexes back"),
    ],
)
def test_knockdown_goes_by_the_wound(body, shown):
    values = view("damage", {"dice": "3d6K", "body": body, "full_body": 10, "opt.knockdown": True})["values"]
    assert next(each["shown"] for each in values if each["key"] == "knockdown") == shown
