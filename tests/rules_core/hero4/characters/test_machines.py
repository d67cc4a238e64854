from fractions import Fraction

import pytest

from rules_core import RulesError, run
from rules_core.campaign import Campaign
from rules_core.catalog import raw
from rules_core.hero4.characters.machines import automatons, bases, computers, sizes, vehicles
from rules_core.hero4.powers.line.reader import read_line
from rules_core.toolkit.view import view

BOOK = Campaign()
CAR = {"size": 3, "dex": 20, "spd": 4, "driver_dex": 14}
ESCAPING = {"situations": "escaping", "skill": 13}
CASES = {
    "a car": (
        "vehicle",
        {"size": 4, "defense": 6, "dex": 15, "spd": 3, "inches": 20, "multiple": 4},
        {"points": 85, "str": 30, "body": 14, "size_dcv": -2, "knockback": -4, "passengers": 3},
    ),
    "the starting vehicle": ("vehicle", {}, {"points": 0, "max": 24, "passengers": 1}),
    "MAX": ("vehicle", {"spd": 4, "inches": 30, "multiple": 8}, {"max": 960}),
    "flight with two more doublings": ("vehicle", {"mode": "flight", "inches": 10, "multiple": 8}, {"points": 30}),
    "Tunneling keeps the Power's minimum": ("vehicle", {"mode": "tunneling", "inches": 1}, {"points": 20}),
    "a stalling plane": ("vehicle", {"mode": "flight", "inches": 30, "stall": 15}, {"points": 48}),
    "front armor": ("vehicle", {"extra_defense": 6}, {"points": 9}),
    "a little front armor has no minimum": ("vehicle", {"extra_defense": 2}, {"points": 3}),
    "no heroic limit on wheels": ("vehicle", {"inches": 20, "opt.power-level": "heroic"}, {"points": 28}),
    "past the table": (
        "vehicle",
        {"size": 16},
        {"length": 40, "kg": 6_400_000, "size_dcv": -10, "str": 90, "body": 26},
    ),
    "a suburban base": (
        "base",
        {"area": 800, "defense": 6, "body": 5, "location": "suburb", "grounds": 4},
        {"points": 42, "size_dcv": -10},
    ),
    "a reinforced section": ("base", {"area": 800, "section_area": 125, "section_defense": 8}, {"points": 20 + 12}),
    "eight turrets": ("base", {"area": 8, "equipment": 20, "copies": 8}, {"points": 35}),
    "secrecy": ("base", {"area": 8, "concealment": 16, "disguise": 15}, {"points": 17 + 11}),
    "a lab": ("base", {"area": 8, "lab": 17}, {"points": 15}),
    "a poor lab is a Familiarity": ("base", {"area": 8, "lab": 8}, {"points": 1}),
    "a computer": ("computer", {"intelligence": 20, "dex": 15, "spd": 3, "programs": 5}, {"points": 35, "cv": 5}),
    "the autopilot": (
        "computer",
        {"intelligence": 8, "spd": 1, "programs": 2, "other": 15},
        {"points": 5, "programs_at_once": 2, "int_roll": 11},
    ),
    "an AI": ("computer", {"ego": 15}, {"points": 10, "ego_roll": 12}),
    "a trained driver": ("vehicle-combat", {**CAR, "skilled": True}, {"dcv": 3, "spd": 2}),
    "DCV is halved only once": ("vehicle-combat", {**CAR, "noncombat": True}, {"dcv": 1}),
    "past the driver's SPD": ("vehicle-combat", {**CAR, "skilled": True, "full_spd": True}, {"dcv": 1, "spd": 4}),
    "Velocity DCV": (
        "vehicle-combat",
        {**CAR, "noncombat": True, "velocity": 100, "opt.velocity-dcv": True},
        {"dcv": 5},
    ),
    "a tank's side": ("vehicle-combat", {"model": "m1", "body": 18, "die": 6}, {"body_taken": 2, "loses": "spd"}),
    "a tank's front": ("vehicle-combat", {"model": "m1", "body": 18, "front": True}, {"body_taken": 0}),
    "made by 5 against missed by 2": (
        "dogfight",
        {"velocity": 40, "foe_velocity": 40, "total": 6, "foe_total": 13},
        {"margin": 7, "position": "tail-chase", "shots": 1, "range": 80, "attacker": "you"},
    ),
    "the best position": (
        "dogfight",
        {"total": 15, "foe_total": 6},
        {"shots": 3, "range": 15, "ocv": 0, "attacker": "foe"},
    ),
    "two failures": ("dogfight", {"total": 12, "foe_total": 17}, {"position": "neutral"}),
    "twice as fast, and more": (
        "dogfight",
        {"velocity": 60, "count": 3, "foe_count": 2},
        {"needs": 14, "foe_needs": 11},
    ),
    "a tie escapes": ("dogfight", {**ESCAPING, "total": 9, "foe_total": 9}, {"escaped": "you", "position": "neutral"}),
    "the faster pilot escapes under fire": (
        "dogfight",
        {**ESCAPING, "velocity": 31, "total": 12, "foe_total": 7},
        {"escaped": "you", "position": "side-on", "attacker": "foe"},
    ),
    "closing vehicles pass": ("dogfight", {"combat": "intercept", "range": 1500}, {"range": 500, "passed": True}),
    "a jink against a retreat": (
        "dogfight",
        {"combat": "intercept", "maneuver": "jink", "die": 3, "foe_maneuver": "disengage"},
        {"range": 6000, "ocv": -4, "foe_facing": "rear", "foe_ocv": None},
    ),
}


