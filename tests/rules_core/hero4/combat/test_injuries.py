from fractions import Fraction
from itertools import product

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.combat import bleeding, dying, injuries, sectional_defenses
from rules_core.hero4.combat.hit_locations import LOCATIONS


def test_a_dying_character_has_six_turns_and_a_penalty_to_be_saved():
    result = run("healing", {"body": -6, "full_body": 12, "paramedic": 13})
    assert (result["dead_at"], result["turns_to_live"], result["needs"]) == (-12, 6, 10)


@pytest.mark.parametrize(("body", "state"), [(1, "alive"), (0, "dying"), (-7, "dying"), (-8, "dead")])
def test_the_edges_of_dying(body, state):
    assert run("healing", {"body": body, "full_body": 8})["state"] == state


def test_dying_loses_body_each_turn_unless_stabilized():
    assert [dying.body_after_turn(body, 10, BOOK) for body in (1, 0, -9, -10)] == [1, -1, -10, -10]
    assert dying.body_after_turn(-3, 10, BOOK, stabilized=True) == -3


@pytest.mark.parametrize(("conditions", "days"), [("", 30), ("hospital", 15), ("active", 60), ("active,poor", 120)])
def test_body_heals_at_rec_a_month(conditions, days):
    assert run("healing", {"body": 5, "full_body": 10, "rec": 5, "conditions": conditions})["days"] == days


@pytest.mark.parametrize(("body", "needs"), [(0, None), (1, 11), (5, 9)])
def test_wounding_counts_each_full_two_body(body, needs):
    assert run("injury", {"body": body, "ego": 11}).get("ego_roll") == needs


@pytest.mark.parametrize(
    ("body", "location", "severity"),
    [
        (5, "chest", None),
        (6, "chest", "impairing"),
        (10, "chest", "impairing"),
        (11, "chest", "disabling"),
        (6, "arms", "impairing"),
        (3, "head", "impairing"),
        (6, "vitals", "disabling"),
    ],
)
def test_more_than_the_share_counts_before_or_after_the_multiplier(body, location, severity):
    assert run("injury", {"body": body, "full_body": 10, "location": location})["severity"] == severity


def test_the_campaign_picks_the_injury_rules():
    result = run("injury", {"body": 11, "location": "chest", "opt.impairing": True})
    assert (result["severity"], "ego_roll" in result) == ("impairing", False)
    assert run("injury", {"body": 6, "location": "chest", "opt.disabling": True})["severity"] is None


def test_the_wound_picks_the_table():
    assert run("injury", {"body": 11, "location": "chest", "face": 5})["table_result"] == "-2d6 END"
    assert run("injury", {"body": 6, "location": "legs", "face": 4})["table_result"] == "1 hour"


def test_every_hit_location_has_a_region():
    regions = [injuries.region_of(each.id, BOOK).id for each in LOCATIONS.all(BOOK)]
    assert regions == ["head", *["arm"] * 3, *["torso"] * 3, *["leg"] * 3]


def test_sectional_armor_covers_its_locations_only_under_the_option():
    campaign = BOOK.with_options({"sectional-defenses": True})
    covered = [roll for roll in range(3, 19) if sectional_defenses.armor_applies("5, 10-13", roll, campaign)]
    assert covered == [5, 10, 11, 12, 13]
    assert sectional_defenses.armor_applies("12-13", 3, BOOK)
    assert sectional_defenses.chance_covered("12-13") == Fraction(46, 216)


def test_a_six_costs_body_and_a_high_total_keeps_bleeding():
    result = run("bleeding", {"body_lost": 8, "resting": True, "faces": "6,3"})
    assert (result["stun"], result["body"], result["stopped"], result["reopens"]) == (9, 1, False, 11)


def test_bleeding_stops_only_at_rest_and_costs_one_body_at_most():
    assert run("bleeding", {"body_lost": 8, "resting": True, "faces": "2,1"})["stopped"]
    assert not run("bleeding", {"body_lost": 8, "faces": "2,1"})["stopped"]
    assert run("bleeding", {"body_lost": 8, "faces": "6,6"})["body"] == 1


@pytest.mark.parametrize(("lost", "sharp", "blunt"), [(0, 0, 0), (5, 1, 0), (6, 2, 1), (25, 5, 4), (99, 6, 5)])
def test_blunt_wounds_bleed_one_row_lighter(lost, sharp, blunt):
    assert [run("bleeding", {"body_lost": lost, "blunt": each})["dice"] for each in (False, True)] == [sharp, blunt]


@pytest.mark.parametrize("lost", [1, 6, 11, 16, 21])
def test_the_chances_agree_with_every_possible_roll(lost):
    rate = bleeding.bleeding_rate(lost, BOOK)
    losses = [bleeding.bleed(rate, faces, BOOK, resting=True) for faces in product(range(1, 7), repeat=rate.dice)]
    assert bleeding.chance_to_stop(rate) == Fraction(sum(each.stopped for each in losses), len(losses))
    assert bleeding.chance_of_body(rate, BOOK) == Fraction(sum(each.body for each in losses), len(losses))


def test_the_wrong_number_of_faces_is_refused():
    with pytest.raises(RulesError, match=r"^faces: 2d6 needs 2 faces"):
        run("bleeding", {"body_lost": 8, "faces": "6"})
