"""Damaging Powers: model-written worked cases, and every chance against brute force."""

from itertools import product
from statistics import mean

import pytest

from rules_core import RulesError, run

SIDES = {
    **{"1d4": [4], "1d6": [6], "1d8": [8], "1d10": [10], "1d12": [12]},
    **{"1d6+1d8": [6, 8], "2d8": [8, 8], "1d8+1d10": [8, 10], "1d20": [20]},
}
D100 = range(1, 101)


def ask(tool, **args):
    return run(f"damaging-powers-{tool}", args)


def sums(sides):
    return [sum(faces) for faces in product(*(range(1, each + 1) for each in sides))]


CASES = {
    "a natural power": (
        "design",
        {"rating": "1d6+1d8", "e": 14, "a": 12},
        {"pr": 7, "needs": 11, "mishap_percent": 5, "range": 13},
    ),
    "spread": ("design", {"rating": "1d10", "spread": 2}, {"pr": 9, "needs": 13}),
    "spread follows the table": ("design", {"rating": "1d20", "spread": 3}, {"pr": 16, "needs": 14}),
    "or the spread example": ("design", {"rating": "1d20", "spread": 3, "example_price": True}, {"pr": 14}),
    "or the subsidiary example": ("design", {"rating": "1d20", "subsidiary": True, "example_price": True}, {"pr": 16}),
    "which reprice only 1d20": ("design", {"rating": "1d8+1d10", "example_price": True}, {"pr": 9}),
    "a part turn of a shield": ("design", {"rating": "1d6", "shield_turns": "2 1/2"}, {"shield_pr": 9}),
    "a shield pays for modifiers": ("design", {"rating": "1d6", "shield_turns": 2, "spread": 1}, {"shield_pr": 10}),
    "or does not": (
        "design",
        {"rating": "1d6", "shield_turns": 2, "spread": 1, "plain_shield": True},
        {"shield_pr": 6},
    ),
    "subsidiary follows the table": ("design", {"rating": "1d20", "subsidiary": True}, {"pr": 20}),
    "only the base doubles": ("design", {"rating": "1d4", "subsidiary": True, "spread": 1, "accuracy": 1}, {"pr": 7}),
    "the GM's price": ("design", {"rating": "1d20", "subsidiary": True, "subsidiary_cost": 6}, {"pr": 16}),
    "negative modifiers": (
        "design",
        {"rating": "2d8", "narrow_beam": 2, "narrow_beam_saving": 3, "extra_mishap": 10, "mishap_saving": 1},
        {"pr": 4, "needs": 9, "mishap_percent": 15},
    ),
    "a device": ("design", {"rating": "d4", "device": True, "e_faces": "1 2 3", "a_faces": "8 8 1"}, {"range": 11.5}),
    "two levels up": ("design", {"rating": "1d10", "twice": "damage"}, {"dice": "1d6+1d8", "pr": 7}),
    "free levels": ("design", {"rating": "1d10", "twice": "damage", "free_levels": True}, {"dice": "1d6+1d8", "pr": 5}),
    "the table ends": ("design", {"rating": "1d8+1d10", "twice": "damage"}, {"dice": "1d20"}),
    "more range": ("design", {"rating": "1d4", "e": 10, "a": 10, "twice": "range", "extra_range": 5}, {"range": 15}),
    "bi-level": ("design", {"rating": "1d4", "twice": "bi-level", "second_rating": "1d8"}, {"pr": 2, "second_pr": 4}),
    "an exact roll hits": (
        "attack",
        {"rating": "1d6+1d8", "attack_faces": "11", "mishap_roll": 5, "faces": "6 8", "damage_modifier": 2},
        {"hit": True, "mishap": True, "damage": 16},
    ),
    "a miss": (
        "attack",
        {"rating": "1d6", "attack_faces": "12", "mishap_roll": 6},
        {"hit": False, "mishap": False, "damage": 0},
    ),
    "a 20 as the mishap": (
        "attack",
        {"rating": "1d6", "attack_faces": "20", "mishap_check": "worst-rolls"},
        {"mishap": True},
    ),
    "a boost shorts out": (
        "boost",
        {"rating": "1d8", "self_faces": "6", "short_roll": 6},
        {"dice": "2d8", "pr": 16, "hit_points_lost": 6, "shorts_on": 6, "shorted": True},
    ),
    "a boost holds": ("boost", {"rating": "1d8", "self_faces": "6", "short_roll": 7}, {"shorted": False}),
    "mixed dice double": ("boost", {"rating": "1d6+1d8", "usual_pr": 9}, {"dice": "2d6+2d8", "pr": 81}),
    "too little power": (
        "boost",
        {"rating": "1d10", "power": 20, "self_faces": "3"},
        {"pr": 25, "power_left": 0, "hit_points_lost": 8, "shorts_on": 3},
    ),
    "an equal save fails": ("save", {"endurance": 14, "save_roll": 14}, {"restored": False}),
    "unless allowed": ("save", {"endurance": 14, "save_roll": 14, "equal_saves": True}, {"restored": True}),
    "a fire left alone": ("burn", {"damage": 4}, {"burns": [4, 3, 2, 1], "total": 10, "turns": 4}),
    "a fire fought": ("burn", {"damage": 12, "actions": "0, 2"}, {"burns": [12, 2, 1]}),
    "a fire smothered": ("burn", {"damage": 3, "actions": "2"}, {"burns": [], "total": 0}),
    "rounding up": ("burn", {"damage": 5, "actions": "1", "round_up": True}, {"burns": [3, 2, 1]}),
    "a growing fall": ("burn", {"damage": 9, "growing_fall": True}, {"burns": [9, 8, 6, 3]}),
    "a shorter fire": ("burn", {"damage": 5, "falls_at_once": True, "spare_last": True}, {"burns": [4, 3, 2]}),
}


