"""No figure that a GM can set may crash a tool, an editor or a sheet."""

import json
from contextlib import suppress
from fractions import Fraction
from itertools import groupby
from random import Random

import pytest

from rules_core import RulesError, catalog, run
from rules_core.campaign import BOOK, MOST_OPTIONS, OPTIONS
from rules_core.campaigns.settings import changeable_ids, figure_control
from rules_core.hero4.characters.purchases.editor import purchase_editor
from rules_core.hero4.characters.purchases.purchase import Buyer
from rules_core.hero4.characters.sheet.session import apply_to_sheet, new_sheet
from rules_core.hero4.characters.skill_powers import edit_power, offer_modifiers
from rules_core.hero4.characters.starting.ready_made import READY_MADES, ready_made
from rules_core.own_figures import OF_ADDED, figure_at
from rules_core.toolkit.form import form
from rules_core.toolkit.runner import evaluate
from rules_core.toolkit.tool import find, tool_names
from rules_core.toolkit.view import option_args
from site_plugins.pages.library import read_library
from site_plugins.project import DATA

IDS = list(changeable_ids())
ENTRIES = {name: list(ids) for name, ids in groupby(IDS, lambda each: each.partition(".")[0])}
HOUSE = {each.id: True for each in OPTIONS.all(None) if each.kind == "house" and each.control == "flag"}
TOOLS = [find(each) for each in tool_names() if find(each).tool.game == "hero4"]
IN_MOTION = {"velocity": 17, "targets": 3, "str": 35, "segment": 12}


def values_of(data_id):
    """The ends of its range first."""
    figure = figure_at(data_id)
    if figure.control == "number":
        inside = [each for each in (Fraction(0), figure.low + figure.step) if figure.low < each < figure.high]
        return [str(each) for each in (figure.low, figure.high, *inside)]
    return {"flag": [False, True], "choice": list(figure.choices), "text": ["Jab Step", "Ünder-Über 2"]}[figure.control]


def mixes(ids, count):
    """Every figure at its lowest, then at its highest, then seeded mixes."""
    random = Random(ids[0])
    yield from ({each: values_of(each)[end] for each in ids} for end in (0, 1))
    for _ in range(count):
        yield {each: random.choice(values_of(each)) for each in ids if random.random() < 0.7}


def answered(calculator, args, campaign):
    """Whether it gave a result. Any error but a refusal fails the test."""
    with suppress(RulesError):
        return bool(evaluate(calculator, {**calculator.examples, **args, "seed": 1}, campaign))
    return False


def use_everywhere(maneuver, options):
    campaign, results = BOOK.with_options(options), 0
    for calculator in TOOLS:
        moving = {key: value for key, value in IN_MOTION.items() if key in calculator.fields}
        for name, field in calculator.fields.items():
            if ("maneuver" in name or name == "escape") and maneuver in {each.id for each in field.choices(campaign)}:
                results += sum(answered(calculator, {**more, name: maneuver}, campaign) for more in ({}, moving))
    if (entry := catalog.raw(f"hero4/maneuvers/{maneuver}", campaign)).get("cost"):
        action = {"do": "add", "id": "a", "text": entry["name"]}
        view = apply_to_sheet(new_sheet("s"), action, campaign={"options": options})["view"]
        assert json.loads(json.dumps(view))["entries"][0]["points"] == entry["cost"]
    return results


@pytest.mark.parametrize("name", [each for each in ENTRIES if each.startswith("maneuvers/")])
def test_a_maneuver_works_with_any_figures(name):
    own = {option: True} if (option := catalog.raw(f"hero4/{name}").get("option")) else {}
    changes = [*({key: value} for key in ENTRIES[name] for value in values_of(key)[:2]), *mixes(ENTRIES[name], 2)]
    assert sum(use_everywhere(name.partition("/")[2], own | each) for each in changes)
    for each in mixes(ENTRIES[name], 0):
        use_everywhere(name.partition("/")[2], HOUSE | each)


def test_an_added_maneuver_works_with_any_figures():
    ids = [f"maneuvers/custom-new.{key}" for key in OF_ADDED]
    for options in (*({key: value} for key in ids for value in values_of(key)), *mixes(ids, 40)):
        assert use_everywhere("custom-new", options), options


@pytest.mark.parametrize("folder", ["powers", "skills", "perks", "talents", "disadvantages"])
def test_what_is_bought_can_be_priced_and_edited_at_any_cost(folder):
    for name in (each for each in ENTRIES if each.startswith(f"{folder}/")):
        entry = catalog.raw(f"hero4/{name}")
        for options in mixes(ENTRIES[name], 1):
            options |= {entry["option"]: True} if "option" in entry else {}
            if folder == "powers":
                reply = edit_power(entry["example"], None, option_args(options))
            else:
                reply = purchase_editor(entry["example"], None, Buyer(), BOOK.with_options(options))
            assert reply["form"], options


