"""Paying for Powers, STR and movement; switches, levels and rolls."""

from random import Random

import pytest

from rules_core.errors import RulesError
from rules_core.hero4.characters.starting.written import Written
from rules_core.hero4.fight import costs, stances
from rules_core.hero4.fight.questions import Impossible
from rules_core.hero4.fight.session import replay_fight
from tests.rules_core.hero4.fight.table import Table
from tests.rules_core.hero4.fight.test_harm import alone, answering, pools
from tests.rules_core.hero4.fight.test_recoveries import HOUSE, fight

STAFF = Written(line="Multipower, 50 point reserve", slots=("u 10d6 EB", "m Force Field 20 PD/20 ED", 'm 10" Flight'))


def attack(scene, entry):
    return next(each for each in scene.profile("hero").attacks if each.id == entry)


def switches(table):
    return {each["entry"]: each["points"] for each in table.look("hero")["focus"]["switches"]}


@pytest.mark.parametrize(
    ("line", "options", "shots", "push", "end"),
    [
        ("8d6 EB", {}, 1, 0, 4),
        ("8d6 EB", {}, 1, 10, 14),
        ("4d6 EB, Autofire", {}, 3, 0, 9),
        ("1d6 HKA", {}, 1, 0, 2),
        ("8d6 EB, 4 Charges", {}, 1, 0, 0),
        ("8d6 EB", {"no-endurance": True}, 1, 10, 0),
    ],
)
def test_an_attack_costs_end(line, options, shots, push, end):
    scene = alone(line, options=options).scene()
    assert costs.pay(scene, "hero", attack(scene, "e-0"), shots, push)
    assert scene["hero"].end_lost == end


def test_str_is_paid_once_a_phase():
    table = fight(str=40)
    table.until("hero")
    scene = table.scene()
    for _ in range(2):
        costs.pay(scene, "hero", attack(scene, "strike"))
    assert scene["hero"].end_lost == 4


def test_end_that_runs_short_burns_stun():
    table = alone("Force Field 25 PD/25 ED")
    table.do("adjust", who="hero", pool="end", to=2)
    answering(table, "pass_time", True, [5, 3], who="hero", span="phase")
    assert pools(table) == (40 - 5 - 2, 0, 12)
    answering(table, "pass_time", False, who="hero", span="phase")
    assert switches(table) == {"e-0": 0}


def test_a_power_is_asked_once_whether_it_draws_on_a_reserve():
    table = alone("END Reserve 10 END, 5 REC", "Force Field 20 PD/20 ED")
    answering(table, "pass_time", "e-0", who="hero", span="phase")
    answering(table, "pass_time", who="hero", span="phase")
    assert "stops" in answering(table, "pass_time", who="hero", span="phase")
    assert [each["left"] for each in table.look("hero")["focus"]["pools"]] == [40, 30, 12, 2]


def test_clips_empty_and_take_reloading():
    table = alone("6d6 EB, 2 clips of 2 Charges")
    for _ in range(2):
        table.do("use", who="hero", entry="e-0")
    assert "Reload first" in table.send("use", who="hero", entry="e-0")["refusal"]["message"]
    table.do("reload", who="hero", pool="e-0")
    for _ in range(2):
        table.do("use", who="hero", entry="e-0")
    with pytest.raises(RulesError, match="no clip"):
        table.send("reload", who="hero", pool="e-0")


def test_slots_share_the_charges_of_their_reserve():
    scene = alone(Written(line="Multipower, 30 point reserve, 2 Charges", slots=("u 6d6 EB", "u 2d6 RKA"))).scene()
    for slot in ("e-0-0", "e-0-1"):
        costs.pay(scene, "hero", attack(scene, slot))
    with pytest.raises(Impossible, match="0 Charges"):
        costs.pay(scene, "hero", attack(scene, "e-0-0"))


