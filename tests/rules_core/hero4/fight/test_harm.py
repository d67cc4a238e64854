"""Hits on one combatant, each worked by hand."""

import pytest

from rules_core.errors import RulesError
from rules_core.hero4.combat.damage_dice import Rolled
from rules_core.hero4.combat.damage_taken import Attack
from rules_core.hero4.fight import harm
from rules_core.hero4.fight.guard import Hit
from tests.rules_core.hero4.fight.table import Table, character

HEROIC = {"power-level": "heroic", "hit-locations": True}


def alone(*lines, options=None, **figures):
    table = Table(options)
    table.join("Hero", *lines, **{"pd": 5, "ed": 3, "con": 15, "body": 12, "stun": 40, "end": 30, "dex": 21, **figures})
    return table


def pools(table, who="hero"):
    return tuple(table.row(who)[key]["left"] for key in ("stun", "end", "body"))


def answering(table, do, *answers, **arguments):
    """Gives each answer, or roll of real dice, in the order asked. All must be used."""
    given, waiting = {}, list(answers)
    while "question" in (reply := table.send(do, answers=given, real_dice=True, **arguments)):
        assert waiting, reply["question"]
        given = {**reply["answers"], reply["question"]["name"]: waiting.pop(0)}
    assert "state" in reply and not waiting, reply
    return "\n".join(line["text"] for line in reply["event"]["log"])


@pytest.mark.parametrize(
    ("lines", "hit", "lost"),
    [
        ((), {"stun": 14, "body": 6}, (9, 1)),
        ((), {"stun": 14, "body": 6, "against": "energy"}, (11, 3)),
        ((), {"stun": 14, "body": 6, "kind": "killing"}, (14, 6)),
        (("Armor 4 PD/4 ED",), {"stun": 14, "body": 6, "kind": "killing"}, (5, 2)),
        (("Armor 4 PD/4 ED",), {"stun": 6, "body": 6, "kind": "killing"}, (2, 2)),
        (("Armor 4 PD/4 ED",), {"stun": 14, "body": 6, "traits": ["armor-piercing"]}, (9, 1)),
        (("Armor 4 PD/4 ED, Hardened",), {"stun": 14, "body": 8, "traits": ["armor-piercing"]}, (7, 1)),
        (("Armor 9 PD/9 ED",), {"stun": 14, "body": 4, "traits": ["penetrating"]}, (4, 0)),
        (("Armor 9 PD/9 ED, Hardened",), {"stun": 14, "body": 4, "traits": ["penetrating"]}, (0, 0)),
        (("50% Physical Damage Reduction",), {"stun": 25, "body": 9}, (10, 2)),
        (("50% Physical Damage Reduction",), {"stun": 12, "body": 4, "kind": "killing"}, (12, 4)),
        (("Mental Defense 5 points",), {"stun": 14, "body": 4, "against": "mental"}, (7, 0)),
        ((), {"stun": 7, "body": 0, "traits": ["surprised"]}, (9, 0)),
    ],
)
def test_a_hit_meets_the_right_defenses(lines, hit, lost):
    table = alone(*lines)
    sheets = table.state["sheets"]
    table.do("take_hit", who="hero", **hit)
    assert pools(table) == (40 - lost[0], 30, 12 - lost[1])
    assert table.state["sheets"] == sheets


@pytest.mark.parametrize(
    ("line", "hit", "answers", "stun"),
    [
        ("Armor 6 PD/6 ED, 11- Activation", {}, [11], 3),
        ("Armor 6 PD/6 ED, 11- Activation", {}, [12], 9),
        ("Armor 6 PD/6 ED, only against fire (-1)", {}, [False], 9),
        ("Armor 6 PD/6 ED", {"kind": "nnd"}, [False], 14),
        ("Armor 6 PD/6 ED", {"kind": "nnd"}, [True], 0),
        ("Armor 6 PD/6 ED", {"kind": "avld"}, [4], 10),
        ("Vulnerability: Magnetism (Uncommon, 2x, STUN)", {}, [True], 23),
        ("Vulnerability: Magnetism (Uncommon, 2x, STUN)", {}, [False], 9),
    ],
)
def test_what_may_not_apply_is_rolled_or_asked(line, hit, answers, stun):
    table = alone(line)
    answering(table, "take_hit", *answers, who="hero", stun=14, body=0, **hit)
    assert pools(table)[0] == 40 - stun


