"""Limitations: the printed cost table, what they mean in play, and the builds that they do not fit."""

from fractions import Fraction

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.powers import activation, charges, drawbacks, focus
from rules_core.hero4.powers.costing import cost, real_cost
from rules_core.hero4.powers.legality import warnings
from rules_core.hero4.powers.line.reader import read_line

# The table on page 100: Real costs of 5 to 80 Active Points, by total Limitation.
PRINTED = {
    "1/4": [4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64],
    "1/2": [3, 7, 10, 13, 17, 20, 23, 27, 30, 33, 37, 40, 43, 47, 50, 53],
    "3/4": [3, 6, 9, 11, 14, 17, 20, 23, 26, 29, 31, 34, 37, 40, 43, 46],
    "1": [2, 5, 7, 10, 12, 15, 17, 20, 22, 25, 27, 30, 32, 35, 37, 40],
    "5/4": [2, 4, 7, 9, 11, 13, 16, 18, 20, 22, 24, 27, 29, 31, 33, 36],
    "3/2": [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32],
    "7/4": [2, 4, 5, 7, 9, 11, 13, 15, 16, 18, 20, 22, 24, 25, 27, 29],
    "2": [2, 3, 5, 7, 8, 10, 12, 13, 15, 17, 18, 20, 22, 23, 25, 27],
    "9/4": [2, 3, 5, 6, 8, 9, 11, 12, 14, 15, 17, 18, 20, 22, 23, 25],
    "5/2": [1, 3, 4, 6, 7, 9, 10, 11, 13, 14, 16, 17, 19, 20, 21, 23],
    "11/4": [1, 3, 4, 5, 7, 8, 9, 11, 12, 13, 15, 16, 17, 19, 20, 21],
    "3": [1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 19, 20],
}


def built(line):
    return read_line(line, BOOK).build


@pytest.mark.parametrize("total", PRINTED)
def test_every_cell_of_the_printed_cost_table(total):
    assert [real_cost(active, Fraction(total)) for active in range(5, 81, 5)] == PRINTED[total]


def test_a_build_gives_its_charges():
    found = charges.charges_of(built('10" Flight, 3 clips of 4 Recoverable Charges lasting 1 minute'))
    assert (found, found.total) == (charges.Charges(4, 3, "minute", recoverable=True), 12)
    assert charges.charges_of(built("8d6 EB")) is None


def test_continuing_charges_follow_the_campaigns_time_chart():
    args = {"power": '20" Flight, 1 Charge lasting 25 minutes', "opt.regular-time-chart": "on"}
    assert run("cost", args)["real"] == 27


@pytest.mark.parametrize(
    ("words", "ruling"),
    [
        ("Activation 13-", "activation-thirteen"),
        ("x9 END", "increased-end-nine"),
        ("20 Charges", "charges-advantage"),
        ("300 Charges", "charges-beyond-table"),
        ("2 clips of 2 Recoverable Charges", "clips-first"),
    ],
)
def test_a_price_that_rests_on_a_ruling_names_it(words, ruling):
    assert {step.ruling for step in cost(built(f"8d6 EB, {words}"), BOOK).steps} == {None, ruling}


def test_a_build_gives_its_activation_roll():
    assert activation.activation_of(built("8d6 EB, 11- Jammed")) == activation.Activation(11, jammed=True)
    assert activation.activation_of(built("8d6 EB, 14- Burnout")) == activation.Activation(14, burnout=True)
    assert activation.activation_of(built("8d6 EB")) is None


def test_an_ablative_defense_wears_away():
    assert [activation.ablative_roll(hits, BOOK) for hits in range(1, 10)] == [15, 14, 13, 12, 11, 10, 9, 8, None]


def test_a_required_skill_roll_is_harder_for_a_larger_power():
    assert [activation.skill_roll_modifier(active, BOOK) for active in (5, 35, 39)] == [0, -3, -4]


