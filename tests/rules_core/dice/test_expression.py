import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core import RulesError
from rules_core.dice.expression import parse


@pytest.mark.parametrize("text", ["4½d6", "4 ½ D6", "4 1/2d6", "41/2d6", "4.5d6", "4,5d6", "4 and a half dice"])
def test_a_half_die_has_many_spellings(text):
    assert str(parse(text)) == "4½d6"


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("1/2d6", "½d6"),
        ("half a die", "½d6"),
        ("d20", "1d20"),
        ("12d", "12d6"),
        ("d%", "1d100"),
        ("2d6 − 1", "2d6-1"),
        ("1 + 2d6 - d4 + 2", "2d6-1d4+3"),
        ("4d6dl1", "4d6kh3"),
        ("2d20kl1", "2d20kl1"),
        ("(2d6+1)*10", "2d6×10+10"),
        ("3d6 <= 11", "3d6 vs 11-"),
        ("14-", "3d6 vs 14-"),
        ("1000d6", "1000d6"),
    ],
)
def test_usual_expressions_are_read_and_read_back(text, meaning):
    assert str(parse(text)) == meaning
    assert parse(meaning) == parse(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("7", "has no dice"),
        ("1001d6", "more than 1,000 dice"),
        ("600d6+600d6", "more than 1,000 dice"),
        ("9" * 150 + "d6", "more than 1,000 dice"),
        ("d1", "2 to 1,000 sides"),
        ("½d8", "Only plain d6"),
        ("2d6kh3", "must keep from 1 to 2"),
        ("2d6 1", "Cannot read “1”"),
        ("2d6+", "Cannot read"),
    ],
)
def test_bad_dice_say_why(text, words):
    with pytest.raises(RulesError, match=words):
        parse(text)


@given(st.text("0123456789d½+-x()kh/ .%", max_size=12))
def test_any_text_is_dice_or_bad_input(text):
    try:
        assert 1 <= parse(text).thrown <= 1000
    except RulesError as error:
        assert error.message
