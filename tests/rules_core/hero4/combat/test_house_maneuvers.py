"""The house rules of Combat and You on maneuvers. The cases are model-written."""

from random import Random

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK, OPTIONS
from rules_core.campaigns.overlay import campaign_overlay
from rules_core.hero4.characters.everyman import EVERYMAN
from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.toolkit.tool import find
from rules_core.toolkit.view import view

ALL = {each.id: True for each in OPTIONS.all(BOOK) if each.kind == "house" and not each.choices}
SWORD = {"weapon": "1d6+1K", "str_min": 12}


def under(rules):
    return {"options": {f"house-{each}": True for each in rules.split()}}


CASES = [
    ("kick", "to-hit", {"maneuver": "kick", "str": 15, "ocv": 6}, {"dice": "4d6", "ocv": 5}),
    (
        "haymaker",
        "maneuver-damage",
        {"maneuver": "haymaker", "str": 20, "segment": 3, "opt.power-level": "heroic"},
        {"dice": "8d6", "dcv": -5, "end": 8, "lands": 4},
    ),
    ("haymaker", "maneuver-damage", {"maneuver": "haymaker", "str": 60, "push": 10}, {"dice": "18d6", "end": 22}),
    ("haymaker", "maneuver-damage", {"maneuver": "haymaker", "str": 40, **SWORD}, {"dice": "4d6"}),
    ("haymaker", "to-hit", {"maneuver": "haymaker", "ocv": 7, "dice": "10d6", "range": 4}, {"dice": "14d6"}),
    ("haymaker", "to-hit", {"maneuver": "haymaker", "ocv": 7, "dice": "2d6K"}, {"dice": "3d6+1"}),
    ("haymaker", "to-hit", {"maneuver": "haymaker", "ocv": 7, "dice": "3d6", "nnd": True}, {"dice": "5d6"}),
    ("haymaker", "to-hit", {"maneuver": "haymaker", "ocv": 7, "dice": "6d6", "armor_piercing": True}, {"dice": "8d6"}),
    ("haymaker", "endurance", {"maneuver": "haymaker", "powers": "50", "inches": 5, "push": 10}, {"cost": 21}),
    (
        "rapid-fire attack-cap",
        "to-hit",
        {"maneuver": "rapid-fire", "ocv": 9, "dcv": 3, "spd": 3, "targets": 3, "rolls": "9, 15, 4"},
        {"ocv": 3, "dcv_change": "×½", "hits": 1, "most_attacks": 6},
    ),
    (
        "rapid-fire",
        "to-hit",
        {"maneuver": "rapid-fire", "ocv": 9, "dcv": 2, "targets": 4},
        {"ocv": 1, "chance_all": 1 / 16},
    ),
    ("sweep", "maneuver-damage", {"maneuver": "sweep", "str": 30, "targets": 3}, {"ocv": -6, "end": 9}),
    ("pulling-a-punch", "to-hit", {"maneuver": "pulling-a-punch", "ocv": 0, "dice": "10d6"}, {"ocv": -2}),
    ("pulling-a-punch", "to-hit", {"maneuver": "pulling-a-punch", "ocv": 0, "dice": "3d6K"}, {"ocv": -2}),
    ("pulling-a-punch", "maneuver-damage", {"maneuver": "pulling-a-punch", "str": 35}, {"ocv": -1}),
    ("pulling-a-punch", "maneuver-damage", {"maneuver": "pulling-a-punch", "str": 40}, {"ocv": -2}),
    (
        "dive-for-cover",
        "dive-for-cover",
        {"dex": 15, "inches": 3, "move": 2, "skilled": True},
        {"needs": 10, "farthest": 3, "dcv_change": "×½"},
    ),
    ("dive-for-cover", "dive-for-cover", {"dex": 15, "inches": 3}, {"needs": 9}),
    ("dive-for-cover everyman-breakfall", "dive-for-cover", {"dex": 15, "inches": 3}, {"needs": 10}),
    ("everyman-breakfall", "dive-for-cover", {"dex": 15, "inches": 3}, {"needs": 9}),
    (
        "move-through",
        "maneuver-damage",
        {"maneuver": "move-through", "str": 20, "velocity": 20},
        {"ocv": -4, "dcv": -2, "dice": "11d6"},
    ),
    (
        "move-through",
        "maneuver-damage",
        {"maneuver": "move-through", "str": 20, "velocity": 20, "opt.reading-house-move-through-damage": True},
        {"dice": "6d6"},
    ),
    (
        "charging-weapon",
        "maneuver-damage",
        {"maneuver": "move-by", "str": 12, "velocity": 10, "body": 9, **SWORD},
        {"weapon_body": 3, "weapon_breaks_at": 21, "recoil_body": None},
    ),
    (
        "charging-weapon",
        "maneuver-damage",
        {"maneuver": "move-by", "str": 20, "velocity": 10, "body": 6},
        {"recoil_body": 2},
    ),
    (
        "hurry",
        "to-hit",
        {"maneuver": "hurry", "ocv": 0, "dex": 14, "hurry_die": 4},
        {"acts_at": 18, "ocv": -2, "dcv_change": "-2"},
    ),
    (
        "hurry",
        "to-hit",
        {"maneuver": "dodge", "hurry": True, "ocv": 0, "hurry_die": 2},
        {"haste": 2, "dcv_change": "+1"},
    ),
    ("hipshot", "to-hit", {"hipshot": True, "ocv": 6, "dex": 14}, {"acts_at": 15, "ocv": 5}),
    ("grab-by", "to-hit", {"maneuver": "grab-by", "ocv": 9, "own_dcv": 9}, {"ocv": 6, "own_dcv": 5}),
    ("grab", "to-hit", {"maneuver": "grab", "ocv": 9, "held_object": True}, {"ocv": 8}),
    ("", "to-hit", {"maneuver": "grab", "ocv": 9, "held_object": True}, {"ocv": 6}),
    ("grab", "maneuver-damage", {"maneuver": "grab", "str": 20, "velocity": 10, "grab_throw": True}, {"dice": "6d6"}),
    ("grab", "maneuver-damage", {"maneuver": "grab", "str": 20, "velocity": 10}, {"dice": "4d6"}),
    (
        "club-weapon",
        "maneuver-damage",
        {"maneuver": "club-weapon", "str": 17, **SWORD},
        {"dice": "5d6", "kind": "normal"},
    ),
    ("club-weapon", "to-hit", {"maneuver": "club-weapon", "ocv": 5, "dice": "2d6K"}, {"dice": "6d6"}),
    ("legsweep", "maneuver-damage", {"maneuver": "legsweep", "str": 15}, {"dice": "4d6", "ocv": 2, "dcv": -1}),
    ("choke-hold", "maneuver-damage", {"maneuver": "choke-hold", "str": 15}, {"dcv": 2}),
    ("martial-throw", "maneuver-damage", {"maneuver": "martial-throw", "str": 15}, {"dcv": 0}),
    ("extra-damage-class", "maneuver-damage", {"maneuver": "killing-strike", "str": 0, "martial_dcs": 2}, {"dc": 4}),
    (
        "suppression-fire",
        "to-hit",
        {"maneuver": "suppression-fire", "ocv": 7, "dcv": 9, "range": 4, "hexes": 3, "roll": 17},
        {"needs": 13, "hit": False, "scatter": None},
    ),
    ("extra-blocks", "block", {"ocv": 8, "attacks": "7, 7"}, {"may_abort": False}),
    ("extra-blocks", "block", {"ocv": 8, "attacks": "7"}, {"may_abort": True}),
    (
        "presence-ego",
        "presence-attack",
        {"pre": 20, "target_pre": 30, "target_ego": 8, "total": 9},
        {"effect": "impressed"},
    ),
]