def test_a_build_gives_its_focus():
    expected = focus.Focus(accessible=True, fragile=True)
    assert focus.focus_of(built("8d6 EB, IAF amulet, Bulky, Fragile")) == expected
    assert focus.focus_of(built("8d6 EB, OIF")) == focus.Focus()
    assert focus.focus_of(built("8d6 EB")) is None


@pytest.mark.parametrize(
    ("line", "physical", "energy"),
    [
        ("10d6 EB, OAF", 10, 10),
        ('29" Flight, OAF', 12, 12),
        ("1d6 EB, OAF", 3, 3),
        ("20 PD/20 ED Armor, OIF", 20, 20),
        ("32 PD/8 ED Armor, OIF", 32, 12),
        ("20 PD/20 ED Damage Resistance, OIF", 4, 4),
        ("20 PD/20 ED Armor, OAF Fragile", 1, 1),
    ],
)
def test_the_defense_of_a_focus(line, physical, energy):
    assert run("cost", {"power": line})["focus_defense"] == {"physical": physical, "energy": energy}


@pytest.mark.parametrize("line", ["12d6 EB", "12d6 EB, OAF Unbreakable"])
def test_only_a_breakable_focus_has_a_defense(line):
    assert "focus_defense" not in run("cost", {"power": line})


def test_side_effects_have_a_floor():
    assert [drawbacks.side_effect_points("half", active, BOOK) for active in (40, 70, 80)] == [30, 35, 40]
    assert [drawbacks.side_effect_points("full", active, BOOK) for active in (40, 70)] == [60, 70]


def test_reduced_by_range_loses_classes_at_each_doubling():
    assert [drawbacks.classes_lost(inches, BOOK) for inches in (4, 5, 8, 9, 16, 17)] == [0, 2, 2, 4, 4, 6]


def test_a_revalued_condition_is_the_players_own_and_is_no_fault():
    reading = read_line("8d6 EB, only in water (-1/2)", BOOK)
    [modifier], [doubt] = reading.build.modifiers, reading.doubts
    assert (modifier.id, modifier.note, doubt.warning) == ("custom", "only in water", False)


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("4 Continuing Charges", "need a duration"),
        ("4 Charges, extra Phase, lasting 1 Turn", "one duration"),
        ("OAF Expendable", "dangerous to replace"),
        ("Activation 17-", "roll"),
        ("Side Effects", "needs its size"),
        ("Limited Power", "State what"),
        ("only vs. water", "State what"),
    ],
)
def test_what_has_no_one_price_is_refused(words, advice):
    with pytest.raises(RulesError, match=advice):
        run("cost", {"power": f"8d6 EB, {words}"})


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("8d6 EB, 1 Charge, 14- Jammed", ["activation"]),
        ("8d6 EB, 1 Charge, Activation 14-", []),
        ("8d6 EB, OAF Fragile Unbreakable", ["focus#breaking"]),
        ("8d6 EB, OAF Personal, Independent", ["independent"]),
        ("8d6 EB, OAF, Only in Hero ID", ["only-in-hero-id"]),
        ("8d6 EB, Half END, x2 END", ["increased-endurance"]),
        ("8d6 EB, 4 Charges, x2 END", ["increased-endurance"]),
        ("8d6 EB, 4 Charges, Costs END, x2 END", []),
        ("8d6 EB, Costs END, Ablative, Visible, Based on CON", ["costs-end", "ablative", "visible", "based-on-con"]),
        ("8d6 EB, STUN only, Does No STUN", ["does-no-stun"]),
        ("2d6 RKA, Beam", ["beam"]),
        ('10" Flight, 0 END, Always On', ["always-on"]),
        ('10" Flight, No Range, No Knockback', ["no-range", "no-knockback"]),
    ],
)
def test_a_limitation_that_does_not_fit_is_warned_of(line, rules):
    assert [note.rule for note in warnings(built(line), BOOK)] == rules
