"""Worked cases, model-written."""

import pytest

from rules_core import RulesError, run

CASES = {
    "a target behind soft cover": ("attack", {"other": 6, "armor": 17, "cover": "soft"}, {"defense": 20, "needs": 14}),
    "every bonus counts once": (
        "attack",
        {"armor": 16, "ability": 4, "level_bonus": 1, "skill": 2, "other": 2},
        {"bonus": 9, "needs": 7},
    ),
    "an attack hits on a tie": ("attack", {"armor": 16, "other": 9, "total": 7}, {"hits": 1, "total": 16}),
    "and misses by one": ("attack", {"armor": 16, "other": 9, "faces": "1 2 3"}, {"hits": 0}),
    "edges help both sides": (
        "attack",
        {"armor": 10, "cover": "heavy", "edges": 3, "target_edges": 2},
        {"bonus": 3, "defense": 18},
    ),
    "each step run costs 2": ("attack", {"armor": 12, "other": 5, "run": 3}, {"bonus": -1, "needs": 13}),
    "Stand Ready adds a die": ("attack", {"armor": 15, "stand_ready": 1, "total": 9, "ready_faces": 6}, {"hits": 1}),
    "each weapon has its own penalty": (
        "attack",
        {"armor": 16, "other": 9, "dual": 1, "total": 14, "second_total": 14, "penalty_faces": "7 8"},
        {"total": 16, "second_total": 15, "hits": 1},
    ),
    "a point helps only the first weapon": (
        "attack",
        {"armor": 9, "dual": 1, "shared_die": 1, "total": 10, "second_total": 10, "penalty_faces": 4}
        | {"point": "action", "point_faces": "1 2"},
        {"total": 9, "second_total": 6},
    ),
    "a missed grab ends it": ("grapple", {"reflex": 14, "strength": 3, "grab_total": 10}, {"overpowered": False}),
    "size counts in overpowering, not in the grab": (
        "grapple",
        {"reflex": 14, "strength": 3, "size": 2, "target_size": 1, "grab_total": 11, "total": 8, "target_total": 12},
        {"grab_total": 14, "total": 15, "target_total": 14, "overpowered": True},
    ),
    "a tied grapple does nothing": ("grapple", {"held": 1, "total": 9, "target_total": 9}, {"overpowered": False}),
    "Small Power at Level 4": ("power", {"level": 4, "cost": 15}, {"small_limit": 15, "actions": 1}),
    "a dearer Power is full": ("power", {"level": 4, "cost": 16}, {"full": True, "actions": 2}),
    "Full Power": ("power", {"full": True, "total": 18}, {"amount": 27, "actions": 2}),
    "Small Power is not multiplied": ("power", {"dice": "2d8+1", "faces": "8 8"}, {"amount": 17}),
    "a half rounds down": ("power", {"full": True, "total": 7}, {"amount": 10}),
    "or up on request": ("power", {"full": True, "total": 7, "round_up": True}, {"amount": 11}),
    "a point is multiplied": (
        "power",
        {"full": 1, "total": 8, "point": "action", "point_faces": "1 3"},
        {"amount": 18},
    ),
    "Dexterity adds spaces": ("movement", {"dexterity": 3}, {"spaces": 5, "feet": 25}),
    "Constitution follows the rule": ("movement", {"dexterity": 2, "constitution": 4}, {"spaces": 6, "feet": 30}),
    "an odd space is lost in mud": (
        "movement",
        {"dexterity": 2, "constitution": 3, "ground": "difficult"},
        {"spaces": 2},
    ),
    "penalties take nothing": ("movement", {"dexterity": -1, "constitution": -3}, {"spaces": 2}),
    "unless asked to": ("movement", {"dexterity": 2, "constitution": -3, "penalties": 1}, {"spaces": 3}),
    "a check fails on a tie": ("check", {"total": 10, "skill": 3, "difficulty": 13}, {"total": 13, "success": False}),
    "extra time tips it": ("check", {"total": 10, "skill": 3, "pace": "careful"}, {"success": True, "minutes": 10}),
    "ability saves time": (
        "check",
        {"total": 9, "skill": 4, "ability": 2, "pace": "normal", "time_faces": 5},
        {"minutes": 3},
    ),
    "down to a minute": ("check", {"total": 9, "ability": 4, "pace": "normal", "time_faces": 2}, {"minutes": 1}),
    "an opposed check takes time too": (
        "opposed",
        {"ability": 2, "pace": "normal", "time_faces": 5},
        {"minutes": 3},
    ),
    "other dice to overpower": (
        "grapple",
        {"held": 1, "overpower_dice": "1d20", "faces": "20", "target_total": 1},
        {"total": 20, "target_total": 1, "overpowered": True},
    ),
    "an opposed tie": ("opposed", {"skill": 2, "total": 10, "target_total": 12}, {"winner": "nobody"}),
    "an Action Point on an attack": ("points", {"base": 12, "point_faces": "5 9", "held": 3}, {"total": 26, "left": 2}),
    "no second point in a round": ("points", {"held": 2, "spent": 1}, {"allowed": False, "left": 2}),
    "no point without one held": ("points", {"point": "hero", "held": 0}, {"allowed": False}),
    "a Hero Point rolls four dice": ("points", {"point": "hero", "point_faces": "1 2 3 4"}, {"total": 10}),
    "or doubles two": ("points", {"point": "hero", "doubled": 1, "point_faces": "5 9"}, {"total": 28}),
    "a Hero Point gives two actions": ("points", {"point": "hero", "use": "action"}, {"actions": 2}),
    "recovery stops at full": ("points", {"use": "hp", "base": 20, "most": 25, "point_faces": "6 6"}, {"total": 25}),
    "rest refills": ("points", {"use": "rest", "held": 1}, {"left": 8}),
    "but never past the maximum": ("points", {"use": "rest", "held": 7, "regained": 3}, {"left": 8}),
    "a wish": ("points", {"point": "master", "spent": 1}, {"allowed": True, "left": 0}),
    "no wishing for wishes": ("points", {"point": "master", "wish": "master-points"}, {"allowed": False}),
    "nor for a Power Matrix": ("points", {"point": "master", "wish": "power-matrix"}, {"allowed": False}),
    "initiative": (
        "initiative",
        {"group": "Vesper +2 +1", "faces": "3, 6, 8"},
        {"order": [{"name": "Vesper", "initiative": 20}]},
    ),
    "real and listed dice mix, and ties are named": (
        "initiative",
        {"group": "A +0 +0; B +1 +1 rolled 10; C +0 -1 +5", "faces": "4 4 4 8 1 1"},
        {"order": [{"name": n, "initiative": i} for n, i in (("C", 14), ("A", 12), ("B", 12))], "ties": [12]},
    ),
}


