import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core import RulesError, run
from rules_core.hero4.combat.initiative import Combatant
from rules_core.hero4.combat.roster import read_group


@pytest.mark.parametrize(
    "text",
    [
        "Brick 4 18",
        "Brick, 4, 18",
        "Brick,4,18,",
        "Brick\t4\t18\t\r\n",
        "Brick: 4/18",
        "Brick 4, 18",
        "- Brick (SPD 4, DEX 18)",
        "1. Brick dex:18 speed=4;",
        "Brick 18 DEX 4 SPD",
        "Brick SPD4 DEX18",
        "Brick 4 DEX 18",
        "Name\tDEX\tSPD\nBrick\t18\t4",
        "Name,STR,DEX,SPD,Notes\nBrick,60,18,4,big and slow",
        "| Name | SPD | DEX |\n|---|---|---|\n| Brick | 4 | 18 |",
    ],
)
def test_ways_to_write_a_combatant(text):
    assert read_group(text) == (Combatant("Brick", 4, 18),)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Brick SPD 4 DEX 18 EGO 11", ("Brick", 4, 18, 11)),
        ("Seer 5 20 26", ("Seer", 5, 20, 26)),
        ("Seer, 5, 11, 26", ("Seer", 5, 11, 26)),
        ("Agent 2 3 14", ("Agent 2", 3, 14)),
        ("Agent 2, 10, 14", ("Agent 2", 10, 14)),
        ("Agent 2 3 14 EGO 10", ("Agent 2", 3, 14, 10)),
        ("Speed Demon 12 38", ("Speed Demon", 12, 38)),
        ("Dr. Ego 4 14", ("Dr. Ego", 4, 14)),
        ("Thug (left) 2 11", ("Thug (left)", 2, 11)),
        ("<b>Æon</b> 3 9", ("<b>Æon</b>", 3, 9)),
    ],
)
def test_names_and_ego(text, read):
    assert read_group(text) == (Combatant(*read),)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Brick", "write a name, SPD and DEX"),
        ("4 18", "write a name, SPD and DEX"),
        ("Brick 18 4", "SPD 18 is out of range"),
        ("Brick 4.5 18", "not a whole number"),
        ("Brick, four, 18", "not a number"),
        ("Agent 2 10 14", "either number could be the SPD"),
        ("A 4 18, B 5 23", "line"),
        ("A SPD 4 DEX 18 B SPD 5 DEX 23", "comes twice"),
    ],
)
def test_a_bad_line_is_named(line, message):
    with pytest.raises(RulesError, match=f"group: Line 2, .*{message}"):
        run("speed-chart", {"group": f"Archer 5 23\n{line}"})


def test_the_limit():
    assert run("speed-chart", {"group": "Thug 2 10\n" * 200})["combatants"] == 200
    with pytest.raises(RulesError, match="more than 200"):
        read_group("Thug 2 10\n" * 201)


@given(st.lists(st.sampled_from(["A", "SPD", "DEX", "EGO", "4", "18", "0", " ", " ", ",", "\t", ";", "/", "-"])))
def test_any_text_is_read_or_refused(pieces):
    try:
        group = read_group("".join(pieces))
    except RulesError:
        return
    assert all(each.name and 1 <= each.spd <= 12 for each in group)
