"""Each maneuver as the fight plays it."""

import pytest

from tests.rules_core.hero4.fight.duel import FOE, MISS, duel, hit, lost, needs, preview

OPTIONAL = {"optional-maneuvers": True}
STILL = {**OPTIONAL, "knockback": False}


@pytest.mark.parametrize(("knockback", "stun", "body"), [(2, 18 - 6, 0), (12, 36 - 6, 9 - 6)])
def test_a_move_through_costs_half_or_all(knockback: int, stun: int, body: int) -> None:
    table = duel()
    log = hit(
        table, maneuver="move-through", velocity=15, answers={"hit": 9, "damage": [4] * 9, "knockback": knockback}
    )
    assert "needs 10-" in log
    assert lost(table, "hero") == (stun, body, 2 + 3)


def test_a_multiple_move_by_ends_at_the_first_miss() -> None:
    table = duel(options=STILL)
    table.join("Second", **FOE)
    table.join("Third", **FOE)
    answers = {"hit": 7, "damage": [6] * 4, "hit#2": 8}
    log = hit(table, targets=("foe", "second", "third"), maneuver="move-by", velocity=10, answers=answers)
    assert "The rest of the Move By is lost" in log
    assert [lost(table, each)[0] for each in ("foe", "second", "third", "hero")] == [19, 0, 0, 8 - 6]


def test_a_full_phase_maneuver_cannot_follow_a_half_move() -> None:
    table = duel()
    table.do("start")
    table.do("take_time", who="hero")
    assert "full Phase" in table.send("attack", who="hero", targets=["foe"], maneuver="move-by")["refusal"]["message"]


def test_a_haymaker_lands_at_the_end_of_the_next_segment() -> None:
    table = duel(options=STILL)
    table.do("start")
    hit(table, maneuver="haymaker")
    assert (lost(table, "foe")[0], table.row("hero")["dcv"]) == (0, 1)
    log = table.do("next", answers={"2.1.lands.1/hit": 9, "2.1.lands.1/damage": [3] * 6})
    assert "6d6 normal" in log
    assert lost(table, "foe")[0] == 13


def test_a_haymaker_misses_a_target_that_has_moved() -> None:
    table = duel()
    table.do("start")
    hit(table, maneuver="haymaker")
    table.do("call_off", who="hero")
    assert "rolls" not in table.do("next")


def test_martial_maneuvers_take_a_weapon_only_with_its_element() -> None:
    art = ("Offensive Strike", "Martial Throw", "Broad Sword")
    assert "Weapon Element" in preview(duel(*art), "e-2", maneuver="offensive-strike")["refusal"]["message"]
    table = duel(*art, "Weapon Element: Swords", options=STILL)
    armed = preview(table, "e-2", maneuver="offensive-strike")
    assert (armed["refusal"], armed["dice"]) == (None, "2d6+1K")
    assert preview(table, "e-0")["dice"] == "8d6"
    assert "6d6 normal" in hit(table, "e-1", velocity=10, answers={"hit": 9})
    assert "Prone" in table.badges("foe")


def test_a_disarmed_weapon_cannot_be_used_until_it_is_picked_up() -> None:
    table = duel(foe=("Dagger",))
    assert "Foe is Disarmed" in hit(table, maneuver="disarm", answers={"hit": 9, "disarm": [3] * 4, "grip": [6, 6]})
    assert "on the ground" in table.send("attack", who="foe", attack="e-0", targets=["hero"])["refusal"]["message"]
    table.do("regain", who="foe", entry="e-0")
    table.do("attack", who="foe", attack="e-0", targets=["hero"])


def test_a_pulled_punch_halves_body_unless_the_roll_is_exact() -> None:
    for total, body in ((9, 3), (11, 11)):
        table = duel(options=STILL, str=40)
        hit(table, maneuver="pulling-a-punch", answers={"hit": total, "damage": [6] * 8})
        assert lost(table, "foe")[1] == body


def test_rapid_fire_pays_for_every_shot() -> None:
    table = duel("8d6 EB, 8 Charges, Costs END", options={"house-rapid-fire": True})
    assert "needs 7-" in hit(table, "e-0", maneuver="rapid-fire", attacks=3, answers=MISS)
    assert (lost(table, "hero")[2], table.scene()["hero"].spent["e-0"]) == (12, 3)


