from fractions import Fraction

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.combat import movement, teleporting
from rules_core.toolkit.view import view

PER_TURN = (24, 60, 120, 180, 240, 300, 360, 420, 480, 540, 600, 900, 1200, 1800, 2400, 3000, 3600, 6000)
KPH = (14, 36, 72, 108, 144, 180, 216, 252, 288, 324, 360, 540, 720, 1080, 1440, 1800, 2160, 3600)
MPH = (9, 22, 45, 67, 89, 112, 134, 157, 179, 201, 224, 336, 447, 671, 895, 1118, 1342, 2237)
PER_SEGMENT = (2, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 75, 100, 150, 200, 250, 300, 500)


def move(inches, spd=5, **args):
    return run("movement", {"inches": inches, "spd": spd, **args})


def test_the_books_velocity_conversions():
    for row in zip(PER_TURN, PER_SEGMENT, KPH, MPH, strict=True):
        assert movement.velocity(row[0], BOOK) == movement.Velocity(*row)


@pytest.mark.parametrize(
    ("per_turn", "dcv"),
    [(0, 1), (32, 1), (33, 3), (125, 5), (126, 7), (8000, 17), (16000, 19), (16001, 21), (32000, 21), (32001, 23)],
)
def test_velocity_dcv(per_turn, dcv):
    assert movement.velocity_dcv(per_turn, BOOK) == dcv


def test_noncombat_dcv_is_halved_unless_velocity_sets_it():
    assert move(20, dcv=9)["noncombat_dcv"] == 5
    result = move(20, dcv=9, **{"opt.velocity-dcv": True})
    assert (result["noncombat"], result["noncombat_per_turn"], result["noncombat_dcv"]) == (40, 200, 7)


def test_half_moves_acceleration_and_end():
    result = move(15, run_up=2, multiple=8)
    keys = ("half_move", "velocity", "hexes_to_speed", "phases_to_noncombat", "end")
    assert [result[key] for key in keys] == [8, 10, 3, 8, 3]
    assert move(15, run_up=9)["velocity"] == 15
    assert move(15, mode="gliding")["end"] == 0


def test_flight():
    result = move(20, mode="flight", levels=1)
    assert (result["turn_mode"], result["climb"]) == (3, 10)
    assert movement.dive(20, 0, BOOK) == movement.Dive(free=20, pull_out=4, vertical=40, vertical_pull_out=8)
    assert movement.turn_mode(10, 5, BOOK) == 0
    assert "turn_mode" not in move(20)


def test_flight_adds_to_str_only_by_option():
    assert "added_str" not in move(10, mode="flight")
    assert move(10, mode="flight", **{"opt.movement-adds-str": True})["added_str"] == 5


@pytest.mark.parametrize(
    ("args", "forward", "upward"),
    [
        ({"str": 20}, 4, 2),
        ({"str": 13}, 2.5, 1.25),
        ({"str": 20, "standing": True}, 2, 1),
        ({"str": 55, "superleap": 40}, 51, 25.5),
        ({"str": 10, "running": 8}, 2, 1),
        ({"str": 10, "running": 8, "opt.power-level": "heroic"}, 3, 1),
        ({"str": 10, "running": 8, "standing": True, "opt.power-level": "heroic"}, 1, 0.5),
        ({"str": 60, "mass_doublings": 10}, 12, 6),
        ({"str": 60, "mass_doublings": 10, "opt.leaping-by-mass": True}, 2, 1),
    ],
)
def test_leaping(args, forward, upward):
    result = run("leap", args)
    assert (result["forward"], result["upward"]) == (forward, upward)


@pytest.mark.parametrize(
    ("to_safety", "total", "effect"),
    [
        (30, 7, "stun-only"),
        (30, 9, "normal"),
        (30, 12, "killing"),
        (31, 6, "normal"),
        (60, 9, "normal"),
        (61, 8, "killing"),
    ],
)
def test_teleport_mishaps(to_safety, total, effect):
    result = run("teleport-mishap", {"inches": 30, "to_safety": to_safety, "total": total, "count": 5})
    assert (result["effect"], result["dice"]) == (effect, 5)


def test_mishap_chances_and_replay():
    assert [chance * 36 for _, chance in teleporting.mishap_chances(0, BOOK)] == [21, 14, 1]
    assert teleporting.mishap_chances(4, BOOK)[0][1] == Fraction(3, 36)
    first = view("teleport-mishap", {"inches": 10, "seed": 3})
    again = view("teleport-mishap", {"inches": 10, **first["rolled"]})
    assert (again["answer"], again["rolled"]) == (first["answer"], {})
    with pytest.raises(RulesError, match="count: This effect rolls 1d6"):
        run("teleport-mishap", {"inches": 10, "total": 12, "count": 7})
