from itertools import product

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.dice.distribution import d6_totals
from rules_core.hero4.powers.transform import Subject, chances


@pytest.mark.parametrize(
    ("tool", "args", "expect"),
    [
        ("flash", {"dice": "6d6", "body": 6, "flash_defense": 5}, {"phases": 1}),
        ("flash", {"dice": "2d6", "faces": "1,6", "flash_defense": 5}, {"phases": 0}),
        ("flash", {"dice": "2d6"}, {"chance": 35 / 36, "mean_phases": 2}),
        ("flash", {"dice": "4d6", "body": 4, "spd": 4, "segment": 6}, {"last_segment": 6, "turns_later": 1}),
        ("flash", {"dice": "4d6", "body": 4, "spd": 4, "segment": 6, "yet_to_act": True}, {"last_segment": 3}),
        ("transform", {"dice": "5d6", "body": 12, "total": 18}, {"transformed": False, "points": 0, "needs": 24}),
        ("transform", {"dice": "5d6", "body": 12, "total": 18, "cumulative": True}, {"points": 18}),
        ("transform", {"dice": "5d6", "body": 12, "total": 14, "cumulative": True, "accrued": 18}, {"points": 32}),
        ("transform", {"dice": "6d6", "total": 25, "power_defense": 5}, {"transformed": True}),
        ("transform", {"dice": "6d6", "total": 24, "power_defense": 5}, {"transformed": False}),
    ],
)
def test_worked_rolls(tool, args, expect):
    result = run(tool, args)
    assert {key: result[key] for key in expect} == expect


@pytest.mark.parametrize(("cumulative", "combine"), [(True, sum), (False, max)])
def test_two_hits_match_every_throw(cumulative, combine):
    hits = [max(a + b - 4, 0) for a, b in product(range(1, 7), repeat=2)]
    changed = sum(combine(pair) >= 6 for pair in product(hits, repeat=2))
    assert chances(d6_totals(2), Subject(3, 4), cumulative, 2, BOOK)[1] * 36**2 == changed


def test_only_a_cumulative_transform_keeps_earlier_hits():
    with pytest.raises(RulesError, match="Cumulative"):
        run("transform", {"dice": "3d6", "accrued": 4})