@pytest.mark.parametrize(("tool", "args", "expected"), CASES.values(), ids=CASES)
def test_case(tool, args, expected):
    result = run(f"hero-builder-{tool}", args)
    assert {key: result[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("line", "name", "initiative"),
    [
        ("Vesper 2 1", "Vesper", 13),
        ("Vesper 2 -1", "Vesper", 11),
        ("Vesper −2, +1", "Vesper", 9),
        ("Vesper, 2, 1, 3", "Vesper", 16),
        ("Guard 2 +0 +1", "Guard 2", 11),
        ("Guard 2: 0 1", "Guard 2", 11),
        ("Guard 2 +1 +1 -1", "Guard 2", 11),
        ("Old Troll 0 +1 +2", "Old Troll", 13),
    ],
)
def test_a_line_of_the_group(line, name, initiative):
    order = run("hero-builder-initiative", {"group": f"{line} rolled 10"})["order"]
    assert order == [{"name": name, "initiative": initiative}]


@pytest.mark.parametrize(
    ("tool", "args", "field", "message"),
    [
        ("initiative", {"group": "A +1 +1\nGuard 2 1 0"}, "group", "Line 2.*part of the name"),
        ("initiative", {"group": "Guard 2 +1"}, "group", "Dexterity and Wisdom"),
        ("initiative", {"group": "A +1 +1 rolled 25"}, "group", "cannot roll"),
        ("initiative", {"group": "A +1 +1;" * 51}, "group", "limit is 50"),
        ("initiative", {"group": "A +1 +1; B 0 0", "faces": "1 2 3"}, "faces", "6, not 3"),
        ("attack", {"armor": 9, "faces": "9 1 1"}, "faces", "d8 cannot show 9"),
        ("attack", {"armor": 9, "faces": "1 1 1", "total": 4}, "total", "come to 3"),
        ("attack", {"armor": 9, "point_faces": "5 9"}, "point_faces", "Choose the point"),
        ("attack", {"armor": 9, "run": 1, "stand_ready": 1}, "stand_ready", "different actions"),
        ("grapple", {}, "reflex", "Reflex Defense"),
        ("grapple", {"held": 1, "total": 25}, "total", "3 to 24"),
        ("grapple", {"held": 1, "overpower_dice": "1d20+2"}, "overpower_dice", "dice alone"),
        ("points", {"held": 9}, "held", "8 Action Points"),
        ("power", {"throw": True}, "dice", "Give the Power's dice"),
        ("power", {"dice": "2d6", "total": 13}, "total", "2 to 12"),
    ],
)
def test_bad_input_names_its_place(tool, args, field, message):
    with pytest.raises(RulesError, match=message) as caught:
        run(f"hero-builder-{tool}", args)
    assert caught.value.field == field
