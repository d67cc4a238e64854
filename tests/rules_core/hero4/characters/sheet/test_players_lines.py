"""Lines as players write them."""

import pytest

from rules_core.errors import RulesError
from rules_core.hero4.characters.purchases.pricing import price
from rules_core.hero4.characters.purchases.purchase import Buyer
from rules_core.hero4.characters.sheet.entry_text import read_entry
from rules_core.hero4.powers.costing import cost
from rules_core.hero4.powers.frameworks.costing import head_cost
from tests.rules_core.fuzzing import CAMPAIGN, players_lines


def read(line, printed=None):
    return read_entry(line, Buyer(), CAMPAIGN, printed=printed)


def points(entry):
    if entry.purchase:
        return price(entry.purchase, Buyer(), CAMPAIGN).points
    return (cost(entry.power, CAMPAIGN) if entry.power else head_cost(entry.framework, CAMPAIGN)).real


@pytest.mark.parametrize("row", players_lines(), ids=lambda row: row[0])
def test_a_line_has_its_points(row):
    line, expected, *printed = row
    assert points(read(line, *map(int, printed)).entry) == int(expected)


@pytest.mark.parametrize(
    ("line", "doubt"),
    [
        ("Sec Sys 11-", "“Sec Sys” is read as “Security Systems”"),
        ("6d6 NND", "read as Energy Blast"),
        ("10d6 Electrical EB", "“Electrical” is kept as a note"),
        ("1d6 HKA = Beak", "“Beak” is kept as a note"),
    ],
)
def test_a_guess_is_stated(line, doubt):
    assert doubt in read(line).doubts[0].text


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("2d6 KA", "“HKA” .* or “RKA”"),
        ("2d6 Killing Attack, OAF", "“HKA” .* or “RKA”"),
        ("25-pt Life Support", "Say what"),
        ("10d6 Penetrting EB", "Did you mean “Penetrating”"),
        ("2d6 Drain STR [cold, OAF", "never closed"),
    ],
)
def test_what_could_be_two_things_is_refused(line, advice):
    with pytest.raises(RulesError, match=advice):
        read(line)


def test_a_short_form_leaves_no_full_stop_in_the_subject():
    assert read("Psych. Lim. - Vain (Unc, Str)").entry.purchase.subject == "Vain"


def test_a_long_list_that_ends_badly_is_refused():
    with pytest.raises(RulesError):
        read("Stealth " + "+1 " * 600 + "zzz")
