"""Lasting effects, mostly from the moment that an attack has hit. The tools are given the same dice."""

import json
from importlib import import_module
from random import Random

import pytest

from rules_core import RulesError, run
from rules_core.dice.expression import parse
from rules_core.hero4.combat.damage_dice import Rolled
from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.hero4.fight import clock, effects, harm, registry, vitals
from rules_core.hero4.fight.guard import Hit
from rules_core.records import to_plain
from tests.rules_core.hero4.fight.table import Table


def duel(*lines, foe=(), options=None, start=False, own=None, **figures):
    table = Table(options)
    table.join("Ace", *lines, **{"dex": 20, "spd": 4, "con": 20, **(own or {})})
    table.join("Foe", *foe, **{"dex": 14, "spd": 3, "stun": 60, "con": 30, **figures})
    if start:
        table.do("start")
    return table


def within(table, work, answers):
    scene = table.scene()
    scene.answers.update(answers)
    work(scene)
    table.state = json.loads(json.dumps(to_plain(scene.fight)))
    table.view = table.look()
    return " ".join(line.text for line in scene.log)


def land(table, entry="e-0", target="foe", **answers):
    def work(scene):
        effects.land(scene, "ace", target, next(each for each in scene.profile("ace").attacks if each.id == entry))

    return within(table, work, answers)


def grab(table, maneuver="grab", **answers):
    return within(table, lambda s: effects.grab(s, "ace", "foe", MANEUVERS.get(maneuver, s.campaign)), answers)


def strike(table, stun, body, meets="physical", **answers):
    hit = Hit(rolled=Rolled(stun, body, body), by="ace", meets=meets)
    return within(table, lambda scene: harm.suffer(scene, "foe", hit), answers)


def tool(name, options=None, **args):
    return run(name, args, {"options": options or {}})


def figure(table, key, who="foe"):
    return vitals.figure(table.scene(), who, key)


def faces(seed, count):
    return Random(seed).choices(range(1, 7), k=count)


def advance(table, roll=18):
    """To the next Phase. Returns the questions on the way: no modifiers, and every 3d6 as given."""
    answers, asked = {}, []
    while question := table.send("next", answers=answers, real_dice=True).get("question"):
        answers[question["name"]] = roll if question["dice"] else 0
        asked.append(question["label"])
    return asked


def pass_turn(table):
    turn = table.now[0]
    while table.now[0] == turn:
        table.do("next")


@pytest.mark.parametrize("seed", range(6))
def test_casual_strength_resists_a_grab_as_in_the_tool(seed):
    table, grip, struggle = duel(own={"str": 20}, str=40), faces(seed, 4), faces(seed + 9, 4)
    grab(table, grip=grip, struggle=struggle, hold="hold")
    found = tool("str-contest", str=20, target_str=40, casual=True, faces=grip, target_faces=struggle)
    assert ("Grabbed by Ace" in table.badges("foe")) == found["attacker_wins"]


def test_a_hold_halves_dcv_and_lets_its_holder_squeeze_and_throw():
    table = duel(own={"str": 20}, pd=2, start=True)
    grab(table, grip=[6] * 4, struggle=[1], hold="squeeze", damage=[4] * 4)
    assert (table.row("foe")["dcv"], table.row("foe")["stun"]["left"]) == (3, 46)
    table.do("throw_held", who="ace", target="foe", answers={"damage": [3] * 4})
    assert (table.badges("foe"), table.row("foe")["stun"]["left"], table.acting) == ([], 36, "foe")


@pytest.mark.parametrize(("struggle", "free"), [([6, 3, 3, 3, 1], False), ([6, 3, 3, 3, 3], True)])
def test_martial_escape_must_beat_a_martial_grab(struggle, free):
    table = duel("Martial Grab", foe=["Martial Escape"], own={"str": 15}, start=True)
    grab(table, "martial-grab", grip=[6] * 5, struggle=[1], hold="hold")
    table.until("foe")
    table.do("escape", who="foe", holder="ace", answers={"grip": [3] * 5, "struggle": struggle})
    assert (table.badges("foe") == []) == free
    assert (table.acting, table.view["phase_left"]) == (("foe", "half") if free else ("ace", "full"))


def test_the_house_grab_meets_full_strength_and_throws_to_the_ground():
    table = duel(own={"str": 20}, str=20, pd=4, options={"house-grab": True})
    grab(table, grip=[6] * 4, struggle=[1] * 4, hold="throw", velocity=10, damage=[2] * 6)
    assert (table.badges("foe"), table.row("foe")["stun"]["left"]) == (["Prone"], 52)