def test_an_attack_that_names_no_defense_is_asked_about_and_found_weakness_halves():
    table = alone("Armor 9 PD/9 ED")
    table.join("Archer", "Find Weakness (all attacks) 12-")
    answering(table, "find_weakness", 12, who="archer", target="hero")
    assert "failed by 1" in answering(table, "find_weakness", 11, who="archer", target="hero")
    assert "refusal" in table.send("find_weakness", who="archer", target="hero")
    scene = table.scene()
    scene.answers["meets:the hit"] = "energy"
    hit = Hit(rolled=Rolled(12, 6, 2), attack=Attack(kind="killing"), meets="unstated", by="archer")
    assert harm.suffer(scene, "hero", hit)[:2] == (6, 1)


def test_ablative_armor_wears_away():
    table = alone("Armor 6 PD/6 ED, Ablative")
    answering(table, "take_hit", who="hero", stun=12, body=0)
    answering(table, "take_hit", 15, who="hero", stun=12, body=0)
    answering(table, "take_hit", 15, who="hero", stun=12, body=0)
    assert pools(table)[0] == 40 - 1 - 1 - 7
    assert table.badges("hero") == ["Armor 14-"]


def test_stunning_takes_more_than_con_and_drops_constant_powers():
    table = alone("Force Field 5 PD/5 ED", "Armor 2 PD/2 ED", stun=60)
    table.do("take_hit", who="hero", stun=27, body=0)
    assert table.badges("hero") == []
    table.do("take_hit", who="hero", stun=28, body=0)
    assert (table.badges("hero"), table.row("hero")["dcv"]) == (["Stunned"], 4)
    assert [each["on"] for each in table.look("hero")["focus"]["switches"]] == [False, True]
    table.do("recover", who="hero")
    table.do("resume", who="hero")
    assert (pools(table), table.row("hero")["dcv"]) == ((29, 29, 12), 7)


def test_a_knockout_doubles_stun_and_one_wakes_prone_with_end_equal_to_stun():
    table = alone(rec=8, con=30, stun=20)
    table.do("take_hit", who="hero", stun=25, body=0)
    assert (table.badges("hero"), table.row("hero")["dcv"]) == (["Knocked Out", "Prone"], 0)
    table.do("take_hit", who="hero", stun=5, body=0)
    table.do("recover", who="hero")
    assert (pools(table), table.badges("hero")) == ((3, 3, 12), ["Prone"])
    table.do("get_up", who="hero")
    assert table.row("hero")["dcv"] == 7


def test_the_dying_lose_body_each_turn_until_stable_or_dead():
    table = alone()
    table.join("Medic", "Paramedic 12-")
    table.do("adjust", who="hero", pool="body", to=-9)
    table.do("pass_time", who="hero")
    assert "Paramedic for Hero 7-" in answering(table, "treat", 7, who="medic", patient="hero")
    table.do("pass_time", who="hero")
    assert (pools(table)[2], table.badges("hero")) == (-10, ["Dying", "Stable"])
    table.do("adjust", who="hero", pool="body", by=-1)
    assert "Hero is dead." in table.do("pass_time", who="hero")


def test_armor_counts_only_where_it_covers():
    options = {**HEROIC, "sectional-defenses": True}
    for location, lost in ((10, (18 - 11, 0)), (8, (12, 3))):
        table = alone("Chainmail (locations 9-13)", options=options)
        table.do("take_hit", who="hero", body=6, kind="killing", location=location)
        assert pools(table) == (40 - lost[0], 30, 12 - lost[1])


def test_an_impaired_leg_slows_and_an_impaired_torso_stops_the_free_recovery():
    table = alone(options={**HEROIC, "impairing": True}, body=12, con=30, stun=60)
    answering(table, "take_hit", 3, who="hero", body=7, kind="killing", location=15)
    assert (table.badges("hero"), table.row("hero")["dcv"]) == (["Impaired leg"], 5)
    assert table.look("hero")["focus"]["moves"][0]["inches"] == 3
    answering(table, "take_hit", 17, 3, who="hero", body=7, kind="killing", location="chest")
    table.do("pass_time", who="hero")
    assert pools(table)[0] == 60 - 14 - 21


def test_a_disabling_wound_needs_more_than_full_body():
    table = alone(options={**HEROIC, "impairing": True, "disabling": True}, con=30)
    answering(table, "take_hit", 17, who="hero", body=13, kind="killing", location=7)
    assert table.badges("hero") == ["Disabled arm", "Impaired arm"]


