"""Sheets and the fight tracker follow each reading as the calculators do, and their working says so."""

import pytest

from rules_core import run
from rules_core.hero4.characters.sheet.session import apply_to_sheet, sheet_working
from rules_core.readings import PREFIX
from tests.rules_core.hero4.characters.test_sheet_kinds import Builder
from tests.rules_core.hero4.fight import duel
from tests.rules_core.hero4.fight.table import Table, character
from tests.rules_core.hero4.fight.test_harm import alone, answering

GOLEM = {**character("Golem", "Takes No STUN", str=30, body=6, pd=2), "kind": "automaton"}
DRENCHED = "Accidental Change: Drenched (Uncommon, 11-)"


def chosen(ruling):
    return {PREFIX + ruling: True}


def play_row(document, label, options):
    """What the row shows, and the rulings that its working cites."""
    campaign = {"options": options}
    groups = apply_to_sheet(document, campaign=campaign)["view"]["play"]["groups"]
    row = next(row for group in groups for row in group["rows"] if row["label"] == label)
    return row["shown"], {each["ruling"] for each in sheet_working(document, row["of"], campaign=campaign)}


def cited(table):
    """By the last action."""
    return {step.get("ruling") for line in table.events[-1]["log"] for step in line.get("steps", ())}


@pytest.mark.parametrize(
    ("ruling", "bought", "label", "ours", "other"),
    [
        ("accidental-change-roll", DRENCHED, "Accidental Change: Drenched", "11-, 62.5% each", "10-, 50% each"),
        ("automaton-stops", GOLEM, "Stops at", "0 BODY", "-1 BODY"),
        ("force-wall-width", 'Force Wall 10 PD/6 ED, +2" width', "Force Wall", '10 PD/6 ED, 10" wide', '11" wide'),
        ("half-danger-sense", "Danger Sense 13-", "Danger Sense pinpoints", "7-", "6-"),
        ("hurried-trance", "Simulate Death", "Hurried trance", "-3 in 1 Phase", "-4 in 1 Phase"),
        ("end-minimum", character("Hero"), "Swimming", "1 END", "0 END"),
        ("growth-reach", "Growth 9 levels, 0 END, Persistent, Always On", "Size", '+4" reach', '+7" reach'),
        ("increased-end-rounding", '+7" Running, x2 END', "Running", "3 END", "4 END"),
        ("increased-end-rounding", "+7 STR, x2 END", "Leap", "3 END", "2 END"),
    ],
)
def test_a_sheet_shows_either_number(ruling, bought, label, ours, other):
    document = character("Hero", bought) if isinstance(bought, str) else bought
    shown, rulings = play_row(document, label, {})
    assert ours in shown and PREFIX + ruling not in rulings
    shown, rulings = play_row(document, label, chosen(ruling))
    assert other in shown and PREFIX + ruling in rulings and ruling not in rulings


@pytest.mark.parametrize(
    ("line", "options", "width"),
    [
        ("Force Wall 2 PD", {}, 2),  # It is paid for at the minimum of 10.
        ("Force Wall 10 PD, opaque to hearing, OAF", {}, 6),
        ("Force Wall 10 PD/10 ED, Hardened", chosen("force-wall-width"), 12),  # 62 points.
        ("Force Wall 14 PD, Hardened", chosen("force-wall-width"), 9),  # 44 points.
        ("Force Wall 14 PD, Hardened", chosen("force-wall-width") | chosen("area-rounding"), 8),
    ],
)
def test_the_width_of_a_force_wall(line, options, width):
    assert run("cost", {"power": line}, {"options": options})["width"] == width


def test_a_bare_head_and_a_look_of_two_phases_keep_their_modifiers_under_the_other_reading():
    campaign = {"options": chosen("cover-head") | chosen("perception-long-look")}
    assert run("to-hit", {"ocv": 8, "cover": "head-only"}, campaign)["ocv"] == 4
    assert run("perception", {"int": 10, "sight": "longer-look"}, campaign)["modifier"] == 2


def test_the_tracker_stops_an_automaton_at_or_below_0_body():
    ours, other = Table(), Table(chosen("automaton-stops"))
    for table in (ours, other):
        table.do("join", character=GOLEM)
        table.send("take_hit", who="golem", stun=0, body=8, answers={"golem:loss": "str"})
        assert table.row("golem")["body"]["left"] == 0
    assert "Stopped" in ours.badges("golem") and "automaton-stops" in cited(ours)
    assert "Stopped" not in other.badges("golem")
    other.do("take_hit", who="golem", stun=0, body=3)
    assert "Stopped" in other.badges("golem") and "reading-automaton-stops" in cited(other)


@pytest.mark.parametrize(
    ("ruling", "line", "total", "ours", "other"),
    [
        ("half-danger-sense", "Danger Sense 11-", 6, "pinpoints the danger", "cannot place it"),
        ("accidental-change-roll", DRENCHED, 11, "made by 0", "failed by 1"),
    ],
)
def test_the_tracker_rolls_against_either_number(ruling, line, total, ours, other):
    assert ours in answering(alone(line), "roll_skill", total, who="hero", roll="e-0")
    table = alone(line, options=chosen(ruling))
    assert other in answering(table, "roll_skill", total, who="hero", roll="e-0")
    assert PREFIX + ruling in cited(table)


def entries(built, options):
    """The points of each, and whether its working cites a reading."""
    campaign = {"options": options}
    listed = apply_to_sheet(built.document, campaign=campaign)["view"]["entries"]
    steps = [sheet_working(built.document, f"entry:{each['id']}", campaign=campaign) for each in listed]
    marked = [any(step["ruling"] in options for step in each) for each in steps]
    return [each["points"] for each in listed], marked


