"""The house rules of Combat and You, apart from its maneuvers. The cases are model-written."""

from random import Random

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK, OPTIONS
from rules_core.campaigns.built_in import BUILT_IN
from rules_core.campaigns.overlay import campaign_overlay
from rules_core.hero4.characters.sheet.play.profile import play_profile
from rules_core.hero4.characters.sheet.session import apply_to_sheet, new_sheet
from rules_core.hero4.combat import dying, levels
from rules_core.hero4.combat.recovery import Patient, Reserves, recoveries
from rules_core.toolkit.view import view
from tests.rules_core.hero4.characters.sheet.test_play import sheet_of

GUIDE = BUILT_IN.get("combat-and-you", None).document()
HOUSE = BOOK.with_options(GUIDE["options"])
HEROIC = {"opt.power-level": "heroic"}
HIT = {"dice": "6d6", "stun": 15, "body": 5}
KILLING = {"dice": "2d6", "kind": "killing", "body": 7, "multiplier": 3, "defense": 5}
SWORD = {"str": 10, "weapon": "1d6", "kind": "killing", "str_min": 10}
OUT = {"full_stun": 30, "rec": 8, "spd": 3, "segment": 5}

CASES = {
    "a margin of 5 Pushes by 5": ("pushing", {"points": 15, "ego": 15, "total": 7}, {"pushed": 20, "extra_end": 5}),
    "a margin of 6 Pushes by 15": ("pushing", {"points": 15, "ego": 15, "total": 6}, {"pushed": 30, "cost": 18}),
    "a great roll may Push by less": ("pushing", {"points": 15, "total": 4, "push": 5}, {"pushed": 20}),
    "a failed roll Pushes nothing": ("pushing", {"points": 15, "ego": 15, "total": 13}, {"pushed": 15}),
    "a Power is Pushed by the book": ("pushing", {"points": 40, "ability": "power"}, {"pushed": 50, "cost": 14}),
    "27 points earn two levels": ("combat-proficiency", {"skills": 27, "dcv": 1}, {"levels": 2, "unplaced": 1}),
    "exactly 10 points earn one": ("combat-proficiency", {"skills": 10}, {"levels": 1}),
    "Martial Arts count once": ("combat-proficiency", {"skills": 5, "martial_arts": 25}, {"levels": 3}),
    "a free level is a whole class": (
        "maneuver-damage",
        {"str": 20, "free_levels": 3},
        {"dice": "7d6", "backlash": None},
    ),
    "bought levels add no damage": ("maneuver-damage", {"str": 20, "levels": 4}, {"dice": "4d6"}),
    "a fist past the cap hurts": ("maneuver-damage", {"str": 10, "free_levels": 3}, {"dice": "5d6", "backlash": "1d6"}),
    "a weapon past the cap does not": ("maneuver-damage", {**SWORD, "free_levels": 4}, {"dc": 7, "backlash": None}),
    "the book's cap holds without that rule": (
        "maneuver-damage",
        {**SWORD, "free_levels": 4, "opt.house-damage-cap": False},
        {"dc": 6},
    ),
    "a Haymaker doubles the dearer END": (
        "maneuver-damage",
        {"str": 20, "maneuver": "haymaker"},
        {"dice": "8d6", "end": 8},
    ),
    "more STUN than CON Dazes": ("damage", {**HIT, "con": 13, "current_stun": 24}, {"stunned": True, "stun_left": 9}),
    "-4 STUN is no Knockout": ("damage", {**HIT, "current_stun": 11}, {"stun_left": -4, "knocked_out": False}),
    "nor is -10": ("damage", {**HIT, "current_stun": 5}, {"knocked_out": False}),
    "-11 is": ("damage", {**HIT, "current_stun": 4}, {"knocked_out": True}),
    "the Stunned take no double STUN": ("damage", {**HIT, "current_stun": -4}, {"stun_taken": 15}),
    "the Dazed have half DCV": ("to-hit", {"ocv": 5, "dcv": 6, "target": "stunned"}, {"dcv": 3}),
    "the Stunned have none": ("to-hit", {"ocv": 5, "dcv": 6, "target": "out-of-stun"}, {"dcv": 0}),
    "nor have the unaware": ("to-hit", {"ocv": 5, "dcv": 6, "target": "unaware"}, {"needs": 16}),
    "the wary but surprised have half": ("to-hit", {"ocv": 5, "dcv": 6, "target": "surprised"}, {"dcv": 3}),
    "armor lets PD count": ("damage", {**KILLING, "resistant": 3}, {"body_taken": 4, "stun_taken": 13}),
    "without armor it does not": ("damage", KILLING, {"body_taken": 7, "stun_taken": 21}),
    "STUN is never below BODY": ("damage", {**KILLING, "multiplier": 0}, {"stun": 0, "stun_taken": 7}),
    "a move is 1 END, and STR 1 per 5": ("endurance", {"strength": 30, "inches": 20}, {"cost": 7}),
    "a hero under half BODY is hurt": ("healing", {"body": 4, "full_body": 10, **HEROIC}, {"harm": "hurt"}),
    "and below 0 unconscious": ("healing", {"body": -1, "full_body": 10, **HEROIC}, {"harm": "unconscious"}),
    "a superhero below 0 cannot move": ("damage", {**HIT, "full_body": 4}, {"harm": "immobile"}),
    "a Flash counts Segments": (
        "flash",
        {"dice": "8d6", "body": 9, "flash_defense": 1, "spd": 3, "segment": 7},
        {"segments": 8, "last_segment": 3, "turns_later": 1, "phases": 2},
    ),
    "the Flashed have half OCV": ("to-hit", {"ocv": 8, "dcv": 5, "attacker": "flashed"}, {"ocv": 4}),
    "unless they have Combat Sense": (
        "to-hit",
        {"ocv": 8, "dcv": 5, "range": 2, "attacker": "flashed,sensing-combat"},
        {"ocv": 8},
    ),
    "the gratis Recovery comes on the next Phase": ("recovery", {**OUT, "stun": -15, "rec": 20}, {"wake_seconds": 3}),
    "or post-Segment 12 if sooner": (
        "recovery",
        {**OUT, "stun": -35, "rec": 40, "spd": 1, "segment": 8},
        {"wake_seconds": 4},
    ),
    "and only once": ("recovery", {**OUT, "stun": -15, "rec": 20, "had_gratis": True}, {"wake_seconds": 7}),
    "-31 recovers in 5 minutes": (
        "recovery",
        {**OUT, "stun": -31, "rec": 40, "had_gratis": True},
        {"wake_seconds": 300},
    ),
    "-41 in an hour": ("recovery", {**OUT, "stun": -41, "rec": 50, "had_gratis": True}, {"wake_seconds": 3600}),
    "off the Time Chart the GM decides": ("recovery", {**OUT, "stun": -900}, {"seconds": None, "recoveries": 1}),
    "a Knockout empties END": ("recovery", {**OUT, "stun": -12, "end": 20, "full_end": 40}, {"wake_end": 4}),
    "being Stunned does not": ("recovery", {**OUT, "stun": -4, "end": 20, "full_end": 40}, {"wake_end": 28}),
}


