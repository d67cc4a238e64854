import pytest

from rules_core.hero4.characters.sheet.party import check_party
from rules_core.hero4.characters.sheet.session import apply_to_sheet, new_sheet
from rules_core.toolkit.view import view as tool_view

BLANK = {"format": "segment-twelve/campaign", "version": 1, "id": "blank"}


def hero(*lines, **head):
    document = new_sheet("hero") | head
    for number, text in enumerate(lines):
        document = apply_to_sheet(document, {"do": "add", "id": str(number), "text": text})["document"]
    return document


def told(document, campaign):
    [row] = check_party(campaign, [document])
    return [each["message"] for each in row["problems"] if "campaign" in each["message"] and not each["waived"]]


@pytest.mark.parametrize(
    ("option", "lines", "stats", "stated", "amount"),
    [
        ("limit-active", ["8d6 EB, Armor Piercing, OAF"], {}, "It has 60 Active Points", 60),
        ("limit-damage-classes", ["8d6 EB, Armor Piercing, 0 END"], {}, "It has 12 Damage Classes", 12),
        ("limit-damage-classes", ["2d6 HKA"], {"str": 15}, "It has 9 Damage Classes", 9),
        ("limit-damage-classes", ["Offensive Strike"], {"str": 20}, "It has 8 Damage Classes", 8),
        ("limit-damage-classes", ["Nerve Strike"], {}, "It has 4 Damage Classes", 4),
        ("limit-defense", ["Force Field 10 PD 5 ED"], {"pd": 8}, "Total PD is 18", 18),
        ("limit-resistant", ["Armor 3 PD 9 ED"], {"ed": 8}, "Resistant ED is 9", 9),
        ("limit-cv", [], {"ego": 24}, "ECV is 8", 8),
        ("limit-spd", ["+2 SPD, OIF"], {"spd": 4}, "SPD is 6", 6),
    ],
)
def test_a_limit_may_be_met_but_not_passed(option, lines, stats, stated, amount):
    document = hero(*lines, characteristics=stats)
    assert told(document, {"options": {option: amount}}) == []
    assert told(document, {"options": {option: amount - 1}}) == [f"{stated}; the campaign's limit is {amount - 1}."]


def test_a_slot_that_is_off_still_counts():
    document = hero("Multipower, 30 point reserve")
    for text in ('15" Flight', "Force Field 20 PD 5 ED"):
        document = apply_to_sheet(document, {"do": "add", "id": text, "text": text, "parent": "0"})["document"]
    assert told(document, {"options": {"limit-resistant": 15}}) == ["Resistant PD is 20; the campaign's limit is 15."]


def test_the_gm_can_waive_one_limit():
    document, campaign = hero("12d6 EB"), {"options": {"limit-active": 50, "limit-damage-classes": 10}}
    first = apply_to_sheet(document, campaign=campaign)["view"]["problems"][0]["key"]
    assert told(document | {"waivers": [first]}, campaign) == ["It has 12 Damage Classes; the campaign's limit is 10."]


@pytest.mark.parametrize("option", ["limit-disadvantages", "limit-disadvantage-kind"])
def test_disadvantages_past_the_campaigns_limit_earn_nothing(option):
    [row] = check_party({"options": {option: 10}}, [hero("Secret Identity", most_disadvantages=50)])
    assert (row["available"], len(row["problems"])) == (110, 1)


def test_a_sheet_is_told_of_another_level_or_base_only_where_a_campaign_has_one():
    agent = hero(heroic=True, base_points=75)
    assert told(agent, None) == told(agent, {"options": {"knockdown": True}}) == []
    assert told(agent, BLANK | {"options": {"base-points": 0}}) == [
        "It is heroic, but the campaign is superheroic.",
        "It has 75 base points, but the campaign gives 0.",
    ]


def test_one_damaged_sheet_does_not_stop_the_check():
    assert [each["total"] for each in check_party(BLANK, [hero() | {"version": 9}, hero("Climbing")])] == [None, 3]


def test_the_power_builder_warns_past_a_limit_and_not_at_it():
    limits = {"options": {"limit-active": 50, "limit-damage-classes": 10}}
    at, past = (tool_view("cost", {"power": f"{dice}d6 EB"}, limits)["notes"] for dice in (10, 11))
    assert at == []
    assert [each["text"] for each in past] == [
        "It has 55 Active Points; the campaign's limit is 50.",
        "It has 11 Damage Classes; the campaign's limit is 10.",
    ]
