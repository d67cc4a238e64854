from collections import Counter
from fractions import Fraction
from itertools import islice, product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.dice.distribution import Distribution, chances_to_reach, joint_totals, mean_rolls_to_reach
from rules_core.hero4.combat.damage_dice import each_die, read_damage_dice

TARGETS = st.fixed_dictionaries(
    {"defense": st.integers(0, 8), "resistant": st.integers(0, 4), "con": st.integers(0, 12)},
    optional={
        "armor_piercing": st.booleans(),
        "penetrating": st.booleans(),
        "hardened": st.booleans(),
        "surprised": st.booleans(),
        "pulled": st.booleans(),
        "location": st.integers(3, 18),
        "current_stun": st.integers(-2, 3),
        "armor_locations": st.just("9-13"),
        "opt.sectional-defenses": st.booleans(),
    },
)


@given(st.sampled_from(["2d6", "1½d6", "1d6+1K", "1½d6K", "2d6-1K"]), TARGETS)
def test_the_odds_are_the_average_of_every_roll_of_the_damage_tool(dice, target):
    read = read_damage_dice(dice)
    multipliers = [1, 1, 2, 3, 4, 5] if read.killing and "location" not in target else [None]
    hits = [
        run("damage", {"dice": dice, "faces": faces, "multiplier": multiplier, "opt.knockback": False, **target})
        for faces in product(range(1, 7), repeat=read.thrown)
        for multiplier in multipliers
    ]
    odds = run("odds", {"dice": dice, **target})
    for key, of in [("mean_stun_taken", "stun_taken"), ("mean_body_taken", "body_taken"), ("stun_chance", "stunned")]:
        assert odds[key] == sum(hit[of] for hit in hits) / len(hits)


@pytest.mark.parametrize("dice", ["½d6", "1d6", "7½d6"])
def test_joint_counts_match_icepool(dice):
    whole = icepool.Die([icepool.Vector(pair) for pair in zip(range(1, 7), [0, 1, 1, 1, 1, 2], strict=True)])
    half = icepool.Die([icepool.Vector(pair) for pair in zip([1, 1, 2, 2, 3, 3], [0, 0, 0, 1, 1, 1], strict=True)])
    read = read_damage_dice(dice)
    first, *rest = [whole] * read.whole + [half] * read.half
    expected = {tuple(pair): ways for pair, ways in sum(rest, first).items()}
    assert joint_totals(each_die(read, BOOK)) == expected


def test_twelve_normal_dice_beside_four_killing_dice():
    odds = run("odds", {"dice": "12d6", "versus": "4d6K", "defense": 12, "resistant": 8, "con": 23})
    killing = icepool.map(lambda body, die: max(body * max(die - 1, 1) - 20, body - 8, 0), 4 @ icepool.d6, icepool.d6)
    assert odds["stun_chance"] == float((12 @ icepool.d6).probability(">", 43))
    assert odds["versus_mean_stun_taken"] == float(killing.mean())
    assert odds["versus_stun_chance"] == float(killing.probability(">", 23))


def test_with_hit_locations_every_location_counts_by_its_chance():
    args = {"dice": "2d6K", "defense": 3, "resistant": 2}
    each = {total: run("odds", {**args, "location": total})["mean_stun_taken"] for total in range(3, 19)}
    expected = sum(each[total] * ways for total, ways in (3 @ icepool.d6).items()) / 216
    assert run("odds", {**args, "opt.hit-locations": True})["mean_stun_taken"] == pytest.approx(expected)
    head_shot = sum(each[total] for total in range(4, 10)) / 6
    assert run("odds", {**args, "aim": "Head Shot"})["mean_stun_taken"] == pytest.approx(head_shot)


@pytest.mark.parametrize("option", ["hit-locations", "hit-locations-for-color"])
@pytest.mark.parametrize(("aim", "totals"), [(None, 3 @ icepool.d6), ("low-shot", 2 @ icepool.d6 + 7)])
def test_locations_and_partial_armor_count_as_in_the_damage_tool(option, aim, totals):
    args = {"dice": "1d6", "resistant": 3, "armor_locations": "10-13", "aim": aim}
    args |= {f"opt.{option}": True, "opt.sectional-defenses": True}
    taken = icepool.map(
        lambda total, face: run("damage", args | {"location": total, "faces": face})["stun_taken"], totals, icepool.d6
    )
    assert run("odds", args)["mean_stun_taken"] == float(taken.mean())


def test_a_placed_shot_finds_the_gap_in_a_helmet():
    args = {"dice": "1 pip", "resistant": 9, "armor_locations": "3-4", "aim": "head", "opt.sectional-defenses": True}
    assert (run("damage", args)["body_taken"], run("odds", args)["mean_body_taken"]) == (2, 2)


@pytest.mark.parametrize("tool", ["damage", "odds"])
def test_a_location_that_the_aim_cannot_reach_is_refused(tool):
    with pytest.raises(RulesError, match="location: Head is 3 to 5, not 10"):
        run(tool, {"dice": "2d6", "aim": "head", "location": 10})


def test_a_knocked_out_target_takes_double_and_has_no_knockout_to_come():
    odds = run("odds", {"dice": "2d6", "current_stun": 0})
    assert (odds["mean_stun_taken"], "mean_hits" in odds) == (14, False)
    with pytest.raises(RulesError, match=r"current_stun: .*limit for odds is 500"):
        run("odds", {"dice": "2d6", "current_stun": 501})


@given(st.lists(st.integers(0, 6), min_size=2, max_size=4).filter(any), st.integers(1, 12))
def test_hits_to_a_knockout_match_icepool(faces, stun):
    spread, die = Distribution.of(Counter(faces)), icepool.Die(faces)
    assert list(islice(chances_to_reach(spread, stun), 4)) == [(n @ die).probability(">=", stun) for n in range(1, 5)]
    means = {}
    for left in range(1, stun + 1):
        later = sum(means.get(left - face, 0) for face in faces if face)
        means[left] = Fraction(len(faces) + later, sum(map(bool, faces)))
    assert mean_rolls_to_reach(spread, stun) == means[stun]


def test_an_attack_that_cannot_hurt_never_knocks_out():
    odds = run("odds", {"dice": "2d6", "defense": 12, "current_stun": 20})
    assert (odds["mean_stun_taken"], odds["mean_hits"]) == (0, None)


def test_a_hundred_dice_are_the_limit():
    assert run("odds", {"dice": "100d6"})["mean_stun_taken"] == 350
    with pytest.raises(RulesError, match=r"dice: .*limit for odds is 100"):
        run("odds", {"dice": "101d6"})
