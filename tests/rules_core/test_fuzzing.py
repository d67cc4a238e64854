import pytest

from rules_core.errors import RulesError
from tests.rules_core.fuzzing import READERS, crashes

TRIES = {"dice": 500, "damage": 500, "entry": 60, "costed entry": 60, "framework": 40, "write-up": 5, "hdc": 25}


@pytest.mark.parametrize("reader", READERS)
def test_damaged_input_raises_only_a_rules_error(reader):
    assert list(crashes(reader, seed=12, tries=TRIES[reader])) == []


@pytest.mark.parametrize("reader", ["dice", "damage"])
def test_dice_of_thousands_of_digits_are_refused(reader):
    with pytest.raises(RulesError, match="the limit for dice"):
        READERS[reader][0]("9" * 5000 + "d6")
