import json

import pytest

from rules_core import RulesError, run
from rules_core.hero4.characters.importing.session import audit_import
from tests.rules_core.hero4.characters.write_ups.reading import sample

GLASSWIND = sample("glasswind")


def problems(text):
    return [(each["text"], each["message"]) for each in run("sheet", {"text": text})["problems"]]


@pytest.mark.parametrize("name", ["glasswind", "tamsin-quill"])
def test_a_correct_write_up_shows_every_line_and_raises_no_alarm(name):
    text = sample(name)
    assert problems(text) == []
    shown = {each["number"] for each in audit_import(text)["rows"]}
    assert shown == {number for number, line in enumerate(text.splitlines(), 1) if line.strip()}


@pytest.mark.parametrize(
    ("right", "wrong", "printed", "points"),
    [
        ("23    DEX    39", "23 DEX 36", 36, 39),
        ("5u      10d6 Energy Blast", "6u 10d6 Energy Blast", 6, 5),
        ("Characteristics Cost: 113", "Characteristics Cost: 110", 110, 113),
        ("Total Cost: 250", "Total Cost: 251", 251, 250),
    ],
)
def test_a_wrong_figure_is_one_problem_with_its_working(right, wrong, printed, points):
    text = GLASSWIND.replace(right, wrong.replace(" ", "    ", 1) if wrong[0].isdigit() else wrong)
    assert problems(text) == [(wrong, f"It is printed as {printed} points, but by the rules it is {points}.")]
    assert run("sheet", {"text": text})["total"] == 250
    row = next(each for each in audit_import(text)["rows"] if each["differs"])
    assert points in [each["value"] for each in row["steps"]]


def test_a_line_that_cannot_be_costed_is_kept_until_it_is_reworded():
    text = GLASSWIND.replace("Enhanced Senses (Infrared Vision)", "Glassy stare")
    assert [about for about, _ in problems(text)] == ["5 Glassy stare"]
    (row,) = (each for each in audit_import(text)["rows"] if each["custom"])
    fix = {"do": "change", "id": row["entry"]}
    fixed = audit_import(text, [fix | {"text": "Infrared Vision"}])
    assert fixed["problems"] == 0
    (entry,) = (each for each in fixed["document"]["entries"] if each["id"] == row["entry"])
    assert entry["source"] == {"text": "5     Glassy stare", "cost": 5}
    assert problems(json.dumps(fixed["document"])) == []
    with pytest.raises(RulesError, match="Glassier"):
        audit_import(text, [fix | {"text": "Glassier stare"}])


def test_a_heroic_power_level_doubles_what_is_past_the_maxima():
    rows = audit_import(GLASSWIND, [{"do": "set_fields", "heroic": True}])["rows"]
    assert [(each["printed"], each["points"]) for each in rows if each["read"] == "DEX 23"] == [(39, 48)]


@pytest.mark.parametrize("start", ["{\\rtf1\\ansi ", "%PDF-1.4\n"])
def test_a_document_that_passes_for_text_is_told_how_to_become_text(start):
    with pytest.raises(RulesError, match="Save As"):
        problems(start + GLASSWIND)


def test_a_grade_that_the_printed_cost_bears_out_is_stated_but_is_no_problem():
    text = GLASSWIND.replace(" (Common, Total)", "")
    assert text != GLASSWIND
    assert problems(text) == []
    assert "which fits its cost" in str(audit_import(text)["rows"])
