from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

import pytest

from rules_core import RulesError
from rules_core.records import build


@dataclass(frozen=True)
class Part:
    share: Fraction


@dataclass(frozen=True)
class Whole:
    count: int
    kind: Literal["normal", "killing"] = "normal"
    parts: tuple[Part, ...] = ()
    limit: int | str | None = None
    costs: Mapping[str, Fraction] = field(default_factory=dict)


def test_nested_values_take_their_annotated_types():
    raw = {"count": 2, "parts": [{"share": "1 1/2"}], "limit": "none", "costs": {"a": 3}}
    assert build(Whole, raw, "x") == Whole(2, "normal", (Part(Fraction(3, 2)),), "none", {"a": Fraction(3)})


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        ({}, "x lacks count"),
        ({"count": None}, "x.count must be a whole number, but is empty"),
        ({"count": True}, "x.count must be a whole number"),
        ({"count": 1, "cont": 1}, "Did you mean “count”"),
        ({"count": 1, "kind": "kiling"}, "Did you mean “killing”"),
        ({"count": 1, "parts": [{"share": "lots"}]}, r"x.parts\[0\].share must be a number"),
        ([], "must be a set of names and values"),
    ],
)
def test_a_fault_names_its_place(raw, words):
    with pytest.raises(RulesError, match=words):
        build(Whole, raw, "x")


def test_a_partial_shape_passes_over_other_keys():
    assert build(Part, {"share": 1, "name": "A"}, "x", partial=True) == Part(Fraction(1))
