import pytest

from rules_core import RulesError, catalog
from rules_core.campaign import BOOK, Campaign
from rules_core.hero4.combat.success import FIGURES, succeeds


def test_an_override_reaches_the_rules_and_leaves_the_book_alone():
    kind = Campaign(overrides={FIGURES.ref: {"always_succeeds": 5}})
    assert [succeeds(5, 0, each) for each in (BOOK, kind, BOOK)] == [False, True, False]


def test_an_override_is_checked_against_the_shape():
    with pytest.raises(RulesError, match="always_fails must be a whole number"):
        FIGURES.get(Campaign(overrides={FIGURES.ref: {"always_fails": "never"}}))


def test_an_unknown_entry_gets_a_suggestion():
    with pytest.raises(RulesError, match="Did you mean “success-roll”"):
        catalog.raw("hero4/figures/sucess-roll")
