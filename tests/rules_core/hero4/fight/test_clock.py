"""Whose Phase it is: the order, holding, aborts, scheduled blows and changes of SPD."""

from dataclasses import replace

import pytest

from rules_core.campaign import BOOK
from rules_core.errors import RulesError
from rules_core.hero4.combat.phases import phase_segments
from rules_core.hero4.fight import advance, clock, order
from rules_core.hero4.fight.state import Condition
from rules_core.records import to_plain
from tests.rules_core.hero4.fight.table import Table

MID_TURN = {"mid-turn-speed-change": True}


def started(*group, options=None, **start):
    table = Table(options)
    for name, spd, dex in group:
        table.join(name, spd=spd, dex=dex)
    table.do("start", **start)
    return table


def duel(options=None, **start):
    return started(("Fox", 4, 23), ("Ox", 3, 14), options=options, **start)


def walk(table, steps):
    seen = []
    for _ in range(steps):
        seen.append((table.now[1], table.acting))
        table.do("next")
    return seen


def call(table, function, *arguments):
    """Keeps what a call to the clock changed, as another module's action would."""
    scene = table.scene()
    function(scene, *arguments)
    table.state = to_plain(scene.fight)


def test_a_fight_opens_on_segment_12_and_follows_the_chart_and_dex():
    table = duel()
    expected = [(12, "fox"), (12, "ox"), (3, "fox"), (4, "ox"), (6, "fox"), (8, "ox"), (9, "fox"), (12, "fox")]
    assert [(each["segment"], each["id"]) for each in table.view["order"][:8]] == expected
    assert walk(table, 8) == expected


def test_spd_1_acts_on_segment_7():
    assert walk(started(("Slug", 1, 5)), 2) == [(7, "slug"), (7, "slug")]


def test_the_grid_shows_what_is_done_and_what_is_to_come():
    table = duel()
    table.until("ox", 4)
    table.do("abort", who="fox")
    cells = {row["id"]: dict(filter(lambda c: c[1], enumerate(row["cells"], 1))) for row in table.view["grid"]["rows"]}
    assert cells == {"fox": {3: "done", 6: "lost", 9: "phase", 12: "phase"}, "ox": {4: "now", 8: "phase", 12: "phase"}}


def test_two_halves_or_an_attack_end_the_phase_without_another_tap():
    table = duel()
    table.do("take_time", who="fox", time="half")
    assert (table.acting, table.view["phase_left"]) == ("fox", "half")
    assert table.send("take_time", who="fox", time="full")["refusal"]["rule"] == "action-phases"
    table.do("take_time", who="fox", time="half")
    table.do("take_time", who="ox", time="attack")
    assert (table.now, table.acting) == ((2, 3), "fox")


def test_acting_out_of_turn_is_refused_unless_the_gm_insists():
    table = duel()
    assert table.send("take_time", who="ox")["refusal"]["message"] == "Ox comes later in this Segment."
    assert "The GM allows it" in table.do("take_time", who="ox", forced=True)
    assert walk(table, 2) == [(12, "fox"), (12, "ox")]


def test_a_tie_is_rolled_off_with_real_dice_and_a_squad_rolls_once():
    table = Table()
    table.join("Hero", spd=3, dex=14)
    table.join("Agent", spd=3, dex=14, count=3)
    answers, faces = {}, iter([4, 4, 2, 5])
    while question := table.send("start", real_dice=True, answers=answers).get("question"):
        answers[question["name"]] = next(faces)
    assert len(answers) == 4
    assert [who for _, who in walk(table, 4)] == ["agent-1", "agent-2", "agent-3", "hero"]


def test_the_surprised_miss_segment_12_and_cannot_abort_in_it():
    table = duel(surprised=["ox"])
    assert "surprised" in table.send("abort", who="ox")["refusal"]["message"]
    assert walk(table, 3) == [(12, "fox"), (3, "fox"), (4, "ox")]


def mentalist(dex, ego):
    table = Table()
    table.join("Seer", "4d6 Ego Attack", spd=3, dex=dex, ego=ego)
    table.join("Ox", spd=3, dex=18)
    table.do("start")
    return table


