from fractions import Fraction
from random import Random

import pytest

from rules_core.campaign import BOOK, Campaign
from rules_core.hero4.characters.character_types import CHARACTER_TYPES
from rules_core.hero4.characters.characteristics import cost_characteristics, cost_movement, formula, maxima_for

NORMAL = maxima_for(None, BOOK)
FIGURED = ("pd", "ed", "spd", "rec", "end", "stun")


def read(text):
    words = text.lower().split()
    return dict(zip(words[::2], map(int, words[1::2]), strict=True))


def costed(text, maxima=None):
    return cost_characteristics(read(text), maxima, BOOK)


@pytest.mark.parametrize(
    ("primaries", "figured"),
    [
        ("", (2, 2, 2, 4, 20, 20)),
        ("STR 13 DEX 17 CON 13 BODY 11", (3, 3, 2, 6, 26, 25)),
        ("STR 25 DEX 26 CON 23 BODY 12", (5, 5, 3, 10, 46, 37)),
        ("STR 15 CON 15 BODY 15", (3, 3, 2, 6, 30, 31)),
    ],
)
def test_figured_characteristics_round_term_by_term_and_are_free(primaries, figured):
    rows = costed(primaries).rows
    assert [(rows[each].value, rows[each].cost) for each in FIGURED] == [(value, 0) for value in figured]


@pytest.mark.parametrize(
    ("values", "maxima", "costs", "total"),
    [
        (
            "STR 15 DEX 20 CON 10 BODY 10 INT 18 EGO 13 PRE 13 COM 14 PD 4 ED 3 SPD 4 REC 5 END 26 STUN 23",
            NORMAL,
            "STR 5 DEX 30 INT 8 EGO 6 PRE 3 COM 2 PD 1 ED 1 SPD 10 END 3",
            69,
        ),
        (
            "STR 40 DEX 20 CON 28 BODY 15 INT 8 EGO 11 PRE 20 COM 8 PD 20 ED 18 SPD 4 REC 14 END 60 STUN 50",
            None,
            "STR 30 DEX 30 CON 36 BODY 10 INT -2 EGO 2 PRE 10 COM -1 PD 12 ED 12 SPD 10 END 2 STUN 1",
            152,
        ),
        ("DEX 23 SPD 5", None, "DEX 39 SPD 17", 56),
        ("DEX 20 SPD 5", NORMAL, "DEX 30 SPD 30", 60),
        ("DEX 23", NORMAL, "DEX 48", 48),
        ("STR 18", maxima_for(40, BOOK), "STR 11", 11),
        ("PRE 23", maxima_for(40, BOOK), "PRE 13", 13),
        ("DEX 8 SPD 1", None, "DEX -6 SPD -8", -14),
        ("CON 30 END 64", NORMAL, "CON 60 END 4", 64),
        ("CON 30 END 56", NORMAL, "CON 60 END -2", 58),
        ("COM 13 END 19", None, "COM 1 END -1", 0),
    ],
)
def test_costs(values, maxima, costs, total):
    found = costed(values, maxima)
    assert {key: row.cost for key, row in found.rows.items() if row.cost} == read(costs)
    assert (found.total, found.warnings) == (total, ())


def test_speed_keeps_its_fraction_unless_it_is_sold():
    kept, sold = costed("DEX 18").rows["spd"], costed("DEX 18 SPD 2").rows["spd"]
    assert (kept.value, kept.base, kept.cost) == (2, Fraction(14, 5), 0)
    assert (sold.cost, sold.steps[-1].ruling) == (-8, "selling-speed")


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ("STR 30 CON 20 REC 8 END 30", "REC (base 10), END (base 40)"),
        ("DEX 18 SPD 2 PD 1", "SPD (base 2.8)"),
        ("INT 4", "GM's permission"),
        ("STR 0", "below 1"),
        ("PD 0", "below 1"),
    ],
)
def test_selling_too_much_is_flagged_once(values, words):
    (warning,) = costed(values).warnings
    assert words in warning.text


def test_movement_has_maxima_which_age_lowers():
    assert [cost_movement(*each, NORMAL, BOOK).cost for each in (("running", 12), ("swimming", 6))] == [16, 5]
    assert [maxima_for(age, BOOK)["running"] for age in (None, 39, 40, 60, 93)] == [10, 10, 8, 6, 6]
    assert cost_movement("running", 5, None, BOOK).cost == -2


def test_maxima_never_make_a_character_cheaper_or_change_a_value():
    random = Random(4)
    for _ in range(200):
        values = {key: random.randint(1, 60) for key in random.sample(list(NORMAL)[:14], 8)}
        free, capped = (cost_characteristics(values, maxima, BOOK) for maxima in (None, NORMAL))
        for key, row in free.rows.items():
            assert row.value == capped.rows[key].value
            assert row.cost <= capped.rows[key].cost
            assert row.value > NORMAL[key] or row.cost == capped.rows[key].cost


def test_a_campaign_can_change_a_formula():
    campaign = Campaign(overrides={"hero4/characteristics/end": {"figured_from": {"con": 3}}})
    assert cost_characteristics({}, None, campaign).rows["end"].value == 30
    assert (formula("end", campaign), formula("spd")) == ("3 × CON", "1 + DEX/10")


def test_each_types_total_is_its_base_and_disadvantages():
    incompetent, *others = CHARACTER_TYPES.all(BOOK)
    assert incompetent.total == 0
    assert [each.total for each in others] == [each.base + each.most_disadvantages for each in others]
