"""Sheets of every kind, built through the edits that a page sends. The builds are the book's, under our names."""

import copy
from itertools import count

import pytest

from rules_core import RulesError, run
from rules_core.hero4.characters.sheet.kinds.specs import KINDS
from rules_core.hero4.characters.sheet.session import apply_to_sheet, new_sheet, sheet_offers, sheet_working


class Builder:
    def __init__(self, kind="character", type="superhero"):
        self.document, self.ids = new_sheet("top", kind, type=type), (f"e{each}" for each in count())

    def do(self, do, path=(), **arguments):
        self.document = apply_to_sheet(self.document, {"do": do, **arguments}, path)["document"]
        return arguments.get("id")

    def buy(self, *lines, path=(), parent=None, **values):
        for key, value in values.items():
            self.do("set_characteristic", path, id=key.lower(), value=value)
        for line in lines:
            if isinstance(line, int):
                custom = {"name": "Sundries", "points": abs(line), "disadvantage": line < 0}
                self.last = self.do("add", path, id=next(self.ids), entry={"custom": custom})
            else:
                self.last = self.do("add", path, id=next(self.ids), text=line, parent=parent)
        return self

    def companion(self, kind, *lines, path=(), copies=1, **values):
        """A number buys that many points of something; a negative one is a Disadvantage."""
        inner = (*path, self.do("add_companion", path, id=next(self.ids), kind=kind, name="Moth"))
        self.do("change", path, id=inner[-1], copies=copies)
        self.buy(*lines, path=inner, **values)
        return inner

    def view(self, path=()):
        return apply_to_sheet(self.document, path=path)["view"]

    def total(self, path=()):
        return self.view(path)["totals"]["total"]

    def column(self, key, path=()):
        return [each[key] for each in self.view(path)["entries"]]

    def problems(self, path=()):
        return " | ".join(each["message"] for each in self.view(path)["problems"])

    def play(self):
        return {row["label"]: row["shown"] for group in self.view()["play"]["groups"] for row in group["rows"]}


def owner(total):
    """With its points as experience, so that no cap on Disadvantages comes into it."""
    built = Builder()
    built.do("set_fields", experience=[{"id": "x", "points": total - 100}])
    return built


@pytest.mark.parametrize("kind", KINDS)
def test_a_blank_sheet_costs_nothing_breaks_nothing_and_explains_every_figure(kind):
    built = Builder(kind)
    view = built.view()
    assert (view["kind"]["id"], view["totals"]["total"], view["problems"]) == (kind, 0, [])
    rows = [row for group in view["play"]["groups"] for row in group["rows"]]
    assert rows and all(sheet_working(built.document, row["of"]) for row in rows if row["of"])


def test_the_sample_computer_costs_5():
    skills = ["Navigation", "Systems Operation", "Combat Piloting", "KS: Harbor Rules", "Language: Cant (basic)"]
    shows = [f"KS: {each} 8-" for each in ("Films", "Songs", "Games")]
    built = Builder("computer").buy(*skills, *shows, "Program: Fly the route", "Program: Amuse", INT=8, SPD=1)
    assert [(each["id"], each["cost"]) for each in built.view()["characteristics"]] == [
        ("int", -2),
        ("dex", 0),
        ("spd", -10),
    ]
    assert built.column("points") == [3, 3, 3, 2, 1, 1, 1, 1, 1, 1]
    assert built.column("roll")[:4] == [11, 11, 11, 11]
    assert (built.total(), built.problems()) == (5, "")


def test_only_an_ai_takes_disadvantages():
    curious = "Psychological Limitation: Curious (Common, Total)"
    assert "a computer can" in Builder("computer").buy(curious).problems()
    built = Builder("ai").buy(curious, EGO=15, INT=30)
    assert (built.total(), built.view()["totals"]["disadvantages"], built.problems()) == (30, 20, "")


def test_two_sizes_make_a_cart_of_str_20_and_12_body():
    view = Builder("vehicle").buy(size=2).view()
    values = {each["id"]: each["value"] for each in view["characteristics"]}
    assert (values["str"], values["body"], view["totals"]["total"]) == (20, 12, 10)


