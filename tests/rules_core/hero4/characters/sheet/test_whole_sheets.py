"""Whole characters, typed line by line, and what must hold of any sheet."""

from copy import deepcopy
from random import Random

import pytest

from rules_core import RulesError
from rules_core.hero4.characters.sheet.session import apply_to_sheet, edit_purchase, sheet_offers, sheet_working
from rules_core.hero4.characters.sheet.write_up.styles import write_up
from tests.rules_core.hero4.characters.sheet.sheets import WHOLE, Page

LINES = [line for case in WHOLE for line in case["lines"].splitlines()]


def assert_reads_back(page):
    before = page.document
    for entry in page.view["entries"]:
        assert page.do("change", id=entry["id"], text=entry["line"]).document == before


@pytest.mark.parametrize("case", WHOLE, ids=lambda case: case["name"])
def test_a_typed_character_adds_up(case):
    page = Page(type=case["type"])
    for line in case["lines"].splitlines():
        page.add(line)
        assert not [each for each in page.doubts if "by the book" in each["text"]], line
    if case.get("sells_speed"):
        page.do("set_characteristic", id="spd", value=1, sell_fraction=True)
    assert [page.totals[key] for key in ("characteristics", "abilities", "disadvantages")] == case["totals"]
    assert [each["text"] for each in page.view["problems"]] == case.get("problems", []), page.problems
    assert_reads_back(page)


def test_each_total_is_the_sum_of_its_working():
    page = Page(*WHOLE[0]["lines"].splitlines(), "Hunted: Moths (More Powerful, 14-)")
    page.do("log_experience", id="x", points=7)
    for key, total in page.totals.items():
        *terms, last = (each["value"] for each in sheet_working(page.document, f"total:{key}"))
        assert last == total == (sum(terms) if key != "base" else 100), key


def test_every_offer_can_be_added_and_reads_back():
    for offer in sheet_offers(Page().document):
        page = Page(offer["text"])
        assert page.column("section") == [offer["section"]], offer
        assert_reads_back(page)


def test_every_control_of_a_purchase_gives_a_line_that_reads_back():
    document, random, changed = Page().document, Random(4), 0
    offers = [each for each in sheet_offers(document) if each["section"] in ("skill", "perk", "talent", "disadvantage")]
    for line in (each["text"] for each in offers if not each["text"].startswith("Custom")):
        form = edit_purchase(document, line)["form"]
        for control in random.sample(controls := form["controls"] + form["options"], min(len(controls), 2)):
            value = {"flag": True, "amount": 1, "text": "Route 66 (west)"}.get(control["kind"])
            value = value or random.choice(control["choices"])["id"]
            change = {"do": "step" if control["kind"] == "amount" else "set", "at": control["at"], "value": value}
            found = edit_purchase(document, line, change=change)
            changed, line = changed + (found["line"] != line), found["line"]
            assert Page(line).column("line") == [line]
    assert changed > 100


@pytest.mark.parametrize("name", ["", "Night watch", 'The "Old" Guard; maxima STR 5', "守衛 (3 points)", "<b>\\"])
def test_any_name_reads_back(name):
    page = Page(type="hero").do("add", id="p", entry={"package": {"name": name, "maxima": {"str": 25}}})
    assert_reads_back(page.do("add", id="c", entry={"custom": {"name": name, "points": -2}}))


@pytest.mark.parametrize("seed", range(6))
def test_edits_keep_unknown_keys_and_leave_their_input_alone(seed):
    random, page = Random(seed), Page("Multipower, 40 point reserve", "Package Deal", "Stealth", "8d6 EB", "Luck 1d6")
    page.document["later"] = {"kept": True}
    for entry in page.document["entries"]:
        entry["later"] = entry["id"]
    page.document["entries"][2]["purchase"]["later"] = 1
    marked = {each["id"] for each in page.document["entries"]}
    for turn in range(60):
        one, other = (random.choice(page.view["entries"]) for _ in range(2))
        actions = [
            {"do": "add", "id": f"n{turn}", "text": random.choice(LINES), "parent": random.choice([None, other["id"]])},
            {"do": "change", "id": one["id"], "text": one["line"], "notes": "A note"},
            {"do": "move", "id": one["id"], "by": random.choice([-2, -1, 1, 3])},
            {"do": "move_into", "id": one["id"], "parent": random.choice([None, other["id"]])},
            {"do": "duplicate", "id": one["id"], "new_id": f"n{turn}"},
            {"do": "set_fields", "type": random.choice(["hero", "superhero"]), "about": {"eyes": "Gray"}},
            {"do": "set_characteristic", "id": random.choice(["dex", "con", "end"]), "value": random.randrange(30)},
            *[{"do": "remove", "id": one["id"]}] * (one["id"] not in marked),
        ]
        action, given = random.choice(actions), page.document
        untouched = deepcopy(given)
        try:
            page.do(action.pop("do"), **action)
        except RulesError as error:
            assert "damaged" not in error.message
        assert given == untouched
        kept = {each["id"]: each for each in page.document["entries"]}
        assert page.document["later"] == {"kept": True} and kept["e3"]["purchase"]["later"] == 1
        assert all(kept[each]["later"] == each for each in marked)