@pytest.mark.parametrize("name", CASES)
def test_worked_case(name):
    tool, args, expected = CASES[name]
    result = ask(tool, **args)
    assert {key: result[key] for key in expected} == expected


def test_each_rating_costs_one_more_than_the_last():
    assert [ask("design", rating=each)["pr"] for each in SIDES] == list(range(2, 11))


@pytest.mark.parametrize("rating", SIDES)
def test_boost_and_burn_odds_match_brute_force(rating):
    rolls = sums(SIDES[rating])
    cost = ask("boost", rating=rating)["pr"]
    for paid in (0, cost):
        result = ask("boost", rating=rating, power=0, shortfall_counts=bool(paid))
        assert result["short_chance"] == pytest.approx(mean(d <= hurt + paid for hurt in rolls for d in D100))
    assert result["mean_damage"] == pytest.approx(mean(sums(SIDES[rating] * 2)))
    assert ask("burn", rating=rating)["mean_total"] == pytest.approx(mean(sum(range(each + 1)) for each in rolls))


@pytest.mark.parametrize(("dice", "sides"), [("1d20", [20]), ("3d6", [6, 6, 6])])
@pytest.mark.parametrize("check", ["separate", "on-miss", "worst-rolls"])
def test_attack_odds_match_brute_force(dice, sides, check):
    rolls = sums(sides)
    for modifier, extra, cancels in product((-12, 0, 8), (0, 22), (False, True)):
        needs, risk = 11 + modifier, 5 + extra
        worst = {roll for roll in set(rolls) if 100 * sum(each >= roll for each in rolls) <= risk * len(rolls)}
        hits = mishaps = 0
        for roll, d in product(rolls, D100):
            mishap = roll in worst if check == "worst-rolls" else d <= risk and (check == "separate" or roll > needs)
            hits += roll <= needs and not (mishap and cancels)
            mishaps += mishap
        args = {"modifier": modifier, "extra_mishap": extra, "mishap_misses": cancels}
        result = ask("attack", rating="1d6", attack_dice=dice, mishap_check=check, **args)
        ways = len(rolls) * len(D100)
        assert (result["chance"], result["mishap_chance"]) == (hits / ways, mishaps / ways)


@pytest.mark.parametrize("endurance", [1, 14, 100, 150])
def test_save_odds_match_brute_force(endurance):
    expected = mean(min(pair) < endurance for pair in product(D100, D100))
    assert ask("save", endurance=endurance, tries=2)["chance"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("tool", "args", "field"),
    [
        ("design", {"rating": "1d4", "range_saving": 3}, "range_saving"),
        ("design", {"rating": "1d4", "e": 9, "a": 9, "twice": "range"}, "extra_range"),
        ("attack", {"rating": "1d4", "attack_dice": "4d6kh3"}, "attack_dice"),
        ("boost", {"rating": "1d8", "faces": "3"}, "faces"),
        ("boost", {"rating": "1d8", "self_faces": "9"}, "self_faces"),
        ("burn", {"rating": "2d8", "damage": 1}, "damage"),
        ("burn", {}, "damage"),
    ],
)
def test_bad_input_names_its_field(tool, args, field):
    with pytest.raises(RulesError) as raised:
        ask(tool, **args)
    assert raised.value.field == field
