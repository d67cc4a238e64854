from fractions import Fraction
from itertools import product

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.powers import mental


@pytest.mark.parametrize(
    ("args", "expect"),
    [
        ({"ego": 13, "level": "ego-30", "total": 48, "breakouts": "9"}, {"needs": 43, "breakout": 11, "free": True}),
        (
            {"ego": 13, "level": "ego-10", "order": "own-idea", "total": 53, "breakouts": [11]},
            {"needs": 43, "breakout": 10, "free": False},
        ),
        ({"ego": 13, "level": "ego-10", "order": "own-idea", "total": 53, "breakouts": "11, 11"}, {"free": True}),
        (
            {"ego": 13, "level": "ego-10", "order": "own-idea", "total": 53, "breakouts": "11 11", "maintained": True},
            {"free": False},
        ),
        (
            {"power": "mental-illusions", "level": "ego-20", "harm": "stun-and-body", "total": 37},
            {"needs": 50, "success": False},
        ),
        ({"power": "mental-illusions", "level": "ego-10", "total": 42}, {"breakout": 7}),
        ({"power": "telepathy", "ego": 18, "mental_defense": 12, "total": 30}, {"success": True, "breakout": 13}),
        ({"power": "telepathy", "ego": 18, "mental_defense": 12, "total": 29}, {"success": False}),
        ({"power": "telepathy", "order": "forgets", "harm": "stun"}, {"needs": 10}),
        ({"power": "ego-attack", "mental_defense": 12, "total": 35}, {"stun_taken": 23}),
        ({"power": "ego-attack", "mental_defense": 40, "total": 35}, {"stun_taken": 0}),
    ],
)
def test_worked_effect(args, expect):
    result = run("mental", {"dice": "12d6", **args})
    assert {key: result[key] for key in expect} == expect


def test_chance_matches_a_count_of_every_roll():
    totals = [sum(faces[:3]) + (faces[3] + 1) // 2 for faces in product(range(1, 7), repeat=4)]
    result = run("mental", {"dice": "3½d6", "ego": 8, "mental_defense": 2, "level": "ego-10", "order": "convincing"})
    assert result["chance"] == pytest.approx(sum(total >= 15 for total in totals) / len(totals))


def test_breakout_rolls_ease_and_add_up():
    first, second, third, *_ = mental.attempts(9, False, BOOK)
    assert [(each.after and each.after.id, each.needs) for each in (first, second, third)] == [
        (None, 9),
        ("turn", 10),
        ("minute", 11),
    ]
    assert second.free_by_now == 1 - Fraction(135, 216) * Fraction(1, 2)


@pytest.mark.parametrize(("minds", "modifier"), [(1, 0), (10, -2), (300, -6), (1000, -6), (10**10, -20)])
def test_mind_scan_crowds(minds, modifier):
    assert run("mental", {"power": "mind-scan", "dice": "8d6", "minds": minds})["attack_modifier"] == modifier


@pytest.mark.parametrize(
    ("args", "field"),
    [
        ({"power": "mind-scan", "level": "ego-30"}, "level"),
        ({"order": "forgets,own-idea"}, "order"),
        ({"total": 73}, "total"),
        ({"dice": "2d6+1"}, "dice"),
        ({"breakouts": "19"}, "breakouts"),
    ],
)
def test_bad_input_names_its_field(args, field):
    with pytest.raises(RulesError) as caught:
        run("mental", {"dice": "12d6", **args})
    assert caught.value.field == field
