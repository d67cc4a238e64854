from collections import Counter

import pytest

from rules_core import RulesError, run


@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [("2½d6", "6,6,5", 15), ("½d6", "2", 1), ("2d6-1", "1,1", 1), ("4d6kh3", "2,6,1,5", 13), ("d20-d4x2", "20,3", 14)],
)
def test_real_dice_are_totalled(dice, faces, total):
    assert run("roll", {"dice": dice, "faces": faces})["total"] == total


def test_a_full_pool_shows_every_face_about_equally():
    result = run("roll", {"dice": "1000d6", "seed": 1})
    counts = Counter(result["faces"])
    assert result["total"] == sum(result["faces"])
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(120 < each < 215 for each in counts.values())


@pytest.mark.parametrize(
    ("faces", "target", "success", "margin"),
    [("3,4,4", 11, True, 0), ("4,4,4", 11, False, -1), ("1,1,1", 0, True, -3), ("6,6,6", 20, False, 2)],
)
def test_3d6_meets_its_target_but_3_and_18_ignore_it(faces, target, success, margin):
    result = run("roll", {"dice": f"3d6 vs {target}", "faces": faces})
    assert (result["success"], result["margin"]) == (success, margin)


@pytest.mark.parametrize(
    ("args", "field"),
    [
        ({"dice": "3d6", "faces": "1,2,7"}, "faces"),
        ({"dice": "3d6", "faces": "1,2"}, "faces"),
        ({"dice": "3d6 vs 11", "target": 12}, "target"),
        ({"dice": "1001d6"}, "dice"),
    ],
)
def test_a_fault_names_its_field(args, field):
    with pytest.raises(RulesError) as caught:
        run("roll", args)
    assert caught.value.field == field
