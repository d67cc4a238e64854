"""What every tool must do. A new tool is tested here without a line being added."""

import json
from dataclasses import MISSING
from functools import cache
from random import Random

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK, OPTION_PREFIX, OPTIONS
from rules_core.rulings import GAME_RULINGS
from rules_core.toolkit.form import form
from rules_core.toolkit.tool import find, tool_names
from rules_core.toolkit.view import view
from site_plugins.pages.links import BuiltSite

every_tool = pytest.mark.parametrize("name", tool_names())

JUNK = (
    *("0", "-1", "1", "1/2", "1/0", "1e9", "9" * 40, "9" * 5000, "nan", "²", "٣", "-", ",", ":", "=", "\n", "\0"),
    *("d", "0d6", "½d6", "1d6-9", "-2d6", "d20", "3d6 vs 11", "4d6kh3", "2d6x3", "1001d6", "1,2,3", "<b>", "{0}", "💥"),
    *(True, 2.5, float("inf"), [], [1, "x"], {"a": 1}),
)
MIXES = 60


EVERY_HOUSE_RULE = {each.id: True for each in OPTIONS.all(BOOK) if each.kind == "house" and not each.choices}


def settings_of(name, campaign=BOOK):
    """Values worth trying for each argument: every choice and flag, and the ends and middle of each range."""
    calculator = find(name)
    settings = {}
    for key, field in calculator.fields.items():
        if field.control == "number":
            inside = (each for each in (0, 1, 3, 7, 12, 18, 40) if field.low < each < field.high)
            settings[key] = [str(each) for each in (field.low, *inside, field.high)]
        elif field.control in ("flag", "roll-button"):
            settings[key] = ["true", "false"]
        elif choices := field.choices(campaign):
            settings[key] = [each.id for each in choices]
    for option in calculator.tool.options:
        settings[OPTION_PREFIX + option] = list(OPTIONS.get(option, BOOK).choices or ("true", "false"))
    return settings


@cache
def answers(name):
    """The arguments and view of each call that gave a result: the examples, varied singly and in seeded mixes."""
    calculator, settings, random = find(name), settings_of(name), Random(name)
    changes = [{}, *calculator.tool.presets.values()]
    changes += [{key: value} for key, values in settings.items() for value in values]
    for _ in range(MIXES):
        keys = random.sample(sorted(settings), random.randint(0, min(len(settings), 7)))
        changes.append({key: random.choice(settings[key]) for key in keys})
    found = []
    for seed, change in enumerate(changes):
        args = {**calculator.examples, **change}
        try:
            found.append((args, view(name, {**args, "seed": seed})))
        except RulesError:
            continue
    return found


@every_tool
def test_the_examples_and_presets_run_and_give_plain_data(name):
    calculator = find(name)
    required = {key for key, field in calculator.fields.items() if field.default is MISSING}
    assert required <= calculator.examples.keys()
    for args in (calculator.examples, *calculator.tool.presets.values()):
        result = run(name, args)
        assert result["steps"]
        assert json.loads(json.dumps(result)) == result


@every_tool
def test_result_keys_are_distinct(name):
    for args, shown in answers(name):
        keys = ["steps", *(each["key"] for each in shown["values"])]
        assert len(set(keys)) == len(keys), args


@every_tool
def test_hints_name_real_fields_and_values(name):
    calculator, settings = find(name), settings_of(name, BOOK.with_options(EVERY_HOUSE_RULE))
    known = calculator.fields.keys() | settings.keys()
    for key, field in calculator.fields.items():
        assert set(field.hints.get("rolled_for", ())) <= known, key
        for other, values in field.hints.get("shown_when", {}).items():
            assert set(values) <= set(settings[other]), key


@every_tool
def test_a_shared_roll_is_never_rolled_again(name):
    fields = find(name).fields
    for args, shown in answers(name):
        if not shown["rolled"]:
            continue
        assert all("rolled_for" in fields[key].hints for key in shown["rolled"]), args
        link = form(name, args)["args"] | shown["rolled"]
        again = view(name, link)
        assert (again["rolled"], again["values"], again["answer"]) == ({}, shown["values"], shown["answer"]), link


@every_tool
def test_junk_in_any_field_is_answered_or_refused_as_bad_input(name):
    calculator = find(name)
    unnamed = []
    for key in calculator.fields.keys() | settings_of(name).keys():
        for junk in JUNK:
            try:
                view(name, {**calculator.examples, key: junk, "seed": 1})
            except RulesError as error:
                unnamed += [] if error.field else [(key, junk, error.message)]
    assert unnamed == []


@every_tool
def test_handoffs_open_without_a_fault(name):
    for args, shown in answers(name):
        for block in (each for each in shown["blocks"] if each["kind"] == "handoff"):
            opened = form(block["tool"], block["args"])
            # The next tool may still ask for what this one cannot know.
            faults = {key: message for key, message in opened["errors"].items() if key in block["args"]}
            assert (faults, opened["ignored"]) == ({}, []), args


@pytest.fixture(scope="module")
def pages(built_site):
    return BuiltSite.read(built_site)


@every_tool
def test_every_rule_and_ruling_that_it_cites_is_on_the_site(name, pages):
    rules = json.loads((pages.folder / "assets/rules.json").read_text())["rules"]
    lines = [line for _, shown in answers(name) for line in (*shown["steps"], *shown["notes"])]

    def exists(reference):
        rule, _, anchor = reference.partition("#")
        return rule in rules and pages.has(f"{rules[rule]['url']}#{anchor}")

    assert pages.has(f"tools/{name}/")
    assert {each for each in {find(name).tool.rule, *(line["rule"] for line in lines)} if not exists(each)} == set()
    grounds = {each.id for each in (*GAME_RULINGS.all(), *(option for option in OPTIONS.all(BOOK) if option.ruling))}
    assert {line.get("ruling") for line in lines} - {None, *grounds} == set()
