from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rules_core.dice.distribution import d6_totals, total_of
from rules_core.dice.rolling import d6s, roll


@pytest.mark.parametrize(("count", "half"), [(0, True), (1, False), (3, False), (3, True)])
def test_the_odds_count_what_the_roller_totals(count, half):
    every_roll = product(range(1, 7), repeat=count + half)
    counted = Counter(roll(d6s(count, half), Random(), faces).total for faces in every_roll)
    totals = d6_totals(count, half)
    assert dict(enumerate(totals.counts, totals.lowest)) == counted


def test_large_pools_do_not_overflow_their_packing():
    counts = d6_totals(100).counts
    assert (sum(counts), counts[:2], counts[::-1]) == (6**100, (1, 100), counts)


def test_faces_may_repeat_or_be_negative():
    totals = total_of([(-1, 0, 0, 1)] * 2)
    assert (totals.lowest, totals.counts) == (-2, (1, 4, 6, 4, 1))


def test_chances_hold_beyond_both_ends():
    three = d6_totals(3)
    assert [three.chance_at_most(each) for each in (-5, 2, 11, 99)] == [0, 0, Fraction(5, 8), 1]
    assert three.chance_at_least(18) == Fraction(1, 216)