@pytest.mark.parametrize(("dex", "ego", "mental"), [(11, 26, False), (26, 11, True)])
def test_a_mentalist_waits_for_the_place_that_its_attack_goes_on(dex, ego, mental):
    table = mentalist(dex, ego)
    clock.spend(table.scene(), "seer", "attack", mental=not mental)
    with pytest.raises(RulesError, match="must wait for Ox"):
        clock.spend(table.scene(), "seer", "attack", mental=mental)
    table.do("wait", who="seer")
    table.do("take_time", who="ox", time="attack")
    clock.spend(table.scene(), "seer", "attack", mental=mental)
    assert walk(table, 2) == [(12, "seer"), (4, "seer")]


def test_lightning_reflexes_count_only_under_their_house_rule():
    table = Table({"house-lightning-reflexes": True})
    table.join("Bouncer", spd=3, dex=18)
    table.join("Ferret", "Lightning Reflexes (+2 DEX, costs 3)", spd=3, dex=17)
    table.do("start")
    assert table.acting == "ferret"
    table.options = None
    assert table.look()["grid"]["rows"][0]["id"] == "bouncer"


def test_hurry_jumps_one_who_has_not_yet_acted_and_lasts_for_one_phase():
    table = started(("Fox", 3, 18), ("Ox", 3, 14), options={"house-hurry": True})
    table.do("hurry", who="ox", answers={"haste": 5})
    assert table.state["combatants"]["ox"]["maneuvers"] == ["hurry"]
    assert walk(table, 4) == [(12, "ox"), (12, "fox"), (4, "fox"), (4, "ox")]
    assert "maneuvers" not in table.state["combatants"]["ox"]


def test_a_hipshot_adds_one_and_needs_its_house_rule():
    table = started(("Fox", 3, 14), ("Ox", 3, 14), options={"house-hipshot": True})
    second = table.view["order"][1]["id"]
    table.do("hurry", who=second, maneuver="hipshot")
    assert table.acting == second
    with pytest.raises(RulesError, match="no maneuver"):
        duel().do("hurry", who="ox")


def test_phase_zero_comes_before_segment_12_and_gives_no_recovery():
    table = duel({"house-phase-zero": True}, phase_zero=["ox"])
    assert walk(table, 2) == [(0, "ox"), (12, "fox")]
    assert table.acting == "ox"
    assert not any("Post-Segment" in line for line in table.log)


def test_a_held_action_survives_segments_and_lapses_at_the_next_phase():
    table = started(("Fox", 6, 23), ("Ox", 2, 14))
    table.do("next")
    table.do("hold", who="ox")
    table.until("fox", 6)
    assert table.badges("ox") == ["Holding"]
    assert "Ox’s held action lapses." in table.do("next")
    assert (table.acting, table.badges("ox")) == ("ox", [])


def test_a_held_half_phase_interrupts_and_hands_the_floor_back():
    table = duel()
    table.do("take_time", who="fox")
    table.do("hold", who="fox")
    table.do("use_held", who="fox")
    assert (table.acting, table.view["phase_left"]) == ("fox", "half")
    table.do("take_time", who="fox", time="attack")
    assert (table.now, table.acting, table.view["phase_left"]) == ((1, 12), "ox", "full")


def test_nobody_uses_a_held_phase_and_a_new_one_in_the_same_segment():
    table = started(("Fox", 3, 23), ("Ox", 3, 14))
    table.do("next")
    table.do("hold", who="ox")
    table.do("take_time", who="ox", time="attack")
    assert "cannot act twice" in table.do("next")
    assert walk(table, 2) == [(8, "fox"), (8, "ox")]


@pytest.mark.parametrize(("fox", "ox", "expected"), [(10, 9, ["fox", "ox"]), (12, 8, ["ox", "fox"])])
def test_the_better_dex_roll_goes_first(fox, ox, expected):
    table = duel()
    table.do("hold", who="fox")
    table.do("use_held", who="fox", contest=True, answers={"contest.fox": fox, "contest.ox": ox})
    assert walk(table, 2) == [(12, who) for who in expected]


def test_an_abort_spends_the_next_phase_and_only_one():
    table = duel()
    table.until("ox", 4)
    assert "Segment 6" in table.do("abort", who="fox")
    assert "already spent" in table.send("abort", who="fox")["refusal"]["message"]
    assert walk(table, 3) == [(4, "ox"), (8, "ox"), (9, "fox")]


