"""One attack, from the roll to the landing."""

from typing import Any

import pytest

from rules_core import RulesError
from rules_core.hero4.fight.attacks.menu import attack_options
from tests.rules_core.hero4.fight.duel import FOE, MISS, duel, hit, lost, needs, preview
from tests.rules_core.hero4.fight.table import Table

BLAST = {"hit": 10, "damage": [6, 6, 4, 4, 3, 3, 2, 2], "knockback": 6, "impact": [6, 5]}
"""30 STUN and 10 BODY, then 4" of Knockback."""
PHYSICAL = {"meets:Ranged Killing Attack": "physical"}
HEROIC = {"power-level": "heroic", "hit-locations": True, "knockback": False, "knockdown": True}


def test_an_ordinary_attack_runs_to_the_landing_and_asks_nothing() -> None:
    table = duel("8d6 EB")
    log = hit(table, "e-0", answers=BLAST)
    assert "needs 13- and rolls 10: a hit" in log
    assert '4" of Knockback' in log
    assert lost(table, "foe") == (25 + 6, 5, 0)
    assert lost(table, "hero") == (0, 0, 4)
    assert {"Stunned", "Prone"} <= set(table.badges("foe"))


def test_a_miss_is_still_paid_for() -> None:
    table = duel("8d6 EB")
    assert "a miss" in hit(table, "e-0", answers=MISS)
    assert (lost(table, "hero"), lost(table, "foe")) == ((0, 0, 4), (0, 0, 0))


@pytest.mark.parametrize(
    ("defense", "inches"), [("+30 PD", 4), ("Armor 20 PD 20 ED", 4), ('3" Knockback Resistance', 1)]
)
def test_only_knockback_resistance_shortens_knockback(defense: str, inches: int) -> None:
    log = hit(duel("8d6 EB", foe=(defense,)), "e-0", answers=BLAST)
    assert f'{inches}" of Knockback' in log
    assert "hits the ground: 2d6" in log


def test_a_wall_takes_the_place_of_the_ground() -> None:
    table = duel("8d6 EB")
    hit(table, "e-0", answers=BLAST)
    assert "Foe hits something" in [each["label"] for each in table.view["offers"]]
    log = table.do("hit_obstacle", who="foe", distance=1, strength=3, answers={"impact": [4, 4, 4]})
    assert "breaks through" in log
    assert lost(table, "foe")[0] == 25 + 7
    with pytest.raises(RulesError, match="not just been knocked back"):
        table.send("hit_obstacle", who="foe")


def test_a_summary_has_the_roll_and_the_results_without_the_routine() -> None:
    table = duel("8d6 EB")
    hit(table, "e-0", answers=BLAST)
    assert [each["brief"] for each in table.events[-1]["log"] if each["brief"] != ""] == [
        None,
        "Foe takes 25 STUN and 5 BODY",
        "Stunned",
        '4" of Knockback',
        "Foe hits the ground",
        "Foe takes 6 STUN and 0 BODY",
    ]
    hit(table, "e-0", targets=(), answers=BLAST)
    assert any("rolls 30 STUN" in each["text"] and each["brief"] is None for each in table.events[-1]["log"])


def test_breakfall_and_bracing_keep_a_target_upright() -> None:
    table = duel("8d6 EB", foe=("Breakfall", "+20 ED"))
    assert "lands upright" in hit(table, "e-0", answers={**BLAST, "foe:Breakfall": 9})
    table.do("stand_firm", who="foe")
    assert needs(table, "e-0") == 15
    assert "No Knockback" in hit(table, "e-0", answers={**BLAST, "knockback": 8})
    assert "Prone" not in table.badges("foe")


def test_breakfall_against_knockback_follows_the_dex_of_the_moment() -> None:
    table = duel("8d6 EB", foe=("Breakfall", "+20 ED"))
    table.do("override", who="foe", figure="dex", value=30)
    # 15- for DEX 30, and -2 for the 4".
    assert "Breakfall 13-" in hit(table, "e-0", answers={**BLAST, "hit": 3})


