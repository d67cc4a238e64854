"""What frameworks cost, the rules that they break, and what fits in them."""

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.powers.frameworks.costing import slot_cost
from rules_core.hero4.powers.frameworks.legality import framework_notes
from rules_core.hero4.powers.frameworks.reader import MOST_SLOTS, read_framework

ICE = """5d6 Entangle|+20" Running, 1/2 END|20 PD/15 ED Force Field, 0 END|8d6 EB, Armor Piercing
12 PD/8 ED Force Wall, 4 Charges"""
SHARED = 'MP 60|30" Flight|12d6 EB|u 25 PD/25 ED Force Field'


def lines(text):
    return text.replace("|", "\n")


def costed(text, **more):
    return run("framework", {"text": lines(text), **more})


def read(text):
    return read_framework(lines(text), BOOK).framework


@pytest.mark.parametrize(
    ("text", "reserve", "slots", "total"),
    [
        (f"EC 25|{ICE}", 25, [25, 25, 27, 35, 12], 149),
        (f"EC 25, not in hot or dry conditions (-1/4)|{ICE}", 20, [20, 20, 22, 28, 11], 121),
        ("EC 20, OIF|8d6 EB|12d6 EB, 14- Activation", 13, [13, 20], 46),
        ('MP 60|30" Flight|12d6 EB|30 PD/30 ED Force Field', 60, [12, 12, 12], 96),
        ('MP 62, |25" Flight, 1/2 END|10d6 EB, 1/2 END|25 PD/25 ED Force Field, 1/2 END', 62, [12, 12, 12], 98),
        ('MP 60|12d6 EB|15" Flight|u 10d6 EB', 60, [12, 6, 5], 83),
        ("MP 60, OIF|12d6 EB|12d6 EB, 14- Activation", 40, [8, 6], 54),
        ('MP 62, OIF|10d6 EB, 1/2 END, 14- Activation|1d6 HKA, 1/2 END|12" Tunneling, DEF 12', 41, [6, 3, 8], 58),
        ('VPP 50|10d6 EB, x3 END|12" Flight', 50, [0, 0], 75),
        ("VPP 30, OAF", 30, [], 37),
        ("VPP 30, OAF, only changes in a lab", 30, [], 36),
        ("VPP 50, changes as a 0 Phase action with no Skill Roll", 50, [], 125),
        ("VPP 40, must touch the target to change, no choice of Powers, restricted to the target's", 40, [], 48),
        ("MP 60, OIF|u 12d6 EB, OIF|u 12d6 EB", 40, [4, 4], 48),
        ("MP 60, OIF|m 12d6 EB, OAF", 40, [6], 46),
        ("MP 60, 4 Charges|u 12d6 EB|m 4d6 RKA", 30, [3, 6], 39),
        ("MP 40, Armor Piercing|u 8d6 EB", 60, [6], 66),
        ("MP 60, OAF|m 8d6 EB, plus 4d6, x3 END", 30, [5], 35),
        ("MP 45|u 9d6 EB", 45, [4], 49),
    ],
)
def test_a_sound_framework_costs(text, reserve, slots, total):
    result = costed(text)
    assert (result["reserve"], result["slots"], result["total"]) == (reserve, slots, total)
    assert [note for note in framework_notes(read(text), BOOK) if note.warning] == []


@pytest.mark.parametrize(
    ("text", "total", "rule"),
    [
        ("MP 40|u 10d6 EB", 45, "multipower#reserve"),
        ("MP 15|u 3d6 EB", 16, "multipower#cost"),
        ("MP 20|u 10 points Power Defense", 21, "power-frameworks#barred"),
        ('MP 20|m 2" Flight', 22, "buying-powers#minimum"),
        ("MP 60, OAF|u 12d6 EB, OIF", 34, "power-frameworks#shared"),
        ("EC 25|10d6 EB|8d6 EB", 75, "elemental-control#cost"),
        ("EC 25|10d6 EB", 50, "elemental-control"),
        ("EC 10|4d6 EB|+20 STR", 30, "power-frameworks#barred"),
        ("VPP 30|8d6 EB, OAF", 45, "variable-power-pool#powers"),
    ],
)
def test_a_broken_rule_is_costed_with_a_warning(text, total, rule):
    assert costed(text)["total"] == total
    assert [note.rule for note in framework_notes(read(text), BOOK) if note.warning] == [rule]


def test_a_slot_plays_with_the_shared_modifiers_once():
    gun = read("MP 60, OAF, 8 Charges|u 12d6 EB, OAF")
    assert [each.id for each in slot_cost(gun, gun.slots[0], BOOK).build.modifiers] == ["focus", "charges"]
    assert costed("MP 60, 8 Charges|u 12d6 EB")["ends"] == [0]


@pytest.mark.parametrize(
    ("text", "points", "fits", "free"),
    [
        (SHARED, "10, 0, 20", True, 0),
        (SHARED, "0, 0, 50", True, 10),
        (SHARED, "20, 0, 20", False, -10),
        (SHARED, "5, 40, 0", False, 15),
        ('MP 60|15" Flight', "40", False, 20),
        ('VPP 30, OAF|2d6 RKA|8" Flight|5 PD/5 ED Armor', "", True, 0),
        ('VPP 30, only changes in a lab|2d6 RKA|8" Flight', "", False, -16),
        ('VPP 30|2d6 RKA|8" Flight', "0, 16", True, 14),
    ],
)
def test_an_allocation_is_held_against_the_reserve_or_pool(text, points, fits, free):
    result = costed(text, points=points)
    assert (result["fits"], result["free"]) == (fits, free)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ({"text": "MP 60" + "|u 2d6 EB" * (MOST_SLOTS + 1)}, "the limit is 100"),
        ({"text": "MP 60||u 10d6 EB, Armour Peircing"}, "Line 3: .* at character 12"),
        ({"text": "MP 60|EC 20"}, "inside another"),
        ({"text": "10d6 EB"}, "Start with the framework"),
        ({"text": "Multipower, OAF"}, "Say how large"),
        ({"text": "MP 60, OAFF"}, "OAFF"),
        ({"text": "VPP 30, cosmic, no skill roll"}, "given twice"),
        ({"text": SHARED, "points": "10"}, "points: Give 3 numbers"),
    ],
)
def test_bad_input_is_named(args, message):
    with pytest.raises(RulesError, match=message):
        costed(**args)


@pytest.mark.parametrize(
    ("line", "active", "real"),
    [("60-pt Multipower, OAF", 60, 30), ("VPP 30, OAF", 45, 37), ("MP-5: 2d6 RKA", 30, 30), ("EC (25)", 25, 25)],
)
def test_cost_takes_a_head_line(line, active, real):
    result = run("cost", {"power": line})
    assert (result["active"], result["real"]) == (active, real)