def test_an_abort_before_ones_dex_spends_this_segments_phase():
    table = duel()
    table.do("abort", who="ox")
    assert walk(table, 3) == [(12, "fox"), (3, "fox"), (4, "ox")]


def test_nobody_aborts_in_the_segment_of_their_attack():
    table = duel()
    table.do("take_time", who="fox", time="attack")
    assert table.send("abort", who="fox")["refusal"]["rule"] == "aborting#limits"


def test_a_holder_defends_with_the_held_action_and_keeps_the_next_phase():
    table = duel()
    table.do("hold", who="fox")
    table.do("abort", who="fox")
    assert walk(table, 2) == [(12, "ox"), (3, "fox")]


def test_a_maneuver_lasts_through_the_phase_that_was_aborted_to_it():
    table = duel()
    table.until("ox", 4)
    table.do("abort", who="fox")
    call(table, lambda scene: scene.update("fox", maneuvers=("dodge",)))
    table.until("ox", 8)
    assert table.state["combatants"]["fox"]["maneuvers"] == ["dodge"]
    table.until("fox", 9)
    assert "maneuvers" not in table.state["combatants"]["fox"]


@pytest.mark.parametrize(
    ("spd", "expected"),
    [
        (3, [(4, "ox"), (4, "fox"), (4, "mouse"), (8, "fox"), (8, "ox")]),
        (4, [(3, "fox"), (4, "ox"), (4, "mouse"), (6, "fox"), (8, "ox")]),
    ],
)
def test_a_blocker_acts_first_once_and_only_in_a_shared_segment(spd, expected):
    table = started(("Fox", spd, 23), ("Ox", 3, 14), ("Mouse", 3, 8))
    table.until("mouse")
    call(table, clock.goes_before, "ox", "fox")
    table.do("next")
    assert walk(table, 5) == expected


def winding_up(action):
    table = started(("Fox", 4, 23), ("Ox", 3, 14))
    table.until("fox", 3)
    call(table, clock.schedule, "fox", action, "Haymaker", "haymaker")
    table.do("take_time", who="fox", time="attack")
    return table


def test_a_scheduled_action_lands_after_all_who_act_in_the_next_segment():
    table = winding_up({"do": "take_time", "who": "fox", "time": "attack"})
    assert (table.now, table.badges("fox")) == ((2, 4), ["Haymaker lands on 4"])
    assert table.do("take_time", who="ox", time="full").splitlines()[1] == "Fox attacks."
    assert (table.now, table.view["phase_left"]) == ((2, 6), "full")


def test_a_scheduled_action_is_lost_to_an_abort_or_when_its_target_has_gone():
    assert "Haymaker is lost" in winding_up({"do": "describe", "who": "ox"}).do("abort", who="fox")
    table = winding_up({"do": "describe", "who": "ox"})
    assert "Haymaker is lost" in table.do("leave", who="ox")
    assert table.now == (2, 6)


def test_a_new_spd_waits_for_the_end_of_the_turn():
    table = duel()
    table.until("fox", 3)
    table.do("change_speed", who="fox", spd=2)
    assert [segment for segment, who in walk(table, 12) if who == "fox"] == [3, 6, 9, 12, 6, 12]


def test_the_optional_rule_waits_for_a_phase_at_both_speeds():
    table = started(("Fox", 5, 23), options=MID_TURN)
    table.do("change_speed", who="fox", spd=3)
    table.until("fox", 4)
    table.do("change_speed", who="fox", spd=5)
    assert [segment for segment, _ in walk(table, 5)] == [4, 8, 10, 12, 3]


@pytest.mark.parametrize("options", [None, MID_TURN])
@pytest.mark.parametrize("old", range(1, 13))
def test_any_spd_changes_to_any_other_in_any_segment_without_a_lost_or_doubled_phase(old, options):
    table = started(("Tick", 12, 30), ("Fox", old, 10), options=options)
    for segment in range(1, 13):
        table.until("tick", segment)
        for new in range(1, 13):
            scene = table.scene()
            scene.update("fox", overrides={"spd": new})
            advance.settle(scene)
            coming = order.coming(scene, "fox")
            moments = [next(coming) for _ in range(26)]
            this_turn = [*scene["fox"].timing.begun, *(each.segment for each in moments if each.turn == 2)]
            assert this_turn == sorted(set(this_turn))
            assert min(old, new) <= len(this_turn) <= max(old, new), (segment, new)
            assert tuple(each.segment for each in moments if each.turn == 3) == phase_segments(new, BOOK)


