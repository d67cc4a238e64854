from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core import notation


@pytest.mark.parametrize(
    ("text", "value"),
    [("3", 3), ("−1.5", -1.5), ("1 1/2", 1.5), ("1½", 1.5), ("-1½", -1.5), ("+¼", 0.25), ("1,600", 1600), (".5", 0.5)],
)
def test_numbers_are_read_as_players_write_them(text, value):
    assert notation.read_number(text) == value


@pytest.mark.parametrize("text", ["", "1/0", "1,6", "1e3", "nan", "1 2", "--1", "9" * 16])
def test_anything_else_is_not_a_number(text):
    assert notation.read_number(text) is None


@given(st.integers(-40_000, 40_000))
def test_a_whole_number_or_a_small_count_of_quarters_reads_back(count):
    for value in (count, Fraction(count % 4000 - 2000, 4)):
        assert notation.read_number(notation.number(value)) == value


@pytest.mark.parametrize(
    ("value", "style", "text"),
    [
        (0, "signed", "+0"),
        ("-1/2", "signed", "-½"),
        (11, "roll", "11-"),
        ("4 1/2", "d6", "4½d6"),
        (Fraction(5, 8), "percent", "62.5%"),
        (Fraction(1, 10**6), "percent", "<0.1%"),
        (1 - Fraction(1, 10**6), "percent", ">99.9%"),
        (1, "percent", "100%"),
        (Fraction(2, 3), "number", "0.667"),
        ([1, "half"], "inches", '1", half'),
        (True, "number", "Yes"),
        (None, "number", "—"),
    ],
)
def test_values_are_shown_in_their_style(value, style, text):
    assert notation.show(value, style) == text


def test_nouns_agree_with_their_count():
    assert [notation.counted(each, "Phase") for each in (0, Fraction(1, 2), 1, 2)] == [
        "0 Phases",
        "½ Phase",
        "1 Phase",
        "2 Phases",
    ]
