"""Model-written write-ups, each with one thing to get right."""

import random

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.characters.importing.text.reader import read_text
from rules_core.hero4.characters.sheet.costed import cost_sheet
from rules_core.hero4.characters.sheet.document import to_document
from rules_core.hero4.characters.sheet.write_up.styles import write_up
from rules_core.hero4.characters.starting.ready_made import READY_MADES, ready_made
from tests.rules_core.hero4.characters.importing.layouts import (
    book,
    mailing_list,
    net_book,
    sample,
    spreadsheet,
    written,
)
from tests.rules_core.hero4.characters.importing.test_layouts import misprints, warnings
from tests.rules_core.hero4.characters.write_ups.long_character import long_character

STATS = "Ox\n15 STR 5\n14 DEX 12\n13 CON 6\n"


def read(text):
    return read_text(text, BOOK)


def lines(text):
    sheet = cost_sheet(read(STATS + text).character, BOOK)
    return [("> " * bool(each.entry.parent) + each.line, each.points) for each in sheet.lines]


def doubts(found):
    return " ".join(each.text for each in (*found.doubts, *(doubt for row in found.rows for doubt in row.doubts)))


def test_the_tool_gives_the_totals_of_a_write_up():
    result = run("sheet", {"text": written("glasswind", net_book)})
    assert [result[key] for key in ("characteristics", "abilities", "total", "disadvantages")] == [113, 137, 250, 150]
    assert result["problems"] == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("23    DEX    39", "23    DEX    36"),
        ("4u    2d6 RKA, Armor Piercing (+1/2)", "3u    2d6 RKA, Armor Piercing (+1/2)"),
        ("3     Acrobatics 14-", "5     Acrobatics 14-"),
        ("15    Secret Identity", "20    Secret Identity"),
        ("Abilities Cost: 137", "Abilities Cost: 140"),
        ("Disadvantages Total: 150", "Disadvantages Total: 145"),
    ],
)
def test_a_wrong_figure_is_found_and_no_other(right, wrong):
    assert misprints(read(sample("glasswind").replace(right, wrong))) == [wrong]


def test_an_unmarked_slot_with_a_wrong_cost_stays_in_its_elemental_control():
    found = read(written("glasswind", net_book).replace("  14  16", "  12  16"))
    assert [each[:7] for each in misprints(found)] == ['12  16"']
    assert cost_sheet(found.character, BOOK).abilities == 137


@pytest.mark.parametrize("which", [each.id for each in READY_MADES.all(BOOK)])
def test_a_ready_made_reads_back_from_markdown(which):
    document = ready_made("a", which)
    found = read(write_up(document, "markdown"))
    assert write_up(document) == write_up(to_document(found.character))
    assert (warnings(found), misprints(found)) == ([], [])


def test_markdown_keeps_companions_notes_and_experience():
    text = write_up(long_character("A *b* | <c>"), "markdown")
    again = write_up(to_document(read(text).character), "markdown")
    assert again.split("## Identity")[0] == text.split("## Identity")[0]
    assert again.partition("## Sheet 1")[2] == text.partition("## Sheet 1")[2]


def test_an_entry_keeps_the_words_that_it_came_from():
    (entry,) = read(STATS + "Powers\n33\t10d6 EB\n\tOIF (-1/2)").character.entries
    assert (entry.source.text, entry.source.cost) == ("33\t10d6 EB\nOIF (-1/2)", 33)


def test_what_cannot_be_costed_is_kept_at_its_printed_cost():
    text = "Powers\n7  Gizmo of wonder\nDisadvantages\n10  Owes the moon money"
    assert lines(text) == [
        ("Custom entry: Gizmo of wonder (7 points)", 7),
        ("Custom Disadvantage: Owes the moon money (10 points)", 10),
    ]
    assert len(warnings(read(STATS + text))) == 2