@pytest.mark.parametrize(("tool", "args", "expected"), CASES.values(), ids=CASES)
def test_worked_cases(tool, args, expected):
    result = run(tool, args)
    assert {key: result[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("line", "real"),
    [
        ("Cannot Be Stunned", 15),
        ("Does Not Bleed", 15),
        ("Takes No STUN", 45),
        ("Takes No STUN, loses no abilities", 60),
        ('30" Flight, Stall Velocity 15"', 48),
        ('30" Flight, Stall Velocity 30"', 40),
        ('30" Flight, Stall Velocity 10"', 60),
        ('30" Flight, Stall Velocity (-1/2)', 40),
        ('30" Flight, Stall Velocity (-1/4), Limited Maneuverability', 40),
        ("12d6 EB, Limited Arc of Fire 60 degrees", 40),
        ("12d6 EB, Arc of Fire one hex row, same level only", 30),
        ("12d6 EB, Limited Arc of Fire (-1/4)", 48),
        ("Armor 6 DEF, Limited Coverage 60 degrees", 9),
        ("Armor 6 DEF, Limited Coverage 360 degrees, passengers unprotected", 12),
        ("Armor 8 DEF, Partial Coverage 4 sizes smaller", 12),
        ("Armor 8 DEF, Partial Coverage (-1)", 12),
        ("12d6 Energy Blast, 16 Charges, OAF, Immobile", 20),
    ],
)
def test_lines(line, real):
    assert run("cost", {"power": line})["real"] == real


@pytest.mark.parametrize(
    ("line", "real"),
    [
        ("Armor 4 PD/4 ED", 36),
        ("Armor 1 PD/1 ED", 9),
        ("Armor 4 PD/4 ED, Hardened, OIF", 30),
        ("+10 STR, +2 PD", 16),
        ("8d6 EB", 40),
    ],
)
def test_only_defenses_cost_triple_without_stun(line, real):
    assert automatons.cost_without_stun(read_line(line, BOOK).build, BOOK).real == real


def test_an_automaton_without_stun_divides_its_defenses():
    costs = automatons.automaton_rows({"str": 45, "con": 30, "ed": 4, "end": 0}, True, BOOK)
    shown = {key: (costs.rows[key].value, costs.rows[key].cost) for key in ("pd", "ed", "ego", "end")}
    assert shown == {"pd": (3, 0), "ed": (4, 6), "ego": (0, 0), "end": (0, -30)}
    assert "stun" not in costs.rows
    assert not costs.warnings


def test_an_automaton_cannot_buy_ego():
    costs = automatons.automaton_rows({"ego": 12}, False, BOOK)
    assert (costs.total, len(costs.warnings)) == (0, 1)


@pytest.mark.parametrize(("hexes", "value"), [(500, 0), (125, Fraction(-3, 4)), (28, Fraction(-3, 2)), (1, -2)])
def test_partial_coverage_of_a_500_hex_base(hexes, value):
    assert bases.partial_coverage(sizes.base_holding(500, BOOK).size, hexes, BOOK) == value


def test_sizes_keep_their_pattern_past_the_tables():
    for size in range(sizes.LARGEST + 1):
        assert sizes.vehicle_size(size, BOOK).dcv == -(2 * size // 3)
        assert sizes.base_size(size, BOOK).dcv == -4 - 2 * size // 3


def test_the_list_gives_the_printed_max_but_for_one_misprint():
    printed = [396, 384, 300, 288, 240, 224, 800, 160, 112, 144, 408, 1536, 1200, 4400, 368, 672]
    found = [vehicles.max_per_turn(each.spd, each.inches, each.multiple) for each in vehicles.STOCK.all(BOOK)]
    assert [pair for pair in zip(printed, found, strict=True) if pair[0] != pair[1]] == [(300, 288)]


@pytest.mark.parametrize(
    ("animal", "characteristics", "abilities"), [("lion", 89, 117), ("bear", 49, 61), ("horse", 43, 97)]
)
def test_animal_totals(animal, characteristics, abilities):
    assert sum(row[f"{animal}_cost"] for row in raw("hero4/tables/animals")["rows"]) == characteristics
    listed = raw("hero4/tables/animal-abilities")["rows"]
    assert sum(row["cost"] for row in listed if row["animal"] == animal) == abilities


def test_evenly_matched_pilots_have_the_same_chance():
    result = run("dogfight", {})
    assert 0 < result["chance"] == result["foe_chance"] < 0.5


@pytest.mark.parametrize(
    ("tool", "args", "field"),
    [
        ("vehicle", {"stall": 5}, "stall"),
        ("vehicle", {"mode": "flight"}, "inches"),
        ("base", {"area": 50, "section_area": 500, "section_body": 1}, "section_area"),
        ("base", {"area": 50, "disguise": 9}, "disguise"),
        ("dogfight", {"situations": "escaping", "foe_situations": "escaping"}, "foe_situations"),
    ],
)
def test_bad_input_names_its_field(tool, args, field):
    with pytest.raises(RulesError) as caught:
        run(tool, args)
    assert caught.value.field == field


def test_a_machine_has_only_its_own_characteristics():
    with pytest.raises(RulesError, match="Unknown Characteristic"):
        bases.base_rows({"dex": 12}, BOOK)
    with pytest.raises(RulesError, match="Only an AI"):
        computers.computer_rows({"ego": 12}, BOOK)


@pytest.mark.parametrize(("body", "wrecked"), [(15, False), (16, True)])
def test_a_hit_that_takes_all_of_a_listed_vehicles_body_says_so(body, wrecked):
    notes = view("vehicle-combat", {"model": "porsche", "body": body, "die": 1})["notes"]
    assert any("all of its 13 BODY" in note["text"] for note in notes) == wrecked
