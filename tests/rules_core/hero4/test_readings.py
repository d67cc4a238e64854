"""Each ruling between two readings has an option for the other, which the core obeys and says so."""

from pathlib import Path

import pytest
import yaml

from rules_core import catalog
from rules_core.campaign import BOOK, OPTIONS
from rules_core.readings import PREFIX
from rules_core.rulings import RULINGS
from rules_core.toolkit.view import view

CASES = yaml.safe_load(Path(__file__).with_name("readings.yaml").read_text(encoding="utf-8"))
EACH_CASE = [pytest.param(ruling, case, id=ruling) for ruling, cases in CASES.items() for case in cases]


def readings():
    return {each.ruling: each for each in OPTIONS.all(BOOK) if each.kind == "reading"}


def shown(case, options):
    return view(case["tool"], case["args"], {"options": options})


def gives(case, options, expected):
    if "figure" in case:
        ref, keys = catalog.split_id(case["figure"])
        found = catalog.raw(ref, BOOK.with_options(options))
        for key in keys:
            found = found[int(key) if isinstance(found, list) else key]
        return found == expected
    result = shown(case, options)
    if case["key"] == "answer":
        return expected in result["answer"]
    if case["key"] == "notes":
        return any(expected in each["text"] for each in result["notes"])
    return {each["key"]: each["value"] for each in result["values"]}[case["key"]] == expected


def test_every_ruling_states_its_kind():
    assert [each.id for each in RULINGS.all(BOOK) if each.kind is None] == []


def test_just_the_rulings_between_two_readings_have_an_option_named_for_them():
    wanted = {each.id: PREFIX + each.id for each in RULINGS.all(BOOK) if each.kind == "two-readings"}
    assert {ruling: option.id for ruling, option in readings().items()} == wanted


def test_the_core_obeys_every_reading_and_each_has_a_case():
    assert all(option.mechanical for option in readings().values())
    assert set(CASES) == set(readings())


@pytest.mark.parametrize(("ruling", "case"), EACH_CASE)
def test_the_option_changes_our_number_to_the_other(ruling, case):
    assert gives(case, {}, case["ours"])
    assert not gives(case, {}, case["other"])
    assert gives(case, {PREFIX + ruling: True}, case["other"])


@pytest.mark.parametrize(("ruling", "case"), [each for each in EACH_CASE if "tool" in each.values[1]])
def test_the_working_cites_the_reading_and_not_our_ruling(ruling, case):
    option = PREFIX + ruling
    cited = {step["ruling"] for step in shown(case, {option: True})["steps"]}
    assert (option in cited) != case.get("unmarked", False)
    assert (ruling in cited) == case.get("ruling_stands_elsewhere", False)
    assert option not in {step["ruling"] for step in shown(case, {})["steps"]}


def test_every_case_still_answers_with_all_the_readings_chosen():
    everything = {option.id: True for option in readings().values()}
    assert all(shown(case, everything)["answer"] for cases in CASES.values() for case in cases if "tool" in case)