def test_a_hold_ends_when_its_holder_is_stunned_or_leaves():
    for action in ({"do": "override", "condition": "knocked-out"}, {"do": "leave"}):
        table = duel(own={"str": 20}, start=True)
        grab(table, grip=[6] * 4, struggle=[1], hold="hold")
        table.do(who="ace", **action)
        pass_turn(table)
        assert table.badges("foe") == []


def test_telekinesis_holds_with_its_own_strength_for_end_each_phase():
    table = duel("30 STR Telekinesis", start=True)
    land(table, grip=[3] * 6, struggle=[6], hold="hold")
    table.do("next")
    assert "Ace spends 4 END" in table.do("next")
    assert table.badges("foe") == ["Grabbed by Ace"]


@pytest.mark.parametrize("seed", range(6))
def test_breaking_an_entangle_goes_as_in_the_tool(seed):
    table, web, heave = duel("3d6 Entangle", str=35, start=True), [6, *faces(seed, 2)], faces(seed + 9, 7)
    land(table, effect=web)
    assert table.row("foe")["dcv"] == 0
    table.until("foe")
    table.do("break_entangle", who="foe", answers={"damage": heave})
    body = sum((face > 1) + (face == 6) for face in heave)
    found = tool("entangle", dice="3d6", faces=web, attack_body=body)
    assert table.badges("foe") == [f"Entangled: DEF 3, BODY {found['body_left']}"] * bool(found["body_left"])
    assert clock.left(table.scene(), "foe") == found["action"]


def test_entangles_stack_and_soak_up_a_hit():
    table = duel("4d6 Entangle", "2d6 Entangle", pd=2)
    for entry, dice in (("e-0", [3] * 4), ("e-0", [6, 3, 3, 3]), ("e-1", [6, 6]), ("e-0", [3] * 4)):
        land(table, entry, effect=dice)
    assert table.badges("foe") == ["Entangled: DEF 4, BODY 7"]
    strike(table, 21, 6)
    assert (table.badges("foe"), table.row("foe")["stun"]["left"]) == (["Entangled: DEF 4, BODY 5"], 52)


@pytest.mark.parametrize(("option", "body"), [("takes no damage", 4), ("both take damage", 2)])
def test_some_entangles_shield_nobody(option, body):
    table = duel(f"4d6 Entangle, {option}", pd=6)
    land(table, effect=[3] * 4)
    strike(table, 21, 6)
    assert (table.badges("foe"), table.row("foe")["stun"]["left"]) == ([f"Entangled: DEF 4, BODY {body}"], 45)


@pytest.mark.parametrize("options", [None, {"house-flash-length": True}])
def test_a_flash_costs_the_phases_that_the_tool_counts(options):
    table = duel("6d6 Flash", foe=["Flash Defense 5 (Sight Group)"], options=options, start=True)
    land(table, effect=[6, 6, 6, 6, 3, 3])
    found = tool("flash", options, dice="6d6", body=10, flash_defense=5, spd=3, segment=12, yet_to_act=True)
    blind = 0
    for _ in range(20):
        table.do("next")
        blind += table.acting == "foe" and table.row("foe")["dcv"] == 3
    assert (blind, table.badges("foe")) == (found["phases"], [])


def test_flash_defense_guards_one_sense_group_and_deafness_costs_no_dcv():
    table = duel("3d6 Flash vs. Sight Group, normal hearing", foe=["Flash Defense 5 (Sight Group)"])
    land(table, effect=[3] * 3)
    assert (table.badges("foe"), table.row("foe")["dcv"]) == (["Flashed, normal hearing: 3 more Phases"], 5)


def test_an_ego_attack_meets_only_mental_defense():
    table = duel("4d6 Ego Attack", foe=["Mental Defense 5"])
    land(table, effect=[5] * 4)
    assert (
        60 - table.row("foe")["stun"]["left"]
        == tool("mental", power="ego-attack", dice="4d6", total=20, mental_defense=7)["stun_taken"]
    )


@pytest.mark.parametrize("seed", range(6))
def test_mind_control_and_its_first_breakout_match_the_tool(seed):
    table, dice = duel("12d6 Mind Control", foe=["Mental Defense 5"], ego=10, start=True), faces(seed, 12)
    land(table, level="ego-10", demands=["forgets"], effect=dice)
    found = tool("mental", dice="12d6", faces=dice, mental_defense=7, level="ego-10", order=["forgets"])
    assert table.badges("foe") == ["Mind Control by Ace: EGO +10"] * found["success"]
    asked = advance(table, roll=3)
    assert not asked if not found["success"] else f"rolls {found['breakout']}-" in asked[0]
    assert table.badges("foe") == []


