"""Exact odds against every fall of the dice."""

from collections import Counter
from itertools import product

import pytest

from rules_core import run


def falls(*sides):
    return Counter(map(sum, product(*(range(1, each + 1) for each in sides))))


def average(measure, *rolls):
    total = count = 0
    for fall in product(*(each.items() for each in rolls)):
        ways = 1
        for _, more in fall:
            ways *= more
        total += ways * measure(*(value for value, _ in fall))
        count += ways
    return pytest.approx(total / count, abs=1e-12)


MAIN, D10, POINT = falls(8, 8, 8), falls(10), falls(12, 12)


@pytest.mark.parametrize("armor", [0, 7, 8, 17, 28, 29, 45])
@pytest.mark.parametrize(
    ("args", "extra"),
    [
        ({}, falls()),
        ({"stand_ready": True}, falls(8)),
        ({"point": "action", "stand_ready": True}, falls(8, 12, 12)),
        ({"point": "hero"}, falls(12, 12, 12, 12)),
        ({"point": "hero", "doubled": True}, {2 * total: ways for total, ways in POINT.items()}),
    ],
)
def test_an_attack(armor, args, extra):
    chance = run("hero-builder-attack", {"armor": armor, "other": 4, **args})["chance"]
    assert chance == average(lambda dice, more: dice + more + 4 >= armor, MAIN, extra)


@pytest.mark.parametrize("shared", [False, True])
def test_two_weapons(shared):
    args = {"armor": 15, "other": 5, "dual": True, "shared_die": shared, "stand_ready": True}
    result = run("hero-builder-attack", args)
    for key, wanted in {
        "chance": lambda both: both[0],
        "second_chance": lambda both: both[1],
        "both_chance": all,
        "either_chance": any,
    }.items():

        def measure(first, second, one, other, wanted=wanted):
            return wanted((first + 5 - one >= 15, second + 5 - (one if shared else other) >= 15))

        assert result[key] == average(measure, falls(8, 8, 8, 8), MAIN, D10, D10)


@pytest.mark.parametrize("shared", [False, True])
def test_one_extra_die_on_both_weapons(shared):
    args = {"armor": 15, "other": 5, "dual": True, "shared_die": shared, "stand_ready": True, "extras_on_both": True}
    result = run("hero-builder-attack", args)
    hit = {need: sum(ways for total, ways in MAIN.items() if total >= need) / 512 for need in range(21)}
    assert result["second_chance"] == average(lambda ready, die: hit[10 - ready + die], falls(8), D10)

    def both(ready, one, other):
        return hit[10 - ready + one] * hit[10 - ready + (one if shared else other)]

    assert result["both_chance"] == average(both, falls(8), D10, D10)


@pytest.mark.parametrize("ability", [-12, -1, 0, 3, 11])
def test_a_check_and_its_time(ability):
    result = run("hero-builder-check", {"ability": ability, "pace": "normal"})
    assert result["chance"] == average(lambda dice: dice + ability > 13, MAIN)
    assert result["mean_minutes"] == average(lambda die: max(die - ability, 1), falls(6))


@pytest.mark.parametrize("lead", [-22, -3, 0, 5, 21])
def test_an_opposed_check(lead):
    result = run("hero-builder-opposed", {"skill": lead + 2, "target_ability": 2})
    assert result["chance"] == average(lambda own, other: own + lead > other, MAIN, MAIN)
    assert result["tie_chance"] == average(lambda own, other: own + lead == other, MAIN, MAIN)
    assert result["target_chance"] == average(lambda own, other: own + lead < other, MAIN, MAIN)
    favored = run("hero-builder-opposed", {"skill": lead, "ties": "you"})
    assert favored["chance"] == average(lambda own, other: own + lead >= other, MAIN, MAIN)


def test_a_grapple():
    args = {"reflex": 17, "strength": 3, "level_bonus": 1, "edges": 1, "size": 1, "target_size": 2, "target_skill": 1}
    expected = average(lambda grab, own, other: grab + 5 >= 17 and own + 6 > other + 5, MAIN, MAIN, MAIN)
    assert run("hero-builder-grapple", args)["chance"] == expected


def test_going_first():
    bonuses = (4, -1, 4)
    chances = run("hero-builder-initiative", {"group": "A +3 +1; B -1 +0; C +0 +0 +4"})["chances"]
    for index, chance in enumerate(chances):

        def leads(*dice, index=index):
            scores = [each + bonus for each, bonus in zip(dice, bonuses, strict=True)]
            return scores.pop(index) > max(scores)

        assert chance == average(leads, MAIN, MAIN, MAIN)


def test_full_power_with_a_point():
    args = {"dice": "2d6+1", "full": True, "point": "action"}
    assert run("hero-builder-power", args)["mean"] == average(lambda a, b: (a + 1 + b) * 3 // 2, falls(6, 6), POINT)
    last = run("hero-builder-power", {**args, "point_last": True})
    assert last["mean"] == average(lambda a, b: (a + 1) * 3 // 2 + b, falls(6, 6), POINT)


def test_a_point_spent_on_recovery():
    result = run("hero-builder-points", {"use": "hp", "base": 10, "most": 25, "goal": 21})
    assert result["mean"] == average(lambda dice: min(10 + dice, 25), POINT)
    assert result["chance"] == average(lambda dice: 10 + dice >= 21, POINT)


@pytest.mark.parametrize(("example_rate", "spaces"), [(False, 6), (True, 5)])
def test_movement_follows_the_rule_or_its_example(example_rate, spaces):
    asked = {"dexterity": 2, "constitution": 4, "example_rate": example_rate}
    assert run("hero-builder-movement", asked)["spaces"] == spaces