def test_the_clock_rests_when_nobody_has_a_phase_and_goes_on_when_asked():
    table = duel()
    call(table, lambda scene: [scene.update(who, overrides={"spd": 0}) for who in ("fox", "ox")])
    table.do("next")
    assert "Nobody can act" in table.do("next")
    table.join("Owl", spd=2, dex=10)
    table.do("next")
    assert (table.acting, table.now[1]) == ("owl", 6)


def test_without_a_clock_nothing_is_refused_for_time():
    table = duel()
    table.do("stop")
    before = table.scene().fight
    table.do("take_time", who="ox", time="attack")
    assert table.scene().fight == replace(before, now=None)


def hurt(table, who, *kinds, **lost):
    call(table, lambda scene: scene.update(who, conditions=tuple(Condition(kind=each) for each in kinds), **lost))


def test_advance_undo_advance_gives_one_recovery_which_does_not_end_being_stunned():
    table = duel()
    table.do("next")
    hurt(table, "ox", stun_lost=15)
    table.do("next")
    table.undo()
    table.do("next")
    assert table.state["combatants"]["ox"]["stun_lost"] == 15 - 4
    table = started(("Fox", 4, 23), ("Ox", 3, 25))
    table.do("next")
    hurt(table, "ox", "stunned", stun_lost=15)
    table.do("next")
    assert table.scene().condition("ox", "stunned")
    assert table.state["combatants"]["ox"]["stun_lost"] == 15 - 4


def test_those_who_cannot_act_are_passed_over_and_lose_what_they_held():
    table = duel()
    table.do("hold", who="fox")
    hurt(table, "fox", "knocked-out", stun_lost=90)
    log = table.do("next")
    assert "Fox cannot act, and loses the held action." in log
    assert "Fox cannot act, and is passed over." in log
    assert (table.now, table.acting) == ((2, 4), "ox")


def test_a_held_action_is_no_recovery_even_once_it_has_the_floor():
    table = duel()
    hurt(table, "fox", stun_lost=5)
    table.do("hold", who="fox")
    table.do("use_held", who="fox")
    assert "held action" in table.send("recover", who="fox")["refusal"]["message"]


def test_one_who_is_impressed_on_coming_up_lets_the_attacker_go_first():
    table = duel()
    call(table, clock.goes_before, "ox", "fox")
    table.do("describe", who="ox")
    assert walk(table, 3) == [(12, "ox"), (12, "fox"), (3, "fox")]


def test_with_equal_margins_one_who_is_felled_still_gets_the_action_off():
    table = duel()
    table.do("hold", who="fox")
    table.do("use_held", who="fox", contest=True, answers={"contest.fox": 11, "contest.ox": 9})
    hurt(table, "ox", "knocked-out", stun_lost=90)
    table.do("take_time", who="fox", time="attack")
    assert (table.now, table.acting) == ((1, 12), "ox")
    table.do("attack", who="ox", attack="strike", targets=["fox"])
    assert table.now == (2, 3)


def test_a_real_haymaker_lands_at_the_end_of_the_next_segment():
    table = duel()
    table.until("fox", 3)
    table.do("attack", who="fox", attack="strike", maneuver="haymaker", targets=["ox"])
    assert (table.now, table.row("fox")["dcv"]) == ((2, 4), 8 - 5)
    assert "scheduled" in table.state
    assert "is lost" not in table.do("next")
    assert (table.now, "scheduled" in table.state, table.row("fox")["dcv"]) == ((2, 6), False, 8)


def test_a_power_that_gives_spd_counts_from_the_next_turn():
    table = Table()
    table.join("Fox", "+2 SPD, Costs END", spd=2, dex=10, end=90)
    table.do("start")
    table.until("fox", 6)
    table.do("switch", who="fox", entry="e-0", on=False)
    assert table.badges("fox") == ["SPD 2 soon"]
    assert [segment for segment, _ in walk(table, 5)] == [6, 9, 12, 6, 12]