def test_every_tool_and_sheet_works_with_every_figure_changed():
    sheets = [ready_made("s", each.id) for each in READY_MADES.all(BOOK)]
    for half in (IDS[: len(IDS) // 2], IDS[len(IDS) // 2 :]):
        for options in mixes(half, 1):
            campaign = BOOK.with_options(options)
            assert sum(answered(each, {}, campaign) for each in TOOLS) > len(TOOLS) * 0.9
            for kind in ("advantage", "limitation"):
                assert offer_modifiers("10d6 Energy Blast", ["modifiers"], kind, option_args(options))
            for sheet in sheets:
                json.dumps(apply_to_sheet(sheet, campaign={"options": options}))


def test_every_figure_takes_the_books_value_and_belongs_to_a_page():
    library = read_library(DATA.parent / "docs")
    controls = [figure_control(each, BOOK) for each in IDS]
    assert {each["rule"].partition("#")[0] for each in controls} - library.rules.keys() == set()
    for control in controls:
        if control["default"] is not None:
            assert not figure_control(control["key"], BOOK.with_options({control["key"]: control["default"]}))[
                "changed"
            ]


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("maneuvers/haymaker.dcv", 10**9, "out of range: use -20 to 20"),
        ("maneuvers/haymaker.dcv", "1/2", "not a whole number"),
        ("maneuvers/haymaker.dvc", 1, "Did you mean “dcv”"),
        ("maneuvers/haymakr.dcv", 1, "Did you mean “haymaker”"),
        ("maneuvers/haymaker", 1, "Unknown figure of haymaker"),
        ("maneuvers/move-by.damage.velocity_per_die", 0, "out of range"),
        ("maneuvers/dodge.damage.dice", 1, "Unknown figure of dodge"),
        ("characteristics/dex.cost", 0, "out of range"),
        ("modifiers/armor-piercing.parts.levels.value", 0.3, "a multiple of ¼"),
        ("figures/success-roll.always_succeeds", 5, "no figure that a campaign can change"),
        ("../tools.roll", 1, "Unknown kind of figure"),
        ("maneuvers/custom-.ocv", 1, "no id for a maneuver"),
        ("maneuvers/custom-a.name", "<b>", "must start with a letter"),
        ("maneuvers/custom-a.effect", "x" * 201, "the limit is 200"),
        ("maneuvers/custom-a.effect", ["x"], "not a line of text"),
    ],
)
def test_a_bad_figure_is_refused_by_name(key, value, message):
    with pytest.raises(RulesError, match=message) as caught:
        run("roll", {"dice": "3d6"}, {"options": {key: value}})
    assert caught.value.field == f"opt.{key}"


def test_there_is_a_limit_to_options_and_to_added_maneuvers():
    with pytest.raises(RulesError, match="adds 31 maneuvers; the limit is 30"):
        BOOK.with_options({f"maneuvers/custom-{each}.ocv": 1 for each in range(31)})
    with pytest.raises(RulesError, match="the limit is 1,000"):
        BOOK.with_options(dict.fromkeys(IDS[: MOST_OPTIONS + 1], 1))


def test_a_figure_changes_a_result_and_leaves_the_book_alone():
    dearer = {"options": {"powers/energy-blast.parts.dice.points": 6}}
    assert [run("cost", {"power": "10d6 EB"}, each)["active"] for each in (None, dearer, None)] == [50, 60, 50]


def test_one_kind_of_level_can_cost_more():
    dearer = {"options": {"skills/combat-skill-levels.parts.scope.grades.all.times": 10}}
    lines = ("+2 with all combat", "+2 with ranged combat")
    assert [run("skill-cost", {"line": each}, dearer)["points"] for each in lines] == [20, 10]


def test_a_powers_own_limitation_can_be_worth_more():
    kinder = {"options": {"powers/telekinesis.parts.whole.value": "-1/2"}}
    assert [run("cost", {"power": "30 STR TK, affects all parts"}, each)["real"] for each in (None, kinder)] == [36, 30]


def test_a_form_offers_an_added_maneuver_and_links_only_what_shaped_its_result():
    added = {"opt.maneuvers/custom-lunge.ocv": "2"}
    idle = {"opt.knockdown": "true", "opt.maneuvers/haymaker.dcv": "-3", "opt.limit-cv": "4"}
    reply = form("to-hit", {"ocv": "5", "dcv": "5", "maneuver": "Lunge", **added, **idle})
    assert reply["choices"]["maneuver"] == [{"id": "custom-lunge", "name": "Lunge"}]
    assert (reply["view"]["values"][0]["value"], reply["view"]["options"]) == (13, added)