CASES = {
    "Active(Real) sizes a framework": (
        "70(47) Multipower; OIF, -1/2\n5u 14d6 EB  7 END",
        [("Multipower, 70 point reserve, OIF (-½)", 47), ("> u 14d6 Energy Blast", 5)],
    ),
    "a slot's cost tells fixed from flexible": (
        "40  Multipower\n4  8d6 EB\n8  4d6 Entangle\n5  Infrared Vision",
        [
            ("Multipower, 40 point reserve", 40),
            ("> u 8d6 Energy Blast", 4),
            ("> m 4d6 Entangle", 8),
            ("Enhanced Senses (Infrared Vision)", 5),
        ],
    ),
    "0 END in its column is no Advantage": ("40  8d6 EB     0 END", [("8d6 Energy Blast", 40)]),
    "0 END on a wrapped line is one": ("60  8d6 EB,\n    0 END", [("8d6 Energy Blast, 0 END (+½)", 60)]),
    "modifiers at the margin": (
        "30\tBolt: 8d6 EB\nArmor Piercing (+1/2)\nOAF (-1)",
        [("Bolt: 8d6 Energy Blast, Armor Piercing (+½), OAF (-1)", 30)],
    ),
    "a modifier that the cost forgot": ("40  8d6 EB\n    OAF", [("8d6 Energy Blast, OAF (-1)", 20)]),
    "and one at the margin": ("40  8d6 EB\nOAF", [("8d6 Energy Blast, OAF (-1)", 20)]),
    "a name in a cell of its own": ("40\tRed Sun\t8d6 EB\t4", [("Red Sun: 8d6 Energy Blast", 40)]),
    "one cost for several": ("6  Acrobatics, Breakfall", [("Acrobatics 12-", 3), ("Breakfall 12-", 3)]),
    "maneuvers under their style": (
        "8  Martial Arts: Karate\n     Martial Strike\n     Martial Block",
        [("Martial Strike", 4), ("Martial Block", 4)],
    ),
    "a pool's control cost": (
        "40  Variable Power Pool\n10  Control cost, OAF (-1)",
        [("Variable Power Pool, 40 point pool, OAF (-1)", 50)],
    ),
    "the cost settles a grade": (
        "Disadvantages\nHunted by the Kiln 11-   20",
        [("Hunted: the Kiln (More Powerful, 11-)", 20)],
    ),
    "a subheading names the Disadvantage": (
        "Disadvantages\nHunted by:\n15  Police (More Powerful) 8-",
        [("Hunted: Police (More Powerful, 8-)", 15)],
    ),
    "a story is no entry": (
        "3  Stealth\n\nAge: 25\n20 years ago she was lost at sea with all of the others.",
        [("Stealth 12-", 3)],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_entries(case):
    text, expected = CASES[case]
    assert lines(f"Cost Powers\n{text}") == expected


def test_columns_with_no_heading_are_parted():
    rows = (
        "3   Stealth     15  Secret Identity",
        "3   Climbing    10  2d6 Unluck",
        "3   Breakfall   10  Public Identity",
    )
    sheet = cost_sheet(read(STATS + "\n".join(rows)).character, BOOK)
    assert (sheet.abilities, sheet.disadvantages) == (9, 35)


@pytest.mark.parametrize(("strength", "defense"), [("15/45", "5/11"), ("45/15", "11/5"), ("45*", "11*"), ("45", "11")])
def test_a_value_that_includes_a_power_is_bought_without_it(strength, defense):
    found = read(f"Val Char Cost\n{strength} STR 5\n10 DEX -0\n{defense} PD 2\nCost Powers\n20  +30 STR, OIF")
    assert (found.character.characteristics, misprints(found)) == ({"str": 15, "pd": 5}, [])
    assert "STR is taken to be 15" in doubts(found)


@pytest.mark.parametrize(
    "table",
    [
        "STR: 15  DEX: 14  CON: 13",
        "Cost Val Char\n5 15 STR\n12 14 DEX\n6 13 CON",
        "Char,Val,Cost\nSTR,15,5\nDEX,14,12\nCON,13,6",
        "15 STR 5 12- Lift 200 kg\n14 DEX 12 12- OCV: 5\n13 CON 6 12-",
        "STR DEX CON BODY INT EGO\n15 14 13 10 10 10",
    ],
)
def test_characteristics_in_any_order_of_columns(table):
    found = read(table)
    assert (found.character.characteristics, misprints(found)) == ({"str": 15, "dex": 14, "con": 13}, [])


def test_a_bonus_and_experience_add_points_but_are_no_disadvantages():
    found = read(STATS + "100+ Disadvantages\n15  Secret Identity\n30  Villain Bonus\n5  Experience\nTotal: 50")
    sheet = cost_sheet(found.character, BOOK)
    assert (sheet.disadvantages, sheet.available, found.printed) == (15, 150, {"disadvantages": 15})


def test_subtotals_are_not_held_against_all_the_abilities():
    text = STATS + "Powers\n40  8d6 EB\nPowers Cost: 40\nSkills\n3  Stealth\nSkills Cost: "
    assert (misprints(read(text + "3")), warnings(read(text + "3"))) == ([], [])
    assert [row for row, _ in warnings(read(text + "4"))] == ["Skills Cost: 4"]


@pytest.mark.parametrize(
    ("text", "heroic", "is_guess"),
    [
        ("Heroic campaign\n" + STATS + "100+ Disadvantages", True, False),
        (STATS + "75+ Disadvantages", True, True),
        ("She is very heroic when it suits her to be.\n" + STATS + "100+ Disadvantages", False, True),
        (STATS + "23 INT 16\n100+ Disadvantages", True, True),
    ],
)
def test_the_power_level_is_stated_or_else_a_doubt(text, heroic, is_guess):
    found = read(text)
    assert (found.character.heroic, "No power level" in doubts(found)) == (heroic, is_guess)


def test_a_story_is_kept():
    assert "20 years on" in read(written("glasswind", net_book)).character.about["background"]
    assert "20 years on" in read(written("glasswind", book)).character.about["notes"]


REFUSED = {
    "is no character": ["", "Dear diary,\nmy STR is 15 today.", "2  eggs\n1  cup of flour", "Skills\nTyping\nFiling"],
    "limit of 10 MB": ["é" * 5_000_001],
    "limit is 50,000": ["x\n" * 50_001],
    "limit is 1,000": [STATS + "Cost Skills\n" + "3  Stealth\n" * 1001],
    "limit is 5,000": [STATS + "Cost Skills\n" + "Stealth\n" * 5001],
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_is_no_character_or_too_large_is_refused(message):
    for text in REFUSED[message]:
        with pytest.raises(RulesError, match=message):
            read(text)


def test_a_damaged_write_up_is_read_or_refused_and_loses_no_line():
    chance = random.Random(4)
    texts = [written("glasswind", each) for each in (book, mailing_list, net_book, spreadsheet)]
    for text in [*texts, write_up(long_character())] * 2:
        for _ in range(12):
            at = chance.randrange(len(text))
            text = (
                text[:at] + chance.choice(["", "\n", "\t", "  ", "(", '"', "9", "|"]) + text[at + chance.randrange(9) :]
            )
        found = read(text)
        covered = len({row.number for row in found.rows}) + sum(row.text.count("\n") for row in found.rows)
        assert covered >= len(text.splitlines())
        assert {row.entry for row in found.rows} >= {each.id for each in found.character.entries}
