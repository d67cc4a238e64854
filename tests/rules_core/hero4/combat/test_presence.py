import pytest

from rules_core import RulesError, run
from rules_core.toolkit.view import view


def attack(**args):
    return run("presence-attack", args)


def test_modifiers_add_dice_and_the_higher_of_pre_and_ego_resists():
    result = attack(pre=25, situations="in-combat,extremely-violent,good-soliloquy", target_ego=15, total=26)
    assert (result["dice"], result["effect"]) == (7, "very impressed")


@pytest.mark.parametrize(("pre", "dice"), [(15, 3), (17, 3), (18, 3.5), (19, 3.5), (20, 4)])
def test_three_spare_points_make_a_half_die(pre, dice):
    assert attack(pre=pre)["dice"] == dice


@pytest.mark.parametrize(
    ("total", "target", "bystander"),
    [
        (9, "unmoved", "unmoved"),
        (10, "impressed", "unmoved"),
        (30, "awed", "very impressed"),
        (60, "cowed", "awed"),
    ],
)
def test_a_tie_reaches_a_level_and_bystanders_feel_one_less(total, target, bystander):
    assert attack(pre=60, total=total)["effect"] == target
    assert attack(pre=60, total=total, bystander=True)["effect"] == bystander


def test_repeats_cost_a_die_each_down_to_none():
    assert attack(pre=20, repeats=2)["dice"] == 2
    assert attack(pre=20, repeats=9)["chance"] == 0


def test_the_chance_is_exact():
    assert attack(pre=10, target_pre=10)["chance"] == 6 / 36


def test_two_grades_of_one_modifier_are_refused():
    with pytest.raises(RulesError, match=r"situations: Choose either"):
        attack(pre=20, situations="violent, extremely violent")


@pytest.mark.parametrize(("total", "doubted"), [(3, True), (4, False), (24, False), (25, True)])
def test_a_total_that_the_dice_cannot_make_is_doubted(total, doubted):
    notes = view("presence-attack", {"pre": 20, "total": total})["notes"]
    assert any(note["warning"] and "4d6 rolls 4 to 24" in note["text"] for note in notes) == doubted
