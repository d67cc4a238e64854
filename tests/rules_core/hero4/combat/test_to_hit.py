from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.hero4.combat.modifiers import ModifierList
from rules_core.toolkit.view import view


def hit(*options, **args):
    return run("to-hit", args, {"options": dict.fromkeys(options, True)})


def onward(**args):
    return next((block["args"] for block in view("to-hit", args)["blocks"] if block["kind"] == "handoff"), None)


def warnings(**args):
    return [note["text"] for note in view("to-hit", args)["notes"] if note["warning"]]


@pytest.mark.parametrize(
    ("args", "needs"),
    [
        ("ocv=6 dcv=9", 8),
        ("ocv=7 dcv=5 range=4", 13),
        ("ocv=7 dcv=5 range=5", 11),
        ("ocv=8 dcv=4 range=17", 9),
        ("ocv=9 dcv=3 range=128", 7),
        ("ocv=14 dcv=2", 23),
        ("ocv=7 dcv=6 maneuver=grab", 11),
        ("ocv=7 dcv=6 maneuver=grab attacker=grabbing-weapon", 9),
        ("ocv=6 dcv=6 maneuver=haymaker", 11),
        ("ocv=8 dcv=5 maneuver=move-by velocity=20", 12),
        ("ocv=8 dcv=5 maneuver=move-by velocity=20 targets=3", 8),
        ("ocv=9 dcv=6 maneuver=move-through velocity=20", 10),
        ("ocv=6 dcv=4 maneuver=brace range=12", 11),
        ("ocv=6 dcv=4 maneuver=brace range=3", 13),
        ("ocv=6 dcv=4 maneuver=brace brace=true range=12", 11),
        ("ocv=6 dcv=4 set=true brace=true range=12", 12),
        ("ocv=8 dcv=7 maneuver=offensive-strike", 10),
        ("ocv=6 dcv=8 maneuver=sacrifice-throw", 11),
        ("ocv=5 dcv=5 maneuver=snap-shot range=9", 6),
        ("ocv=8 dcv=7 maneuver=martial-block target=prone", 14),
        ("ocv=8 dcv=5 maneuver=pulling-a-punch dice=12d6", 10),
        ("ocv=8 dcv=5 maneuver=pulling-a-punch str=30", 12),
        ("ocv=8 dcv=5 maneuver=suppression-fire range=4 hexes=3", 9),
        ("ocv=9 dcv=4 aim=vitals", 8),
        ("ocv=9 dcv=4 aim=vitals target=surprised", 10),
        ("ocv=9 dcv=4 aim=vitals target=unaware", 14),
        ("ocv=9 dcv=4 aim=arms target=unaware", 16),
        ("ocv=5 dcv=5 cover=heavy-cover size=x4 surprise_move=1", 12),
        ("ocv=5 dcv=5 size=eighth weapon_ocv=1 modifier=-1", 5),
        ("ocv=5 dcv=5 range=12 weapon_range=-2", 5),
        ("ocv=5 dcv=5 range=6 weapon_range=2 range_levels=3", 11),
        ("ocv=5 dcv=5 range=1 thrown=throw-clumsy", 11),
        ("ocv=5 dcv=5 range=2 thrown=throw-clumsy", 7),
        ("ocv=5 dcv=5 range=3 thrown=throw-clumsy range_levels=1", 8),
        ("ocv=5 dcv=5 range=4 levels=3 bounces=2", 12),
        ("ocv=5 range=1 hex=true", 16),
        ("ocv=5 range=10 hex=true", 9),
        ("ocv=6 dcv=4 range=3 shots=5 hexes=5", 8),
        ("ocv=5 dcv=12 range=2 hex=true cover=half-cover", 13),
        ("ocv=8 dcv=4 mental=true range=90 levels=1 target=knocked-out cover=half-cover", 16),
    ],
)
def test_the_roll_needed(args, needs):
    assert hit(**dict(each.split("=") for each in args.split()))["needs"] == needs


@pytest.mark.parametrize(
    ("args", "dcv"),
    [
        ({"target": "prone"}, 4),
        ({"target": "prone,stunned,surprised"}, 4),
        ({"target": "stunned", "target_levels": 3}, 5),
        ({"target": "prone", "target_maneuver": "dodge"}, 5),
        ({"target": "knocked-out,prone", "target_levels": 3}, 0),
        ({"target": "heard"}, 6),
        ({"target_maneuver": "brace"}, 4),
        ({"target": "prone", "target_modifier": -11}, -4),
    ],
)
def test_dcv_7_is_halved_last_once_and_upward(args, dcv):
    assert hit(ocv=5, dcv=7, **args)["dcv"] == dcv


@pytest.mark.parametrize(
    ("sense", "inches", "ocv", "own"),
    [("blind", None, 4, 4), ("blind", 3, 0, 4), ("blind", 8, -2, 4), ("heard", None, 4, 7), ("heard", 3, 4, 7)],
)
def test_fighting_blind(sense, inches, ocv, own):
    result = hit(ocv=8, own_dcv=8, attacker=sense, range=inches)
    assert (result["ocv"], result["own_dcv"]) == (ocv, own)


