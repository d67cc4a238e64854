import pytest

from rules_core import run
from rules_core.campaign import BOOK
from rules_core.hero4.powers import adjustment

ABILITIES = {each.id: each for each in adjustment.abilities(BOOK)}


@pytest.mark.parametrize(
    ("args", "expect"),
    [
        ({"dice": "2d6", "total": 7, "power_defense": 5}, {"change": -2, "fades": 1}),
        ({"total": 15, "ability": "pd"}, {"change": -7}),
        ({"total": 15, "ability": "pre", "power_defense": 5}, {"change": -5}),
        ({"total": 14, "ability": "dex"}, {"change": -5, "points": -14}),
        ({"total": 15, "ability": "con"}, {"change": -7}),
        ({"total": 19, "ability": "spd"}, {"change": -1}),
        ({"total": 9, "ability": "end"}, {"change": -18}),
        ({"total": 9, "power_defense": 12}, {"change": 0, "fades": 0}),
        ({"power": "aid", "total": 18, "missing": 10}, {"change": 18, "fades": 2}),
        ({"power": "aid", "total": 18, "missing": 10, "restore_only": True}, {"change": 10, "fades": 0}),
        ({"power": "aid", "total": 18, "already": 20}, {"change": 4, "maximum": 24}),
        ({"power": "aid", "dice": "6d6", "total": 36, "ability": "body"}, {"change": 18}),
        ({"power": "aid", "dice": "2½d6"}, {"maximum": 15}),
        ({"power": "aid", "dice": "1d6", "already": 3}, {"mean_points": 2.5}),
        ({"power": "transfer", "total": 15, "ability": "dex", "into": "power"}, {"change": -5, "gain": 15}),
        ({"power": "transfer", "total": 15, "ability": "power", "into": "force-field"}, {"change": -15, "gain": 8}),
        ({"power": "transfer", "total": 16, "ability": "pd"}, {"change": -8, "gain": 8}),
        (
            {"power": "absorption", "dice": "5d6", "total": 22, "body": 10, "extra_maximum": 40},
            {"points": 10, "maximum": 70},
        ),
    ],
)
def test_worked_adjustment(args, expect):
    result = run("adjustment", {"dice": "4d6", **args})
    assert {key: result[key] for key in expect} == expect


def test_restored_points_do_not_fade():
    change = adjustment.restoring(adjustment.gain(18, ABILITIES["str"], 24, BOOK), 10, False)
    assert list(adjustment.fading(change, BOOK)) == [18, 13, 10]


def test_a_transfer_into_a_defense_fades_at_half_speed():
    loss = adjustment.lose(15, ABILITIES["power"], 24, BOOK)
    gained = adjustment.transferred(loss, ABILITIES["force-field"], BOOK)
    assert list(adjustment.fading(loss, BOOK)) == [-15, -10, -5, 0]
    assert [adjustment.transferred_left(loss, gained, fades, BOOK) for fades in range(4)] == [8, 6, 3, 0]


@pytest.mark.parametrize(
    ("args", "off", "left"),
    [
        ({"total": 42}, True, 0),
        ({"total": 40}, False, 40),
        ({"total": 42, "power_defense": 2}, False, 40),
        ({"total": 72, "difficult": 1}, False, 40),
        ({"power": "suppress", "total": 40}, True, 0),
        ({"power": "suppress", "total": 30, "power_defense": 5}, False, 15),
        ({"power": "suppress", "total": 50, "difficult": 1}, False, 0),
    ],
)
def test_dispel_and_suppress(args, off, left):
    result = run("dispel", {"dice": "12d6", "active": 40, **args})
    assert (result["turned_off"], result["active_left"]) == (off, left)


@pytest.mark.parametrize(("power", "ways"), [("dispel", 3), ("suppress", 6)])
def test_chance_to_turn_a_power_off(power, ways):
    assert run("dispel", {"power": power, "dice": "2d6", "active": 10})["chance"] == pytest.approx(ways / 36)