def test_real_dice_are_asked_for_in_turn_as_faces_or_totals() -> None:
    for extra, expected in (({}, ["damage"]), ({"totals": True}, ["damage:stun", "damage:body"])):
        table, answers = duel("8d6 EB"), dict[str, Any]()
        known = {**BLAST, "damage:stun": 30, "damage:body": 10, "impact": [6, 5]}
        action = {"who": "hero", "attack": "e-0", "targets": ["foe"], "real_dice": True, **extra}
        while "question" in (reply := table.send("attack", answers=answers, **action)):
            answers[reply["question"]["name"]] = known[reply["question"]["name"]]
        assert list(answers) == ["hit", *expected, "knockback", "impact"]
        assert lost(table, "foe")[:2] == (31, 5)


def test_totals_already_given_stand_when_the_rest_is_rolled_for_the_table() -> None:
    table = duel("8d6 EB")
    given = {"hit": BLAST["hit"], "damage:stun": 47, "damage:body": 15}
    assert "47 STUN and 15 BODY" in hit(table, "e-0", totals=True, answers=given)


def test_with_no_target_or_a_player_s_it_says_what_it_hits() -> None:
    table = duel("8d6 EB")
    table.do("join", name="Pat", spd=3, dex=10, run_by_player=True)
    for targets in ((), ("pat",)):
        log = hit(table, "e-0", targets, answers=BLAST)
        assert "hits DCV 7 or less" in log
        assert "30 STUN and 10 BODY" in log
    assert (lost(table, "hero"), lost(table, "pat")) == ((0, 0, 8), (0, 0, 0))


def test_an_attack_typed_on_the_spot() -> None:
    table = duel()
    table.do("attack", who="hero", power="8d6 EB, Armor Piercing", targets=["foe"], answers={**BLAST, "knockback": 12})
    assert (lost(table, "foe")[:2], lost(table, "hero")[2]) == ((27, 7), 6)
    with pytest.raises(RulesError, match="not an attack"):
        table.send("attack", who="hero", power='10" Flight')


@pytest.mark.parametrize(
    ("line", "more", "dice", "end"),
    [
        ("8d6 EB", {"push": 10}, "10d6", 14),
        ("8d6 EB", {"held_back": 4}, "4d6", 2),
        ("8d6 EB", {"spread": 2}, "6d6", 4),
        ("8d6 EB", {"damage": -1}, "7d6", 4),
        ("8d6 EB, Reduced by Range", {"range": 16}, "4d6", 4),
        ("2d6 RKA", {"push": 10}, "2½d6K", 13),
        ("1d6 HKA", {}, "2d6K", 2),
        ("4d6 EB, Autofire", {"shots": 3}, "4d6", 9),
    ],
)
def test_the_preview_gives_the_dice_and_the_end_that_is_paid(
    line: str, more: dict[str, int], dice: str, end: int
) -> None:
    table = duel(line, options={"spreading": True})
    assert (preview(table, "e-0", **more)["dice"], preview(table, "e-0", **more)["end"]) == (dice, end)
    hit(table, "e-0", answers=MISS, **more)
    assert lost(table, "hero")[2] == end


def test_autofire_hits_by_the_margin_and_knocks_back_once() -> None:
    table = duel("4d6 EB, Autofire")
    faces = {"damage": [6, 6, 3, 3], "damage#2": [3] * 4, "damage#3": [3] * 4}
    log = hit(table, "e-0", answers={"hit": 9, **faces, "knockback": 7})
    assert "3 hits" in log
    assert '1" of Knockback' in log
    assert lost(table, "foe")[0] == 13 + 7 + 7


def test_an_explosion_is_rolled_once_and_loses_its_highest_dice() -> None:
    table = duel("5d6 EB, Explosion", options={"knockback": False})
    table.join("Near", **FOE)
    table.join("Far", **FOE)
    hit(table, "e-0", ("foe", "near", "far"), distances="0, 2, 5", answers={"hit": 10, "damage": [2, 6, 3, 5, 4]})
    assert [lost(table, each)[0] for each in ("foe", "near", "far")] == [15, 4, 0]


