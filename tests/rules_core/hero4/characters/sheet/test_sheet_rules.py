"""The rules of a person's sheet, one at a time."""

import re

import pytest

from rules_core.hero4.characters.sheet.session import edit_purchase, sheet_offers
from rules_core.hero4.characters.sheet.write_up.styles import write_up
from tests.rules_core.hero4.characters.sheet.sheets import Page


def values(page, *keys):
    return [(page.row(key)["value"], page.row(key)["cost"]) for key in keys]


def test_figured_points_stay_bought_as_a_primary_moves():
    page = Page("PD 6", "STUN 18", "STR 20")
    assert values(page, "pd", "stun", "rec") == [(8, 4), (23, -2), (6, 0)]
    assert page.do("set_characteristic", id="str", value=None).document["characteristics"] == {"pd": 6, "stun": 18}


@pytest.mark.parametrize(("dex", "speed"), [(14, (4, 16)), (20, (4, 10)), (30, (4, 0)), (33, (4, 0)), (40, (5, 0))])
def test_speed_stays_until_its_base_overtakes_it(dex, speed):
    assert values(Page("DEX 18", "SPD 4", f"DEX {dex}"), "spd") == [speed]


def test_tenths_of_speed_are_sold_only_on_request():
    page = Page("DEX 18", "SPD 3", "SPD 2")
    assert values(page, "spd") == [(2, 0)]
    assert values(page.do("set_characteristic", id="spd", value=2, sell_fraction=True), "spd") == [(2, -8)]


@pytest.mark.parametrize(
    ("type", "lines", "strength", "running"),
    [
        ("superhero", [], 10, 12),
        ("superhero", ["Age 40+"], 10, 12),
        ("superhero", ["NCM"], 10, 16),
        ("superhero", ["NCM", "Age 60+"], 20, 24),
        ("hero", [], 10, 16),
        ("hero", ["Age 40+"], 15, 20),
        ("hero", ['+3" Running'], 10, 22),
        ("hero", ["Age 40+", "Package Deal: Ogre; maxima STR 23"], 12, 20),
    ],
)
def test_maxima_double_the_excess(type, lines, strength, running):
    page = Page("STR 20", *lines, '+6" Running', type=type)
    assert (page.row("str")["cost"], page.column("points")[-1]) == (strength, running)


@pytest.mark.parametrize(
    ("power", "raised"),
    [
        ("+35 STR, IIF", {"str": 45, "pd": 9, "rec": 11, "stun": 38}),
        ("+35 STR, No Figured Characteristics", {"str": 45}),
        ("+35 STR, x10 END", {"str": 45}),
        ("u +35 STR", {"str": 45}),
        ("+13 DEX, OIF", {"dex": 23, "spd": 3}),
    ],
)
def test_a_characteristic_bought_as_a_power_feeds_figured_ones(power, raised):
    rows = Page("Multipower, 40 point reserve", power).view["characteristics"]
    assert {each["id"]: each["with_powers"] for each in rows if each["with_powers"]} == raised


def test_a_skill_follows_its_characteristic_and_its_enhancer():
    page = Page("Stealth 12-", "KS: Law", "DEX 15", "+10 DEX, OIF", "Scholar")
    assert (page.column("roll")[:2], page.column("points")[:2]) == ([15, 11], [5, 1])


@pytest.mark.parametrize("power", ["+10 DEX, Activation 11-", "u +10 DEX", "+10 DEX, Usable Against Others"])
def test_a_characteristic_that_comes_and_goes_is_not_in_a_listed_roll(power):
    assert Page("Stealth", "Multipower, 30 point reserve", power).column("roll")[0] == 11


def test_everyman_skills_are_free_and_added_once():
    page = Page("Stealth", "Language: Urdu").do("add_everyman", id="a").do("add_everyman", id="b")
    assert (len(page.view["entries"]), page.totals["abilities"], page.problems) == (12, 5, [])


