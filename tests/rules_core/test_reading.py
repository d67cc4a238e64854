import pytest

from rules_core import RulesError
from rules_core.reading import read_flag, read_id, read_list, read_whole

MANEUVERS = {"move-through": ("Move Through", "ram"), "move-by": ("Move By",)}


def test_flags_take_the_usual_words_and_refuse_others():
    assert [read_flag(each) for each in (True, "Yes", 1, "off", "0")] == [True, True, True, False, False]
    with pytest.raises(RulesError, match="neither true nor false"):
        read_flag("maybe")


@pytest.mark.parametrize("written", [12, 12.0, " +12 ", '12"', "12”", "12-"])
def test_a_whole_number_may_carry_its_mark(written):
    assert read_whole(written, 0, 20) == 12


@pytest.mark.parametrize(
    ("written", "words"), [("21", "use 0 to 20"), ("1½", "not a whole number"), ("x", "not a number"), (True, "not a")]
)
def test_a_wrong_number_says_why(written, words):
    with pytest.raises(RulesError, match=words):
        read_whole(written, 0, 20)


def test_lists_split_at_any_separator_and_drop_blanks():
    assert read_list("a, b;;c,", ",;") == ["a", "b", "c"]


@pytest.mark.parametrize("written", ["move-through", "Move Through", "MOVE_THROUGH", "movethrough", "Ram"])
def test_an_id_is_found_by_any_of_its_names(written):
    assert read_id(written, "maneuver", MANEUVERS) == "move-through"


def test_an_unknown_id_gets_the_nearest_or_else_the_list():
    with pytest.raises(RulesError, match="Did you mean “move-through”"):
        read_id("move thrugh", "maneuver", MANEUVERS)
    with pytest.raises(RulesError, match="Choose from: move-through, move-by"):
        read_id("zzz", "maneuver", MANEUVERS)