@pytest.mark.parametrize(("rules", "tool", "args", "expected"), CASES)
def test_worked_cases(rules, tool, args, expected):
    result = run(tool, args, under(rules))
    assert {key: result.get(key) for key in expected} == expected


@pytest.mark.parametrize(
    ("rules", "tool", "args", "field"),
    [
        ("", "to-hit", {"ocv": 5, "maneuver": "rapid-fire"}, "maneuver"),
        ("", "to-hit", {"ocv": 5, "hurry": True}, "hurry"),
        ("blazing-away", "to-hit", {"ocv": 5, "maneuver": "blazing-away"}, "maneuver"),
        ("rapid-fire attack-cap", "to-hit", {"ocv": 9, "maneuver": "rapid-fire", "targets": 7, "spd": 3}, "targets"),
        ("attack-cap", "maneuver-damage", {"str": 9, "maneuver": "sweep", "targets": 5, "spd": 2}, "targets"),
        ("dive-for-cover", "dive-for-cover", {"dex": 15, "inches": 4, "move": 30}, "inches"),
        ("block", "block", {"ocv": 8, "attacks": 7, "unarmed": True}, "unarmed"),
        (
            "disarm",
            "str-contest",
            {"maneuver": "martial-disarm", "str": 9, "target_str": 9, "unarmed": True},
            "unarmed",
        ),
        ("grab", "str-contest", {"str": 9, "target_str": 9, "casual": True}, "casual"),
        ("kick", "maneuver-damage", {"maneuver": "kick", "str": 15, **SWORD}, "weapon"),
        ("club-weapon", "maneuver-damage", {"maneuver": "club-weapon", "str": 15}, "weapon"),
    ],
)
def test_what_a_rule_forbids_names_its_field(rules, tool, args, field):
    with pytest.raises(RulesError) as caught:
        run(tool, args, under(rules))
    assert caught.value.field == field