def test_a_package_bonus_keeps_in_step_with_its_skills():
    page = Page("Package Deal: Pilot", type="hero")
    for line in ("Navigation", "Lightsleep", "Defensive Strike", "Offensive Strike"):
        page.add(line, parent="e1")
    assert page.totals["disadvantages"] == 0
    page.add("Contact: A ferryman", parent="e1")
    assert (page.totals["disadvantages"], page.totals["left"]) == (1, 75 + 1 - 18)
    assert page.do("change", id="e2", text="Navigation 14-").totals["disadvantages"] == 2
    assert page.do("remove", id="e2").totals["disadvantages"] == 0


@pytest.mark.parametrize(
    ("maxima", "lines", "cost"),
    [
        ("CON 23, BODY 23, EGO 21, END 60, PD 10, ED 10, INT 18", ['-1" Running', "2d6 Unluck"], 10),
        (
            "DEX 21, INT 23, EGO 21, COM 22, STR 16, BODY 16, PD 6, ED 6, STUN 45",
            ['+2" Running', "Ultraviolet Vision", "Lightsleep", "Poor"],
            5,
        ),
    ],
)
def test_a_racial_package_costs_what_the_books_samples_do(maxima, lines, cost):
    page = Page(f"Package Deal: Fenfolk; maxima {maxima}", type="hero")
    for line in lines:
        page.add(line, parent="e1")
    assert (75 - page.totals["left"], page.row("ego")["maximum"], page.problems) == (cost, 21, [])


def test_disadvantages_past_a_cap_buy_nothing_until_it_is_waived():
    page = Page("Hunted: Owls (More Powerful, 14-)", "Watched: Crows (More Powerful, 11-)", type="hero")
    assert [page.totals[key] for key in ("disadvantages", "uncounted", "available")] == [35, 10, 100]
    assert page.do("waive", key=page.view["problems"][0]["key"]).totals["available"] == 110
    assert page.do("set_fields", most_disadvantages=30).totals["available"] == 105
    assert page.do("set_fields", type="superhero", base_points=120).view["limits"] == {
        "most_disadvantages": 150,
        "most_per_category": 60,
    }


@pytest.mark.parametrize(
    ("lines", "says", "cure"),
    [
        (["Martial Strike", "Martial Dodge"], "at least 10 points", "Martial Throw"),
        (["Elemental Control, 10 point base", "a) 4d6 EB"], "at least 2 Powers", 'b) 10" Flight'),
        (["8d6 EB, Requires Magic Skill Roll"], "has no Magic", "Magic Skill (INT-based)"),
        (["8d6 EB, Requires a Skill Roll [Acrobatics]"], "has no Acrobatics", "Acrobatics"),
        (["Age 40+"], "needs Normal Characteristic Maxima", "NCM"),
        (["Package Deal; maxima STR 15"], "this character has none", "NCM"),
        (["TF: Boats (free)", "TF: Planes (free)"], "only 1 can be", "Combat Piloting"),
        (["PD 1", "ED 1"], "Only 1 Figured", "ED 2"),
        (["Stealth", "Stealth 13-"], "more than once", None),
        (["KS: Law", "KS: Art", "KS: law 12-"], "more than once", None),
        (["Language: Urdu (native)", "Language: Thai (native)"], "only 1 can be", None),
        (["Lockpicking (Everyman)"], "Everyman lists", None),
        (["Secret Identity", "Public Identity"], "no Secret Identity", None),
        (['-2" Swimming', '-1" Swimming'], 'only 2" to sell', None),
        (["Multipower, 20 point reserve", "u +10 STR, No Figured Characteristics"], "no Limitation", None),
    ],
)
def test_a_broken_rule_is_one_problem(lines, says, cure):
    page = Page(*lines)
    assert [says in each for each in page.problems] == [True], page.problems
    if cure:
        page.add(cure)
        assert page.problems == []