@pytest.mark.parametrize(("kept", "expected"), [(False, [9, 10, 11]), (True, [9, 9, 9])])
def test_breakouts_come_at_once_and_after_a_turn_and_a_minute(kept, expected):
    table = duel("10d6 Telepathy", start=True, own={"rec": 30})
    land(table, level="ego", effect=[2] * 10)
    if kept:
        table.do("keep_strong", who="ace", target="foe")
    rolls = []
    while table.now < (7, 1):
        rolls += [(table.now, label) for label in advance(table)[:1]]
    assert [when for when, _ in rolls] == [(1, 12), (2, 12), (6, 12)]
    assert [int(label.split()[2].rstrip("-")) for _, label in rolls] == expected
    assert ("Ace spends 5 END." in table.log) == kept


def test_a_higher_total_frees_someone_from_another_mentalist():
    table = duel("10d6 Telepathy", foe=["10d6 Mind Control"])
    table.join("Pawn")

    def control(scene):
        effects.land(scene, "foe", "pawn", scene.profile("foe").attacks[1])

    within(table, control, {"level": "ego", "demands": [], "effect": [3] * 10})
    land(table, target="pawn", effect=[3] * 10, **{"pawn:level": "free-0"})
    assert table.badges("pawn")
    land(table, target="pawn", effect=[4] * 10, **{"pawn:level": "free-0"})
    assert not table.badges("pawn")


@pytest.mark.parametrize("key", ["str", "dex", "pd", "spd", "end"])
def test_a_drain_changes_and_fades_as_in_the_tool(key):
    table = duel(f"5d6 Drain {key.upper()}", foe=["Power Defense 5"], start=True, str=30, pd=20)
    before, found = figure(table, key), tool("adjustment", dice="5d6", ability=key, power_defense=5, total=26)
    land(table, effect=[6, 5, 5, 5, 5])
    assert figure(table, key) - before == found["change"]
    for _ in range(found["fades"]):
        assert table.badges("foe")
        pass_turn(table)
    assert (figure(table, key), table.badges("foe")) == (before, [])


def test_drained_dex_lowers_dcv_and_drained_spd_takes_phases():
    table = duel("3d6 Drain DEX", "5d6 Drain SPD", start=True)
    land(table, effect=[6] * 3)
    land(table, "e-1", effect=[5] * 5)
    assert table.row("foe")["dcv"] == 3
    table.until("foe")
    table.do("next")
    table.until("foe")
    assert table.now[1] == 7


def test_a_drained_force_field_stops_less():
    table = duel("4d6 Drain Force Field", foe=["Force Field 10 PD, 10 ED"], pd=2)
    land(table, effect=[5] * 4)
    assert figure(table, "pd") == 7


def test_a_slow_drain_waits_for_its_step():
    table = duel("2d6 Drain STR, returns 5 per minute")
    land(table, effect=[4, 4])
    seen = []
    for _ in range(5):
        table.do("pass_time", who="foe")
        seen.append(figure(table, "str"))
    assert seen == [2, 2, 2, 2, 7]


def test_drained_body_does_not_move_the_line_of_death():
    table = duel("4d6 Drain BODY", pd=0)
    strike(table, 1, 1)
    land(table, effect=[5] * 4)
    assert vitals.life(table.scene(), "foe") == "dying"


def test_aid_heals_for_good_and_stops_at_its_maximum():
    table = duel("3d6 Aid STUN", pd=0)
    strike(table, 10, 0)
    for _ in range(2):
        land(table, effect=[5] * 3)
    assert table.row("foe")["stun"]["left"] == 68
    for _ in range(2):
        table.do("pass_time", who="foe")
    assert table.row("foe")["stun"] == {"left": 60, "most": 60}


def test_simplified_healing_counts_its_dice_as_damage():
    table = duel("3d6 Aid, Simplified Healing", pd=0)
    strike(table, 20, 2)
    land(table, effect=[6, 6, 1])
    assert (table.row("foe")["stun"]["left"], table.row("foe")["body"]["left"]) == (53, 10)


