import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.combat.damage_dice import DamageDice, face_worths, multiplier_faces, read_damage_dice


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("8d6N", DamageDice(8)),
        ("12d6 EB", DamageDice(12)),
        ("4 1/2d6", DamageDice(4, True)),
        ("4d6+2d6+½d6", DamageDice(6, True)),
        ("2d6K", DamageDice(2, kind="killing")),
        ("2d6 RKA", DamageDice(2, kind="killing")),
        ("1d6−1 killing", DamageDice(1, pips=-1, kind="killing")),
        ("1 pip", DamageDice(0, pips=1, kind="killing")),
        ("1K", DamageDice(0, pips=1, kind="killing")),
    ],
)
def test_reads_dice_as_players_write_them(text, dice):
    assert read_damage_dice(text) == dice


@pytest.mark.parametrize("text", ["K", "1d8", "4d6kh3", "2d6x2", "3d6-1d6", "11-", "½d6+½d6", "8", "1001d6"])
def test_refuses_what_is_not_damage(text):
    with pytest.raises(RulesError):
        read_damage_dice(text)


@given(st.integers(1, 99), st.booleans(), st.integers(-3, 3), st.sampled_from(["normal", "killing"]))
def test_dice_read_back_as_they_print(whole, half, pips, kind):
    dice = DamageDice(whole, half, pips, kind)
    assert read_damage_dice(f"{dice} {kind}") == dice


@pytest.mark.parametrize(
    ("dice", "worths"),
    [
        ("1d6", [(1, 0), (2, 1), (3, 1), (4, 1), (5, 1), (6, 2)]),
        ("½d6", [(1, 0), (1, 0), (2, 0), (2, 1), (3, 1), (3, 1)]),
    ],
)
def test_the_roller_and_the_definition_agree_on_all_six_faces(dice, worths):
    rolls = [run("damage", {"dice": dice, "faces": face}) for face in range(1, 7)]
    assert [(each["stun"], each["body"]) for each in rolls] == worths == list(face_worths(dice == "½d6", BOOK))


def test_the_multiplier_is_increased_before_its_minimum():
    assert multiplier_faces(0, BOOK) == (1, 1, 2, 3, 4, 5)
    assert multiplier_faces(2, BOOK) == (2, 3, 4, 5, 6, 7)