@pytest.mark.parametrize("case", CASES)
def test_the_tools_obey_the_guide(case):
    tool, args, expected = CASES[case]
    result = run(tool, args, GUIDE)
    assert {key: result.get(key) for key in expected} == expected


@pytest.mark.parametrize(
    ("tool", "args", "campaign", "message"),
    [
        ("pushing", {"points": 15, "push": 10}, GUIDE, "5 or 15"),
        ("to-hit", {"ocv": 8, "range": 5, "attacker": "flashed"}, GUIDE, "only hand-to-hand"),
        ("combat-proficiency", {"skills": 27, "ocv": 2, "damage": 1}, GUIDE, "0 free levels left"),
        ("speed-chart", {"group": "Ox 3 14", "phase_zero": "Fox"}, GUIDE, "fox"),
        ("damage", {**KILLING, "multiplier": 0}, None, "at least 1"),
    ],
)
def test_what_a_rule_forbids_is_refused(tool, args, campaign, message):
    with pytest.raises(RulesError, match=message):
        run(tool, args, campaign)


def test_the_guide_renames_stunned_in_the_working():
    steps = run("damage", {**HIT, "con": 13, "current_stun": 11}, GUIDE)["steps"]
    assert [each["value"] for each in steps if "house rule" in each["label"]] == ["Dazed", "Stunned"]


def test_odds_call_it_dazing():
    shown = str(view("odds", {"dice": "8d6", "con": 13, "opt.house-dazed": True}))
    assert ("Chance to Daze" in shown, "and Dazes" in shown, "Chance to Stun" in shown) == (True, True, False)


def test_a_figure_that_a_house_rule_outdates_says_what_holds_instead():
    figures = campaign_overlay(GUIDE)["figures"]
    assert figures["hero4/maneuvers/haymaker.damage.str_factor:times"].startswith("×1½ (house rule: +4 DC instead")
    for option in OPTIONS.all(None):
        assert all(instead in figures[f"hero4/{figure}"] for figure, instead in option.outdates.items())


def test_a_pulled_punch_halves_body_unless_the_roll_is_exact():
    punch = {"ocv": 7, "dcv": 5, "maneuver": "pulling-a-punch", "dice": "10d6", "opt.house-pulling-a-punch": True}
    blocks = [each for roll in (10, 11) for each in view("to-hit", {**punch, "roll": roll})["blocks"]]
    pulled = ["pulled" in each["args"] for each in blocks if each.get("tool") == "damage"]
    taken = run("damage", {"dice": "10d6", "stun": 35, "body": 10, "pulled": True}, GUIDE)
    assert (pulled, taken["stun_taken"], taken["body_taken"]) == ([True, False], 35, 5)


def test_odds_count_hits_down_to_the_later_knockout():
    blow = {"dice": "6d6", "defense": 5}
    assert (
        run("odds", {**blow, "current_stun": 20}, GUIDE)["mean_hits"]
        == run("odds", {**blow, "current_stun": 31})["mean_hits"]
    )


