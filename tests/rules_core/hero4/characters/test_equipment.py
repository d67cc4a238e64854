from fractions import Fraction

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.characters.equipment.armor import Suit, suit_kg
from rules_core.hero4.characters.equipment.stock import WEAPONS, stock_items
from rules_core.hero4.characters.sheet.play.gear_text import read_gear
from rules_core.toolkit.view import view

HEROIC = {"opt.power-level": "heroic"}
RIFLE = {"package": "superheroic", "shots": 30, "ocv": 2, "range_mod": 1}
CASES = [
    ("weapon", {"weapon": "broad sword", "str": 23}, {"str_min": 13, "dice": "2d6", "kind": "killing", "end": 5}),
    ("weapon", {"weapon": "baton", "str": 33}, {"str_min": 8, "dice": "6d6", "kind": "normal"}),
    ("weapon", {"weapon": "dagger", "str": 18, "maneuver": "haymaker"}, {"dice": "1d6+1"}),
    ("weapon", {"weapon": "dagger", "str": 12}, {"dice": "1d6-1", "ocv_modifier": 1}),
    ("weapon", {"weapon": "pick", "str": 18}, {"dice": "1d6"}),
    ("weapon", {"weapon": "pick", "str": 26}, {"dice": "1½d6"}),
    ("weapon", {"weapon": "great-axe", "str": 8}, {"dice": "2d6+1", "ocv_modifier": -2}),
    ("weapon", {"weapon": "bastard-sword", "str": 16, "hands": 2}, {"str_min": 11, "dice": "2d6"}),
    ("weapon", {"weapon": "Super Comanche", "str": 8, **HEROIC}, {"str_ocv": -1, "ocv_modifier": -2}),
    ("weapon", {"weapon": "Super Comanche", "str": 8, "hands": 2, **HEROIC}, {"str_min": 10, "str_ocv": 0}),
    ("weapon", {"weapon": "Super Comanche", "str": 8}, {"str_ocv": 0}),
    ("weapon", {"weapon": "fn-fal", "str": 10, "hands": 1, "autofire": True, **HEROIC}, {"str_ocv": -4, "recoil": 2}),
    ("weapon", {"weapon": "fn-fal", "brace": True, "rest": "bipod"}, {"str_min": 11}),
    ("weapon", {"weapon": "m60", "rest": "tripod"}, {"str_min": None}),
    ("weapon", {"weapon": "heavy-bow", "str": 12, **HEROIC}, {"usable": False}),
    ("weapon", {"weapon": "svd", "range": 64, "brace": True, "sight": "high-power-scope"}, {"ocv_modifier": 0}),
    ("weapon", {"weapon": "svd", "range": 64, "sight": "high-power-scope"}, {"ocv_modifier": -5}),
    ("weapon", {"weapon": "luger", "range": 65, "sight": "laser-sight"}, {"ocv_modifier": -9}),
    ("weapon", {"weapon": "luger", "range": 8, "sight": "no-sights", "brace": True}, {"ocv_modifier": 0}),
    ("weapon", {"weapon": "stinger", "range": 4000}, {"ocv_modifier": 2}),
    ("build-weapon", {"power": "2d6 HKA", "hands": "two"}, {"str_min": 15, "limitations": -4.5, "real": 5}),
    ("build-weapon", {"power": "1d6 HKA", "thrown": True}, {"active": 22, "str_min": 11}),
    ("build-weapon", {"power": "2d6-1 RKA", **RIFLE}, {"active": 47, "real": 23}),
    ("build-weapon", {"power": "2d6-1 RKA, Autofire", **RIFLE}, {"active": 66, "real": 33}),
    ("build-weapon", {"power": "2d6 RKA", "package": "muscle-powered"}, {"limitations": -6.75, "real": 4}),
    (
        "build-weapon",
        {"power": "2d6 RKA", "package": "muscle-powered", "loading": "carried-loaded"},
        {"limitations": -7},
    ),
    ("build-weapon", {"power": "2d6 RKA", "package": "gun", "shots": 8}, {"str_min": 10, "limitations": -4.75}),
    ("build-weapon", {"power": "2d6 RKA", "package": "gun", "shots": 8, "str_shift": "ten-lower"}, {"limitations": -4}),
    ("build-armor", {"armor": "full-plate"}, {"kg": 40, "active": 24, "limitations": -3.75, "real": 5}),
    ("build-armor", {"armor": "kevlar", "coverage": "vest"}, {"kg": 2.65, "limitations": -4.75}),
    ("build-armor", {"pd": 11, "ed": 2}, {"kg": 112}),
    ("build-armor", {"shield": 2}, {"active": 10, "real": 2, "str_min": 13}),
    ("gun-malfunction", {"roll": 15, "dirty": True, "autofire": True}, {"problem": "runaway"}),
    ("gun-malfunction", {"roll": 16, "dirty": True, "autofire": True}, {"problem": "jam"}),
    ("gun-malfunction", {"roll": 17, "dirty": True, "autofire": True}, {"problem": "misfire"}),
    ("gun-malfunction", {"roll": 17, "cannot_jam": True}, {"problem": "none", "chance": 1 / 216}),
    ("gun-malfunction", {"roll": 16}, {"problem": "none"}),
    ("cost", {"power": "2d6 HKA, OAF, Independent, STR Min, Two-Handed"}, {"real": 5}),
    ("cost", {"power": "4d6 HKA, STR Min 30"}, {"real": 30}),
    ("cost", {"power": "4d6 HKA, STR Min 24"}, {"real": 40}),
    ("cost", {"power": "4d6 HKA, STR Min 13 (-1/2)"}, {"real": 40}),
    ("cost", {"power": "4d6 HKA, STR Min (-3/4), 1 1/2 Handed"}, {"real": 30}),
    ("cost", {"power": "3d6 RKA, STR Min 15 (gun), STR Can't Add Damage"}, {"real": 20}),
    ("cost", {"power": "Armor 8/8, OIF, Independent, Real Armor, Mass"}, {"real": 5}),
    ("cost", {"power": "Armor 8/8, Half Mass"}, {"real": 16}),
    ("cost", {"power": "Armor 8/8, Mass (-1/2)"}, {"real": 16}),
]