def test_a_continuing_charge_starts_off_and_runs_its_time():
    table = fight("Force Field 10 PD/10 ED, 2 Charges lasting 1 Turn")
    table.until("hero")
    assert switches(table) == {"e-0": 0}
    table.do("switch", who="hero", entry="e-0")
    table.until("timer", 12)
    assert switches(table)["e-0"]
    table.until("timer", 1)
    assert (switches(table), table.look("hero")["focus"]["pools"][-1]["left"]) == ({"e-0": 0}, 1)


@pytest.mark.parametrize(
    ("limit", "works", "broken"), [("Activation", False, False), ("Burnout", True, True), ("Jammed", False, True)]
)
def test_a_failed_activation_still_costs_end(limit, works, broken):
    table = alone(f"8d6 EB, 11- {limit}")
    assert ("Hero uses" in answering(table, "use", 12, who="hero", entry="e-0")) == works
    assert pools(table)[1] == 26
    assert ("refusal" in table.send("use", who="hero", entry="e-0")) == broken


def test_a_required_skill_roll_is_at_minus_one_per_ten_active_points():
    table = alone("8d6 EB, Requires a Skill Roll (Runecraft)", "Power Skill: Runecraft 15-")
    assert "11-, rolls 12: failed" in answering(table, "use", 12, who="hero", entry="e-0")


@pytest.mark.parametrize(
    ("options", "total", "wanted", "points"),
    [
        ({}, None, 10, 10),
        ({"power-level": "heroic"}, 9, 10, 7),
        ({"power-level": "heroic"}, 12, 5, 0),
        ({"house-pushing": True}, 6, 15, 5),
        ({"house-pushing": True}, 5, 15, 15),
    ],
)
def test_pushing(options, total, wanted, points):
    scene = alone(options=options, ego=10).scene()
    scene.answers["hero:push"] = total
    assert costs.allowed_push(scene, "hero", wanted) == points


def test_a_multipower_keeps_within_its_reserve():
    table = alone(STAFF)
    assert switches(table) == {"e-0-0": 0, "e-0-1": 40, "e-0-2": 0}
    assert "no room" in table.send("switch", who="hero", entry="e-0-2")["refusal"]["message"]
    table.do("switch", who="hero", entry="e-0-1", points=30)
    table.do("switch", who="hero", entry="e-0-2")
    assert switches(table) == {"e-0-0": 0, "e-0-1": 30, "e-0-2": 20}
    table.do("switch", who="hero", entry="e-0-0", make_room=True)
    assert switches(table) == {"e-0-0": 50, "e-0-1": 0, "e-0-2": 0}
    table.do("move", who="hero", mode="flight", full=True)
    assert switches(table) == {"e-0-0": 0, "e-0-1": 0, "e-0-2": 20}


def test_a_power_switches_only_in_a_phase_and_is_not_paid_for_if_dropped_at_once():
    table = fight("Force Field 15 PD/15 ED")
    assert "refusal" in table.send("switch", who="hero", entry="e-0", on=False)
    table.until("hero")
    table.do("switch", who="hero", entry="e-0", on=False)
    assert pools(table)[1] == 30
    table.do("switch", who="hero", entry="e-0")
    assert (pools(table)[1], table.view["phase_left"]) == (27, "full")


def test_wounds_go_with_growth_and_return_with_it():
    table = alone("Growth (30 points)")
    table.do("adjust", who="hero", pool="body", by=-8)
    table.do("switch", who="hero", entry="e-0", on=False)
    assert table.row("hero")["body"] == {"left": 10, "most": 12}
    table.do("switch", who="hero", entry="e-0")
    assert table.row("hero")["body"] == {"left": 10, "most": 18}


def test_two_half_moves_cost_what_one_full_move_does():
    table = fight('15" Flight')
    table.until("hero")
    table.do("move", who="hero", mode="flight")
    assert (pools(table)[1], table.view["phase_left"]) == (28, "half")
    assert "refusal" in table.send("move", who="hero", mode="flight", full=True)
    table.do("move", who="hero", mode="flight")
    assert (pools(table)[1], table.acting) == (27, "last")


