from fractions import Fraction
from random import Random

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.combat import stamina

HEROIC = {"options": {"power-level": "heroic"}}
LONG_TERM = {"options": {"long-term-endurance": True}}


@pytest.mark.parametrize(
    ("args", "cost"),
    [
        ({"powers": "45"}, 4),
        ({"powers": "46"}, 5),
        ({"powers": "3"}, 1),
        ({"powers": "15, 15"}, 2),
        ({"half_end_powers": "75"}, 4),
        ({"half_end_powers": "6"}, 1),
        ({"strength": 15}, 1),
        ({"strength": 40, "push": 10}, 14),
        ({"inches": 15}, 3),
        ({"inches": 1}, 1),
        ({"actions": 1}, 1),
        ({}, 0),
    ],
)
def test_each_cost_rounds_by_itself_with_halves_down_and_a_floor_of_one(args, cost):
    assert run("endurance", args)["cost"] == cost


def test_heroic_str_costs_double_and_powers_do_not():
    assert run("endurance", {"strength": 15}, HEROIC)["cost"] == 3
    assert run("endurance", {"powers": 30}, HEROIC)["cost"] == 3


@pytest.mark.parametrize(("end", "dice"), [(0, 3), (2, 2), (5, 0.5), (6, None)])
def test_only_the_end_that_is_missing_burns_stun(end, dice):
    result = run("endurance", {"powers": 60, "end": end})
    assert (result["end_left"], result.get("stun_dice")) == (0, dice)


def test_end_lasts_through_free_recoveries():
    # 30, 18+5, 11+5, 4+5: three whole Turns, and 9 END pays for two Phases more.
    assert run("endurance", {"powers": 40, "end": 30, "spd": 3, "rec": 5})["phases"] == 11
    assert run("endurance", {"powers": 20, "end": 30, "spd": 3, "rec": 6})["phases"] is None


@pytest.mark.parametrize(
    ("per_turn", "lost"), [(2, 0), (3, 1 / 25), (6, 1 / 5), (12, 1), (20, 2), (24, 4), (30, 8), (90, 8)]
)
def test_long_term_loss_takes_the_highest_row_reached(per_turn, lost):
    args = {"powers": per_turn * 10, "spd": 1, "rec": 6}
    assert run("endurance", args, LONG_TERM)["lte_per_turn"] == lost
    assert "lte_per_turn" not in run("endurance", args)


def test_long_term_loss_ends_an_effort_that_recoveries_would_sustain():
    # One END goes every 5 Turns, so after 125 Turns 5 are left: two Phases' worth.
    assert run("endurance", {"powers": 20, "end": 30, "spd": 3, "rec": 6}, LONG_TERM)["phases"] == 125 * 3 + 2


def test_long_term_end_comes_back_at_rec_per_period():
    assert stamina.long_term_regained(5, 6, BOOK, resting=True) == 6
    assert stamina.long_term_regained(12, 6, BOOK, resting=False) == 3


def test_without_air_there_is_no_recovery_and_spd_is_at_least_two():
    result = run("endurance", {"holding_breath": True, "end": 20, "spd": 1, "rec": 50, "stun": 20})
    assert (result["cost"], result["per_turn"], result["phases"], result["stun_phases"]) == (1, 2, 20, 10)


def test_more_end_never_lasts_less_and_long_term_loss_never_helps():
    random = Random(4)
    tiring = stamina.LongTermLoss(Fraction(2), 1, "Turn", 1)
    for _ in range(200):
        effort = stamina.Effort(random.randint(4, 12), random.randint(3, 12), random.randint(0, 11))
        end = random.randint(0, 90)
        lasts = stamina.phases_paid(effort, end)
        assert end // effort.per_phase <= lasts <= stamina.phases_paid(effort, end + 1)
        assert stamina.phases_paid(effort, end, tiring) <= lasts


def test_a_superheroic_push_needs_no_roll():
    result = run("pushing", {"points": 30})
    assert (result["pushed"], result["cost"], "needs" in result) == (40, 13, False)


@pytest.mark.parametrize(("total", "push", "cost"), [(9, 8, 11), (12, 5, 8), (13, 0, 3)])
def test_a_heroic_push_adds_the_margin(total, push, cost):
    result = run("pushing", {"points": 15, "ego": 15, "total": total}, HEROIC)
    assert (result["push"], result["cost"]) == (push, cost)


def test_a_bigger_heroic_push_needs_a_better_roll():
    chances = [run("pushing", {"points": 15, "push": push}, HEROIC)["chance"] for push in (5, 6, 13, 14)]
    assert chances == [135 / 216, 108 / 216, 1 / 216, 0]


def test_bad_input_names_its_field():
    with pytest.raises(RulesError, match=r"^powers:"):
        run("endurance", {"powers": "50, lots"})
    with pytest.raises(RulesError, match=r"^spd:"):
        run("endurance", {"powers": "50", "end": 30, "rec": 5})
