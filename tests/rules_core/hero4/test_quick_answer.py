import pytest

from rules_core import run
from rules_core.hero4.quick_answer import quick_answer


@pytest.mark.parametrize(
    ("query", "tool", "key"),
    [
        ("3d6 vs 11", "roll", "total"),
        ("d%", "roll", "total"),
        ("10d6 eb, ap", "cost", "active"),
        ('15" flight', "cost", "real"),
    ],
)
def test_an_answer_reopens_as_itself(query, tool, key):
    answer = quick_answer(query)
    assert answer["tool"] == tool
    assert run(tool, answer["args"])[key] == next(
        each["value"] for each in answer["view"]["values"] if each["key"] == key
    )


@pytest.mark.parametrize(
    "query", ["", "12", "segment 12", "1/2 DCV", "Flight", "desolidification", "knockback, 2d6", "9999d6", "x" * 3000]
)
def test_an_ordinary_query_has_none(query):
    assert quick_answer(query) is None
