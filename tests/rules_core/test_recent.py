from rules_core.campaign import BOOK
from rules_core.hero4.characters.purchases.specs import ability
from rules_core.recent import Bounded


def test_only_a_new_key_pushes_out_the_oldest():
    kept = Bounded(2)
    for key, value in ("a1", "b1", "b2"):
        kept[key] = value
    assert kept == {"a": "1", "b": "2"}
    kept["c"] = "1"
    assert kept == {"b": "2", "c": "1"}


def test_work_is_done_once_for_a_key_even_when_it_gives_nothing():
    kept, done = Bounded(2), []
    for key in "aabca":
        assert kept.fetch(key, lambda key=key: done.append(key)) is None
    assert done == list("abca")


def test_an_ability_that_a_campaign_changes_is_built_once_and_leaves_the_books_alone():
    changed = BOOK.with_options({"talents/ambidexterity.base": 7})
    own = ability("talent", "ambidexterity", changed)
    assert own is ability("talent", "ambidexterity", changed)
    assert (own.base, ability("talent", "ambidexterity", BOOK).base) == (7, 3)
