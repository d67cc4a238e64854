"""The limits on Disadvantages, Package Deals, stock characters, and their tools."""

from itertools import product

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.characters.disadvantage_limits import total_disadvantages
from rules_core.hero4.characters.packages import package_bonus
from rules_core.hero4.characters.purchases.specs import DISADVANTAGES
from rules_core.hero4.characters.stock import StockCosts, stock_costs
from rules_core.toolkit.tool import find


def test_one_category_is_capped():
    found = total_disadvantages([("hunted", 25), ("hunted", 20), ("hunted", 15), ("unluck", 5)], 150, 50, BOOK)
    assert (found.taken, found.counted) == (65, 55)
    assert ["10 over the limit of 50" in each.text for each in found.warnings] == [True]


@pytest.mark.parametrize(("most", "counted", "warnings"), [(40, 43, 0), (25, 28, 1)])
def test_the_total_is_capped_but_not_the_package_bonus(most, counted, warnings):
    found = total_disadvantages([("hunted", 25), ("rivalry", 15), ("package-bonus", 3)], most, 25, BOOK)
    assert (found.taken, found.counted, len(found.warnings)) == (43, counted, warnings)


@pytest.mark.parametrize("spec", DISADVANTAGES.all(BOOK), ids=lambda spec: spec.id)
def test_the_form_shows_just_the_parts_of_a_disadvantage(spec):
    fields = find("disadvantage").fields
    shown = {name for name, field in fields.items() if spec.id in field.hints.get("shown_when", {}).get("kind", ())}
    assert shown == {key.replace("-", "_") for key in spec.parts}
    picked = run("disadvantage", {"kind": spec.id})
    assert run("disadvantage", {"line": picked["line"]})["points"] == picked["points"] > 0


@pytest.mark.parametrize(
    ("args", "points"),
    [
        ({"power": "more", "roll": 14, "watched": True, "mild": True}, 13),
        ({"kind": "susceptibility", "dice": "2d6", "interval": "turn"}, 20),
        ({"kind": "susceptibility", "dice": "2d6", "interval": "turn", "instant": True}, 15),
        ({"line": "2x STUN from sonics", "printed": 20}, 20),
    ],
)
def test_the_tool_prices(args, points):
    assert run("disadvantage", args)["points"] == points


@pytest.mark.parametrize(
    ("tool", "args", "said"),
    [
        ("disadvantage", {"line": "2x STUN from sonics"}, "needs its attack's frequency"),
        ("disadvantage", {"line": "6d6 Unluck"}, "6d6"),
        ("disadvantage", {"kind": "dependence", "dice": "4d6"}, "4d6"),
        ("package-deal", {"maxima": "STR 25, str 22"}, "twice"),
        ("package-deal", {"maxima": "STR"}, "STR 25"),
    ],
)
def test_bad_input_is_named(tool, args, said):
    with pytest.raises(RulesError, match=said):
        run(tool, args)


def test_package_bonus_steps():
    assert [package_bonus(points, BOOK) for points in (0, 4, 5, 9, 10, 14, 15, 40)] == [0, 0, 1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ({"skills": 12, "disadvantages": 5}, {"bonus": 2, "cost": 5}),
        ({"skills": 28, "disadvantages": 25}, {"bonus": 3, "cost": 0}),
        ({"maxima": "STR 25, DEX 22, EGO 16"}, {"maxima_paid": 11, "maxima_returned": 4, "cost": 7}),
        (
            {"maxima": "CON 23, BODY 23, EGO 21, END 60, PD 10, ED 10, INT 18", "other": -2, "disadvantages": 10},
            {"cost": 10},
        ),
        (
            {
                "maxima": "DEX 21, INT 23, EGO 21, COM 22, STR 16, BODY 16, PD 6, ED 6, STUN 45",
                "other": 12,
                "disadvantages": 5,
            },
            {"bonus": 0, "cost": 5},
        ),
    ],
)
def test_package_cost(args, expected):
    found = run("package-deal", args)
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize(("kind", "face"), [("luck", 6), ("unluck", 1)])
def test_luck_agrees_with_counting_every_roll(kind, face):
    counts = [faces.count(face) for faces in product(range(1, 7), repeat=3)]
    found = run("luck", {"dice": 3, "kind": kind, "faces": "6,1,6"})
    assert found["chances"] == [counts.count(level) / 216 for level in range(4)]
    assert (found["chance"], found["levels"]) == (91 / 216, [6, 1, 6].count(face))


@pytest.mark.parametrize(
    ("stock", "costs"),
    [
        ("small-child", (-59, 9, 0, 0)),
        ("senior-citizen", (-24, -1, 5, 5)),
        ("incompetent", (-22, 2, 0, 0)),
        ("normal", (0, 5, 5, 0)),
        ("skilled-normal", (23, 12, 10, 0)),
        ("competent-normal", (39, 34, 25, 2)),
    ],
)
def test_stock_characters_add_up(stock, costs):
    assert stock_costs(stock, BOOK) == StockCosts(*costs)
