"""Lines as players write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.powers.line.reader import read_line


def costs(line):
    result = run("cost", {"power": line})
    return result["active"], result["real"]


@pytest.mark.parametrize(
    "line",
    [
        "10d6 EB, AP, OAF",
        "EB 10d6; ap; oaf",
        "10D6 ENERGY BLAST, ARMOR-PIERCING (+½), OAF (−1)",
        "10d6 Energy Blast AP OAF",
        "10d6 Armor Piercing Energy Blast, OAF rifle",
        "Energy Blast: 10d6, Armor Piercing +1/2, OAF -1",
        "10d6 EB; AP, +1/2; OAF, -1",
        "10d6 EB (AP, OAF)",
        "10d6 EB (fire), +1/2 Armor Piercing, -1 OAF (wand).",
        "10d6 EB w/ Armour Piercing (+0.5), Focus (OAF; -1)",
        "50-pt EB, AP, OAF",
        "10d6 EB, AP, only by moonlight (-1)",
        "10d6 EB, AP (+1/2), Only by moonlight, -1",
        "10d6 EB (only by moonlight, -1), AP",
        "10d6 EB, AP, not against a Focus (-1)",
        "10d6 EB, AP, OAF (75 Active Points), 37 points, 7 END",
        "10d6 EB,AP,OAF,",
    ],
)
def test_spellings_of_one_build(line):
    assert costs(line) == (75, 37)
    assert read_line(line, BOOK).doubts == ()


@pytest.mark.parametrize(
    "line",
    [
        "Sun Lance: 10d6 EB",
        "“Sun Lance” 10d6 EB",
        '"Sun Lance": 10d6 EB',
        "Sun Lance - 10d6 EB",
        "Sun Lance — EB 10d6",
        "Sun Lance (10d6 EB)",
        "Sun Lance, 10d6 EB",
        "Sun Lance 10d6 EB",
    ],
)
def test_a_name_in_front(line):
    build = read_line(line, BOOK).build
    assert (build.name, build.power, build.settings) == ("Sun Lance", "energy-blast", {"dice": "10d6"})


@pytest.mark.parametrize(
    ("line", "active"),
    [
        ("Flash: 4d6 EB", 20),
        ("Armor 7 PD/7 ED", 21),
        ("Armor 10 PD/ED", 30),
        ("12/8 Armor", 30),
        ("20” Flight, 8x NC, 1/2 END (+1/4)", 62),
        ("Flight 20'' (x8 noncombat)", 50),
        ("Killing Attack (Ranged) 2 1/2d6", 40),
        ("RKA 2d6+1 +1/2 AP", 52),
        ("RKA 3d6-1", 40),
        ("10d6 EB, AP (+1)", 100),
        ("10d6 EB, double Armor Piercing", 100),
        ("10d6 EB, Reduced END (+1/2)", 75),
        ("2d6 Drain Ranged Killing Attack", 20),
        ("2d6 Drain, any one fire power (+1/4), returns 5 points per hour", 40),
        ("Drain: 2d6 Flight", 20),
    ],
)
def test_lines_that_could_be_misread(line, active):
    assert costs(line)[0] == active


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("10d6 EB, Armr Piercing", "“Armr Piercing” at character 10. Did you mean “Armor Piercing”"),
        ("10d6 EB (Armr Piercing)", "Did you mean “Armor Piercing”"),
        ("Armr Piercing 10d6 EB", "Did you mean “Armor Piercing”"),
        ("10d6 EB, OAF bulkyy", "Did you mean “Bulky”"),
        ("10d6 Enrgy Blst", "Did you mean “Energy Blast”"),
        ("10d6 EB, only by moonlight", "state its value"),
        ("10d6 EB, AP, AP", "given twice"),
        ("10d6 EB, OAF, OIF", "already has its kind"),
        ("10d6 EB, 4d6", "“4d6”"),
        ('10d6 EB, 10" Flight', "Flight is a Power of its own"),
        ("Energy Blast", "needs its dice"),
        ("Armor (steel)", "Say what it includes"),
        ("10d6 EB, Armour Peircing", "Did you mean “Armor Piercing”"),
        ("Life Support (13 points)", "Say what the 13 points buy"),
        ("10d6 EB (AP", "never closed"),
        ('-10" Flight', '“-10"”'),
        ("10d6 EB" + " " * 2000, "limit is 2,000"),
    ],
)
def test_what_cannot_be_read_is_pointed_at(line, said):
    with pytest.raises(RulesError) as caught:
        costs(line)
    assert said in caught.value.message
    assert caught.value.field == "power"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("10d6 EB, OAF (-1/2)", "stated as -½, but is -1"),
        ("10d6 EB, OAF (60 Active Points)", "by the book it is 50"),
        ("10d6 EB, OAF, Armr Piercing (-0)", "Did you mean “Armor Piercing”"),
    ],
)
def test_a_difference_from_the_book_is_reported(line, said):
    (doubt,) = read_line(line, BOOK).doubts
    assert said in doubt.text
    assert costs(line) == (50, 25)


def test_partly_limited_powers_and_advantages():
    assert costs("8d6 EB plus 4d6 more, OAF") == (60, 50)
    assert costs("3d6 RKA, AP {only against force fields (-1)}") == (67, 56)


PIECES = ["10d6", "EB", "AP", "OAF", "Drain", ",", ";", ":", "(", ")", "{", "}", "[", "]", "-1", "+½", "plus", "#", "x"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12).map(" ".join))
def test_any_text_gives_a_cost_or_an_error(rest):
    for line in (rest, f"4d6 EB {rest}"):
        try:
            active, real = costs(line)
        except RulesError as error:
            assert error.field == "power"
        else:
            assert 0 <= real <= active
