from rules_core.campaign import BOOK
from rules_core.hero4.powers.legality import warnings
from rules_core.hero4.powers.line.reader import read_line


def test_a_stated_def_must_match_the_dice():
    assert warnings(read_line("5d6 Entangle, DEF 5", BOOK).build, BOOK) == []
    (warning,) = warnings(read_line("5d6 Entangle, DEF 8", BOOK).build, BOOK)
    assert "is 5, not 8" in warning.text
