"""The book's figures, and model-written cases."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.characters.world import falling, lifting

DOOR = {"object": "metal-fire-door"}
BRICK = {"object": "brick-wall"}
CASES = {
    "STR 23": ("strength", {"str": 23}, {"lift_kg": 600, "damage_dice": 4.5, "leap": 4.5}),
    "STR between rows": ("strength", {"str": 34}, {"lift_kg": 1600, "damage_dice": 6.5}),
    "STR past the table": ("strength", {"str": 112}, {"lift_kg": 100_000_000}),
    "the weakest STR": ("strength", {"str": -25}, {"lift_kg": 0.8, "damage_dice": 0, "leap": 0}),
    "Casual STR": ("strength", {"str": 50}, {"casual_str": 25, "casual_lift_kg": 800}),
    "Casual STR rounds up": ("strength", {"str": 25}, {"casual_str": 13, "casual_lift_kg": 150}),
    "a load between rows": ("strength", {"str": 10, "kg": 101}, {"str_needed": 13}),
    "a heroic running jump": ("leap", {"str": 15, "running": 8, "opt.power-level": "heroic"}, {"forward": 4}),
    "a heroic standing jump": (
        "leap",
        {"str": 15, "running": 8, "standing": True, "opt.power-level": "heroic"},
        {"forward": 1.5},
    ),
    "a car": ("throw", {"str": 60, "kg": 1600}, {"extra_str": 30, "running": 24, "standing": 12, "prone": 6}),
    "a grenade": ("throw", {"str": 15, "kg": "0.8"}, {"extra_str": 40, "running": 32, "standing": 16, "prone": 8}),
    "a throw past the table": ("throw", {"str": 87, "kg": "0.8"}, {"running": 88, "standing": 44, "prone": 22}),
    "too heavy to throw": ("throw", {"str": 10, "kg": 200}, {"extra_str": -5, "running": 0}),
    "a clumsy missile": (
        "throw",
        {"str": 60, "kg": 100, "range": 12, "thrown": "throw-clumsy"},
        {"range_modifier": -8},
    ),
    "a rock nearby": ("throw", {"str": 10, "kg": 1, "range": 2, "thrown": "throw-fair"}, {"range_modifier": -2}),
    "a rock, adjacent": ("throw", {"str": 10, "kg": 1, "range": 1, "thrown": "throw-fair"}, {"range_modifier": 0}),
    "a short fall": ("fall", {"height": 7}, {"damage_dice": 7, "kind": "normal"}),
    "the shortest long fall": ("fall", {"height": 11}, {"damage_dice": 10, "segments": 2}),
    "a long fall": ("fall", {"height": 50}, {"damage_dice": 20, "segments": 4}),
    "an inch more": ("fall", {"height": 51}, {"damage_dice": 25, "segments": 5}),
    "top velocity": ("fall", {"height": 195}, {"damage_dice": 30, "segments": 9}),
    "a catch": ("fall", {"height": 50, "catcher_str": 40}, {"damage_dice": 12}),
    "a flagpole": ("fall", {"height": 500, "grabbed": 6}, {"damage_dice": 24}),
    "jagged ground": ("fall", {"height": 30, "jagged": True}, {"damage_dice": 5, "kind": "killing"}),
    "a leap without the option": ("fall", {"height": 500, "leap": 30}, {"damage_dice": 30}),
    "a leap with it": ("fall", {"height": 500, "leap": 30, "opt.leaping-to-land": True}, {"damage_dice": 0}),
    "Breakfall": ("fall", {"height": 9, "breakfall": 14}, {"breakfall_needs": 10, "breakfall_chance": 0.5}),
    "a heavy planet": ("fall", {"height": 500, "acceleration": 6, "top_velocity": 40}, {"damage_dice": 40}),
    "a small moon": ("fall", {"height": 10, "acceleration": 1}, {"damage_dice": 4}),
    "a door": (
        "break-object",
        {**DOOR, "damage": 10},
        {"defense": 7, "body": 5, "body_taken": 3, "body_left": 2, "weapon_dice": 12},
    ),
    "a door that holds": ("break-object", {**DOOR, "damage": 7}, {"condition": "unharmed", "to_break": 12}),
    "a second hit": ("break-object", {**DOOR, "damage": 9, "lost": 3}, {"condition": "broken", "to_break": 9}),
    "twice its BODY": ("break-object", {**DOOR, "damage": 17}, {"condition": "destroyed"}),
    "no BODY, unhurt": ("break-object", {"kg": "0.2", "defense": 2, "damage": 2}, {"condition": "unharmed"}),
    "a living mass": ("break-object", {"kg": 800, "build": "living"}, {"body": 13}),
    "an unliving mass": ("break-object", {"kg": 800}, {"body": 10}),
    "a complex mass": ("break-object", {"kg": 800, "build": "complex"}, {"body": 8}),
    "the nearest mass": ("break-object", {"kg": 90, "build": "living"}, {"body": 10}),
    "a mass past the table": ("break-object", {"kg": 400_000_000}, {"body": 29}),
    "a drill press": (
        "break-object",
        {"kg": 200, "material": "sheet-metal", "damage": 6},
        {"defense": 4, "body": 8, "body_taken": 2},
    ),
    "a wall that holds": ("break-object", {**BRICK, "damage": 7}, {"hole": 0}),
    "a hole": ("break-object", {**BRICK, "damage": 8}, {"hole": 1}),
    "a bigger hole": ("break-object", {**BRICK, "damage": 11}, {"hole": 8}),
    "a thorough patdown": (
        "conceal",
        {"margin": 3, "searcher": 12, "search": "thorough"},
        {"find_needs": 11, "time": "1 Turn"},
    ),
    "a failed hiding": ("conceal", {"margin": -1, "searcher": 8}, {"find_needs": None, "find_chance": 1}),
    "a bulky rifle": ("conceal", {"hider": 15, "size": "rifle", "shape": "bulky"}, {"hide_needs": 7}),
    "steps longer": ("time-chart", {"start": "turn", "longer": 3}, {"interval": "hour"}),
    "steps between": ("time-chart", {"start": "day", "end": "minute"}, {"longer": -4}),
    "the optional chart": (
        "time-chart",
        {"start": "turn", "longer": 3, "opt.regular-time-chart": True},
        {"interval": "25-minutes"},
    ),
    "inches": ("units", {"amount": 32}, {"meters": 64, "feet": 208}),
    "kilometers": ("units", {"amount": 1, "unit": "km"}, {"inches": 500}),
    "a move": ("units", {"amount": 25, "spd": 4}, {"per_turn": 100, "kph": 60}),
    "a speed": ("units", {"amount": 60, "unit": "kph", "spd": 5}, {"per_turn": 100, "inches": 20}),
}


@pytest.mark.parametrize(("tool", "args", "expected"), CASES.values(), ids=CASES)
def test_case(tool, args, expected):
    result = run(tool, args)
    assert {key: result[key] for key in expected} == expected


@pytest.mark.parametrize(("material", "body"), [("plywood", 6), ("brick", 7), ("plate", 13), ("light-plastic", 10)])
def test_a_wall_takes_its_body_from_its_thickness(material, body):
    assert run("break-object", {"material": material, "mm": 250})["body"] == body


def test_a_machine_fails_more_often_as_it_loses_body():
    rolls = [run("break-object", {"body": 8, "lost": lost}).get("works_on") for lost in range(1, 9)]
    assert rolls == [14, 11, 11, 11, 8, 8, 8, None]


def test_the_falling_table_is_the_books():
    fallen = [falling.after(segment, falling.earth(BOOK)).fallen for segment in range(1, 13)]
    assert fallen == [5, 15, 30, 50, 75, 105, 135, 165, 195, 225, 255, 285]


def test_a_landing_agrees_with_falling_one_segment_at_a_time():
    random = Random(1)
    for _ in range(300):
        gravity, height = falling.Gravity(random.randint(1, 12), random.randint(1, 60)), random.randint(1, 600)
        segment = velocity = fallen = 0
        while fallen < height:
            velocity = min(velocity + gravity.acceleration, gravity.top_velocity)
            segment, fallen = segment + 1, fallen + velocity
        assert falling.landing(height, gravity) == falling.Moment(segment, velocity, fallen)


def test_the_str_for_a_load_is_the_least_that_lifts_it():
    for kg in (Fraction(3, 2) ** power for power in range(50)):
        needed = lifting.row_to_lift(kg, BOOK).strength
        assert lifting.lift(needed - 1, BOOK).kg < kg <= lifting.lift(needed, BOOK).kg


def test_the_chance_of_a_find_counts_every_pair_of_rolls():
    totals = [sum(dice) for dice in product(range(1, 7), repeat=3)]
    found = sum(hid > 13 or sought <= max(11 - (13 - hid), 3) for hid, sought in product(totals, totals))
    assert run("conceal", {"hider": 13, "searcher": 11})["find_chance"] == pytest.approx(found / len(totals) ** 2)


@pytest.mark.parametrize(
    ("tool", "args", "field"),
    [
        ("break-object", {}, "object"),
        ("break-object", {"mm": 100}, "material"),
        ("break-object", {"mm": 8, "material": "brick"}, "mm"),
        ("break-object", {"mm": 100, "kg": 5, "material": "brick"}, "mm"),
        ("break-object", {"kg": 5, "damage": 3}, "material"),
        ("fall", {"height": 5, "jagged": True, "catcher_str": 10}, "jagged"),
        ("conceal", {"searcher": 11}, "hider"),
        ("conceal", {"hider": 11, "shape": "malleable, very-malleable"}, "shape"),
        ("time-chart", {"start": "century", "longer": 1}, "longer"),
    ],
)
def test_bad_input_names_its_field(tool, args, field):
    with pytest.raises(RulesError) as caught:
        run(tool, args)
    assert caught.value.field == field
