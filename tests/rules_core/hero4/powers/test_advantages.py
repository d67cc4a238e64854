"""The book's cost table, and which Powers each Advantage suits."""

from fractions import Fraction

import pytest

from rules_core import run
from rules_core.campaign import BOOK
from rules_core.hero4.powers.costing import active_cost
from rules_core.hero4.powers.legality import warnings
from rules_core.hero4.powers.line.reader import read_line

# As printed on page 91. The rows run from +1/4 to +3, and the columns from 5 to 80 points.
PRINTED = """
  6  12  19  25  31  37  44  50  56  62  69  75  81  87  94 100
  7  15  22  30  37  45  52  60  67  75  82  90  97 105 112 120
  9  17  26  35  44  52  61  70  79  87  96 105 114 122 131 140
 10  20  30  40  50  60  70  80  90 100 110 120 130 140 150 160
 11  22  34  45  56  67  79  90 101 112 124 135 146 157 169 180
 12  25  37  50  62  75  87 100 112 125 137 150 162 175 187 200
 14  27  41  55  69  82  96 110 124 137 151 165 179 192 206 220
 15  30  45  60  75  90 105 120 135 150 165 180 195 210 225 240
 16  32  49  65  81  97 114 130 146 162 179 195 211 227 244 260
 17  35  52  70  87 105 122 140 157 175 192 210 227 245 262 280
 19  37  56  75  94 112 131 150 169 187 206 225 244 262 281 300
 20  40  60  80 100 120 140 160 180 200 220 240 260 280 300 320
"""


def test_every_cell_of_the_printed_table():
    printed = [[int(cell) for cell in row.split()] for row in PRINTED.strip().splitlines()]
    assert printed == [[active_cost(base, Fraction(row, 4)) for base in range(5, 81, 5)] for row in range(1, 13)]


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ('10" Flight, Persistent', ["persistent"]),
        ('10" Flight, 0 END, Persistent', []),
        ("8d6 EB, 0 END, Persistent", ["persistent"]),
        ("8d6 EB, Continuous, Uncontrolled, 0 END, Persistent, Sticky", []),
        ("8d6 EB, Uncontrolled", ["uncontrolled"]),
        ("8d6 EB, Sticky", ["sticky"]),
        ("4d6 Entangle, Sticky", []),
        ("4d6 Ego Attack, Continuous, Uncontrolled, Sticky", ["sticky"]),
        ("8d6 EB, Ranged", ["ranged"]),
        ('10" Flight, Ranged', ["ranged"]),
        ('10" Flight, Usable Against Others, Ranged', []),
        ("+20 STR, Ranged", ["ranged", "ranged"]),
        ("+20 STR, Armor Piercing", []),
        ("8d6 EB, Indirect (+1/4), Transdimensional", ["transdimensional"]),
        ("8d6 EB, Indirect (+1/2), Transdimensional", []),
        ("8d6 Mind Scan, Transdimensional", []),
        ("4d6 Flash, Penetrating", ["penetrating"]),
        ("8d6 EB, +1 STUN Multiplier", ["increased-stun-multiplier"]),
        ("8d6 EB, Hardened", ["hardened"]),
        ("8d6 EB, Hole in the Middle", ["hole-in-the-middle"]),
        ('3" radius Darkness, Hole in the Middle', []),
        ("Armor 10 PD/10 ED, 0 END", ["reduced-endurance"]),
        ("Desolidification, Affects Physical World", ["affects-physical-world"]),
    ],
)
def test_an_advantage_on_the_wrong_power_is_warned_of(line, rules):
    assert [note.rule for note in warnings(read_line(line, BOOK).build, BOOK)] == rules


@pytest.mark.parametrize(("line", "inches"), [("8d6 EB, Increased Max Range", 1250), ("8d6 EB, x25 max range", 7500)])
def test_increased_maximum_range_multiplies_the_range(line, inches):
    assert run("cost", {"power": line})["range"] == inches
