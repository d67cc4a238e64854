"""Range, Damage Classes, budgets and the way on to the damage tools."""

import pytest

from rules_core import RulesError, run
from rules_core.toolkit.view import view


@pytest.mark.parametrize(
    ("line", "reach", "classes"),
    [
        ("10d6 EB", 250, 10),
        ("8d6 EB, AP, 0 END, OAF", 400, 12),
        ("2d6+1 RKA", 175, 7),
        ("6d6 EB, Increased Maximum Range", 925, 6),
        ("4d6 HA", None, 4),
        ("8d6 EB, plus 4d6, OAF", 300, 12),
    ],
)
def test_range_and_damage_classes(line, reach, classes):
    result = run("cost", {"power": line})
    assert (result["range"], result["damage_classes"]) == (reach, classes)


@pytest.mark.parametrize(
    ("line", "budget", "start"),
    [
        ("1d6 EB, AP", {"most_active": 60}, "8d6 "),
        ("1d6 EB", {"most_active": 62}, "12½d6 "),
        ("1d6 RKA, AP, OAF", {"most_real": 30}, "2½d6 "),
        ("1d6 EB, OAF", {"most_real": 30, "most_active": 50}, "10d6 "),
        ('5" Flight, 0 END', {"most_active": 45}, '15" '),
    ],
)
def test_the_most_within_a_budget(line, budget, start):
    assert run("cost", {"power": line, **budget})["line"].startswith(start)


def test_a_budget_too_small_says_what_is_needed():
    with pytest.raises(RulesError, match="15 Active Points"):
        run("cost", {"power": "1d6 RKA", "most_active": 10})


def test_an_attack_carries_its_advantages_into_damage_and_odds():
    blocks = view("cost", {"power": "2d6 RKA, AP, +1 STUN Multiplier"})["blocks"]
    links = {each["tool"]: each["args"] for each in blocks if each["kind"] == "handoff"}
    expected = {"dice": "2d6", "kind": "killing", "armor_piercing": "true", "increased_multiplier": "1"}
    assert links["damage"] == links["odds"] == expected
