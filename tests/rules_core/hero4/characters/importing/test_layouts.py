"""The two model-written samples, in every layout."""

from dataclasses import replace

import pytest

from rules_core.campaign import BOOK
from rules_core.hero4.characters.importing.text.reader import read_text
from rules_core.hero4.characters.sheet.costed import cost_sheet
from rules_core.hero4.characters.sheet.problems import problems
from rules_core.hero4.characters.sheet.totals import totals
from tests.rules_core.hero4.characters.importing.layouts import LAYOUTS, sample, written

TOTALS = {"glasswind": [113, 137, 250, 150], "tamsin-quill": [69, 81, 150, 75]}
SAVED = {
    "as it is": str,
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old Mac": lambda text: text.replace("\n", "\r"),
    "word processor": lambda text: text.replace('"', "”", 1).replace("  ", "\xa0 ").replace("\n", " \u2028"),
    "tabs": lambda text: "\n".join(
        "\t".join(filter(None, map(str.strip, each.split("  ")))) for each in text.split("\n")
    ),
    "indented": lambda text: "    " + text.replace("\n", "\n    "),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "under a title": lambda text: "My best character so far, as the group asked for it last week.\n\n" + text,
}


def choices(character):
    return (
        (character.name.lower(), character.heroic, character.base_points, character.characteristics),
        [replace(each, source=None) for each in character.entries],
    )


def misprints(found):
    """The rows whose printed figure is not the rules'."""
    sheet = cost_sheet(found.character, BOOK)
    costs = {each.entry.id: each.points for each in sheet.lines}
    costs |= {key: row.cost for key, row in sheet.characteristics.rows.items()} | totals(sheet)
    keyed = ((row, row.entry or row.characteristic or row.total) for row in found.rows if row.printed is not None)
    return [row.text.strip() for row, key in keyed if key and costs[key] != row.printed]


def warnings(found):
    return [(row.text, each.text) for row in found.rows for each in row.doubts if each.warning]


def assert_nothing_is_dropped(found, text):
    kept = "".join(row.text for row in found.rows)
    missing = [word for word in text.split() if word.strip('\ufeff>|",') not in kept]
    assert missing == []
    lines = {row.number for row in found.rows}
    assert len(lines) + sum(row.text.count("\n") for row in found.rows) >= len(text.splitlines())


def assert_is_the_sample(text, which):
    found = read_text(text, BOOK)
    sheet = cost_sheet(found.character, BOOK)
    assert warnings(found) == []
    assert choices(found.character) == choices(read_text(sample(which), BOOK).character)
    assert [sheet.characteristics.total, sheet.abilities, sheet.total, sheet.disadvantages] == TOTALS[which]
    assert (misprints(found), problems(sheet)) == ([], [])
    assert_nothing_is_dropped(found, text)


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("which", TOTALS)
def test_a_sample_reads_the_same_however_it_was_saved(which, saved):
    assert_is_the_sample(SAVED[saved](sample(which)), which)


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda each: each.__name__)
@pytest.mark.parametrize("which", TOTALS)
def test_every_layout_gives_the_same_character(which, layout):
    assert_is_the_sample(written(which, layout), which)
