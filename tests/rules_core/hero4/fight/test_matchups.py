"""Matchups against the tracker itself, which is run for every face of small dice."""

from fractions import Fraction
from itertools import product

import pytest

from rules_core import RulesError, run
from rules_core.dice.distribution import d6_totals
from rules_core.hero4.characters.starting.ready_made import READY_MADES, ready_made
from rules_core.hero4.fight.matchups import options
from rules_core.hero4.fight.matchups.ranking import matchup_working, rank_matchups
from rules_core.hero4.fight.session import apply_to_fight
from tests.rules_core.hero4.fight.table import Table, character

FRAIL = {"dex": 14, "con": 3, "stun": 7, "body": 30, "pd": 1, "ed": 2}
QUIET = {"knockback": False}
LOCATED = {"hit-locations": True, "sectional-defenses": True}
CASES = {
    "a punch": ([], [], "strike/strike", {}),
    "levels on damage": (["+2 with all combat"], [], "strike/strike/0.0.2", {}),
    "levels on OCV": (["+2 with all combat"], [], "strike/strike/2.0.0", {}),
    "a Haymaker": ([], [], "strike/haymaker", {}),
    "a Move Through": ([], [], "strike/move-through", {}),
    "killing dice": (["1d6 RKA vs ED"], ["Armor 1 PD 1 ED"], "e-0/", {}),
    "hit locations": (["1d6 RKA vs ED"], ["Armor 1 PD 1 ED"], "e-0/", LOCATED),
    "armor in parts": (["1d6 RKA vs PD"], ["Chainmail, locations 9-13"], "e-0/", LOCATED),
    "armor that may fail": (["1d6 EB vs ED"], ["Armor 2 PD 2 ED, Activation 11-"], "e-0/", {}),
    "an attack that may fail": (["1d6 EB vs PD, Activation 11-"], [], "e-0/", {}),
    "Armor Piercing": (["2d6 EB vs ED, Armor Piercing"], ["Armor 3 PD 3 ED"], "e-0/", {}),
    "Penetrating": (["2d6 EB vs ED, Penetrating"], ["Armor 9 PD 9 ED"], "e-0/", {}),
    "an Ego Attack": (["2d6 Ego Attack"], [], "e-0/", LOCATED),
    "the later Knockout": (["1d6 RKA vs ED"], [], "e-0/", {"house-stunned": True, "house-stun-multiplier": True}),
    "Autofire": (["1d6 EB vs ED, Autofire"], [], "e-0/", {}),
}
# Where a hit brings many more rolls, few Attack Rolls hit. A burst must not Knock Out, which doubles its later hits.
TARGETS = {
    **{case: {"dex": 38} for case in CASES if "locations" in case or "armor" in case or "fail" in case},
    **{case: {"dex": 32} for case in ("Armor Piercing", "Penetrating", "killing dice", "the later Knockout")},
    "Autofire": {"stun": 20, "dex": 26},
}


def value(row, key):
    return row["cells"][key]["value"]


def every_ending(table, action, answers=None, chance=Fraction(1)):
    """With real dice the tracker asks for each roll, and is given every answer."""
    reply = apply_to_fight(table.state, {**action, "real_dice": True, "answers": answers or {}}, table.campaign)
    if "question" not in reply:
        yield chance, reply
        return
    asked = reply["question"]
    if not asked["dice"]:
        given = [(asked["default"], 1)]
    elif asked["kind"] == "dice":
        count = len(run("roll", {"dice": asked["dice"]})["faces"])
        given = [(list(faces), Fraction(1, 6**count)) for faces in product(range(1, 7), repeat=count)]
    else:
        totals = d6_totals(int(asked["dice"][0]))
        given = [(total, Fraction(ways, totals.ways)) for total, ways in totals.items()]
    for answer, share in given:
        yield from every_ending(table, action, {**reply["answers"], asked["name"]: answer}, chance * share)


