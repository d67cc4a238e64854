"""Who is in a fight: sheets, quick entries, stat lines and squads."""

import pytest

from rules_core.errors import RulesError
from rules_core.hero4.fight.play_state import play_state
from tests.rules_core.hero4.fight.table import Table, character


def names(table):
    return [each["name"] for each in table.view["combatants"]]


@pytest.mark.parametrize(
    ("line", "expected", "figures"),
    [
        ("Thug 2 11", ["Thug"], {"spd": 2, "dex": 11}),
        ("Thug 2 11 STUN 22", ["Thug"], {"spd": 2, "dex": 11, "stun": 22}),
        ("Agent x2: SPD 3, DEX 14, def 8", ["Agent 1", "Agent 2"], {"spd": 3, "dex": 14, "pd": 8, "ed": 8}),
        ("2× Wolf 4 SPD 18 DEX 9 BODY", ["Wolf 1", "Wolf 2"], {"spd": 4, "dex": 18, "body": 9}),
        ("Red Baron speed 4 dex=20", ["Red Baron"], {"spd": 4, "dex": 20}),
        ("Agent 7 SPD 3 DEX 14", ["Agent 7"], {"spd": 3, "dex": 14}),
        ("Dr. Ego 4 14", ["Dr. Ego"], {"spd": 4, "dex": 14}),
    ],
)
def test_stat_lines_as_people_type_them(line, expected, figures):
    table = Table()
    table.do("join", line=line)
    assert names(table) == expected
    assert table.state["sheets"]["s1"]["characteristics"] == figures


def test_a_quick_entry_has_its_attacks_and_knows_what_it_was_not_told():
    table = Table()
    table.do("join", name="Guard", spd=3, dex=14, stun=24, dcv=7, pd=8, resistant=3, attacks="8d6 EB; 1d6 HKA")
    guard, row = table.scene()["guard"], table.row("guard")
    assert [str(each.dice) for each in table.scene().profile("guard").attacks[1:2]] == ["8d6"]
    assert {"con", "ed", "end", "body", "rec", "str"} <= set(guard.unknown)
    assert not {"stun", "pd", "rpd"} & set(guard.unknown)
    assert (row["stun"], row["body"]["most"], row["dcv"]) == ({"left": 24, "most": 24}, None, 7)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"name": "Thug", "spd": 2}, "needs a name, SPD and DEX"),
        ({"name": "Thug", "spd": 13, "dex": 9}, "out of range"),
        ({"name": "Thug", "spd": 2, "dex": 9, "stnu": 9}, "Did you mean “stun”"),
        ({"line": "Thug SPD 2 DEX 9 8d6 EB"}, "Put a semicolon"),
        ({"line": "Thug SPD 2 DEX 9 SPD 3"}, "SPD comes twice"),
        ({"line": "Thug 2 9 PD 2 rPD 5"}, "cannot be more"),
        ({"line": "Thug 2 9; 8d6 Flurble"}, "attacks: "),
        ({"line": "Thug x201 2 9"}, "the limit is 200"),
        ({"character": {"name": "Thug"}}, "not a Segment Twelve character"),
        ({"character": character("Thug"), "play": []}, "not a Segment Twelve play state"),
    ],
)
def test_a_bad_entry_says_what_is_wrong(arguments, message):
    with pytest.raises(RulesError, match=message):
        Table().send("join", **arguments)


def test_the_limit_counts_those_already_there():
    table = Table()
    table.do("join", line="Rat x200 2 9")
    with pytest.raises(RulesError, match="201 combatants"):
        table.send("join", line="Cat 3 14")


def test_reinforcements_share_the_sheet_carry_on_the_numbers_and_act_in_their_place():
    table = Table()
    table.do("join", line="Agent x2 3 14")
    table.do("start")
    table.do("join", line="Agent x2 3 14")
    table.do("join", line="Boss 4 20")
    assert len(table.state["sheets"]) == 2
    assert [each["id"] for each in table.view["order"][:5]] == ["agent-1", "boss", "agent-2", "agent-3", "agent-4"]


def test_leaving_in_ones_phase_moves_on_and_undo_puts_all_back():
    table = Table()
    table.do("join", line="Fox 4 23")
    table.do("join", line="Ox 3 14")
    table.do("start")
    state, view = table.state, table.view
    table.do("leave", who="fox")
    assert (table.acting, len(table.state["sheets"])) == ("ox", 1)
    table.undo()
    assert (table.state, table.view) == (state, view)


def wounded():
    table = Table()
    table.join("Ox", stun=30)
    table.state["combatants"]["ox"]["stun_lost"] = 12
    return table


def test_a_refreshed_sheet_keeps_its_wounds():
    table = wounded()
    table.do("refresh", who="ox", character=character("Ox", stun=40))
    assert (table.row("ox")["stun"], len(table.state["sheets"])) == ({"left": 28, "most": 40}, 1)


def test_a_play_state_carries_wounds_into_another_fight():
    table = Table()
    table.do("join", character=character("Ox", stun=30), play=play_state(wounded().state, "ox"))
    assert table.row("ox")["stun"]["left"] == 18