def test_set_and_brace_help_against_one_target() -> None:
    table = duel("8d6 EB")
    table.join("Other", **FOE)
    table.do("set", who="hero", target="foe", braced=True)
    assert needs(table, "e-0", range=16) == 13 - 4 + 2 + 1
    hit(table, "e-0", ("other",), answers=MISS)
    assert needs(table, "e-0", range=16) == 13 - 4 + 2


def test_an_aborted_block_stops_the_blow_and_strikes_first() -> None:
    table = duel(spd=3)
    table.do("start")
    assert "aborts" in table.do("block", who="foe")
    assert "Foe Blocks" in hit(table, answers={"foe:Block": 9})
    assert (table.now, table.acting) == ((2, 4), "foe")
    assert lost(table, "foe")[0] == 0


def test_each_further_block_is_harder_and_none_stops_a_shot() -> None:
    table = duel("8d6 EB", foe=("Martial Block",))
    table.do("block", who="foe", maneuver="martial-block")
    assert "Block" not in hit(table, "e-0", answers=MISS)
    assert "Martial Block 11-" in hit(table, answers={"foe:Martial Block": 9})
    assert "Martial Block 9-" in hit(table, answers={"foe:Martial Block": 10, **MISS})
    assert "Block" not in hit(table, answers=MISS)


def test_a_dodge_lasts_until_the_next_phase_that_is_used() -> None:
    table = duel()
    table.do("start")
    table.do("dodge", who="foe")
    assert needs(table) == 10
    table.until("foe")
    assert (table.now, needs(table)) == ((2, 4), 13)


def test_rolling_with_a_punch_halves_what_gets_through() -> None:
    table = duel(options=STILL)
    table.do("roll_with_punch", who="foe")
    hit(table, answers={"hit": 9, "foe:Rolling with a Punch": 7, "damage": [6, 5, 5, 5]})
    assert lost(table, "foe")[0] == 8


def test_a_diver_takes_the_hit_with_no_roll() -> None:
    table = duel("8d6 EB", options=STILL)
    table.join("Guard", **FOE)
    assert "at most" in table.send("dive_for_cover", who="guard", inches=4)["refusal"]["message"]
    table.do("dive_for_cover", who="guard", inches=2, shielding="foe", answers={"guard:Dive for Cover": 9})
    hit(table, "e-0", answers={**MISS, "damage": [2] * 8})
    assert (lost(table, "guard")[0], lost(table, "foe")[0]) == (11, 0)


def test_missile_deflection_meets_only_its_grade_and_can_reflect() -> None:
    table = duel("Light Bow", "Luger", options=STILL, foe=("Missile Deflection (arrows), reflects at attacker",))
    table.do("deflect", who="foe")
    assert "Deflection" not in hit(table, "e-1", answers=MISS)
    log = hit(table, "e-0", answers={"foe:Missile Deflection": 5, "reflect": True, "hit": 5})
    assert "Foe deflects" in log
    assert lost(table, "hero")[1] > 0


def test_a_covered_target_is_hit_later_with_no_roll() -> None:
    table = duel("8d6 EB", options=STILL)
    assert "Foe is Covered" in hit(table, "e-0", maneuver="covered", answers={"hit": 11})
    assert lost(table, "hero")[2] == 0
    table.do("fire_covered", who="hero", answers={"damage": [2] * 8})
    assert (lost(table, "foe")[0], lost(table, "hero")[2]) == (11, 4)


def test_suppression_fire_is_paid_each_segment_and_hits_once_in_each() -> None:
    table = duel("4d6 EB, Autofire, 64 Charges", options=STILL)
    table.do("start")
    hit(table, "e-0", (), maneuver="suppression-fire", shots=2)
    assert "needs 11- and rolls 4: a hit" in table.do("enter_fire", who="hero", target="foe", answers={"hit": 4})
    assert "refusal" in table.send("enter_fire", who="hero", target="foe")
    table.until("hero", 3)
    assert table.scene()["hero"].spent["e-0"] == 2 * 3
    assert "Suppressing" not in table.badges("hero")
