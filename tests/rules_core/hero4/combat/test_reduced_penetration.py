import json

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.combat.damage_dice import read_damage_dice
from rules_core.hero4.combat.reduced_penetration import halves
from rules_core.toolkit.view import view

CLAWS = {"dice": "4d6K", "reduced_penetration": True, "faces": "6,6,1,2", "multiplier": 2}


@pytest.mark.parametrize(
    ("dice", "split"),
    [
        ("4d6K", "2d6 2d6"),
        ("1d6+1K", "½d6 ½d6"),
        ("2½d6K", "1d6+1 1d6+1"),
        ("3d6K", "1½d6 1d6+1"),
        ("1d6K", "½d6 1 pip"),
        ("7d6", "3½d6 3½d6"),
        ("4½d6", "2½d6 2d6"),
    ],
)
def test_attacks_split_by_damage_classes(dice, split):
    assert " ".join(map(str, halves(read_damage_dice(dice), BOOK))) == split


@pytest.mark.parametrize(
    ("args", "taken"),
    [
        ({"resistant": 12}, (18, 0)),
        ({"resistant": 7}, (23, 5)),
        ({"resistant": 2}, (28, 11)),
        ({"resistant": 12, "armor_piercing": True}, (24, 6)),
        ({"resistant": 10, "penetrating": True}, (20, 5)),
        ({"dice": "3d6-1K", "faces": "6,2", "resistant": 4}, (16, 3)),
        ({"dice": "1d6K", "faces": "6"}, (8, 4)),
        ({"dice": "½d6K", "faces": None}, (4, 2)),
        ({"dice": "3d6", "faces": "6,6,3,1", "multiplier": None, "defense": 2}, (11, 1)),
        ({"dice": "4d6", "multiplier": None, "nnd": True}, (15, 0)),
    ],
)
def test_each_half_meets_the_whole_defense_and_stun_meets_it_once(args, taken):
    result = run("damage", CLAWS | args)
    assert (result["stun_taken"], result["body_taken"]) == taken


@pytest.mark.parametrize(
    ("args", "says"),
    [({"faces": None, "body": 14}, "faces of 2d6, then 2d6"), ({"dice": "1 pip", "faces": None}, "too small")],
)
def test_what_cannot_be_split_is_refused(args, says):
    with pytest.raises(RulesError, match=says):
        run("damage", CLAWS | args)


@pytest.mark.parametrize(
    ("tool", "args"),
    [
        ("cost", {"power": "2d6 RKA, Reduced Penetration"}),
        ("to-hit", {"ocv": 9, "dcv": 3, "dice": "2d6K", "faces": "3,3,3", "reduced_penetration": True}),
    ],
)
def test_other_tools_hand_it_on(tool, args):
    assert "reduced_penetration" in json.dumps(view(tool, args)["blocks"])
