from fractions import Fraction

import pytest

from rules_core.campaign import BOOK
from rules_core.hero4.combat.range import range_bands, range_modifier

FINE = BOOK.with_options({"fine-range": True})


def test_both_tables_match_the_book():
    standard = [(each.farthest, each.modifier) for each in range_bands(128, BOOK)]
    assert standard == [(4, 0), (8, -2), (16, -4), (32, -6), (64, -8), (128, -10)]
    fine = [(each.nearest, each.farthest, each.modifier) for each in range_bands(24, FINE)[1:]]
    assert fine == [(5, 6, -1), (7, 8, -2), (9, 12, -3), (13, 16, -4), (17, 24, -5)]


@pytest.mark.parametrize(("inches", "modifier"), [(0, 0), (Fraction(9, 2), -2), (129, -12), (1024, -16)])
def test_part_of_a_doubling_counts_and_the_table_goes_on(inches, modifier):
    assert range_modifier(inches, BOOK) == modifier
