"""The house rules of Combat and You, and a GM's own maneuvers, as the fight plays them."""

import pytest

from tests.rules_core.hero4.fight.duel import MISS, duel, hit, lost, needs, preview

OPTIONAL = {"optional-maneuvers": True, "knockback": False}


def refusal(table, do, **arguments):
    return table.send(do, **arguments).get("refusal", {}).get("message")


def by_book_and_house(option):
    return pytest.mark.parametrize(
        ("options", "house"), [(OPTIONAL, False), ({**OPTIONAL, option: True}, True)], ids=["book", "house"]
    )


@by_book_and_house("house-dodge")
@pytest.mark.parametrize("action", [{"do": "block"}, {"do": "presence_attack", "targets": ["foe"]}])
def test_a_dodge_gives_up_every_other_action(options, house, action):
    table = duel(options=options)
    table.do("start")
    table.do("dodge", who="hero")
    assert refusal(table, who="hero", **action) == (
        "Hero gave up every other action to Dodge (house rule)." if house else None
    )


def test_the_next_phase_ends_a_dodge():
    table = duel(options={"house-dodge": True})
    table.do("start")
    table.do("dodge", who="hero")
    table.until("hero", 3)
    assert refusal(table, "presence_attack", who="hero", targets=["foe"]) is None


@by_book_and_house("house-presence-attack")
def test_a_presence_attack_needs_a_phase(options, house):
    table = duel(options=options)
    table.do("start")
    assert (refusal(table, "presence_attack", who="foe", targets=["hero"]) is not None) == house
    table.do("presence_attack", who="hero", targets=["foe"])
    assert table.scene()["hero"].timing.left == "full"


@by_book_and_house("house-set")
def test_moving_loses_a_set(options, house):
    table = duel("8d6 EB", options=options)
    table.do("set", who="hero", target="foe")
    assert (needs(table, "e-0"), needs(table, maneuver="move-by")) == (14, 11 if house else 12)
    table.do("move", who="hero")
    assert needs(table, "e-0") == (13 if house else 14)


def test_knockback_loses_a_set():
    table = duel(options={"house-set": True})
    table.do("set", who="foe", target="hero")
    assert "no longer Set" in hit(table, answers={"hit": 9, "damage": [6] * 4, "knockback": 2})


@by_book_and_house("house-everyman-breakfall")
def test_everyman_breakfall_helps_a_dive_whatever_the_sheet_lists(options, house):
    table = duel(options={**options, "house-dive-for-cover": True})
    table.do("start")
    assert f"Dive for Cover {9 if house else 8}-" in table.do("dive_for_cover", who="foe", inches=3)


@by_book_and_house("house-cover")
def test_covering_takes_a_gun(options, house):
    table = duel("8d6 EB", "2d6 RKA, OAF", "Broad Sword", "Light Bow", options=options)
    barred = [bool(preview(table, f"e-{each}", maneuver="covered")["refusal"]) for each in range(4)]
    assert barred == [house, False, house, house]


@by_book_and_house("house-snap-shot")
def test_a_snap_shot_leaves_cover_for_a_while(options, house):
    table = duel("8d6 EB", options=options)
    table.join("Quick", dex=30, spd=12)
    table.join("Slow", dex=5, spd=12)
    table.do("start")
    table.until("hero")
    hit(table, "e-0", maneuver="snap-shot", answers=MISS)
    exposed = []
    for who, segment in (("slow", 12), ("quick", 1), ("slow", 1)):
        table.until(who, segment)
        exposed.append("Out of cover" in table.badges("hero"))
    assert exposed == [True, not house, False]


def test_a_snap_shot_may_be_a_blow():
    assert needs(duel(options={**OPTIONAL, "house-snap-shot": True}), maneuver="snap-shot") == 12


@by_book_and_house("house-weapon-element")
def test_a_weapon_element_is_a_familiarity(options, house):
    table = duel("Broad Sword", "Weapon Element: Swords", options={**options, "unfamiliar-weapons": True})
    assert needs(table, "e-0") == (14 if house else 11)


@pytest.mark.parametrize(("knockback", "falls"), [(3, True), (18, False)])
def test_a_legsweep_fells_only_with_knockdown(knockback, falls):
    table = duel("Legsweep", options={"house-legsweep": True})
    log = hit(table, "e-0", answers={"hit": 15, "damage": [3] * 5, "knockback": knockback})
    assert ("needs 15-" in log, "5d6 normal" in log, "Prone" in table.badges("foe")) == (True, True, falls)


@by_book_and_house("house-move-by")
def test_a_move_by_may_follow_a_half_move(options, house):
    table = duel(options=options)
    table.do("start")
    table.do("take_time", who="hero")
    assert (refusal(table, "attack", who="hero", targets=["foe"], maneuver="move-by") is None) == house


@by_book_and_house("house-martial-escape")
def test_a_failed_martial_escape_takes_only_a_half_phase(options, house):
    table = duel(foe=("Martial Escape",), options=options)
    table.do("start")
    hit(table, maneuver="grab", answers={"hit": 5, "grip": [6] * 4, "struggle": [1], "hold": "hold"})
    table.do("escape", who="foe", holder="hero", answers={"grip": [6] * 4, "struggle": [1] * 5})
    assert (table.acting == "foe") == house


@pytest.mark.parametrize(("line", "dice"), [("8d6 EB", "11d6"), ("2d6 EB", "4d6"), ("2d6 RKA", "3d6K")])
def test_free_levels_add_to_a_shot_up_to_the_cap(line, dice):
    table = duel(line, "+4 with all combat", options={"house-proficiency": True, "house-damage-cap": True})
    table.do("place_levels", who="hero", entry="free", damage=3)
    assert preview(table, "e-0")["dice"] == dice


@by_book_and_house("house-power-defense")
def test_the_gm_may_set_power_defense_against_ones_own_aid(options, house):
    table = duel("3d6 Aid STR", "5 Power Defense", options=options)
    reply = table.send("attack", who="hero", attack="e-0", targets=["hero"])
    assert ("the GM decides" in reply.get("question", {}).get("label", "")) == house


def test_a_gms_own_maneuver_is_played():
    lunge = {"ocv": 1, "dcv": -2, "damage.dice": 2, "target_falls": True, "name": "Lunge"}
    table = duel(options={"knockback": False, **{f"maneuvers/custom-lunge.{key}": each for key, each in lunge.items()}})
    table.do("start")
    assert "needs 14-" in hit(table, maneuver="custom-lunge", answers={"hit": 14, "damage": [3] * 6})
    assert (lost(table, "foe")[0], table.row("hero")["dcv"], "Prone" in table.badges("foe")) == (13, 4, True)
