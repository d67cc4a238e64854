from fractions import Fraction
from itertools import product

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.powers.legality import warnings
from rules_core.hero4.powers.line.reader import read_line


def test_a_stated_def_must_match_the_dice():
    assert warnings(read_line("5d6 Entangle, DEF 5", BOOK).build, BOOK) == []
    (warning,) = warnings(read_line("5d6 Entangle, DEF 8", BOOK).build, BOOK)
    assert "is 5, not 8" in warning.text


@pytest.mark.parametrize(
    ("args", "expect"),
    [
        ({"dice": "5d6", "faces": "1,2,5,6,6"}, {"defense": 5, "body": 6, "needs": 11}),
        ({"dice": "7d6", "body": 5, "attack_body": 10}, {"action": "none", "body_left": 2}),
        ({"dice": "7d6", "body": 2, "attack_body": 9}, {"action": "half", "body_left": 0}),
        ({"dice": "7d6", "body": 2, "attack_body": 11}, {"action": "full"}),
        ({"dice": "4d6", "one_body": True, "attack_body": 5}, {"action": "half"}),
        ({"dice": "4d6", "one_body": True, "attack_body": 6}, {"action": "full"}),
        ({"dice": "4d6", "no_defense": True, "body": 4, "attack_body": 1}, {"defense": 0, "body_left": 3}),
        ({"dice": "5d6", "body": 4, "others": "5/6, 5/3, 4/9"}, {"defense": 5, "body": 8}),
        ({"dice": "3d6", "body": 6, "others": "5/2"}, {"defense": 5, "body": 2}),
        ({"dice": "2½d6", "faces": "1,1,3"}, {"defense": 2, "body": 0, "chance": 1}),
        ({"dice": "3d6", "body": 2, "attack": "1d6+1K"}, {"chance": 0.5, "full_phase_chance": 1 / 6}),
        ({"dice": "6d6", "body": 1, "strength": 0}, {"chance": 0}),
    ],
)
def test_worked_entangles(args, expect):
    result = run("entangle", args)
    assert {key: result[key] for key in expect} == expect


def test_the_chance_before_any_roll_matches_every_throw():
    throws = list(product((0, 1, 1, 1, 1, 2), repeat=6))
    free = sum(max(sum(each[2:]) - 2, 0) >= sum(each[:2]) for each in throws)
    assert run("entangle", {"dice": "2d6", "strength": 20})["chance"] == float(Fraction(free, len(throws)))


def test_a_try_needs_the_entangles_body():
    with pytest.raises(RulesError, match="give its BODY"):
        run("entangle", {"dice": "4d6", "attack_body": 8})
