from itertools import product

import pytest

from rules_core import RulesError, run
from rules_core.toolkit.view import view

BODY, HALF_DIE_BODY = (0, 1, 1, 1, 1, 2), (0, 0, 0, 1, 1, 1)


def contest(strength=20, target_str=20, **args):
    return run("str-contest", {"str": strength, "target_str": target_str, **args})


@pytest.mark.parametrize("maneuver", ["grab", "disarm"])
def test_the_attacker_wins_a_tie(maneuver):
    assert contest(maneuver=maneuver, body=4, target_body=4)["attacker_wins"] is True
    assert contest(maneuver=maneuver, body=4, target_body=5)["attacker_wins"] is False


def test_the_chance_matches_counting_every_roll():
    rolls = list(product(BODY, HALF_DIE_BODY, BODY, BODY))
    held = sum(a + b >= c + d for a, b, c, d in rolls) / len(rolls)
    result = contest(8, 10)
    assert (result["chance"], result["target_chance"]) == pytest.approx((held, 1 - held))


def test_martial_maneuvers_and_their_classes_add_strength():
    assert contest(escape="martial-escape", target_martial_dcs=3)["target_dice"] == "10d6"
    assert contest(maneuver="martial-grab", martial_dcs=1)["dice"] == "7d6"
    assert contest(maneuver="choke-hold", martial_dcs=1)["dice"] == "4d6"


def test_casual_strength_is_half():
    assert contest(target_str=25, casual=True)["target_dice"] == "2½d6"


def test_real_dice_count_body():
    result = contest(10, 8, faces="6,1", target_faces="6,4")
    assert (result["body"], result["target_body"], result["attacker_wins"]) == (2, 3, False)


@pytest.mark.parametrize("target_str", [0, 23])
def test_a_shared_roll_replays(target_str):
    args = {"str": 30, "target_str": target_str}
    first = view("str-contest", {**args, "throw": True})
    again = view("str-contest", args | first["rolled"])
    assert (again["values"], again["rolled"]) == (first["values"], {})


@pytest.mark.parametrize(
    ("args", "field"), [({"faces": "1,2"}, "faces"), ({"maneuver": "disarm", "escape": "martial-escape"}, "escape")]
)
def test_bad_input_names_its_field(args, field):
    with pytest.raises(RulesError) as caught:
        contest(**args)
    assert caught.value.field == field