@pytest.mark.parametrize(
    ("action", "says"),
    [
        ({}, "An action has the form"),
        ("add", "An action has the form"),
        ({"do": "ad"}, "Did you mean “add”"),
        ({"do": "add", "text": "Stealth"}, "missing a required argument"),
        ({"do": "add", "id": "x", "text": 5}, "cannot take “5” as its text"),
        ({"do": "add", "id": "x"}, "Type a Power"),
        ({"do": "add", "id": "x", "entry": []}, "is not an entry"),
        ({"do": "add", "id": "e1", "text": "Acting"}, "already has an entry"),
        ({"do": "add", "id": "x", "text": "Acting", "parent": "e1"}, "Only a framework or a package"),
        ({"do": "change", "id": "e2", "text": "Acting"}, "Take them out first"),
        ({"do": "move_into", "id": "e1", "parent": "e2"}, "holds only Powers"),
        ({"do": "move", "id": "e1", "by": "up"}, "as its by"),
        ({"do": "remove", "id": "gone"}, "no longer on the sheet"),
        ({"do": "set_fields", "about": 3}, "about must be"),
        ({"do": "set_fields", "base_points": "lots"}, "is not a number"),
        ({"do": "set_fields", "type": "god"}, "Unknown character type"),
        ({"do": "set_characteristic", "id": "luck", "value": 3}, "Unknown Characteristic"),
        ({"do": "log_experience", "id": "x"}, "points must be"),
        ({"do": "add_everyman", "id": "x", "setting": "mars"}, "Unknown setting"),
    ],
)
def test_a_bad_action_is_refused(action, says):
    with pytest.raises(RulesError, match=says):
        apply_to_sheet(Page("Stealth", "Multipower, 40 point reserve", "u 8d6 EB").document, action)


@pytest.mark.parametrize("of", ["", "entry:gone", "characteristic:luck", "total:all"])
def test_working_for_nothing_is_refused(of):
    with pytest.raises(RulesError):
        sheet_working(Page().document, of)


def test_retyping_cannot_wipe_out_a_companion():
    page = Page().do("add_companion", id="van", kind="vehicle")
    with pytest.raises(RulesError, match="whole sheet"):
        page.do("change", id="van", text="Stealth")


@pytest.mark.parametrize("words", ['a "b" c', "x] y [z", "a; b, c: d", "(x", "one\ntwo", "“q” – it’s", "+2 (-1/2)"])
def test_retyping_keeps_any_words_in_a_power_or_a_skill(words):
    modifiers = [
        {"id": "focus", "settings": {"kind": "oaf"}, "note": words},
        {"id": "custom", "note": words, "value": "-1/2"},
    ]
    power = {"power": "flight", "settings": {"inches": 10}, "name": words, "note": words, "modifiers": modifiers}
    skill = {"category": "skill", "id": "professional-skill", "name": words, "subject": words}
    page = Page().do("add", id="p", entry={"power": power, "notes": words, "source": {"text": words}})
    assert_reads_back(page.do("add", id="s", entry={"purchase": skill}))


def test_curly_quotes_in_the_name_of_gear_read_back_as_plain_ones():
    page = Page().do("add", id="g", entry={"gear": {"name": "“Lucky” rope"}})
    assert Page(*page.column("line")).column("text") == ["'Lucky' rope"]


@pytest.mark.parametrize("fault", [{"control": [{"id": "later"}]}, {"modifiers": [{"id": "later"}]}, {"size": 0}])
def test_a_stored_framework_that_cannot_be_costed_still_opens(fault):
    page = Page("Variable Power Pool, 30 point pool")
    page.add("6d6 EB", parent="e1")
    page.document["entries"][0]["framework"] |= fault
    assert page.do(None).column("points") == [0, 0]
    assert page.problems[0].startswith("It counts as 0 points")
    assert "Data:" in write_up(page.document)
