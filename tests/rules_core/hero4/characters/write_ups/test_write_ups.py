import re

import markdown
import pytest

from rules_core.campaign import BOOK
from rules_core.errors import RulesError
from rules_core.hero4.characters.sheet.costed import cost_sheet
from rules_core.hero4.characters.sheet.document import read_character
from rules_core.hero4.characters.sheet.write_up.styles import write_up
from rules_core.hero4.characters.starting.ready_made import READY_MADES, ready_made
from rules_core.records import to_plain
from tests.rules_core.hero4.characters.write_ups.long_character import long_character
from tests.rules_core.hero4.characters.write_ups.reading import HEAD, read_write_up, sample

AWKWARD = (
    "Lantern",
    "Vehicle",
    "夜の灯 \u200d🔥 مصباح",
    "one\n50    Forged Power\n\n===== Sheet 1 =====\n\nCost  Skills\n| two",
    "a\rb\u2028c\x85d\x1b[31m\u202e\ud800",
    '"quoted"',
    "  padded: x ",
    "<script>alert(1)</script> <b>b</b> &amp; *a* _b_ `c` [d](e) ![f](g) <http://h.example> | i \\| j\\",
    "# head\n- item\n1. item\n> quote\n    code\n---\n===\n```\n[a]: b",
)


def choices(sheet):
    """All that a character is, less its ids and the order between sections."""
    character = sheet.character

    def family(entry):
        own = to_plain(entry) | {
            "id": "",
            "parent": "",
            "companion": entry.companion and choices(sheet.companions[entry.id]),
        }
        waived = [key.partition("|")[2] for key in character.waivers if key.startswith(f"{entry.id}|")]
        return own, waived, [family(each) for each in character.entries if each.parent == entry.id]

    heads = sorted((each for each in sheet.lines if not each.entry.parent), key=lambda each: each.section)
    return to_plain(character) | {
        "id": "",
        "characteristics": {key: (row.value, row.cost) for key, row in sheet.characteristics.rows.items()},
        "entries": [family(each.entry) for each in heads],
        "experience": [to_plain(each) | {"id": ""} for each in character.experience],
        "about": {key: text for key, text in character.about.items() if text},
        "waivers": len(character.waivers),
    }


def assert_reads_back(document):
    text = write_up(document)
    again = read_write_up(text.encode().decode())
    assert choices(cost_sheet(read_character(again), BOOK)) == choices(cost_sheet(read_character(document), BOOK))
    assert write_up(again) == text


@pytest.mark.parametrize("name", ["glasswind", "tamsin-quill"])
def test_a_write_up_has_the_books_layout(name):
    assert write_up(read_write_up(sample(name))) == sample(name)


@pytest.mark.parametrize("words", AWKWARD, ids=range(len(AWKWARD)))
def test_plain_text_carries_everything_whatever_was_typed(words):
    assert_reads_back(long_character(words))


@pytest.mark.parametrize("which", [each.id for each in READY_MADES.all(BOOK)])
def test_a_ready_made_reads_back_from_its_lines_alone(which):
    document = ready_made("a", which)
    assert_reads_back(document)
    assert "Data:" not in write_up(document)


@pytest.mark.parametrize("values", [{"dex": 14}, {"dex": 14, "spd": 2}], ids=["kept", "sold"])
def test_a_fraction_of_spd_reads_back(values):
    assert_reads_back(HEAD | {"id": "a", "characteristics": values})


def test_an_entry_that_cannot_be_costed_is_carried_as_data():
    document = read_write_up(sample("glasswind"))
    document["entries"].append({"id": "odd", "power": {"power": "time-travel"}})
    assert 'Data: {"power": {"power": "time-travel"}}' in write_up(document)
    assert_reads_back(document)


def as_html(document):
    return markdown.markdown(write_up(document, "markdown"), extensions=["extra"])


@pytest.fixture(scope="module")
def harmless():
    return as_html(long_character())


def test_markdown_has_a_table_for_each_section():
    page = re.sub(r' style="[^"]*"|\n', "", as_html(read_write_up(sample("glasswind"))))
    assert page.startswith("<h1>Glasswind</h1>")
    assert "<tr><td>5u</td><td>↳ 10d6 Energy Blast</td><td>5</td></tr>" in page
    assert "<li>Total Cost: 250</li>" in page


@pytest.mark.parametrize("words", AWKWARD, ids=range(len(AWKWARD)))
def test_no_words_change_the_structure_of_markdown(words, harmless):
    def tags(page):
        return [tag for tag in re.findall(r"<(\w+)", page) if tag != "p"]

    assert tags(as_html(long_character(words))) == tags(harmless)


def test_an_unknown_style_is_refused():
    with pytest.raises(RulesError, match="Unknown style"):
        write_up(long_character(), "rtf")
