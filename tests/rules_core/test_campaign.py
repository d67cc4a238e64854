import pytest

from rules_core import RulesError
from rules_core.campaign import BOOK, OPTIONS
from rules_core.toolkit.runner import campaign_for


def test_the_book_is_superheroic_and_setting_an_option_makes_a_new_campaign():
    heroic = BOOK.with_options({"power-level": "Heroic"})
    assert (heroic.setting("power-level"), BOOK.setting("power-level")) == ("heroic", "superheroic")


def test_an_option_back_at_its_default_is_not_kept():
    assert BOOK.with_options({"power-level": "heroic"}).with_options({"power-level": "superheroic"}) == BOOK


def test_a_switch_is_read_from_text():
    switch = next(each.id for each in OPTIONS.all(BOOK) if each.default is False)
    assert BOOK.with_options({switch: "on"}).uses(switch)
    assert not BOOK.uses(switch)


def test_a_links_options_outrank_the_campaigns():
    assert campaign_for({"opt.power-level": "superheroic"}, {"options": {"power-level": "heroic"}}) == BOOK


def test_an_unknown_option_is_named_with_a_suggestion():
    with pytest.raises(RulesError, match="Did you mean “power-level”") as caught:
        BOOK.with_options({"power-levl": "heroic"})
    assert caught.value.field == "opt.power-levl"
