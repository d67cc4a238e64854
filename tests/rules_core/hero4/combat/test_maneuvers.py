from dataclasses import replace

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.combat.maneuver_modifiers import Use, maneuver_modifiers
from rules_core.hero4.combat.maneuvers import MANEUVERS, option_notes


def modifiers(maneuver, campaign=BOOK, **use):
    return maneuver_modifiers(MANEUVERS.get(maneuver, campaign), Use(**use))


@pytest.mark.parametrize(
    ("maneuver", "cost", "ocv", "dcv"),
    [
        ("defensive-strike", 5, 1, 3),
        ("martial-strike", 4, 0, 2),
        ("offensive-strike", 5, -2, 1),
        ("martial-block", 4, 2, 2),
        ("martial-dodge", 4, 0, 5),
        ("martial-throw", 3, 0, 1),
        ("nerve-strike", 4, -1, 1),
        ("choke-hold", 5, -2, 0),
        ("killing-strike", 4, -2, 0),
        ("sacrifice-throw", 3, 2, 1),
        ("martial-disarm", 4, -1, 1),
        ("martial-escape", 4, 0, 0),
        ("martial-grab", 3, -1, -1),
    ],
)
def test_the_martial_table(maneuver, cost, ocv, dcv):
    found = modifiers(maneuver)
    assert (MANEUVERS.get(maneuver, BOOK).cost, found.ocv, found.dcv) == (cost, ocv, dcv)


def test_a_multiple_move_by_charges_for_the_first_target_and_a_sweep_does_not():
    assert [modifiers("move-by", targets=count).ocv for count in (1, 3, 4)] == [-2, -6, -8]
    assert [modifiers("sweep", targets=count).ocv for count in (1, 3, 4)] == [0, -4, -6]


def test_a_sweep_takes_a_full_phase_at_half_dcv_rounded_up():
    assert MANEUVERS.get("sweep", BOOK).phase == 1
    assert modifiers("sweep").own_dcv(7) == 4
    assert modifiers("sweep").own_dcv(-4) == -4  # Halving never improves a DCV below zero.


@pytest.mark.parametrize(("velocity", "ocv"), [(0, 0), (2, 0), (3, -1), (12, -2), (13, -3), (20, -4)])
def test_move_through_rounds_its_penalty_to_the_nearest(velocity, ocv):
    assert modifiers("move-through", velocity=velocity).ocv == ocv


@pytest.mark.parametrize(("dice", "ocv"), [(2, 0), (9, -3), (11, -3), (12, -4)])
def test_pulling_a_punch_counts_whole_sets_of_dice(dice, ocv):
    assert modifiers("pulling-a-punch", dice=dice).ocv == ocv


def test_the_steps_add_up_to_the_ocv():
    for maneuver in MANEUVERS.all(BOOK):
        found = modifiers(maneuver.id, velocity=17, targets=3, dice=10)
        assert sum(int(step.value) for step in found.ocv_steps) == found.ocv


def test_a_campaign_can_change_a_figure():
    campaign = replace(BOOK, overrides={"hero4/maneuvers/haymaker": {"dcv": -3}})
    assert (modifiers("haymaker").own_dcv(8), modifiers("haymaker", campaign).own_dcv(8)) == (3, 5)


def test_an_optional_maneuver_warns_until_the_campaign_allows_it():
    sweep = MANEUVERS.get("sweep", BOOK)
    assert option_notes(sweep, BOOK)[0].warning
    assert option_notes(sweep, BOOK.with_options({"optional-maneuvers": True})) == ()


def test_each_further_block_is_harder():
    result = run("block", {"ocv": 8, "attacks": "7, 7, 7"})
    assert result["needs_each"] == [12, 10, 8]
    assert result["chance_all"] == pytest.approx(160 * 108 * 56 / 216**3)
    assert run("block", {"ocv": 8, "attacks": 7, "blocked": 2})["needs"] == 8


@pytest.mark.parametrize(("maneuver", "needs"), [("block", 16), ("martial-block", 18), ("rolling-with-a-punch", 14)])
def test_a_block_is_rolled_against_ocv(maneuver, needs):
    assert run("block", {"ocv": 11, "attacks": 6, "maneuver": maneuver})["needs"] == needs


def test_a_dive_loses_one_per_inch_and_covers_half_a_move():
    result = run("dive-for-cover", {"dex": 23, "move": 8, "inches": 3})
    assert (result["needs"], result["farthest"]) == (11, 4)


@pytest.mark.parametrize(
    ("tool", "args", "field"),
    [
        ("dive-for-cover", {"dex": 23, "move": 8, "inches": 5}, "inches"),
        ("block", {"ocv": 8, "attacks": "7,x"}, "attacks"),
        ("block", {"ocv": 8, "attacks": ","}, "attacks"),
        ("block", {"ocv": 8, "attacks": "7,7", "maneuver": "roll with punch"}, "attacks"),
        ("block", {"ocv": 8, "attacks": 7, "maneuver": "dodge"}, "maneuver"),
    ],
)
def test_bad_input_names_its_field(tool, args, field):
    with pytest.raises(RulesError) as caught:
        run(tool, args)
    assert caught.value.field == field
