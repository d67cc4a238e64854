import pytest

from rules_core import run


def find(**args):
    return run("find-weakness", {"skill": 13, "defense": 24, **args})


def test_each_success_halves_the_defense_and_makes_the_next_try_harder():
    tries = [find(successes=each) for each in range(3)]
    assert [(each["needs"], each["defense_left"]) for each in tries] == [(13, 12), (11, 6), (9, 3)]
    assert tries[1]["chance"] == pytest.approx(135 / 216)


def test_modifiers_add_up():
    assert find(range=9, prepared=True, alien=2, lack_of_weakness=5, modifier=1)["needs"] == 13 - 4 + 1 - 2 - 5 + 1


def test_a_failure_keeps_what_was_found():
    failed, made = find(successes=1, total=12), find(successes=1, faces=[5, 5, 1])
    assert (failed["success"], failed["defense_left"]) == (False, 12)
    assert (made["success"], made["defense_left"]) == (True, 6)


def test_a_defense_is_rounded_once_with_halves_to_the_defender():
    assert [find(defense=9, successes=each)["defense_left"] for each in range(2)] == [5, 2]
    both = find(defense=5, resistant=7)
    assert (both["defense_left"], both["resistant_left"]) == (7, 4)
