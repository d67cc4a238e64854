import pytest

from rules_core import RulesError, run

HEROIC = {"opt.power-level": "heroic"}


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ({}, {"total": 0, "spd": 2, "stun": 20}),
        ({"dex": 23}, {"total": 39}),
        ({"dex": 23, **HEROIC}, {"total": 48}),
        ({"str": 18, "maxima": "age-40"}, {"total": 11}),
        ({"running": 12, "swimming": 6, "maxima": "normal"}, {"total": 21, "movement": 21, "characteristics": 0}),
        ({"running": 7, "maxima": "age-60"}, {"total": 4}),
        ({"dex": 18, "spd": 2}, {"total": 24, "spd": 2}),
        ({"dex": 18, "sell_fraction": True}, {"total": 16, "spd": 2}),
        ({"dex": 18, "spd": 1}, {"total": 6, "spd": 1}),
        ({"dex": 18, "spd": 4}, {"total": 36, "spd": 4}),
    ],
)
def test_characteristic_costs(args, expected):
    assert expected.items() <= run("characteristics", args).items()


@pytest.mark.parametrize("mode", ["running", "swimming"])
def test_movement_costs_the_same_as_its_power(mode):
    inches = {"running": 6, "swimming": 2}[mode] + 7
    power = run("cost", {"power": f'+7" {mode}', **HEROIC})
    assert run("characteristics", {mode: inches, **HEROIC})["total"] == power["real"]


def test_characteristic_rolls():
    assert [run("characteristic-roll", {"value": value})["needs"] for value in (23, 12, 8)] == [14, 11, 11]
    assert run("characteristic-roll", {"value": 10})["chance"] == 0.625
    rolled = run("characteristic-roll", {"value": 17, "modifier": -2, "faces": "4,4,3"})
    assert (rolled["needs"], rolled["success"], rolled["margin"]) == (10, False, -1)
    assert not run("characteristic-roll", {"value": 60, "faces": "6,6,6"})["success"]


@pytest.mark.parametrize(
    ("args", "total", "free"),
    [
        ({"merits": "difficult,mystery"}, 3, 3),
        ({"sessions": 3, "merits": "difficult"}, 4, 4),
        ({"long": True}, 2, 2),
        ({"merits": "poor-roleplaying,failure", "assigned": 1}, 2, 1),
    ],
)
def test_experience(args, total, free):
    result = run("experience", args)
    assert (result["total"], result["free"]) == (total, free)


def test_an_adventure_is_not_both_a_triumph_and_a_disaster():
    with pytest.raises(RulesError, match="only one") as raised:
        run("experience", {"merits": "success,failure"})
    assert raised.value.field == "merits"
