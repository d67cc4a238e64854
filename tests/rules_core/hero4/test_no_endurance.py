import pytest

from rules_core import run

NO_END = {"opt.no-endurance": True}


@pytest.mark.parametrize(
    ("tool", "args", "key"),
    [
        ("endurance", {"powers": "50", "strength": 20, "inches": 10, "actions": 1, "push": 5}, "cost"),
        ("cost", {"power": "10d6 Energy Blast"}, "end"),
        ("movement", {"inches": 10, "spd": 4}, "end"),
        ("encumbrance", {"kg": 40, "str": 10}, "end"),
        ("pushing", {"points": 30}, "cost"),
    ],
)
def test_nothing_costs_end(tool, args, key):
    assert run(tool, args)[key] > 0
    assert run(tool, args | NO_END)[key] == 0


def test_only_the_limitations_about_end_lose_their_value():
    assert run("cost", {"power": "9d6 Energy Blast, x2 END, OIF", **NO_END})["real"] == 30
    assert run("cost", {"power": "10 PD Armor, Costs END", **NO_END})["real"] == 15


def test_a_character_without_air_still_tires():
    assert run("endurance", {"strength": 50, "holding_breath": True, **NO_END})["cost"] == 1
