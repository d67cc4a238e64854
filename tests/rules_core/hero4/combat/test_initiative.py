from collections import Counter
from random import Random

import pytest

from rules_core import run
from rules_core.dice.rolling import throw
from rules_core.hero4.combat.initiative import roll_off
from rules_core.toolkit.view import view


def test_the_turn_opens_on_segment_12_in_dex_order_with_mental_powers_on_ego():
    order = run("speed-chart", {"group": "Brick 2 18; Slug 1 30; Seer 2 11 EGO 23"})["order"]
    segment = [("Seer", 23), ("Brick", 18), ("Seer", 11)]
    assert [(each["name"], each["count"]) for each in order] == [*segment, *segment, ("Slug", 30)]
    assert [each["segment"] for each in order] == [12, 12, 12, 6, 6, 6, 7]


def test_only_those_who_share_a_segment_can_tie():
    assert run("speed-chart", {"group": "A 1 18; B 4 18; C 2 11 EGO 11"})["ties"] == []
    shown = view("speed-chart", {"group": "A 3 18; B 4 18"})
    assert shown["blocks"][0]["rows"][:3] == [["12", "A (18) = B (18)"], ["Post-12", "Free Recovery"], ["3", "B (18)"]]
    assert shown["notes"][0]["warning"]


def test_a_tie_is_broken_fairly():
    random = Random(1)
    orders = Counter("".join(roll_off("abc", lambda tied: throw(len(tied), random))) for _ in range(1800))
    assert len(orders) == 6
    assert all(250 < count < 350 for count in orders.values())


@pytest.mark.parametrize(("total", "first"), [(11, "other"), (10, "both"), (9, "holder")])
def test_the_better_margin_acts_first(total, first):
    result = run("held-action", {"dex": 20, "other_dex": 14, "total": total, "other_total": 9})
    assert (result["margin"], result["other_margin"], result["first"]) == (13 - total, 3, first)


def test_an_18_never_beats_a_roll_that_was_made():
    result = run("held-action", {"dex": 60, "other_dex": 8, "total": 18, "other_total": 11})
    assert (result["margin"], result["other_margin"], result["first"]) == (-1, 0, "other")


def test_a_shared_contest_is_not_rolled_again():
    first = view("held-action", {"dex": 20, "other_dex": 14, "seed": 1})
    again = view("held-action", {"dex": 20, "other_dex": 14, **first["rolled"]})
    assert (again["values"], again["rolled"]) == (first["values"], {})
