import pytest

from rules_core import RulesError, run

GROWTH = ("height", "width", "mass", "body", "stun", "dcv", "perception", "reach", "str", "knockback")
SHRINKING = ("height", "mass", "perception", "dcv", "knockback", "momentum_dice")


@pytest.mark.parametrize(
    ("args", "keys", "row"),
    [
        ({"growth": 0}, GROWTH, (2, 1, 100, 0, 0, 0, 0, 0, 0, 0)),
        ({"growth": 1}, GROWTH, (2, 1, 200, 1, 1, 0, 0, 0, 5, -1)),
        ({"growth": 2}, GROWTH, (3, 1.5, 400, 2, 2, -1, 1, 0.5, 10, -2)),
        ({"growth": 3}, GROWTH, (4, 2, 800, 3, 3, -2, 2, 1, 15, -3)),
        ({"growth": 6}, GROWTH, (8, 4, 6400, 6, 6, -4, 4, 2, 30, -6)),
        ({"growth": 9}, GROWTH, (16, 8, 50_000, 9, 9, -6, 6, 4, 45, -9)),
        ({"growth": 15}, GROWTH, (64, 32, 3_200_000, 15, 15, -10, 10, 16, 75, -15)),
        ({"growth": 18}, ("mass", "reach"), (25_600_000, 32)),
        ({"shrinking": 1}, SHRINKING, (1, 12.5, -2, 2, 3, 2)),
        ({"shrinking": 4}, SHRINKING, (0.125, 0.025, -8, 8, 12, 8)),
        ({"shrinking": 7}, SHRINKING, (0.016, 0.00005, -14, 14, 21, 14)),
        ({"density": 7}, ("mass", "str", "knockback", "defense", "dcv"), (12_500, 35, -7, 7, 0)),
        ({"density": 3, "growth": 3}, ("mass", "str", "knockback"), (6400, 30, -6)),
        ({"density": 3, "shrinking": 1}, ("mass", "knockback"), (100, 0)),
        ({"shrinking": 2, "opt.no-size-dcv-in-melee": True}, ("dcv", "hth_dcv"), (4, 0)),
        ({"growth": 12, "wounds": 3}, ("wounds_left",), (0,)),
        ({"growth": 3, "wounds": 5}, ("wounds_left",), (2,)),
        ({"growth": 12, "wounds": 3, "opt.proportional-growth-wounds": True}, ("wounds_left",), (1,)),
    ],
)
def test_rows_of_the_tables(args, keys, row):
    result = run("size", args)
    assert tuple(result[key] for key in keys) == row


def test_nobody_is_both_grown_and_shrunk():
    with pytest.raises(RulesError, match="either"):
        run("size", {"growth": 1, "shrinking": 1})
