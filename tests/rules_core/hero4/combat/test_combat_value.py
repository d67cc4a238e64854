import pytest

from rules_core.campaign import BOOK
from rules_core.hero4.combat.combat_value import combat_value, ego_combat_value


@pytest.mark.parametrize(("points", "value"), [(10, 3), (11, 4), (13, 4), (20, 7), (23, 8)])
def test_a_third_rounds_to_the_nearest(points, value):
    assert combat_value(points, BOOK) == ego_combat_value(points, BOOK) == value