def test_a_pushed_move_goes_further():
    table = alone('15" Flight')
    assert '20" of Flight' in table.do("move", who="hero", mode="flight", full=True, push=10)
    assert pools(table)[1] == 30 - 3 - 10


def test_levels_go_only_where_and_when_they_may():
    table = fight("+3 with all combat", "+2 Combat Skill Levels, single attack")
    assert "refusal" in table.send("place_levels", who="hero", entry="e-0", dcv=3)
    table.until("hero")
    table.do("place_levels", who="hero", entry="e-0", ocv=1, dcv=2)
    assert table.row("hero")["dcv"] == 9
    assert "cannot go into DCV" in table.send("place_levels", who="hero", entry="e-1", dcv=1)["refusal"]["message"]
    table.do(**table.view["focus"]["levels"][0]["jobs"][0]["action"])
    assert [count for _, count in stances.placed(table.scene(), "hero", "ocv")] == [2]
    table.do("move", who="hero")
    assert "refusal" in table.send("place_levels", who="hero", entry="e-0", dcv=3)


def test_rolls_follow_their_characteristic():
    table = alone("Acrobatics", dex=20, int=15)
    assert "PER 10-, rolls 10: made by 0" in answering(table, "roll_skill", 10, who="hero", roll="per", modifier=-2)
    table.do("override", who="hero", figure="dex", value=10)
    assert "Acrobatics 11-, rolls 12: failed" in answering(table, "roll_skill", 12, who="hero", roll="e-0")


@pytest.mark.parametrize("seed", range(6))
def test_any_taps_keep_the_pools_in_bounds_and_replay(seed):
    random, table = Random(seed), Table({"bleeding": True, "wounding": True, **(HOUSE if seed % 2 else {})}, seed)
    table.join("Mage", STAFF, "END Reserve 20 END, 5 REC", "Invisibility, 14- Burnout", "+2 with all combat", spd=5)
    table.join("Giant", "Growth (15 points)", '8" Flight, 3 Charges', "Armor 4 PD/4 ED, Ablative", "Breakfall", spd=4)
    table.do("join", line="Agent SPD 3 DEX 14")
    if seed > 1:
        table.do("start")
    sheets = table.state["sheets"]
    for _ in range(80):
        who = table.acting if table.acting and random.random() < 0.6 else random.choice(["mage", "giant", "agent"])
        focus = table.look(who)["focus"]
        hit = {"do": "take_hit", "who": who, "stun": random.randrange(25), "body": random.randrange(8)}
        taps = [
            each["action"]
            for key in ("switches", "rolls", "moves")
            for each in random.sample(focus[key], min(2, len(focus[key])))
        ]
        taps += [each["action"] for each in focus["offers"] if not each["fields"] and each["action"]["do"] != "leave"]
        action, answers = random.choice([*taps, hit, hit, *[{"do": "next"}] * 3 * (seed > 1)]), {}
        while "question" in (reply := table.send(**action, answers=answers)):
            asked = reply["question"]
            answers = {**reply["answers"], asked["name"]: 12 if asked["default"] is None else asked["default"]}
        for pool in table.look(who)["focus"]["pools"]:
            assert pool["most"] is None or pool["left"] <= pool["most"]
            assert pool["most"] is None or pool["key"] in ("stun", "body") or pool["left"] >= 0
    assert table.state["sheets"] == sheets
    assert (
        replay_fight({}, [each["changes"] for each in table.events], False, {"options": table.options})["state"]
        == table.state
    )


def test_a_continuous_attack_is_paid_for_once_in_each_phase():
    table = fight("2d6 EB, Continuous", rec=0)
    table.until("hero")
    cost = attack(table.scene(), "e-0").end
    table.do("attack", who="hero", attack="e-0", targets=["last"])
    table.until("hero", 4)
    assert (cost, pools(table)[1]) == (2, 26)
