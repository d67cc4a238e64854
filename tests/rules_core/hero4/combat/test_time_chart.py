import pytest

from rules_core import RulesError
from rules_core.campaign import BOOK
from rules_core.hero4.combat.time_chart import OPTION, intervals, seconds, stepped, steps_between

REGULAR = BOOK.with_options({OPTION: True})


def test_steps():
    assert steps_between("turn", "hour", BOOK) == 3
    assert stepped("turn", 6, BOOK).id == "week"
    assert stepped("turn", 3, REGULAR).id == "25-minutes"
    assert seconds(stepped("turn", -1, BOOK), 4, BOOK) == 3


@pytest.mark.parametrize("campaign", [BOOK, REGULAR])
def test_each_step_is_longer(campaign):
    lengths = [seconds(each, 4, campaign) for each in intervals(campaign)]
    assert lengths == sorted(set(lengths))


@pytest.mark.parametrize(("start", "steps"), [("segment", -1), ("century", 1), ("fortnight", 0)])
def test_the_chart_has_ends(start, steps):
    with pytest.raises(RulesError, match="Time Chart"):
        stepped(start, steps, BOOK)
