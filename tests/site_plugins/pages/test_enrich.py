import pytest
from bs4 import BeautifulSoup

from site_plugins.pages.enrich import enrich
from site_plugins.pages.library import Doc, Head
from site_plugins.pages.sections import sections

RULE = Doc("hero4/damage/knockback.md", Head(title="Knockback", summary="", page=1))
MARKS = {"OCV": "ocv", "Phase": "phase", "Phases": "phase", "half Phase": "half-phase"}


def enriched(html, doc=RULE):
    soup = BeautifulSoup(html, "html.parser")
    enrich(soup, doc, dict(MARKS))
    assert soup.get_text() == BeautifulSoup(html, "html.parser").get_text()
    return soup


def terms(html):
    return [(link.text, link["href"].partition("#")[2]) for link in enriched(html).select("a.term")]


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Roll 3d6.", ["3d6"]),
        ("A 4½d6 punch, ½d6, 2d6+1 or 1d6−1", ["4½d6", "½d6", "2d6+1", "1d6-1"]),
        ("It does 4 1/2d6", ["4 1/2d6"]),
        ("Roll <span>2d6</span> and compare", ["2d6"]),
        ("At -1d6, +2d6 or −1d6", []),
        ("-<span>1d6</span>", []),
        ("1d6 per 5 STR", []),
        ("<span>1d6</span>\nfor every 2 inches", []),
        ("<span>1d6</span>-1", []),
        ("It adds 2d6, or 1d6 more", []),
        ("<a href='x'>3d6</a> <code>3d6</code>", []),
    ],
)
def test_dice_to_roll_are_marked_and_modifiers_are_not(text, dice):
    assert [each["data-dice"] for each in enriched(f"<p>{text}</p>").select("[data-dice]")] == dice


def test_only_the_first_use_of_a_term_is_marked_in_any_spelling():
    assert terms("<p>Two Phases, one Phase, OCV</p><p>OCV</p>") == [("Phases", "phase"), ("OCV", "ocv")]


def test_the_longest_spelling_wins_even_across_a_line_break():
    assert terms("<p>A half\nPhase, a half Phase.</p>") == [("half\nPhase", "half-phase")]


def test_terms_are_whole_words_outside_headings_links_and_forms():
    html = '<h2 id="a">OCV</h2><p><a href="x">OCV</a> OCVs ocv</p><form>OCV</form><p>Last OCV</p>'
    (link,) = enriched(html).select("a.term")
    assert link.parent.text == "Last OCV"
    assert link["href"] == "../../../glossary/#ocv"


def test_escaped_text_stays_text():
    assert str(enriched("<p>&lt;b&gt; 3d6</p>")) == '<p>&lt;b&gt; <span data-dice="3d6">3d6</span></p>'


def test_the_manual_is_left_unmarked():
    assert str(enriched("<p>OCV 3d6</p>", Doc("manual/a.md", RULE.head))) == "<p>OCV 3d6</p>"


def test_a_table_scrolls_in_a_focusable_box_and_loses_its_inline_styles():
    soup = enriched('<table><thead><tr><th style="text-align: right;">Range</th></tr></thead></table>')
    assert soup.table.parent["tabindex"] == "0"
    assert soup.th.attrs == {"data-align": "right"}


def test_sections_carry_their_aliases_and_book_page():
    html = '<p>Top</p><h2 id="b" data-aliases="x, y" data-page="9">B</h2><p>One</p><div data-unsearched>No</div>'
    top, below = sections(BeautifulSoup(html, "html.parser"))
    assert (top.text, below.anchor, below.aliases, below.page, below.text) == ("Top", "b", ("x", "y"), 9, "One")


@pytest.mark.parametrize(
    ("cells", "others"),
    [
        (["Grab", "-1", "A sentence that says what it does."], "2"),
        (["Grab", "-1", "-2"], None),
        (["A", "B" * 99], None),
    ],
)
def test_only_a_last_column_of_sentences_beside_several_others_may_go_under_them(cells, others):
    row = "".join(f"<td>{cell}</td>" for cell in cells)
    soup = enriched(f"<table><thead><tr>{'<th>A</th>' * len(cells)}</tr></thead><tr>{row}</tr></table>")
    assert soup.table.get("data-worded") == others
