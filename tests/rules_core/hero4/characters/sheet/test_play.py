from random import Random
from typing import Any

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK, Campaign
from rules_core.hero4.characters.equipment.stock import stock_items
from rules_core.hero4.characters.sheet.costed import Sheet, cost_sheet
from rules_core.hero4.characters.sheet.document import read_character
from rules_core.hero4.characters.sheet.play.profile import play_profile
from rules_core.hero4.characters.sheet.session import apply_to_sheet, sheet_working
from rules_core.hero4.powers.specs import POWERS

Document = dict[str, Any]


def built(*lines: str, heroic: bool = False, kind: str = "character", **values: Any) -> Document:
    """Entries are `e0`, `e1` and so on. A line that starts with `>` is a slot of the last one that does not."""
    document: Document = {"format": "segment-twelve/character", "version": 1, "id": "test", "kind": kind}
    document |= {"heroic": heroic, "characteristics": values}
    head = None
    for place, line in enumerate(lines):
        parent = head if line.startswith(">") else None
        action = {"do": "add", "id": f"e{place}", "text": line.lstrip(">"), "parent": parent}
        document, head = apply_to_sheet(document, action)["document"], parent or f"e{place}"
    return document


def sheet_of(document: Document, campaign: Campaign = BOOK) -> Sheet:
    return cost_sheet(read_character(document), campaign)


def rows(document: Document) -> dict[str, str]:
    groups = apply_to_sheet(document)["view"]["play"]["groups"]
    return {row["label"]: row["shown"] for group in groups for row in group["rows"]}


def attacks(document: Document, *keys: str) -> dict[str, tuple[str, ...]]:
    listed = apply_to_sheet(document)["view"]["play"]["attacks"]
    return {each["name"]: tuple(each[key] for key in keys) for each in listed}


def test_a_superhero_with_two_frameworks() -> None:
    hero = built(
        "Multipower, 50 point reserve",
        ">u 10d6 Energy Blast",
        ">u 5d6 Entangle",
        ">u 2d6 RKA, Armor Piercing (+1/2)",
        ">m 4d6 Flash vs. Normal Sight",
        "Elemental Control, 15 point base",
        ">12 PD/12 ED Force Field, 1/2 END (+1/4)",
        '>16" Flight, Does not work in water (-1/4)',
        "5 points Flash Defense (Sight Group)",
        str=15,
        dex=23,
        con=23,
        ego=11,
        pd=6,
        ed=8,
        spd=5,
    )
    shown = rows(hero)
    assert [shown[key] for key in ("OCV", "DCV", "ECV", "Phases")] == ["8", "8", "4", "3, 5, 8, 10, 12"]
    assert (shown["PD"], shown["ED"], shown["Flash Defense, sight"]) == ("18, 12 resistant", "20, 12 resistant", "5")
    assert shown["Flight"].startswith('16", 32" noncombat, 3 END (')
    assert shown["END to keep on"] == "1 a Phase"
    assert attacks(hero, "dice", "end") == {
        "Strike": ("3d6", "1"),
        "Energy Blast": ("10d6", "5"),
        "Entangle": ("5d6", "5"),
        "Ranged Killing Attack": ("2d6K", "4"),
        "Flash": ("4d6", "4"),
    }


def test_a_heroic_martial_artist() -> None:
    maneuvers = ("Martial Strike", "Martial Block", "Martial Dodge", "Martial Throw")
    hero = built(*maneuvers, '+2" Swimming', heroic=True, str=13, dex=18, int=23, ego=11, spd=3)
    shown = rows(hero)
    assert [shown[key] for key in ("OCV", "DCV", "ECV", "Phases", "PER Roll")] == ["6", "6", "4", "4, 8, 12", "14-"]
    assert shown["Swimming"] == '4", 8" noncombat, 1 END'
    assert attacks(hero, "dice", "ocv", "dcv", "end") == {
        "Strike": ("2½d6", "6", "6", "3"),
        "Martial Strike": ("4½d6", "6", "8", "3"),
        "Martial Block": ("—", "8", "8", "1"),
        "Martial Dodge": ("—", "—", "11", "1"),
        "Martial Throw": ("2½d6", "6", "7", "3"),
    }


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["+20 STR, OIF"], {"str": 30, "pd": 6, "rec": 8, "stun": 30}),
        (["+20 STR, No Figured Characteristics"], {"str": 30, "pd": 2, "stun": 20}),
        (["+20 STR, x2 END"], {"str": 30, "pd": 2}),
        (["Multipower, 20 point reserve", ">u +20 STR"], {"str": 30, "pd": 2}),
        (["3 levels of Growth"], {"str": 25, "body": 13, "stun": 23, "pd": 2, "rec": 4}),
        (["4 levels of Density Increase"], {"str": 30, "pd": 6, "ed": 6, "stun": 20}),
        (["+5 DEX, OIF", "+5 DEX, IIF"], {"dex": 20, "spd": 3}),
    ],
)
def test_which_powers_raise_figured_characteristics(lines: list[str], expected: dict[str, int]) -> None:
    body = play_profile(sheet_of(built(*lines))).body
    assert {key: body.value(key) for key in expected} == expected