def test_a_vehicle_moves_without_end_or_human_limits():
    built = Builder("vehicle", "hero").buy('10" Flight, x8 noncombat', '+20" Running')
    assert (built.column("points"), built.column("end"), built.problems()) == ([30, 40], [0, 0], "")


def test_a_sheet_and_the_vehicle_tool_agree():
    built = Builder("vehicle").buy('+18" Running, x4 noncombat', size=4, DEF=5, DEX=15, SPD=3)
    built.buy("Reinforcement: Nose (+3 DEF), Limited Coverage (60 degrees)")
    args = {"size": 4, "defense": 5, "dex": 15, "spd": 3, "inches": 24, "multiple": 4, "extra_defense": 3}
    assert (built.total(), built.problems()) == (run("vehicle", args)["points"], "")


def test_a_base_pays_for_its_place_secrecy_labs_and_vault():
    built = Builder("base").buy(
        "Concealment 16-",
        "Disguise 15-",
        "Electronics 17-",
        "Base Location: Reef (distant, underwater)",
        "Grounds x8, +2 fence DEF",
        "Reinforcement: Vault (+10 DEF, +5 BODY), Partial Coverage (3 sizes)",
        size=12,
    )
    assert built.column("points") == [17, 11, 15, 25, 9, 20]
    assert (built.view()["totals"]["characteristics"], built.problems()) == (24, "")


def test_sixteen_turrets_cost_37():
    built = Builder("base").buy("10d6 EB, 16 Charges, OAF, Immobile")
    built.do("change", id=built.last, copies=16)
    assert (built.total(), built.problems()) == (37, "")


def test_equipment_needs_power():
    built = Builder("base").buy("6d6 EB")
    assert "its own power" in built.problems()
    assert built.buy("END Reserve (50 END, 5 REC)").problems() == ""


def test_takes_no_stun_divides_defenses_and_triples_their_price():
    built = Builder("automaton").buy(
        "Takes No STUN", "Armor (2 PD/2 ED)", "Multipower (30-point reserve)", STR=45, CON=30
    )
    built.buy("m Force Field (5 PD/5 ED)", parent=built.last)
    values = {each["id"]: each["value"] for each in built.view()["characteristics"]}
    assert (values["pd"], values["ed"], "ego" in values, "stun" in values) == (3, 2, False, False)
    assert built.column("points") == [45, 18, 30, 6]


@pytest.mark.parametrize(
    ("total", "kind", "points", "disadvantages", "copies", "price"),
    [
        (200, "follower", 125, 50, 1, 15),
        (200, "follower", 225, 50, 1, 55),
        (200, "follower", 10, 25, 1, 5),
        (250, "follower", 100, 0, 64, 50),
        (250, "base", 250, 0, 1, 50),
        (250, "computer", 100, 0, 1, 20),
        (250, "vehicle", 260, 0, 2, 65),
    ],
)
def test_what_the_owner_pays(total, kind, points, disadvantages, copies, price):
    built = owner(total)
    built.companion(kind, points, *[-disadvantages] * bool(disadvantages), copies=copies)
    assert built.total() == price


def test_personnel_join_a_bases_total_but_its_computer_is_paid_for_apart():
    built = owner(250)
    base = built.companion("base", 140)
    built.companion("follower", 100, path=base, copies=64)
    built.companion("computer", 100, path=base)
    assert (built.total(base), built.total(), built.problems()) == (190, 38 + 20, "")


def test_a_heroic_character_buys_a_vehicle_with_money():
    built = Builder(type="hero")
    built.companion("vehicle", 60)
    assert (built.total(), built.problems()) == (0, "")


def test_multiform_limits_each_form_to_what_the_base_form_has_left():
    built = owner(250)
    for points in (200, 150, 180):
        form = built.companion("form", points)
        built.do("set_fields", form, experience=[{"id": "x", "points": 100}])
    assert built.column("points") == [40, 15, 18]
    assert [each["entry"] for each in built.view()["problems"]] == built.column("id")[::2]
    assert "or 177" in built.problems()


def test_three_duplicates_of_100_points_cost_80():
    built = owner(250)
    built.companion("duplicate", 100, copies=3)
    assert (built.total(), built.problems()) == (80, "")


def test_a_duplicate_starts_as_its_owner():
    built = owner(250).buy("Stealth", "Duplication (100-point second form)", STR=20)
    assert built.total(built.companion("duplicate")) == 13


