"""What a fight keeps of its sheets."""

import pytest

from rules_core.hero4.fight import profiles
from rules_core.hero4.fight.attacks.menu import attack_options
from tests.rules_core.hero4.fight.duel import duel, hit
from tests.rules_core.hero4.fight.table import Table, character


@pytest.mark.parametrize(
    ("lines", "suffixes"),
    [
        (("12d6 EB", "8d6 EB, Explosion"), ["", " (Explosion)"]),
        (("12d6 EB, OAF", "8d6 EB", "8d6 EB, AP"), [" (12d6)", " (8d6)", " (Armor Piercing)"]),
        (("8d6 EB", "8d6 EB"), ["", " 2"]),
    ],
)
def test_no_two_attacks_share_a_name(lines, suffixes):
    table = duel(*lines)
    names = [each["name"] for each in attack_options(table.state, "hero")["attacks"]]
    assert names == ["Strike", *(f"Energy Blast{each}" for each in suffixes)]
    assert f"Hero’s {names[2]} at" in hit(table, "e-1", targets=["foe"], answers={"hit": 3, "foe:distance": 0})


def test_a_step_of_a_large_fight_costs_no_sheet_again(monkeypatch):
    table, keys = Table(), [f"n{each}" for each in range(70)]
    table.state = {
        "sheets": {key: character(key) for key in keys},
        "combatants": {key: {"name": key, "sheet": key} for key in keys},
    }
    table.do("start")
    monkeypatch.delattr(profiles, "cost_sheet")
    monkeypatch.delattr(profiles, "play_profile")
    assert "Phase" in table.do("next")
