"""Rolling Skills, costing them through the tools, and Martial Arts. The worked cases are model-written."""

from fractions import Fraction
from itertools import product

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.characters.martial_arts import STYLES, maneuver_points, martial_warnings
from rules_core.hero4.characters.purchases.purchase import Buyer
from rules_core.hero4.characters.purchases.reader import read_purchase
from rules_core.hero4.characters.purchases.specs import abilities
from rules_core.hero4.characters.skill_powers import edit_power, offer_modifiers
from rules_core.toolkit.view import view
from site_plugins.pages.links import BuiltSite

TOTALS = [sum(faces) for faces in product(range(1, 7), repeat=3)]


def cost(line, **args):
    return run("skill-cost", {"line": line, **args})


@pytest.mark.parametrize(
    ("line", "args", "points", "roll"),
    [
        ("Stealth", {"dex": 23}, 3, 14),
        ("Stealth 16-", {"dex": 23}, 7, 16),
        ("Disguise", {"int": 23}, 3, 11),
        ("Disguise 13-", {"int": 23}, 7, 13),
        ("KS: Law 15-", {"int": 23}, 6, 15),
        ("KS: Law (INT-based) 15-", {"int": 23}, 4, 15),
        ("Familiarity with Lockpicking", {"dex": 20}, 1, 8),
        ("Lockpicking", {"dex": 20}, 3, 13),
        ("PS: Porter (STR-based)", {"str": 20}, 3, 13),
        ("Stealth 11-, OIF", {"dex": 30}, 5, 11),
        ("+4 against range with a single attack", {}, 6, None),
        ("+2 DC with Martial Arts", {}, 8, None),
        ("Contact: A fence 11-", {"enhancers": "well-connected"}, 1, 11),
        ("Eidetic Memory", {}, 10, None),
    ],
)
def test_cost_and_roll(line, args, points, roll):
    found = cost(line, **args)
    assert (found["points"], found.get("roll")) == (points, roll)


@pytest.mark.parametrize(
    ("lines", "enhancer", "points"),
    [
        (["Linguist", "Malay (idiomatic)", "Greek (completely fluent)", "Welsh (fluent conversation)"], "linguist", 9),
        (["Scholar", "KS: Law 11-", "KS: Art 13-", "AK: Peru 11-"], "scholar", 9),
        (["+2 OCV with one attack", "+2 with pistols", "+1 with ranged combat", "+1 with all combat"], "", 23),
    ],
)
def test_several_skills_together(lines, enhancer, points):
    assert sum(cost(line, enhancers=enhancer)["points"] for line in lines) == points


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ({"roll": 8, "familiarity": True, "levels": 1}, {"needs": 8}),
        ({"roll": 8, "familiarity": True, "modifier": 2}, {"needs": 10}),
        ({"roll": 11, "least_time": "phase", "time_taken": "5-minutes"}, {"needs": 14}),
        ({"roll": 11, "least_time": "turn", "time_taken": "hour"}, {"needs": 14}),
        ({"roll": 11, "complementary": "13-", "complementary_totals": "8"}, {"needs": 14}),
        ({"roll": 11, "complementary": "11, 11, 11, 11", "complementary_totals": "12 11 9 8"}, {"needs": 15}),
        ({"roll": 11, "complementary": "20", "complementary_totals": "18"}, {"needs": 11}),
        ({"roll": 17, "levels": 1, "extraordinary": True}, {"needs": 8}),
        ({"roll": 12, "modifier": -2, "faces": "4 4 2"}, {"success": True, "margin": 0, "chance": 0.5}),
        ({"roll": 20, "total": 18}, {"success": False}),
        ({"roll": 8, "modifier": -9, "total": 3}, {"success": True}),
        ({"roll": 13, "total": 9, "opposing": 13, "opposing_total": 10}, {"success": True}),
        ({"roll": 13, "total": 9, "opposing": 13, "opposing_total": 9}, {"success": False}),
        ({"roll": 13, "total": 9, "opposing": 13, "opposing_total": 9, "reacting": True}, {"success": True}),
        ({"roll": 11, "total": 12, "opposing": 11, "opposing_total": 17}, {"success": False}),
        ({"roll": 11, "total": 12, "opposing": 11, "opposing_total": 12, "must_notice": True}, {"success": True}),
    ],
)
def test_skill_roll(args, expected):
    found = run("skill-roll", args)
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize("flags", [{}, {"reacting": True}, {"must_notice": True}, {"reacting": 1, "must_notice": 1}])
def test_the_chance_to_win_is_the_share_of_rolls_that_win(flags):
    args = {"roll": 13, "opposing": 12, **flags}
    pairs = product(set(TOTALS), repeat=2)
    won = [(a, b) for a, b in pairs if run("skill-roll", {**args, "total": a, "opposing_total": b})["success"]]
    ways = sum(TOTALS.count(a) * TOTALS.count(b) for a, b in won)
    assert run("skill-roll", args)["chance"] == float(Fraction(ways, 216**2))