def test_a_kick_is_a_plain_strike_by_the_book():
    result = run("maneuver-damage", {"maneuver": "kick", "str": 15})
    assert (result["dice"], result["ocv"]) == ("3d6", 0)


def test_a_changed_step_says_so():
    steps = run("maneuver-damage", {"maneuver": "haymaker", "str": 20}, under("haymaker"))["steps"]
    assert {"label": "Haymaker (house rule)", "value": "+4d6", "rule": "haymaker"} in steps


def test_rolling_with_a_punch_leaves_knockback_alone():
    args = {"dice": "8d6", "stun": 28, "body": 8, "defense": 4, "rolled_with": True, "knockback_faces": "1,2"}
    result = run("damage", args, under("roll-with-a-punch"))
    assert (result["stun_taken"], result["body_taken"], result["knockback"]) == (12, 2, 5)


def test_a_page_keeps_the_books_haymaker_beside_the_house_rule():
    document = {"format": "segment-twelve/campaign", "version": 1, "id": "all", "name": "All", "options": ALL}
    overlay = campaign_overlay(document)
    assert overlay["figures"]["hero4/maneuvers/haymaker.damage.str_factor:times"].startswith("×1½ (house rule: +4 DC")
    assert any("4 DC" in box["text"] for box in overlay["rules"]["haymaker"])


def test_bracing_eases_a_bow():
    args = {"weapon": "heavy-bow", "str": 10, "brace": True}
    assert run("weapon", args, under("brace"))["str_min"] == run("weapon", args)["str_min"] - 5


def test_everyone_may_have_breakfall():
    def free(campaign):
        return {each.id for each in EVERYMAN.all(campaign)[0].purchases(campaign)}

    assert free(BOOK.with_options({"house-everyman-breakfall": True})) - free(BOOK) == {"breakfall"}


@pytest.mark.parametrize("maneuver", ["haymaker", "club-weapon", "pulling-a-punch"])
def test_a_weapon_hands_on_the_same_attack(maneuver):
    compared = 0
    for weapon in find("weapon").fields["weapon"].choices(BOOK):
        try:
            shown = view("weapon", {"weapon": weapon.id, "str": 23, "ocv": 6, "maneuver": maneuver}, {"options": ALL})
        except RulesError:
            continue
        values = {each["key"]: each["value"] for each in shown["values"]}
        onward = run("to-hit", shown["blocks"][0]["args"])
        assert (onward["dice"], onward["ocv"]) == (values["dice"], values["ocv"]), weapon.id
        compared += 1
    assert compared > 20


def test_a_hurry_die_is_rolled_once():
    args = {"maneuver": "hurry", "ocv": 5, "dex": 14}
    first = view("to-hit", args, under("hurry"))
    again = view("to-hit", args | first["rolled"], under("hurry"))
    assert (again["rolled"], again["values"]) == ({}, first["values"])


@pytest.mark.parametrize("tool", ["to-hit", "maneuver-damage", "damage-classes", "endurance", "weapon"])
def test_every_maneuver_is_answered_or_refused_by_name(tool):
    calculator, random = find(tool), Random(tool)
    flags = [name for name, field in calculator.fields.items() if field.control == "flag"]
    for maneuver in MANEUVERS.all(BOOK.with_options(ALL)):
        args = {
            **calculator.examples,
            "maneuver": maneuver.id,
            **dict.fromkeys(random.sample(flags, len(flags) > 0), True),
        }
        try:
            outcome = run(tool, args, {"options": ALL})["steps"]
        except RulesError as error:
            outcome = error.field
        assert outcome, args
