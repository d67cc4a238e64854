"""Frameworks are read as players write them, and their canonical text reads back."""

from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules_core import RulesError
from rules_core.campaign import BOOK
from rules_core.hero4.powers.build import Modifier
from rules_core.hero4.powers.frameworks.costing import framework_cost
from rules_core.hero4.powers.frameworks.framework import MULTIPOWER, NAMES, POOL, POOL_CONTROLS, Framework, Slot
from rules_core.hero4.powers.frameworks.head_reader import is_head, read_head
from rules_core.hero4.powers.frameworks.reader import read_framework, read_slot
from rules_core.hero4.powers.frameworks.writer import write_framework
from rules_core.hero4.powers.specs import POWERS
from tests.rules_core.hero4.powers.test_round_trip import CUSTOMS, MODIFIER, TEXT, builds, modifier_list


@pytest.mark.parametrize(
    ("line", "size", "name", "modifiers"),
    [
        ("Multipower: Shard Storm, 50 point reserve, OIF", 50, "Shard Storm", "focus"),
        ("33    Multipower: Shard Storm, 50 point reserve; OIF, -1/2", 50, "Shard Storm", "focus"),
        ("60-pt MP", 60, "", ""),
        ("60 point Multipower, OAF", 60, "", "focus"),
        ("105 Multipower", 105, "", ""),
        ("Multipower (60 Character Point reserve)", 60, "", ""),
        ("Utility Belt: Multipower (40), OIF (belt)", 40, "Utility Belt", "focus"),
        ("Multipower 60 (OAF, 8 Charges)", 60, "", "focus charges"),
        ("Multipower, OAF, reserve 45", 45, "", "focus"),
        ("MP 60 OAF", 60, "", "focus"),
        ("Multipower: Mark 2, 60 points", 60, "Mark 2", ""),
        ("EC (25)", 25, "", ""),
        ("EC: Fire Powers (20)", 20, "Fire Powers", ""),
        ("EC (Ice) 20", 20, "Ice", ""),
        ("Elemental Control, Weather Powers, 15 point base", 15, "Weather Powers", ""),
        ("17 Elemental Control: Sound (All OIF Necklace)", 25, "Sound", "focus"),
        ("VPP 30, only changes in a lab", 30, "", "circumstance"),
        ("Gadget Pool (30), OAF, only change between adventures (-1/2)", 30, "Gadget", "focus between-adventures"),
        ("50 point Variable Power Pool, cosmic (+2)", 50, "", "zero-phase no-skill-roll"),
        ("VPP 40, slow to change (-1/4)", 40, "", "custom"),
    ],
)
def test_a_head_is_read(line, size, name, modifiers):
    head = read_head(line, BOOK).framework
    assert (head.size, head.name, [each.id for each in head.modifiers + head.control]) == (
        size,
        name,
        modifiers.split(),
    )
    assert is_head(line, BOOK)


@pytest.mark.parametrize("line", ["MP-5: 2d6 RKA", "2d6 Drain Multipower", "10d6 EB, Linked to Multipower", "Flight"])
def test_a_power_is_no_head(line):
    assert not is_head(line, BOOK)


@pytest.mark.parametrize(
    ("line", "fixed", "stated", "name"),
    [
        ("10d6 EB", False, None, ""),
        ("u 10d6 EB", True, None, ""),
        ("5u    10d6 EB", True, 5, ""),
        ("u-5 10d6 EB", True, 5, ""),
        ("10m Zap: 10d6 EB", False, 10, "Zap"),
        ("fixed 10d6 EB", True, None, ""),
        ("10d6 EB (ultra)", True, None, ""),
        ("Ultra Beam: 10d6 EB", False, None, "Ultra Beam"),
        ("a) 10d6 EB", False, None, ""),
        ("Slot 2: u 10d6 EB", True, None, ""),
        ("15    a) 10d6 EB", False, 15, ""),
        ("b-17 10d6 EB", False, 17, ""),
        ("10 10d6 EB", False, 10, ""),
    ],
)
def test_a_slot_is_read(line, fixed, stated, name):
    found = read_slot(line, Framework(kind=MULTIPOWER, size=50), BOOK)
    assert (found.slot.fixed, found.stated, found.slot.build.name) == (fixed, stated, name)
    assert found.slot.build.settings == {"dice": "10d6"}


def test_a_wrong_cost_in_front_is_reported():
    doubts = read_framework("50  Multipower, 50 point reserve\n5u  10d6 EB\n4u  10d6 EB", BOOK).doubts
    assert [each.text for each in doubts] == ["Slot 2: The line gives its cost as 4, but by the book it is 5."]


NAME = TEXT | st.sampled_from(["Multipower", "60 points", "u", "Fixed Gaze", "5u x", "a) b", "Gadget", "EC Gun"])
CONTROL = CUSTOMS | st.builds(Modifier, id=st.sampled_from([row.id for row in POOL_CONTROLS.all(BOOK)]), note=TEXT)


@st.composite
def frameworks(draw):
    kind = draw(st.sampled_from(list(NAMES)))
    power = st.sampled_from(POWERS.all(BOOK)).flatmap(lambda each: builds(each, modifier_list(MODIFIER)))
    named = st.builds(lambda build, name: replace(build, name=name), power, NAME)
    slot = st.builds(Slot, build=named, fixed=st.booleans() if kind == MULTIPOWER else st.just(False))
    return Framework(
        kind=kind,
        size=draw(st.integers(1, 9999)),
        name=draw(NAME),
        modifiers=draw(modifier_list(MODIFIER)),
        control=draw(modifier_list(CONTROL)) if kind == POOL else (),
        slots=tuple(draw(st.lists(slot, max_size=2))),
    )


@settings(max_examples=50)
@given(frameworks())
def test_any_framework_reads_back(framework):
    try:
        framework_cost(framework, BOOK)
    except RulesError:
        assume(False)
    text = write_framework(framework, BOOK)
    assume(text.count("\n") == len(framework.slots))  # A note that was read from a line holds no line break.
    reading = read_framework(text, BOOK)
    assert (reading.framework, reading.doubts) == (framework, ())
