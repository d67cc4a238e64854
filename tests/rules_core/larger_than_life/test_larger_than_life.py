from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules_core import RulesError, run
from rules_core.larger_than_life.challenge import Judging, Side, odds
from rules_core.toolkit.view import view

DICE = (4, 6, 8, 10, 12, 20)
KEEP = {"higher": max, "lower": min, "last": lambda faces: faces[-1]}


def tool(name, **args):
    return run(f"larger-than-life-{name}", args)


def picked(result, *keys):
    return tuple(result[key] for key in keys)


def every_throw(side):
    return Counter(map(KEEP[side.keep], product(range(1, side.sides + 1), repeat=side.rerolls + 1)))


@pytest.mark.parametrize("ties", ["tie", "success", "failure"])
def test_odds_match_counting_every_throw(ties):
    sides = [Side(die) for die in DICE]
    sides += [Side(die, rerolls, keep) for die, rerolls in ((4, 3), (8, 2), (20, 1)) for keep in KEEP]
    for own, opposing in product(sides, repeat=2):
        counts = Counter()
        for (mine, ways), (theirs, other_ways) in product(every_throw(own).items(), every_throw(opposing).items()):
            counts["success" if mine > theirs else "failure" if mine < theirs else ties] += ways * other_ways
        expected = {each: Fraction(counts[each], counts.total()) for each in ("success", "tie", "failure")}
        assert odds(own, opposing, Judging(ties)) == expected, (own, opposing)


def test_the_tool_reports_the_share_of_real_rolls_that_succeed():
    args = {"power": "d6", "bonus": -1, "against": "d6", "rerolls": 1, "keep": "lower"}
    throws = product(product(range(1, 5), repeat=2), range(1, 7))
    results = Counter(tool("challenge", **args, faces=own, opposing_faces=[other])["result"] for own, other in throws)
    chances = picked(tool("challenge", **args), "chance", "tie_chance", "failure_chance")
    assert chances == tuple(results[each] / 96 for each in ("success", "tie", "failure"))


@pytest.mark.parametrize(
    ("args", "dice"),
    [
        ({"power": "d8", "bonus": 1, "opposing_bonus": -1}, (10, 4)),
        ({"power": "d12", "bonus": 3}, (20, 6)),
        ({"power": "d10", "bonus": 3, "hold_top": True}, (12, 6)),
        ({"power": "d20", "bonus": -1, "hold_top": True}, (20, 6)),
        ({"power": "d20", "bonus": -1}, (12, 6)),
        ({"power": "d6", "bonus": 1, "hold_top": True, "ladder": "4 6 8"}, (8, 6)),
        ({"power": "d6", "bonus": -4}, (4, 6)),
        ({"power": "d20", "bonus": 1, "ladder": "d6 d20 d30"}, (20, 6)),
        ({"power": "d20", "bonus": 1, "ladder": "d6 d20 d30", "extreme": True}, (30, 6)),
        ({"power": "cosmic", "bonus": -3, "cosmic_die": 100}, (100, 6)),
        ({"power": "d4", "opponent": True, "opposing_bonus": 9}, (4, 20)),
    ],
)
def test_bonuses_and_penalties_move_along_the_ladder(args, dice):
    assert picked(tool("challenge", against="d6", **args), "die", "opposing_die") == dice


def test_cosmic_power_ignores_a_forced_reroll():
    args = {"power": "cosmic", "cosmic_die": 30, "against": "d20"}
    assert tool("challenge", **args, rerolls=1, keep="lower")["chance"] == tool("challenge", **args)["chance"]