def test_speed_keeps_its_fraction_only_where_none_was_bought() -> None:
    assert play_profile(sheet_of(built("+3 DEX, OIF", dex=18))).body.value("spd") == 3
    assert play_profile(sheet_of(built("+3 DEX, OIF", dex=18, spd=3))).body.value("spd") == 3


def test_growth_and_shrinking_are_never_both_on() -> None:
    sheet = sheet_of(built("3 levels of Growth", "2 levels of Shrinking"))
    grown, shrunk = play_profile(sheet), play_profile(sheet, {"e1": True})
    assert grown.dcv and shrunk.dcv and (grown.dcv.value, shrunk.dcv.value) == (1, 7)
    assert [each.defenses.against("knockback").total for each in (grown, shrunk)] == [3, -6]


def test_a_defense_that_may_fail_stays_out_of_the_total() -> None:
    hero = built("Vest: Armor 6 PD/2 ED, Activation 11-", "Armor 4 PD/4 ED, Hardened", "Damage Resistance 10 PD/10 ED")
    shown = rows(hero)
    assert shown["PD"] == "6, 6 resistant, 4 Hardened"
    assert shown["PD with Vest"] == "12, 12 resistant, 4 Hardened (Activation 11-)"


def test_ego_adds_once_and_only_to_mental_defense_that_is_bought() -> None:
    assert "Mental Defense" not in rows(built(ego=23))
    assert rows(built("5 points Mental Defense", "6 points Mental Defense", ego=23))["Mental Defense"] == "16"


def test_a_multipower_shifts() -> None:
    slots = (">m Force Field 20 PD/10 ED", '>u 15" Flight', ">m 8d6 EB")
    sheet = sheet_of(built("Multipower, 40 point reserve", *slots))
    resting = play_profile(sheet)
    assert [each.on for each in resting.switched.switches] == [True, False, False]
    assert [each.needs for each in resting.moves if each.mode == "flight"] == ["e2"]
    assert not resting.attacks[-1].ready
    shared = play_profile(sheet, {"e1": 15, "e3": 25})
    assert (shared.defenses.against("physical").resistant, shared.defenses.against("energy").resistant) == (10, 5)
    assert (str(shared.attacks[-1].dice), shared.attacks[-1].end, shared.switched.free) == ("5d6", 2, {"e0": 0})
    assert play_profile(sheet, {"e2": True}).defenses.against("physical").resistant == 0
    assert "overdrawn by 30" in play_profile(sheet, {"e2": True, "e3": True}).switched.faults[0].text
    with pytest.raises(RulesError, match="no Power"):
        play_profile(sheet, {"gone": True})


def test_an_attack_gains_nothing_from_a_slot_that_it_would_push_out() -> None:
    hero = built("Multipower, 30 point reserve", ">u +30 STR", ">u Claws: 2d6 HKA")
    assert attacks(hero, "dice") == {"Strike": ("8d6",), "Claws": ("2½d6K",)}


@pytest.mark.parametrize(
    ("lines", "dice", "end"),
    [
        (["It: 1d6 HKA"], "2d6K", "2"),
        (["It: 2d6 HKA"], "4d6K", "6"),
        (["It: +3d6 HA"], "11d6", "5"),
        (["+20 STR, 0 END", "It: +3d6 HA"], "15d6", "5"),
        (["It: 2d6 HKA, STR Min 30"], "2½d6K", "7"),
        (["It: 8d6 EB, Autofire"], "8d6", "6 a shot"),
        (["It: 6d6 EB, 8 Charges"], "6d6", "0"),
        (["+4 DC with Martial Arts", "It: Offensive Strike"], "16d6", "4"),
    ],
)
def test_dice_and_end_at_strength_40(lines: list[str], dice: str, end: str) -> None:
    assert list(attacks(built(*lines, str=40), "dice", "end").values())[-1] == (dice, end)