def test_waivers_stay_put_when_entries_move():
    page = Page("Stealth", "Stealth", "Multipower, 20 point reserve", "u 8d6 EB", "u 9d6 EB", "STR 3", "CON 3")
    for problem in page.view["problems"]:
        if problem["entry"] in ("e2", "e4") or problem["text"] == "STR":
            page.do("waive", key=problem["key"])
    before = page.problems
    page.do("move", id="e2", by=-1).do("move", id="e4", by=1)
    assert page.column("id") == ["e2", "e1", "e3", "e5", "e4"]
    assert page.problems == before and len(before) == 2
    assert len(page.do("remove", id="e3").document["waivers"]) == 2


def test_experience_is_spent_after_the_starting_points():
    page = Page("STR 113").do("log_experience", id="a", points="2").do("log_experience", id="b", points=3)
    assert [page.totals[key] for key in ("left", "experience_spent", "experience_left")] == [2, 3, 2]
    assert page.do("log_experience", id="c", points=6, kind="spent").problems == [
        "The log spends 6 Experience Points, but awards 5."
    ]
    assert page.do("log_experience", id="a", points=4).do("remove_experience", id="c").totals["left"] == 4


def test_a_power_moves_into_and_out_of_a_framework():
    page = Page("10d6 EB", "Multipower, 50 point reserve, OAF", "Stealth")
    assert page.do("move_into", id="e1", parent="e2").column("points") == [25, 5, 3]
    assert page.do("change", id="e1", text="u 10d6 EB").column("points") == [25, 2, 3]
    assert page.do("change", id="e1", text="m 10d6 EB").column("points") == [25, 5, 3]
    assert page.do("move_into", id="e1").column("points") == [25, 50, 3]


def test_a_follower_is_priced_against_its_owners_points():
    page = Page("Follower (120 base points)")
    assert page.column("points") == [40]
    page.add("NCM")
    assert page.column("points") == [24, 20]


def test_a_powers_name_may_begin_like_a_skill():
    page = Page("Contact Poison: 2d6 RKA", "KS: Flight", "Science Ray: 8d6 EB")
    assert page.column("section") == ["power", "skill", "power"]


def test_a_misprinted_cost_is_doubted():
    page = Page("5    Stealth")
    assert [each["text"] for each in page.doubts] == ["The line gives 5 points, but by the book it is 3."]


@pytest.mark.parametrize(("query", "first"), [("stelth", "Stealth"), ("EB", "Energy Blast"), ("watch", "Watched")])
def test_offers_put_the_likeliest_first(query, first):
    assert sheet_offers(Page().document, query=query)[0]["name"] == first


def test_raising_a_free_familiarity_buys_the_whole_skill():
    change = {"do": "step", "at": ["settings", "levels"], "value": 1}
    found = edit_purchase(Page().document, "Stealth (Everyman)", change=change)
    assert (found["line"], found["form"]["points"]) == ("Stealth 12-", 5)


def test_the_view_says_when_a_fraction_of_speed_can_be_sold():
    page = Page("DEX 18")
    assert [page.row(key)["fraction_sold"] for key in ("spd", "pd")] == [False, None]
    assert page.do("set_characteristic", id="spd", value=2, sell_fraction=True).row("spd")["fraction_sold"] is True
    assert values(page.do("set_characteristic", id="spd", value=2), "spd") == [(2, 0)]
    assert page.do("set_characteristic", id="spd", value=3).row("spd")["fraction_sold"] is None


@pytest.mark.parametrize("name", ["Range Skill Level", "Combat Skill Level", "Skill Level", "Martial Damage Class"])
def test_a_single_level_is_written_with_its_count(name):
    page = Page(f"+1 {name}")
    (line,) = page.column("line")
    assert line.startswith(f"+1 {name}")
    assert Page(line).totals == page.totals


@pytest.mark.parametrize("style", ["text", "markdown"])
def test_a_write_up_shows_disadvantages_past_a_cap(style):
    page = Page("Hunted: Owls (More Powerful, 14-)", "Watched: Crows (More Powerful, 11-)", type="hero")
    assert re.search(r"Past the Limits\W+-10", write_up(page.document, style))
