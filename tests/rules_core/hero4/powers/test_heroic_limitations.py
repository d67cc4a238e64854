import pytest

from rules_core.toolkit.view import view


def warned(tool, args):
    return any("heroic games" in note["text"] for note in view(tool, args)["notes"])


@pytest.mark.parametrize(
    "line", ["2d6 HKA, STR Min", "2d6 HKA, Two-Handed", "Armor 6 PD, Real Armor", "Armor 6 PD, Half Mass"]
)
def test_equipment_limitations_warn_only_in_a_superheroic_game(line):
    assert warned("cost", {"power": line})
    assert not warned("cost", {"power": line, "opt.power-level": "heroic"})


def test_the_heroic_weapon_builder_does_not_warn_of_its_own_package():
    assert not warned("build-weapon", {"power": "2d6 HKA"})
