"""The framework builder's edits change one line and lose nothing."""

import pytest

from rules_core.hero4.powers.frameworks.editor import edit_framework

BASE = "Elemental Control, 20 point base"


@pytest.mark.parametrize(
    ("text", "do", "at", "value", "edited"),
    [
        ("EC 15\nnot yet a Power", "step", ["size"], 1, f"{BASE}\nnot yet a Power"),
        ("MP 20\n2u 4d6 EB", "set", ["kind"], "elemental-control", f"{BASE}\n4d6 EB"),
        ("MP 20\n4m 4d6 EB", "set", ["slots", 0, "fixed"], True, "MP 20\nu 4d6 EB"),
        ("EC 20\n8d6 EB\n9d6 EB", "set", ["slots", 0, "power"], "", "EC 20\n- \n9d6 EB"),
        ("EC 20\n8d6 EB\n9d6 EB", "remove", ["slots", 0], None, "EC 20\n9d6 EB"),
        ("EC 20, OAF", "remove", ["modifiers", 0], None, BASE),
        (
            "VPP 20, only changes in a lab",
            "set",
            ["control", "circumstance"],
            False,
            "Variable Power Pool, 20 point pool",
        ),
    ],
)
def test_an_edit(text, do, at, value, edited):
    assert edit_framework(text, {"do": do, "at": at, "value": value})["text"] == edited


def test_a_bad_size_is_refused_and_the_text_kept():
    reply = edit_framework("MP 20", {"do": "set", "at": ["size"], "value": "lots"})
    assert (reply["text"], "lots" in reply["refused"]) == ("MP 20", True)
