"""Model-written cases in which a character's abilities and gear meet the combat and cost tools."""

import pytest

from rules_core import run
from rules_core.campaign import BOOK
from rules_core.hero4.characters.martial_arts import martial_warnings
from rules_core.hero4.characters.purchases.purchase import Purchase

KARATE = {"str": 15, "martial_dcs": 2}
RUNNER = {"str": 15, "running": 8, "opt.power-level": "heroic"}
CASES = [
    ("to-hit", {"ocv": 7, "dcv": 5, "maneuver": "offensive-strike"}, {"needs": 11}),
    ("maneuver-damage", {**KARATE, "maneuver": "martial-strike"}, {"dice": "7d6"}),
    ("maneuver-damage", {**KARATE, "maneuver": "offensive-strike"}, {"dice": "9d6"}),
    ("maneuver-damage", {**KARATE, "maneuver": "nerve-strike"}, {"dice": "3d6"}),
    (
        "damage",
        {"dice": "7d6", "kind": "normal", "faces": "1,2,3,5,6,6,6", "defense": 8},
        {"stun": 29, "body": 9, "stun_taken": 21, "body_taken": 1},
    ),
    (
        "damage",
        {"dice": "2d6+1", "kind": "killing", "faces": "3,5", "multiplier": 4, "defense": 4, "resistant": 7, "con": 15},
        {"stun": 36, "body": 9, "stun_taken": 25, "body_taken": 2, "stunned": True},
    ),
    ("damage", {"dice": "6d6", "faces": "2,3,4,4,4,5", "defense": 15, "stun_vulnerability": "2"}, {"stun_taken": 29}),
    ("disadvantage", {"line": "2x STUN from fire (Common)"}, {"points": 20}),
    ("cost", {"power": "Invisibility to Normal Sight, Independent, IIF"}, {"active": 20, "real": 6, "end": 2}),
    ("cost", {"power": "2d6 RKA, 8 Charges, OAF, Independent"}, {"active": 30, "real": 7, "end": 0}),
    ("skill-roll", {"roll": 8, "familiarity": True, "levels": 1}, {"needs": 8}),
    ("skill-roll", {"roll": 11, "complementary": "13", "complementary_totals": "8"}, {"needs": 14}),
    ("skill-roll", {"roll": 11, "least_time": "phase", "time_taken": "5-minutes"}, {"needs": 14}),
    ("leap", RUNNER, {"forward": 4}),
    ("leap", {**RUNNER, "standing": True}, {"forward": 1.5}),
    ("leap", {"str": 23}, {"forward": 4.5}),
]


@pytest.mark.parametrize(("tool", "args", "expected"), CASES, ids=str)
def test_worked_cases(tool, args, expected):
    result = run(tool, args)
    assert {key: result[key] for key in expected} == expected


def test_martial_damage_classes_add_to_escapes_and_disarms():
    disarm = run("str-contest", {**KARATE, "maneuver": "martial-disarm", "target_str": 10})
    escape = run("str-contest", {"str": 10, "target_str": 15, "escape": "martial-escape", "target_martial_dcs": 2})
    assert (disarm["dice"], escape["target_dice"]) == ("7d6", "8d6")


@pytest.mark.parametrize(
    ("second", "warned"), [("martial-dodge", True), ("martial-damage-classes", True), ("choke-hold", False)]
)
def test_martial_arts_need_ten_points_of_maneuvers(second, warned):
    first = "martial-strike" if warned else "offensive-strike"
    bought = [Purchase(category="skill", id=each) for each in (first, second)]
    assert bool(martial_warnings(bought, BOOK)) == warned