def test_the_chance_with_two_complementary_skills_matches_brute_force():
    bonus = {0: 1, 1: 1, 2: 1, 3: 2, 4: 2, 5: 3, 6: 3, 7: 4, 8: 4}
    targets = [9 + bonus.get(11 - a, 0) + bonus.get(8 - b, 0) for a in TOTALS for b in TOTALS]
    ways = sum(targets.count(needs) * sum(total <= min(needs, 17) for total in TOTALS) for needs in set(targets))
    assert run("skill-roll", {"roll": 9, "complementary": "11, 8"})["chance"] == float(Fraction(ways, 216**3))


def test_a_roll_of_every_die_replays():
    args = {"roll": 12, "complementary": "11, 13", "opposing": 12}
    first = view("skill-roll", {**args, "throw": True, "seed": 4})
    again = view("skill-roll", args | first["rolled"])
    assert first["rolled"].keys() == {"faces", "complementary_totals", "opposing_total"}
    assert (again["rolled"], again["steps"]) == ({}, first["steps"])


@pytest.mark.parametrize(
    ("args", "field"),
    [
        ({"least_time": "hour", "time_taken": "turn"}, "time_taken"),
        ({"time_taken": "turn"}, "least_time"),
        ({"extraordinary": True}, "extraordinary"),
        ({"familiarity": True}, "roll"),
        ({"complementary": "11 11", "complementary_totals": "9"}, "complementary_totals"),
        ({"complementary": "11 " * 7}, "complementary"),
        ({"opposing_total": 9}, "opposing"),
    ],
)
def test_a_roll_that_makes_no_sense_names_its_field(args, field):
    with pytest.raises(RulesError) as refusal:
        run("skill-roll", {"roll": 12, **args})
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("line", "active", "real"),
    [
        ("Stealth, OIF", 3, 2),
        ("Smart picks: Lockpicking 11-, OAF", 7, 3),
        ("+4 OCV, OAF", 20, 10),
        ("Combat Skill Levels: +2 with ranged combat, OAF", 10, 5),
        ("2 Overall Skill Levels, OIF", 20, 13),
        ("Offensive Strike, IAF", 5, 3),
        ("3 points of Skills (Stealth), OIF", 3, 2),
    ],
)
def test_a_skill_bought_as_a_power(line, active, real):
    found = run("cost", {"power": line})
    assert (found["active"], found["real"], found["end"]) == (active, real, 0)
    assert run("cost", {"power": found["line"]})["real"] == real


def test_a_cheap_level_with_a_limitation_is_warned_of():
    notes = view("cost", {"power": "+4 OCV (single attack), OAF"})["notes"]
    assert [note["rule"] for note in notes] == ["combat-skill-levels#limitations"]


def test_the_power_builder_keeps_a_skill_as_typed_until_it_is_edited():
    shown = edit_power("Stealth, OIF")
    assert (shown["line"], shown["fault"]) == ("Stealth, OIF", None)
    assert offer_modifiers("Stealth, OIF", ["modifiers"], "limitation")
    edited = edit_power("Stealth, OIF", {"do": "remove", "at": ["modifiers", 0]})
    assert run("cost", {"power": edited["line"]})["real"] == 3


@pytest.mark.parametrize(
    ("lines", "warned"),
    [
        (["Martial Strike", "Martial Dodge"], True),
        (["Martial Strike", "Martial Dodge", "+2 DC"], True),
        (["Offensive Strike", "Defensive Strike"], False),
        (["Stealth"], False),
    ],
)
def test_martial_arts_need_ten_points_of_maneuvers(lines, warned):
    bought = [read_purchase(line, Buyer(), BOOK).purchase for line in lines]
    assert bool(martial_warnings(bought, BOOK)) == warned


def test_two_extra_damage_classes_at_str_15():
    artist = {"str": 15, "martial_dcs": 2}
    strikes = ("martial-strike", "offensive-strike", "nerve-strike")
    assert [run("maneuver-damage", {"maneuver": each, **artist})["dice"] for each in strikes] == ["7d6", "9d6", "3d6"]
    assert run("str-contest", {"maneuver": "martial-disarm", "target_str": 10, **artist})["dice"] == "7d6"
    escaping = {"str": 10, "target_str": 15, "escape": "martial-escape", "target_martial_dcs": 2}
    assert run("str-contest", escaping)["target_dice"] == "8d6"


@pytest.mark.parametrize(("ocv", "dcv", "maneuver"), [(7, 5, "offensive-strike"), (6, 8, "sacrifice-throw")])
def test_a_martial_maneuver_changes_the_attack_roll(ocv, dcv, maneuver):
    assert run("to-hit", {"ocv": ocv, "dcv": dcv, "maneuver": maneuver})["needs"] == 11


def test_each_style_adds_up_and_its_skills_can_be_bought():
    styles = STYLES.all(BOOK)
    points = [maneuver_points(style.maneuvers, BOOK) for style in styles]
    assert points == [20, 19, 21, 24, 21, 22, 19, 25, 19, 21, 22, 22]
    assert all(cost(line)["points"] for style in styles for line in style.skills)


def test_every_skill_leads_to_its_page(built_site):
    pages = BuiltSite.read(built_site)
    for spec in abilities("skill", BOOK):
        rule, _, anchor = spec.reference.partition("#")
        chapter = (
            "maneuvers"
            if "maneuver" in spec.effects.tags
            else {"program": "machines-and-animals", "power-skill": "limitations"}.get(spec.id, "skills")
        )
        assert pages.has(f"hero4/{chapter}/{rule}/#{anchor}"), spec.id