def test_a_transfer_into_a_defense_is_halved_and_capped():
    table = duel("3d6 Transfer (STR to PD)", str=30, own={"pd": 5})
    land(table, effect=[4] * 3)
    found = tool("adjustment", power="transfer", dice="3d6", into="pd", total=12)
    assert (figure(table, "str") - 30, figure(table, "pd", "ace") - 5) == (found["change"], found["gain"])
    land(table, effect=[4] * 3)
    assert (figure(table, "str"), figure(table, "pd", "ace")) == (12, 14)
    for _ in range(4):
        table.do("pass_time", who="ace")
    assert figure(table, "pd", "ace") == 5


def test_absorption_is_limited_by_its_roll_for_the_phase():
    table = duel(foe=["3d6 Absorption (energy, to STR)"], ed=30, pd=30, start=True)
    strike(table, 20, 6)
    assert figure(table, "str") == 10
    for _ in range(2):
        strike(table, 20, 6, "energy", **{"foe:absorb": [3] * 3})
    assert figure(table, "str") == 19


@pytest.mark.parametrize("dice", [[5] * 8, [5] * 7 + [6]])
def test_dispel_must_beat_the_active_points(dice):
    table = duel("8d6 Dispel Force Field", foe=["Force Field 20 PD, 20 ED"], pd=2)
    land(table, effect=dice)
    assert (figure(table, "pd") == 2) == tool("dispel", dice="8d6", active=40, faces=dice)["turned_off"]


def test_suppress_lasts_only_while_it_is_kept_up():
    table = duel("4d6 Suppress Force Field", foe=["Force Field 20 PD, 20 ED"], pd=2, start=True)
    land(table, effect=[5] * 4)
    pass_turn(table)
    assert (figure(table, "pd"), "Ace spends 2 END." in table.log) == (12, True)
    table.do("override", who="ace", condition="knocked-out")
    table.until("foe")
    assert figure(table, "pd") == 22


def test_a_cumulative_transform_adds_up_and_regeneration_wears_it_down():
    table = duel("4d6 Major Transform (people to glass), Cumulative", foe=["Regeneration 2 BODY per Turn"], start=True)
    land(table, effect=[3] * 4)
    pass_turn(table)
    assert table.badges("foe") == ["Transform: 10 of 20"]
    land(table, effect=[3, 3, 2, 2], **{"foe:heals": False})
    assert tool("transform", dice="4d6", cumulative=True, accrued=10, total=10)["transformed"]
    assert table.badges("foe") == ["Transformed: people to glass"]


def test_a_continuous_attack_works_again_until_its_charges_run_out():
    table = duel("2d6 Drain STR, Continuous, 2 Charges", str=60, start=True)
    land(table, effect=[1, 1])
    for _ in range(2):
        pass_turn(table)
    assert sum(line.startswith("Drain gives") for line in table.log) == 2
    assert not any("Continuous" in each for each in table.badges("foe"))


def test_an_unknown_effect_is_named_for_the_gm_to_end():
    table = duel('Darkness 3" radius')
    land(table)
    assert table.badges("foe") == ["Darkness"]
    table.do("end_effect", who="foe", effect=0)
    assert table.badges("foe") == []


@pytest.mark.parametrize(
    ("face", "dcv", "left"), [(1, 5, "full"), (2, 5, "full"), (3, 5, "half"), (4, 3, "none"), (5, 0, "none")]
)
def test_each_level_of_a_presence_attack_has_its_cost(face, dcv, left):
    table = duel(own={"pre": 40}, start=True)
    table.do("presence_attack", who="ace", targets=["foe"], answers={"presence": [face] * 8})
    effect = tool("presence-attack", pre=40, total=face * 8)["effect"]
    assert ([each.lower() for each in table.badges("foe")] or ["unmoved"], table.acting) == ([effect], "ace")
    table.do("next")
    assert (table.row("foe")["dcv"], clock.left(table.scene(), "foe")) == (dcv, left)
    table.until("foe", 4)
    assert (table.row("foe")["dcv"], table.view["phase_left"]) == (5, "full")