def test_bleeding_runs_until_it_stops_and_may_reopen():
    table = alone(options={"bleeding": True}, rec=0)
    table.do("take_hit", who="hero", stun=7, body=7, kind="killing")
    assert table.badges("hero") == ["Bleeding 2d6"]
    answering(table, "pass_time", [6, 6], who="hero")
    assert pools(table) == (21, 30, 4)
    assert "stops bleeding" in answering(table, "pass_time", [1, 2], who="hero")
    answering(table, "pass_time", who="hero")
    table.do("move", who="hero", full=True)
    assert "reopens" in answering(table, "pass_time", 11, who="hero")


def test_a_failed_wounding_roll_bars_attacks_for_one_phase():
    table = alone(options={"wounding": True}, ego=10)
    assert "wound 9-" in answering(table, "take_hit", 10, who="hero", stun=4, body=4, kind="killing")
    table.do("pass_time", who="hero", span="phase")
    assert table.badges("hero") == ["Wounded: no offense"]
    table.do("pass_time", who="hero", span="phase")
    assert table.badges("hero") == []


def test_machines_take_only_body_and_lose_abilities():
    table = Table()
    table.do("join", character={**character("Golem", "Takes No STUN", str=30, body=6, pd=2), "kind": "automaton"})
    answering(table, "take_hit", "str", who="golem", stun=50, body=5)
    assert (table.row("golem")["stun"]["left"], table.badges("golem")) == (None, ["Lost: 10 STR"])
    table.do("take_hit", who="golem", stun=50, body=5)
    assert table.badges("golem") == ["Stopped"]
    table.do("join", character={**character("Car", dex=15, spd=3, body=10, **{"def": 4}), "kind": "vehicle"})
    before = table.row("car")["dcv"]
    answering(table, "take_hit", 5, who="car", body=7, kind="killing")
    assert (table.row("car")["body"]["left"], table.row("car")["dcv"]) == (7, before - 2)


def test_a_quick_entry_is_asked_once_for_its_whole_squad():
    table = Table()
    table.do("join", line="Agent x2 SPD 3 DEX 14")
    answering(table, "take_hit", 6, 13, 24, who="agent-1", stun=16, body=4)
    answering(table, "take_hit", who="agent-2", stun=20, body=4)
    assert (pools(table, "agent-1"), pools(table, "agent-2")) == ((14, None, None), (10, None, None))
    assert table.badges("agent-2") == ["Stunned"]


def test_the_gm_sets_and_clears_figures_and_conditions():
    table = alone()
    table.do("override", who="hero", figure="pd", value=12)
    table.do("override", who="hero", figure="dex", value=30)
    table.do("take_hit", who="hero", stun=14, body=0)
    assert (pools(table)[0], table.row("hero")["dcv"]) == (38, 10)
    table.do("override", who="hero", figure="dex")
    table.do("override", who="hero", condition="knocked-out")
    assert (pools(table)[0], table.row("hero")["out"]) == (0, True)
    table.do("override", who="hero", condition="knocked-out", on=False)
    table.do("override", who="hero", condition="prone", on=False)
    assert (pools(table), table.row("hero")["dcv"]) == ((1, 1, 12), 7)


@pytest.mark.parametrize(
    ("action", "field"),
    [
        ({"do": "take_hit", "stun": -1}, "stun"),
        ({"do": "take_hit", "body": 3}, "stun"),
        ({"do": "take_hit", "stun": 3, "kind": ["x"]}, "kind"),
        ({"do": "take_hit", "stun": 3, "location": 19}, "location"),
        ({"do": "adjust", "pool": "luck", "by": 1}, "pool"),
        ({"do": "adjust", "pool": "stun", "by": "lots"}, "by"),
        ({"do": "override", "figure": "spd", "value": 13}, "value"),
        ({"do": "override", "condition": "sad"}, "condition"),
        ({"do": "switch", "entry": "nothing"}, "entry"),
        ({"do": "roll_skill", "roll": "juggling"}, "roll"),
        ({"do": "move", "mode": "flight"}, "mode"),
    ],
)
def test_bad_input_names_its_field(action, field):
    with pytest.raises(RulesError) as raised:
        alone().send(who="hero", **action)
    assert raised.value.field == field
