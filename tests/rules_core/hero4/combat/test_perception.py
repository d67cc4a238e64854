import pytest

from rules_core import RulesError, run
from rules_core.toolkit.view import view


def notice(**args):
    return run("perception", {"int": 18, **args})


def test_range_counts_as_for_an_attack():
    result = notice(range=20)
    assert (result["base"], result["modifier"], result["needs"], result["chance"]) == (13, -6, 7, 35 / 216)


def test_only_a_successful_stealth_roll_counts():
    assert [notice(stealth=margin)["needs"] for margin in (3, 0, -3)] == [10, 13, 13]


def test_smell_is_harder_in_combat():
    assert notice(sense="smell")["needs"] == 8
    assert notice(sense="smell", out_of_combat=True)["needs"] == 13


def test_a_positive_total_needs_no_roll_only_under_the_optional_rule():
    option = {"opt.perception-modifiers": True}
    assert not notice(modifier=1)["automatic"]
    assert notice(modifier=1, **option)["chance"] == 1
    assert not notice(enhanced=3, **option)["automatic"]
    assert notice(sense="hearing", hearing="pistol", range=8)["automatic"]
    assert not notice(sense="hearing", hearing="submachine-gun", range=16)["automatic"]


def test_rolling():
    assert [notice(total=total)["noticed"] for total in (13, 14)] == [True, False]
    assert notice(range=5000, faces="1 1 1")["noticed"]
    first = view("perception", {"int": 18, "throw": True, "seed": 1})
    assert view("perception", {"int": 18, **first["rolled"]})["answer"] == first["answer"]


@pytest.mark.parametrize(
    ("args", "message"),
    [({"sight": "night,dark-night"}, "sight: Choose either"), ({"hearing": "shout"}, "hearing: These modify hearing")],
)
def test_modifiers_that_cannot_apply_are_refused(args, message):
    with pytest.raises(RulesError, match=message):
        notice(**args)
