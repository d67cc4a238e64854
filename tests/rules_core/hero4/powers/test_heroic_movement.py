"""A heroic game doubles the cost of Running and Swimming past their maxima."""

import pytest

from rules_core import run


@pytest.mark.parametrize(
    ("line", "superheroic", "heroic"),
    [
        ('+4" Running', 8, 8),
        ('+6" Running', 12, 16),
        ('+3" Running, plus 3"', 12, 16),
        ('+5" Swimming', 5, 7),
        ('20" Flight', 40, 40),
    ],
)
def test_inches_past_the_maximum_cost_double(line, superheroic, heroic):
    assert run("cost", {"power": line})["base"] == superheroic
    assert run("cost", {"power": line}, {"options": {"power-level": "heroic"}})["base"] == heroic
