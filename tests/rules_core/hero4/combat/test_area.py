import pytest

from rules_core.campaign import BOOK
from rules_core.hero4.combat.area import explosion_faces


@pytest.mark.parametrize(("inches", "left"), [(0, (1, 3, 5, 6)), (2, (1, 3)), (5, ())])
def test_an_explosion_loses_its_highest_dice_first(inches, left):
    assert explosion_faces((5, 1, 6, 3), inches, BOOK) == left