@pytest.mark.parametrize(("tool", "args", "expected"), CASES, ids=str)
def test_worked_cases(tool, args, expected):
    result = run(tool, args)
    assert {key: result[key] for key in expected} == expected


def handoff(tool, args, onward):
    return next(each["args"] for each in view(tool, args)["blocks"] if each.get("tool") == onward)


def test_a_rifle_shot_is_handed_to_the_attack_roll():
    args = handoff("weapon", {"weapon": "M-1 Garand", "ocv": 5, "range": 20}, "to-hit")
    assert run("to-hit", {**args, "dcv": 4})["needs"] == 9


@pytest.mark.parametrize("weapon", WEAPONS.all(BOOK), ids=lambda each: each.id)
def test_every_weapon_keeps_its_figures_through_the_attack_roll(weapon):
    args = {"weapon": weapon.id, "ocv": 6, "str": 19, "range": 1 if weapon.use == "melee" else 12, **HEROIC}
    aim = handoff("weapon", args, "to-hit")
    assert run("to-hit", aim)["ocv"] == run("weapon", args)["ocv"]
    if weapon.kind != "entangle":
        assert handoff("to-hit", aim, "damage") == handoff("weapon", args, "damage")


@pytest.mark.parametrize(
    "args", [{"package": "muscle-powered", "loading": "full-phase"}, {"package": "gun", "shots": 6}]
)
def test_a_built_weapon_costs_the_same_as_its_line(args):
    built = run("build-weapon", {"power": "6d6 RKA", "str_shift": "five-lower", **args})
    assert run("cost", {"power": built["line"]})["real"] == built["real"]


def test_every_item_is_found_by_id_name_and_alias():
    for ref, item in stock_items(BOOK).items():
        for text in (item.id, item.name.upper(), *item.aliases):
            assert read_gear(text, BOOK).item == ref


def test_a_suit_weighs_by_its_larger_defense():
    assert suit_kg(Suit(0, 6, "quarter"), BOOK) == Fraction(5)


@pytest.mark.parametrize(
    ("args", "field"),
    [({"hands": 1}, "hands"), ({"range": 5}, "range"), ({"autofire": True}, "autofire"), ({"sight": "scope"}, "sight")],
)
def test_misuse_names_its_field(args, field):
    with pytest.raises(RulesError) as raised:
        run("weapon", {"weapon": "great-sword", **args})
    assert raised.value.field == field
