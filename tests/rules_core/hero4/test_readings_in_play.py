"""Sheets and the fight tracker follow each reading as the calculators do, and their working says so."""

import pytest

from rules_core import run
from rules_core.hero4.characters.sheet.session import apply_to_sheet, sheet_working
from rules_core.readings import PREFIX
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