def test_blindness_does_not_shrink_a_placed_shots_penalty():
    assert hit(ocv=8, attacker="blind", aim="head")["ocv"] == -4


@pytest.mark.parametrize(
    ("option", "args", "needs"),
    [
        ("fine-range", {"range": 5}, 10),
        ("off-hand", {"attacker": "off-hand"}, 8),
        ("unfamiliar-weapons", {"attacker": "unfamiliar-weapon"}, 8),
        ("encumbrance", {"target_load": 20}, 14),
        ("spreading", {"spread": 3}, 14),
        ("multiple-attackers", {"attackers": 3}, 13),
        ("multiple-attackers", {"attackers": 9}, 15),
        ("multiple-attackers", {"target": "ignoring"}, 15),
    ],
)
def test_an_optional_rule_counts_only_when_on_and_else_is_flagged(option, args, needs):
    assert hit(option, ocv=9, dcv=9, **args)["needs"] == needs
    assert hit(ocv=9, dcv=9, **args)["needs"] == (9 if "range" in args else 11)
    assert len(warnings(ocv=9, dcv=9, **args)) == ("range" not in args)


def test_velocity_dcv_replaces_the_halving_of_dcv_but_not_of_ocv():
    args = {"ocv": 8, "dcv": 7, "attacker": "noncombat", "target": "noncombat"}
    assert [(each["ocv"], each["dcv"]) for each in (hit(**args), hit("velocity-dcv", **args))] == [(4, 4), (4, 7)]
    assert len(warnings(**args, **{"opt.velocity-dcv": True})) == 1


def test_a_crowd_takes_a_halved_target_no_lower():
    assert hit("multiple-attackers", ocv=5, dcv=8, attackers=4, target="prone")["dcv"] == 4


def test_hand_to_hand_levels_can_be_barred_against_ranged_attacks():
    args = {"ocv": 5, "dcv": 5, "target_hth_levels": 2, "target_levels": 1}
    assert hit("limited-dcv-levels", range=3, **args)["dcv"] == 6
    assert hit("limited-dcv-levels", **args)["dcv"] == hit(range=3, **args)["dcv"] == 8


def test_sweep_and_move_through_lower_the_attackers_own_dcv():
    sweep = hit(ocv=9, own_dcv=9, maneuver="sweep", targets=4)
    assert (sweep["ocv"], sweep["dcv_change"], sweep["own_dcv"]) == (3, "×½", 5)
    charge = hit(ocv=9, own_dcv=9, maneuver="move-through", velocity=15, str=30)
    assert (charge["ocv"], charge["own_dcv"], charge["dice"]) == (6, 6, "11d6")


def test_a_dodge_has_no_roll():
    result = hit(ocv=5, dcv=5, own_dcv=6, maneuver="dodge")
    assert (result["needs"], result["own_dcv"]) == (None, 9)


@pytest.mark.parametrize(("ocv", "dcv", "chance"), [(30, 0, 215 / 216), (0, 30, 1 / 216), (5, 5, 0.625)])
def test_the_chance_honors_3_and_18(ocv, dcv, chance):
    assert hit(ocv=ocv, dcv=dcv)["chance"] == pytest.approx(chance)


def test_a_roll_names_the_dcv_that_it_hits():
    assert hit(ocv=9, range=8, faces="4 4 5")["dcv_hit"] == 5
    assert [hit(ocv=9, roll=total)["hit"] for total in (3, 18)] == [True, False]
    assert "needs" not in hit(ocv=9)


@pytest.mark.parametrize(("roll", "shots", "hits"), [(8, 5, 4), (14, 5, 1), (13, 5, 1), (15, 5, 0), (4, 3, 3)])
def test_autofire_that_needs_14(roll, shots, hits):
    assert hit(ocv=8, dcv=5, shots=shots, roll=roll)["hits"] == hits


def test_spraying_costs_ocv_for_every_hex_and_hits_once():
    result = hit(ocv=9, dcv=3, shots=5, hexes=4, roll=4)
    assert (result["needs"], result["hit"], "hits" in result) == (13, True, False)


def test_autofire_at_a_secret_dcv_lists_the_hits_by_dcv():
    grid = next(each for each in view("to-hit", {"ocv": 8, "shots": 3, "roll": 10})["blocks"] if each["kind"] == "grid")
    assert grid["rows"] == [["9", "1"], ["7", "2"], ["5", "3"]]


@pytest.mark.parametrize(
    ("ocv", "inches", "roll", "scatter"), [(5, 10, 16, 5), (5, 10, 11, 2), (5, 7, 17, 3), (20, 4, 18, 1)]
)
def test_a_missed_hex_scatters_up_to_half_the_range(ocv, inches, roll, scatter):
    assert hit(ocv=ocv, range=inches, hex=True, roll=roll)["scatter"] == scatter