def test_bystanders_feel_less_friends_lose_nothing_and_a_repeat_loses_a_die():
    table = Table()
    for name, side in (("Ace", "a"), ("Pal", "a"), ("Foe", "b"), ("Other", "b")):
        table.join(name, side=side, pre=30 if name == "Ace" else 10)
    aim = {"who": "ace", "targets": ["foe", "pal"], "bystanders": ["other"]}
    table.do("presence_attack", **aim, answers={"presence": [5] * 6})
    assert [table.badges(each) for each in ("foe", "other", "pal")] == [["Awed"], ["Very impressed"], []]
    assert "of 5d6" in table.do("presence_attack", **aim)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ({"do": "escape", "holder": "foe"}, "not holding"),
        ({"do": "squeeze", "target": ["foe"]}, "not in the fight"),
        ({"do": "break_entangle"}, "not Entangled"),
        ({"do": "breakout"}, "no Mental Power"),
        ({"do": "end_effect", "effect": 0}, "no lasting effect"),
        ({"do": "name_effect", "name": " "}, "Name the condition"),
        ({"do": "presence_attack", "targets": []}, "aimed at"),
        ({"do": "presence_attack", "targets": ["foe"], "dice": "lots"}, "not a number"),
    ],
)
def test_bad_input_says_why(action, message):
    with pytest.raises(RulesError, match=message):
        duel().send(who="ace", **action)


def attack(table, target="foe", **arguments):
    """With real dice: every Attack Roll is a 3, and every other die a 4. Choices take their default."""
    answers = arguments.pop("answers", {})
    while "question" in (
        reply := table.send("attack", who="ace", targets=[target], real_dice=True, answers=answers, **arguments)
    ):
        asked = reply["question"]
        fours = [4] * parse(asked["dice"]).thrown if asked["dice"] else []
        answers[asked["name"]] = fours if asked["kind"] == "dice" else len(fours) or asked["default"]
    return reply


@pytest.mark.parametrize(
    ("line", "arguments", "badge"),
    [
        ("Martial Grab", {"attack": "e-0"}, "Grabbed by Ace"),
        ("20 STR Telekinesis", {"attack": "e-0", "maneuver": "grab"}, "Grabbed by Ace"),
        ("10d6 Mind Control", {"attack": "e-0"}, "Mind Control by Ace: EGO"),
        ("1d6 EB, Continuous", {"attack": "e-0"}, "Continuous: Energy Blast"),
        ("2d6 EB", {"power": "3d6 Entangle, No DEF"}, "Entangled: DEF 0, BODY 3"),
        ("2d6 EB", {"power": "2d6 Drain DEX"}, "Drain: -3 DEX"),
        ("2d6 EB", {"maneuver": "grab", "situation": ["grabbing-weapon"]}, "The weapon taken by Ace"),
    ],
)
def test_an_attack_leads_to_its_effect(line, arguments, badge):
    table = duel(line)
    attack(table, **arguments)
    assert badge in table.badges("foe")


def test_continuous_damage_comes_again_with_no_attack_roll():
    table = duel("3d6 EB, Continuous", start=True, ed=0)
    attack(table, attack="e-0")
    table.until("ace")
    assert sum(line.startswith("Foe takes") and "BODY" in line for line in table.log) == 2


def test_aid_works_on_its_own_user():
    table = duel("3d6 Aid STR", start=True)
    attack(table, "ace", attack="e-0")
    assert figure(table, "str", "ace") == 22


def test_nobody_attacks_from_inside_an_entangle_or_with_a_power_that_is_drained_away():
    for line, reason in (("4d6 Entangle", "is Entangled"), ("4d6 Drain Energy Blast", "too few points")):
        table = duel(line, foe=["4d6 EB"])
        land(table, effect=[6] * 4)
        assert reason in table.send("attack", who="foe", attack="e-0", targets=["ace"])["refusal"]["message"]


def test_a_slow_drain_outlasts_a_rest():
    table = duel("2d6 Drain STR, returns 5 per hour", "2d6 Drain DEX")
    for entry in ("e-0", "e-1"):
        land(table, entry, effect=[3, 3])
    table.do("rest")
    assert (figure(table, "str"), figure(table, "dex")) == (4, 14)


def test_no_two_actions_share_a_name():
    modules = (import_module(f"rules_core.hero4.fight.actions.{each}") for each in registry.MODULES)
    names = [action.__name__ for module in modules for action in getattr(module, "ACTIONS", ())]
    assert len(names) == len(set(names))


def test_an_exploding_drain_reaches_targets_at_two_distances():
    table = duel("4d6 Drain STR, Ranged, Explosion", str=30)
    table.join("Far", str=30)
    answers = {"hit": 3, "effect:4d6": [3] * 4}
    table.do("attack", who="ace", attack="e-0", targets=["foe", "far"], distances=[0, 3], answers=answers)
    assert figure(table, "str") == 18
    assert "Far" in table.log[-1] and figure(table, "str", "far") < 30