def test_multiform_written_as_a_power_pays_for_the_forms():
    built = owner(250).buy("Multiform (100-point second form), OAF")
    form = built.companion("form", 100)
    assert (built.column("points"), built.problems()) == ([10, 0], "")
    assert "does not pay for the forms" in built.buy(5, path=form).problems()


def test_a_companions_problems_reach_its_owner_until_waived():
    built = owner(250)
    follower = built.companion("follower")
    built.companion("follower", path=follower)
    assert "GM's permission" in built.problems(follower) and "1 problem" in built.problems()
    built.do("set_fields", follower, waivers=[each["key"] for each in built.view(follower)["problems"]])
    assert built.problems() == ""


def test_each_kind_is_offered_only_what_it_can_buy():
    def names(kind):
        return {each["name"] for each in sheet_offers(Builder(kind).document)}

    assert {"Program", "Base Location"}.isdisjoint(names("character"))
    assert "Base Location" in names("base") - names("vehicle") and "Program" in names("ai")
    assert "a character can" in Builder().buy("Base Location: Attic").problems()


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ({"do": "add_companion", "id": "n", "kind": "vehicel"}, "vehicle"),
        ({"do": "change", "id": "e0", "copies": 0}, "1 to 100"),
        ({"do": "change", "id": "e0", "copies": 10**9}, "1 to 100"),
    ],
)
def test_a_bad_edit_says_why_and_changes_nothing(action, message):
    built = Builder()
    built.companion("form")
    before = copy.deepcopy(built.document)
    with pytest.raises(RulesError, match=message):
        apply_to_sheet(built.document, action)
    assert built.document == before


def test_a_vehicle_stays_on_the_speed_chart_and_above_0_points():
    found = run("vehicle", {"dex": 300})
    assert (found["spd"], found["max"], run("vehicle", {"dex": 300, "spd": 12})["points"]) == (12, 144, 870)
    with pytest.raises(RulesError, match="sells back 30 points"):
        run("vehicle", {"dex": 0})
    assert "less than 0" in Builder("vehicle").buy(DEX=0).problems()
    assert "1 to 12" in Builder("vehicle").buy(SPD=13).problems()


def test_a_vehicles_figures_are_those_of_the_tool():
    shown = Builder("vehicle").buy('+18" Running, x4 noncombat', size=4, DEF=5, DEX=15, SPD=3).play()
    tool = run("vehicle", {"size": 4, "defense": 5, "dex": 15, "spd": 3, "inches": 24, "multiple": 4})
    assert shown["MAX, Running"] == f'{tool["max"]}" a Turn, {tool["kph"]} km/h'
    assert (shown["Mass"], shown["DCV"]) == (f"{tool['kg']:,} kg", str(5 + tool["size_dcv"]))
    assert (shown["Running"], shown["Knockback"]) == ('24", 96" noncombat, 0 END', f'{tool["knockback"]}"')


def test_the_other_machines_have_figures_of_their_own():
    base = Builder("base").buy("Grounds x4", "Reinforcement: Vault (+6 DEF)", size=12).play()
    assert (base["Grounds"], base["Vault"], "OCV" in base) == ("8,000 hexes", "8 DEF, 2 BODY", False)
    assert Builder("base").buy("6d6 EB").view()["play"]["attacks"][0]["ocv"] == "—"
    assert Builder("computer").buy(INT=8).play()["Programs at once"] == "2"
    robot = Builder("automaton").buy(INT=5).play()
    assert (robot["Commands held"], {"ECV", "EGO Roll"} & robot.keys()) == ("5", set())


def test_bought_str_moves_with_a_vehicles_size():
    view = Builder("vehicle").buy(STR=15).buy("Size 4").view()
    assert [(each["value"], each["cost"]) for each in view["characteristics"][:2]] == [(4, 20), (35, 5)]


@pytest.mark.parametrize("fitting", ["grounds", "reinforcement"])
def test_a_fitting_that_cannot_be_costed_changes_no_figure(fitting):
    built = Builder("base")
    before = built.play()
    built.do("add", id="x", entry={"purchase": {"category": "perk", "id": fitting, "settings": {"def": "lots"}}})
    assert built.play() == before
    assert "counts as 0 points" in built.problems()