def test_a_spread_blast_loses_dice_but_costs_its_full_end():
    accurate = hit("spreading", ocv=5, dice="12d6", spread=3)
    assert (accurate["ocv"], accurate["dice"]) == (8, "9d6")
    assert "END is paid on 12d6" in accurate["steps"][-1]["label"]
    assert hit("spreading", ocv=5, dice="12d6", spread_hexes=2)["dice"] == "10d6"


def test_a_miss_or_a_disarm_does_not_carry_on():
    assert onward(ocv=5, dcv=5, dice="8d6", roll=12) is None
    assert onward(ocv=5, dcv=5, maneuver="disarm", roll=5) is None


def test_a_blow_too_weak_to_roll_does_not_carry_on():
    assert onward(ocv=5, dcv=5, str=0) is None


def test_a_killing_strikes_dice_carry_on_as_martial_killing_dice():
    args = onward(ocv=5, dcv=5, maneuver="killing-strike", dice="1d6+1")
    taken = run("damage", args | {"faces": 6, "multiplier": 2, "defense": 9, "knockback_faces": "1,1,1,1"})
    assert (taken["stun_taken"], taken["body_taken"], taken["knockback"]) == (14, 7, 3)


def test_a_mental_attack_carries_on_without_body_or_knockback():
    taken = run("damage", onward(ocv=5, dcv=5, mental=True, dice="3d6") | {"faces": "6,6,6"})
    assert (taken["stun_taken"], taken["body_taken"], "knockback" in taken) == (18, 0, False)


def test_a_pulled_punch_that_only_just_hits_is_not_pulled():
    args = {"ocv": 8, "dcv": 5, "maneuver": "pulling-a-punch", "dice": "12d6"}
    assert ["pulled" in onward(**args, roll=total) for total in (9, 10)] == [True, False]


@pytest.mark.parametrize(
    ("args", "field"),
    [
        ({"bounces": 2, "levels": 1, "range": 5}, "bounces"),
        ({"bounces": 1, "levels": 1}, "range"),
        ({"shots": 2, "hexes": 3}, "shots"),
        ({"attacker": "blind,heard"}, "attacker"),
        ({"faces": "1,2"}, "faces"),
        ({"faces": "1,2,3", "roll": 9}, "roll"),
        ({"dice": "2d8"}, "dice"),
        ({"dice": "2d6", "str": 10}, "str"),
        ({"str": 10, "kind": "killing"}, "kind"),
        ({"dice": "3d6", "spread": 3}, "spread"),
        ({"dice": "3d6K", "spread": 1}, "spread"),
        ({"maneuver": "haymakr"}, "maneuver"),
        ({"range": -1}, "range"),
    ],
)
def test_bad_input_names_its_field(args, field):
    with pytest.raises(RulesError) as raised:
        hit("spreading", ocv=5, dcv=5, **args)
    assert raised.value.field == field


@given(st.integers(-3, 20), st.integers(0, 20), st.integers(1, 6))
def test_chance_and_mean_hits_match_every_roll_made(ocv, dcv, shots):
    rolled = {total: hit(ocv=ocv, dcv=dcv, shots=shots + 1, roll=total)["hits"] for total in range(3, 19)}
    hits = [rolled[sum(faces)] for faces in product(range(1, 7), repeat=3)]
    result = hit(ocv=ocv, dcv=dcv, shots=shots + 1)
    assert result["chance"] == pytest.approx(sum(map(bool, hits)) / 216)
    assert result["mean_hits"] == pytest.approx(sum(hits) / 216)


@given(st.integers(0, 15), st.integers(0, 15), st.integers(4, 17), st.integers(0, 200))
def test_a_secret_dcv_is_hit_just_when_a_known_one_is(ocv, dcv, roll, inches):
    secret = hit(ocv=ocv, range=inches, roll=roll)
    assert (dcv <= secret["dcv_hit"]) == hit(ocv=ocv, dcv=dcv, range=inches, roll=roll)["hit"]


@given(st.integers(0, 500), st.integers(0, 12), st.integers(-4, 4))
def test_offsets_never_beat_point_blank(inches, levels, weapon):
    assert hit(ocv=5, range=inches, range_levels=levels, weapon_range=weapon, brace=True)["ocv"] <= 5


@given(
    st.integers(-5, 15), st.lists(st.sampled_from([each.id for each in ModifierList("target").all(BOOK)]), max_size=1)
)
def test_no_condition_raises_dcv(dcv, conditions):
    assert hit(ocv=5, dcv=dcv, target=conditions)["dcv"] <= dcv


@pytest.mark.parametrize("maneuver", [each.id for each in MANEUVERS.all(BOOK)])
def test_any_maneuver_rolls_and_its_link_replays_the_roll(maneuver):
    args = {"ocv": 4, "maneuver": maneuver, "velocity": 10, "str": 20, "hex": True, "range": 20}
    first = view("to-hit", args | {"throw": True, "seed": maneuver})
    again = view("to-hit", args | first["rolled"])
    assert (again["values"], again["rolled"]) == (first["values"], {})