def test_forms_on_a_sheet_are_priced_in_their_order_or_largest_first():
    built = Builder()
    built.companion("form", 100)
    built.companion("form", 200)
    assert entries(built, {}) == ([20, 20], [False, False])
    assert entries(built, chosen("second-form")) == ([10, 40], [True, False])


@pytest.mark.parametrize(
    ("others", "cost", "marked"),
    [(40, 38, True), (79, 21, True), (80, 20, False), (200, 20, False)],  # With 40: 78 / 5, and 22 past the 78 spent.
)
def test_a_follower_is_held_to_the_points_that_its_owner_has_or_has_spent(others, cost, marked):
    built = Builder().buy(others)
    built.companion("follower", 100)
    assert entries(built, {})[0] == [others, 20]
    assert entries(built, chosen("owners-total")) == ([others, cost], [False, marked])


def test_a_sheet_rounds_a_powers_str_minimum_either_way():
    document = character("Hero", "2d6 HKA, STR Minimum 13", dex=15)
    views = (apply_to_sheet(document, campaign={"options": each})["view"] for each in ({}, chosen("str-minimum-steps")))
    assert [view["play"]["attacks"][-1]["ocv"] for view in views] == ["5", "4"]


def attacking(line, options, **answers):
    table = duel.duel(line, options=options, ego=20, end=2)
    duel.hit(table, "e-0", answers={"hit": 5, **answers})
    return table


@pytest.mark.parametrize(
    ("ruling", "line", "more", "ours", "other"),
    [
        ("adjustment-fractions", "1d6 Drain DEX", {"effect": [5]}, "-2 DEX", "-1 DEX"),
        ("end-odd-stun", "6d6 Energy Blast", {}, "burns ½d6", "spends 3 END.\nHero’s"),
        ("increased-end-rounding", "7d6 Energy Blast, x2 END", {}, "spends 6 END", "spends 7 END"),
        ("transform-exactly-twice", "1d6 Major Transform", {}, "of the 30 points", "of the 31 points"),
        ("house-flash-segments", "2d6 Flash", {"effect": [3, 3]}, "for 2 Segments", "for 2 Phases"),
    ],
)
def test_an_attack_in_the_tracker_follows_and_cites_the_reading(ruling, line, more, ours, other):
    house = {"house-flash-length": True}
    assert ours in "\n".join(attacking(line, house, **more).log)
    table = attacking(line, house | chosen(ruling), **more)
    assert other in "\n".join(table.log) and PREFIX + ruling in cited(table)


def test_the_tracker_cites_the_reading_for_the_first_level_of_a_mental_power():
    assert "reading-mental-ties" in cited(attacking("4d6 Telepathy", chosen("mental-ties"), level="ego"))


@pytest.mark.parametrize(
    ("ruling", "stun", "ours", "other"), [("damage-rounding", 11, 0, 1), ("normal-stun-location", 5, 5, 0)]
)
def test_a_located_hit_cites_the_reading_that_changed_it(ruling, stun, ours, other):
    place = {"damage-rounding": 7, "normal-stun-location": 4}[ruling]
    for options, lost in (({}, ours), (chosen(ruling), other)):
        table = alone(options={"hit-locations": True, **options})
        table.do("take_hit", who="hero", stun=stun, body=0, location=place)
        assert table.scene()["hero"].stun_lost == lost
    assert PREFIX + ruling in cited(table)


def test_the_tracker_cites_its_readings_of_a_wound():
    options = {"bleeding": True, **chosen("bleeding-blunt"), **chosen("dying-paramedic-penalty")}
    table = duel.duel(options=options)
    assert "STUN a Phase" in table.do("take_hit", who="foe", stun=0, body=26)
    assert "reading-bleeding-blunt" in cited(table)
    assert "Paramedic for Foe 8-" in table.do("treat", who="hero", patient="foe")
    assert "reading-dying-paramedic-penalty" in cited(table)


def test_a_dcv_that_set_halves_cites_the_reading():
    table = duel.duel(options=chosen("house-set-dcv"))
    table.do("set", who="foe", target="hero")
    duel.hit(table, answers=duel.MISS)
    assert "needs 15-" in table.log[-1] and "reading-house-set-dcv" in cited(table)


def test_a_push_buys_dice_with_or_without_their_advantages():
    for options, gained in (({}, "+1 DC"), (chosen("pushed-advantages"), "+2 DC")):  # 10 points, at 7½ or 5 a die.
        table = duel.duel("8d6 Energy Blast, Armor Piercing", options=options)
        duel.hit(table, "e-0", push=10, answers={"hit": 5})
        assert f"Pushed by 10: {gained}" in [
            step["label"] for line in table.events[-1]["log"] for step in line["steps"]
        ]
    assert "reading-pushed-advantages" in cited(table)


def test_a_move_by_pays_its_share_of_a_movement_powers_end():
    for options, end in (({}, 2), (chosen("movement-end-advantages"), 3)):  # Half of 20" / 5, or of 60 points / 10.
        table = duel.duel('20" Flight, Invisible Power Effects (+1/2)', options=options)
        duel.hit(table, maneuver="move-by", velocity=10, answers=duel.MISS)
        steps = {step["label"]: step["value"] for line in table.events[-1]["log"] for step in line["steps"]}
        assert steps['END to move 10"'] == end


def test_the_tracker_counts_and_cites_autofire_hits_either_way():
    assert "3 hits" in "\n".join(attacking("2d6 Energy Blast, Autofire", {}, hit=9).log)
    table = attacking("2d6 Energy Blast, Autofire", chosen("autofire-first-hit"), hit=9)
    assert "2 hits" in "\n".join(table.log) and "reading-autofire-first-hit" in cited(table)