@pytest.mark.parametrize("case", CASES)
def test_a_row_is_what_the_tracker_does_over_every_roll(case):
    own, guard, wanted, rules = CASES[case]
    figures = FRAIL | TARGETS.get(case, {})
    table = Table(QUIET | rules)
    sheets = (
        character("A", *own, options=rules, str=5 if case != "a Move Through" else 0, dex=15),
        character("B", *guard, options=rules, **figures),
    )
    for sheet in sheets:
        table.do("join", character=sheet)
    ranked = rank_matchups(*sheets, {"range": 6, "velocity": 3}, table.campaign)
    row = next(each for each in ranked["rows"] if each["id"].startswith(wanted))
    attack, maneuver, levels = row["id"].split("/")
    if any(counts := [int(each) for each in levels.split(".")]):
        table.do("place_levels", who="a", entry="e-0", ocv=counts[0], dcv=counts[1], damage=counts[2])
    action = {"do": "attack", "who": "a", "targets": ["b"], "attack": attack, "maneuver": maneuver}
    found, costs = dict.fromkeys(("hit", "stuns", "knockout", "stun"), Fraction(0)), set()
    for chance, reply in every_ending(table, action | {"range": 6, "velocity": 3}):
        attacker, target = (reply["state"]["combatants"][each] for each in "ab")
        kinds, said = (
            [each["kind"] for each in target.get("conditions", ())],
            [each["text"] for each in reply["event"]["log"]],
        )
        found["hit"] += chance * any(each.startswith("B takes") for each in said)
        found["stuns"] += chance * ("B is Stunned." in said)
        found["knockout"] += chance * ("knocked-out" in kinds)
        found["stun"] += chance * target.get("stun_lost", 0)
        costs.add((attacker.get("end_lost", 0), reply["view"]["combatants"][0]["dcv"]))
    assert found["stun"] > 0
    assert {key: value(row, key) for key in found} == {key: float(each) for key, each in found.items()}
    assert (value(row, "end"), value(row, "dcv")) in costs


def test_a_burst_adds_its_hits_toward_a_knockout():
    sheets = character("A", "1d6 EB vs ED, Autofire", dex=9), character("B", dex=9, ed=0, stun=12)
    row = next(each for each in rank_matchups(*sheets)["rows"] if each["id"].startswith("e-0/"))
    hits = {total: min((11 - total) // 2 + 1, 5) for total in range(3, 12)}
    ways = dict(d6_totals(3).items())
    assert value(row, "knockout") == float(
        sum(ways[at] * d6_totals(n).chance_at_least(12) for at, n in hits.items()) / 216
    )


def test_only_beaten_level_settings_are_dropped(monkeypatch):
    sheets = character("A", "+3 with all combat", "+2 with hand-to-hand", str=20, dex=20), character("B", **FRAIL)
    kept = rank_matchups(*sheets)["rows"]
    monkeypatch.setattr(options, "_unbeaten", list)
    every = rank_matchups(*sheets)["rows"]
    assert len(kept) < len(every)
    for row in every:
        rivals = [each for each in kept if each["id"].split("/")[:2] == row["id"].split("/")[:2]]
        keys = ("hit", "stuns", "knockout", "stun", "dcv")
        assert any(all((value(each, key) or 0) >= (value(row, key) or 0) for key in keys) for each in rivals)


def test_range_dodge_levels_and_answers_change_the_odds():
    sheets = character("A", "4d6 EB vs ED, NND", dex=15), character("B", "+2 with all combat", dex=15)

    def blast(key, **situation):
        return value(next(each for each in rank_matchups(*sheets, situation)["rows"] if "e-0/" in each["id"]), key)

    assert blast("hit") == run("to-hit", {"ocv": 5, "dcv": 5})["chance"]
    assert blast("hit", range=9, levels=1) == run("to-hit", {"ocv": 5, "dcv": 6, "range": 9})["chance"]
    assert blast("hit", dodge="dodge") == run("to-hit", {"ocv": 5, "dcv": 8})["chance"]
    (question,) = (each["name"] for each in rank_matchups(*sheets)["questions"] if "NND" in each["label"])
    assert (blast("stun"), blast("stun", **{question: True})) == (14 * 0.625, 0)


@pytest.mark.parametrize("which", [each.id for each in READY_MADES.all(None)])
def test_every_ready_made_can_attack_itself_and_show_its_working(which):
    sheet = ready_made("x", which)
    for row in rank_matchups(sheet, sheet)["rows"][:1]:
        working = matchup_working(sheet, sheet, row["id"])
        assert {"label": "Chance to hit", "value": row["cells"]["hit"]["shown"]}.items() <= next(
            each for each in working["steps"] if each["label"] == "Chance to hit"
        ).items()


def test_a_row_opens_the_same_hit_in_odds():
    sheets = character("A", "2d6 RKA vs PD"), character("B", "Armor 3 PD 3 ED")
    row = rank_matchups(*sheets, campaign={"options": LOCATED})["rows"][0]
    odds = run("odds", matchup_working(*sheets, row["id"], campaign={"options": LOCATED})["odds"])
    assert odds["stun_chance"] * value(row, "hit") == pytest.approx(value(row, "stuns"))


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("61d6 EB", "limit for matchups is 60"),
        ("+17 with all combat", "limit for matchups is 16"),
        ("2d6 RKA, Reduced Penetration", "halves"),
    ],
)
def test_what_cannot_be_ranked_says_why(line, reason):
    assert reason in rank_matchups(character("A", line), character("B"))["left_out"][0]["text"]


@pytest.mark.parametrize("situation", [{"range": "far"}, {"velocity": -1}, {"stun": 999}, {"dodge": "fly"}])
def test_bad_input_names_its_field(situation):
    with pytest.raises(RulesError) as caught:
        rank_matchups(character("A"), character("B"), situation)
    assert caught.value.field in situation