def test_reflexes_and_phase_zero_change_the_order_only_by_house_rule():
    args = {"group": "Ferret 3 17 LR 2\nOx 3 18\nMole 2 8", "phase_zero": "mole"}
    house, book = (run("speed-chart", args, each)["order"][:3] for each in (GUIDE, None))
    assert [(each["segment"], each["name"]) for each in house] == [(0, "Mole"), (12, "Ferret"), (12, "Ox")]
    assert [(each["segment"], each["name"]) for each in book] == [(12, "Ox"), (12, "Ferret"), (12, "Mole")]


def test_a_hipshot_or_hurry_changes_the_order_of_one_segment():
    args = {"group": "Ferret 3 17\nOx 3 18\nMole 3 14", "hipshot": "ferret", "hurry": "Mole", "hurry_dice": "6"}

    def counts(shown, campaign, **more):
        order = run("speed-chart", {**args, **more}, campaign)["order"]
        return [(each["name"], each["count"]) for each in order if each["segment"] == shown]

    plain, hasty = [("Ox", 18), ("Ferret", 17), ("Mole", 14)], [("Mole", 20), ("Ferret", 18), ("Ox", 18)]
    assert (counts(12, GUIDE), counts(4, GUIDE), counts(12, None)) == (hasty, plain, plain)
    assert (counts(12, GUIDE, segment=4), counts(4, GUIDE, segment=4)) == (plain, hasty)
    with pytest.raises(RulesError, match="Mole has no Phase in Segment 5"):
        counts(5, GUIDE, segment=5)


def test_a_shared_speed_chart_carries_its_hurry_dice():
    args = {"group": "Ox 3 18\nMole 3 14", "hurry": "ox, mole", "opt.house-hurry": True}
    first = view("speed-chart", args)
    assert view("speed-chart", {**args, **first["rolled"]})["answer"] == first["answer"]
    assert len(first["rolled"]["hurry_dice"].split(",")) == 2


def test_the_time_chart_rule_matches_the_book_down_to_minus_30():
    random, stepped = Random(4), BOOK.with_options({"house-recovery-when-out": True})
    for _ in range(150):
        flags = {key: random.random() < 0.3 for key in ("stunned", "helped", "busy", "impaired")}
        patient = Patient(recovery=random.randint(2, 15), speed=random.randint(1, 12), full=Reserves(20, 20), **flags)
        start = (Reserves(random.randint(-30, 10), 5), patient, random.randint(1, 12))
        assert list(recoveries(*start, stepped)) == list(recoveries(*start, BOOK))


def test_half_body_is_not_yet_hurt_and_waking_takes_positive_body():
    heroic = HOUSE.with_options({"power-level": "heroic"})
    assert dying.harm_at(5, 10, heroic) is None
    assert dying.harm_at(0, 10, heroic, was_unconscious=True) == "unconscious"
    assert (dying.harm_at(0, 10, HOUSE), dying.harm_at(-3, 10, BOOK)) == (None, None)


def test_where_levels_go_and_when_they_move():
    assert [levels.jobs(scope, HOUSE) for scope in ("tight", "all")] == [("ocv",), ("ocv", "dcv")]
    assert levels.jobs("tight", BOOK) == ("ocv", "dcv", "damage")
    moves = [levels.moves_after_segment_12(HOUSE, **state) for state in ({}, {"free": True}, {"down": True})]
    assert (moves, levels.moves_after_segment_12(BOOK)) == ([True, False, False], False)


def test_breakfall_is_free_without_a_warning_only_by_house_rule():
    action = {"do": "add", "id": "e", "text": "Breakfall (Everyman)"}
    views = [apply_to_sheet(new_sheet("s", type="superhero"), action, campaign=each)["view"] for each in (GUIDE, None)]
    assert [any("Everyman" in each["message"] for each in view["problems"]) for view in views] == [False, True]


def test_a_sheet_derives_free_levels_and_counts_the_new_talents():
    lines = ("+2 with all combat", "Martial Strike", "Stealth", "Combat Sense")
    document = new_sheet("sheet", type="superhero")
    for place, line in enumerate((*lines, "Combat Luck (3 PD, 2 ED, costs 7)", "Lightning Reflexes +4, costs 6")):
        edited = apply_to_sheet(document, {"do": "add", "id": f"e{place}", "text": line}, campaign=GUIDE)
        document = edited["document"]
    assert [each["points"] for each in edited["view"]["entries"]][-2:] == [7, 6]
    house, book = (play_profile(sheet_of(document, each)) for each in (HOUSE, BOOK))
    assert (house.house.free_levels.value, house.house.reflexes, house.house.senses_combat) == (2, 4, True)
    assert (book.house.free_levels.value, book.house.reflexes, book.house.senses_combat) == (0, 0, False)
    assert [house.defenses.against(kind).resistant for kind in ("physical", "energy")] == [3, 2]
    assert book.defenses.against("physical").resistant == 0
    assert "house rule" in sheet_of(document).lines[-1].warnings[0].text
