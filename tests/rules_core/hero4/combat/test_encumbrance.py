import pytest

from rules_core import run


@pytest.mark.parametrize(
    ("kg", "strength", "penalty", "end"),
    [
        (20, 18, -3, 1),
        (3.2, 10, 0, 0),
        (4, 10, -1, 0),
        (12.5, 3, -2, 2),
        (50, 8, -4, 4),
        (50.1, 10, -5, 4),
        (900, 60, -5, 0),
    ],
)
def test_weight_sets_the_penalty_and_str_eases_only_the_end(kg, strength, penalty, end):
    result = run("encumbrance", {"kg": kg, "str": strength})
    assert (result["penalty"], result["end"]) == (penalty, end)