def test_an_area_that_scatters_asks_who_is_caught() -> None:
    table = duel("4d6 EB, Area Effect (Radius)")
    action = {"who": "hero", "attack": "e-0", "targets": ["foe"], "range": 8}
    assert table.send("attack", answers={"hit": 15}, **action)["question"]["name"] == "caught"
    assert 'lands 3"' in table.do("attack", answers={"hit": 15, "caught": []}, **action)
    assert lost(table, "foe") == (0, 0, 0)


def test_coordinated_attacks_add_up_for_stunning_and_knockback() -> None:
    table = duel("8d6 EB")
    table.join("Ally", "8d6 EB", dex=18, spd=4)
    answers = {"hit": 10, "damage": [2] * 8, "knockback": 6, "impact": [1, 1]}
    hit(table, "e-0", attackers=2, answers=answers)
    assert table.badges("foe") == []
    log = table.do("attack", who="ally", attack="e-0", targets=["foe"], attackers=2, answers=answers)
    assert 'back 4" in all' in log
    assert {"Stunned", "Prone"} <= set(table.badges("foe"))


def test_levels_count_only_for_the_attacks_that_they_were_bought_for() -> None:
    table = duel("8d6 EB", "+2 with Energy Blast (3-point)", "+2 with hand-to-hand combat")
    table.state["combatants"]["hero"]["levels"] = {"e-1": {"ocv": 1}, "e-2": {"damage": 2}}
    assert (needs(table, "e-0"), needs(table)) == (14, 13)
    assert (preview(table, "e-0")["dice"], preview(table)["dice"]) == ("8d6", "5d6")


def test_shields_flails_and_familiarity() -> None:
    options = {**HEROIC, "unfamiliar-weapons": True}
    table = duel("Broad Sword", "Flail", "Club", "WF: Swords", options=options, foe=("Medium Shield",))
    assert needs(table, "e-0") == 13 + 1 - 2
    assert needs(table, "e-0", behind=True) == 13 + 1
    assert needs(table, "e-1") == 13 - 3
    assert needs(table, "e-2") == 13 - 2


def test_a_heroic_blow_finds_a_location_and_knocks_down() -> None:
    table = duel("2d6 RKA", options=HEROIC)
    log = hit(
        table, "e-0", answers={"hit": 9, "damage": [5, 4], "location": 10, **PHYSICAL, "foe:DEX Roll to stay up": 15}
    )
    assert "staggered" in log
    assert lost(table, "foe")[:2] == (27, 9)
    assert "Prone" in table.badges("foe")


def test_physical_or_energy_is_asked_only_once() -> None:
    table, action = duel("1d6 RKA"), {"who": "hero", "attack": "e-0", "targets": ["foe"]}
    assert "question" in table.send("attack", answers={"hit": 9}, **action)
    table.do("attack", answers={"hit": 9, **PHYSICAL}, **action)
    assert "Foe takes" in table.do("attack", answers={"hit": 9}, **action)


def test_options_list_only_what_the_campaign_and_the_attack_allow() -> None:
    def listed(table: Table) -> list[set[str]]:
        return [
            {each["id"] for each in one["maneuvers"]}
            for one in attack_options(table.state, "hero", table.campaign)["attacks"]
        ]

    strike, blast = listed(duel("8d6 EB", options={"optional-maneuvers": False}))
    assert strike == {"strike", "disarm", "grab", "haymaker", "move-by", "move-through"}
    assert blast == {"other-attacks"}
    assert {"haymaker", "rapid-fire"} <= listed(
        duel("8d6 EB", options={"house-haymaker": True, "house-rapid-fire": True})
    )[1]


@pytest.mark.parametrize(
    ("more", "field"),
    [
        ({"range": "far"}, "range"),
        ({"targets": ["nobody"]}, "targets"),
        ({"targets": ["foe", "foe"]}, "targets"),
        ({"attack": "e-9"}, "attack"),
        ({"maneuver": "move-by"}, "maneuver"),
        ({"held_back": 8}, "held_back"),
        ({"push": -1}, "push"),
    ],
)
def test_bad_input_names_its_field(more: dict[str, Any], field: str) -> None:
    with pytest.raises(RulesError) as caught:
        duel("8d6 EB").send("attack", **{"who": "hero", "attack": "e-0", **more})
    assert caught.value.field == field