@pytest.mark.parametrize(
    ("args", "field", "message"),
    [
        ({"power": "cosmic"}, "cosmic_die", "no die for Cosmic"),
        ({"power": "d20", "bonus": 1, "extreme": True}, "ladder", "no die for level 7"),
        ({"opposing_bonus": 5}, "ladder", "no die for level 7"),
        ({"bonus": 1, "ladder": "4 6 8"}, "ladder", "no die for level 4"),
        ({"ladder": "d8, d6"}, "ladder", "smallest first"),
        ({"ladder": "d4, d6"}, "ladder", "no d8"),
        ({"faces": "9"}, "faces", "A d8 cannot show 9"),
        ({"faces": "3", "rerolls": 1}, "faces", "needs 2 faces"),
    ],
)
def test_what_is_missing_or_wrong_is_asked_for_by_name(args, field, message):
    with pytest.raises(RulesError, match=message) as caught:
        tool("challenge", **{"power": "d8", "against": "d6", **args})
    assert caught.value.field == field


def test_our_ladder_is_marked_as_a_ruling_and_the_users_is_not():
    def rulings(**args):
        return {step["ruling"] for step in view("larger-than-life-recovery", {"heroism": "d8", **args})["steps"]}

    assert "ltl-ladder" in rulings(lost=2)
    assert "ltl-ladder" not in rulings(lost=2, ladder="4 6 8")


@pytest.mark.parametrize(("lost", "level", "die"), [(1, 2, 6), (3, 4, 10), (6, 7, None)])
def test_recovery_is_one_roll_against_all_lost_levels_plus_one(lost, level, die):
    result = tool("recovery", lost=lost, heroism="d8")
    assert picked(result, "difficulty", "difficulty_die") == (level, die)
    assert ("chance" in result) == (die is not None)


def test_a_faster_fight_costs_a_squad_two_levels_or_three_for_one_of_the_heros():
    assert picked(tool("goon-squad", power=6, fast=True, hits=1), "lost", "hero_cost", "die") == (2, 0, 10)
    assert picked(tool("goon-squad", power=6, fast=True, broke_hits=1), "lost", "hero_cost", "die") == (3, 1, 8)


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ({"power": 3, "acts_at": 5, "hits": 1}, (2, 10, False)),
        ({"power": 3, "acts_at": 5, "hits": 1, "steady": True}, (2, 12, False)),
        ({"power": 3, "acts_at": 5, "hits": 4}, (0, None, True)),
        ({"power": 6, "acts_at": 2, "hits": 3}, (3, 4, False)),
        ({"power": 3, "hits": 1, "steady": True}, (2, 6, False)),
        ({"power": 9}, (9, None, False)),
    ],
)
def test_only_the_base_rating_decides_a_squads_defeat(args, expected):
    assert picked(tool("goon-squad", **args), "power", "die", "defeated") == expected


def test_levels_of_effect_wear_a_target_down_but_a_drain_never_defeats():
    assert picked(tool("effect", target="d12", extra=1), "levels", "die") == (2, 8)
    assert picked(tool("effect", target="d6", broke=True), "power", "die") == (0, None)
    assert picked(tool("effect", target="d6", broke=True, kind="drain"), "power", "die") == (1, 4)
    assert tool("effect", broke=True, broke_levels=3)["levels"] == 4


def test_degrees_of_effect_stop_at_the_third():
    effects = [tool("effect", kind="interrogation", extra=extra)["effect"] for extra in range(4)]
    assert effects == ["Gives up one key fact", "Tells half of their secrets", "Tells everything", "Tells everything"]


@pytest.mark.parametrize(
    ("args", "dice"),
    [
        ({}, (8, 8)),
        ({"adjustment": 1}, (10, 10)),
        ({"unskilled": True}, (8, 10)),
        ({"unskilled": True, "unskilled_levels": 2}, (8, 12)),
    ],
)
def test_knockback_is_a_level_below_the_attack(args, dice):
    assert picked(tool("knockback", attack="d10", power="d8", **args), "damage_die", "difficulty_die") == dice


def test_the_smallest_attack_does_no_knockback_damage():
    assert picked(tool("knockback", attack="d4", power="d8"), "damage", "damage_die") == (0, None)


def test_awards_add_up_and_never_fall_below_zero():
    assert tool("awards", earned="finished,difficult,excellent-role-playing,unheroic")["points"] == 2
    assert tool("awards", earned="finished,poor-role-playing,unheroic")["points"] == 0