def test_heroic_gear_drives_attacks_defense_and_load() -> None:
    kit = ("Broadsword", "3x Dagger", "Great Axe", "Chainmail, locations 9-13", "Normal Shield", "Rope, 2 kg")
    hero = built(*kit, "Full Plate, not carried", heroic=True, str=13, dex=15)
    shown = rows(hero)
    assert (shown["Chest 10-11"], shown["Head 3-5"]) == ("9 PD/8 ED, 6/6 resistant", "3 PD/2 ED, not resistant")
    assert shown["DCV with shield"].startswith("7 (") and shown["Carrying"].startswith("18.5 kg")
    found = attacks(hero, "dice", "ocv")
    assert [found[name] for name in ("Broad Sword", "Dagger")] == [("1d6+1K", "6"), ("1d6K", "6")]
    assert found["Great Axe"][1] == str(run("weapon", {"weapon": "great-axe", "str": 13, "ocv": 5})["ocv"]) != "5"
    laden = play_profile(sheet_of(hero, BOOK.with_options({"encumbrance": True})))
    assert laden.dcv and (shown["DCV"], laden.dcv.value, laden.rolls["dex"].value) == ("5", 2, 9)


def test_gear_lines_read_back() -> None:
    odd = (
        'Gear: 2x "Flight, 10 kg"',
        "Old Faithful: Uzi x2, one hand, laser spotting sight, 3.5 kg",
        "Kevlar, locations 4-5, 9-13",
    )
    for line in (
        *odd,
        "2 Daggers, stowed",
        "plate armor",
        "Gear: Lantern",
        *(each.name for each in stock_items(BOOK).values()),
    ):
        first = built(line, heroic=True)
        assert "gear" in first["entries"][0], line
        assert built(apply_to_sheet(first)["view"]["entries"][0]["line"], heroic=True) == first


@pytest.mark.parametrize(
    ("line", "cause"),
    [("Chain, locations 2-30", "3 to 18"), ("Great Sword, one hand", "both hands"), ("99999x Dagger", "9,999")],
)
def test_bad_gear_is_refused(line: str, cause: str) -> None:
    with pytest.raises(RulesError, match=cause):
        built(line, heroic=True)


def test_a_faulty_setting_stays_editable_and_protects_nothing() -> None:
    gear = {"item": "armor/chain", "settings": {"locations": "chest"}}
    hero = built(heroic=True) | {"entries": [{"id": "a", "gear": gear}]}
    view = apply_to_sheet(hero)["view"]
    assert view["entries"][0]["controls"][0]["value"] == "chest" and rows(hero)["PD"] == "2"
    assert any("3 to 18" in each["message"] for each in view["problems"])


def test_a_vehicle_has_its_size_and_its_def() -> None:
    shown = rows(built(kind="vehicle") | {"characteristics": {"size": 4, "dex": 15, "def": 6}})
    given = {"size": 4, "dex": 15, "spd": 2, "driver_dex": 15, "driver_spd": 2, "skilled": True}
    assert (shown["DCV"], shown["PD"]) == (str(run("vehicle-combat", given)["dcv"]), "6, 6 resistant")


@pytest.mark.parametrize("kind", ["character", "vehicle", "base", "automaton", "computer", "ai"])
def test_every_number_has_working_and_every_tool_opens(kind: str) -> None:
    random, examples = Random(kind), [each.example for each in POWERS.all(BOOK)]
    lines = examples if kind == "character" else random.sample(examples, 12)
    hero = built(*lines, "Martial Disarm", "Uzi", "Chain, vest", heroic=True, kind=kind)
    play = apply_to_sheet(hero)["view"]["play"]
    for each in (*(row for group in play["groups"] for row in group["rows"]), *play["attacks"]):
        assert sheet_working(hero, each["of"]), each
    target = {"dispel": {"active": 30}, "str-contest": {"target_str": 10}}
    for each in play["attacks"]:
        assert not each["tool"] or run(each["tool"], each["args"] | target.get(each["tool"], {}))["steps"]


@pytest.mark.parametrize("value", [-9999, 0, 9999])
def test_absurd_values_still_show(value: int) -> None:
    lines = ("60 levels of Growth", "2d6 HKA", "Martial Grab", "Broadsword", '+10" Superleap', "+5 DEX")
    hero = built(*lines, heroic=True) | {
        "characteristics": dict.fromkeys(("str", "dex", "int", "ego", "pre", "spd", "pd"), value)
    }
    assert rows(hero)["Phases"].startswith("1, 2, 3" if value > 0 else "None")


def test_movement_that_is_sold_back_is_lost() -> None:
    hero = built() | {"entries": [{"id": "a", "sold": {"mode": "running", "inches": 2}}]}
    assert rows(hero)["Running"] == '4", 8" noncombat, 1 END'


@pytest.mark.parametrize(
    ("kind", "choice", "roll"),
    [
        ("character", True, 13),
        ("character", 15, 12),
        ("character", False, 11),
        ("automaton", True, 13),
        ("vehicle", True, 11),
    ],
)
def test_a_skill_follows_a_power_that_is_switched(kind: str, choice: bool | int, roll: int) -> None:
    sheet = sheet_of(built("Stealth", "+10 DEX, OIF", kind=kind))
    assert play_profile(sheet, {"e1": choice}).skills["e0"].value == roll
