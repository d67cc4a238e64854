import pytest

from rules_core import RulesError, run


def test_typed_values_and_text_give_the_same_result():
    assert run("roll", {"dice": "3d6", "faces": [1, 2, 3], "target": 11}) == run(
        "roll", {"Dice": " 3D6 ", "faces": "1 2 3", "target": "11-"}
    )


def test_a_seed_repeats_a_roll_and_without_one_rolls_differ():
    assert run("roll", {"dice": "40d6", "seed": 5}) == run("roll", {"dice": "40d6", "seed": "5"})
    assert run("roll", {"dice": "40d6"}) != run("roll", {"dice": "40d6"})


@pytest.mark.parametrize(
    ("tool", "args", "campaign", "field", "words"),
    [
        ("rol", {}, None, None, "Did you mean “roll”"),
        ("roll", {"dise": "3d6"}, None, None, "Did you mean “dice”"),
        ("roll", {"dice": " "}, None, "dice", "Dice is needed"),
        ("roll", {"dice": "1" * 201}, None, "dice", "the limit is 200"),
        ("roll", {"dice": "3d6", "opt.power-level": "epic"}, None, "opt.power-level", "epic"),
        ("roll", {"dice": "3d6"}, {"power-level": "heroic"}, "campaign", "options"),
    ],
)
def test_bad_input_names_its_cause(tool, args, campaign, field, words):
    with pytest.raises(RulesError, match=words) as caught:
        run(tool, args, campaign)
    assert caught.value.field == field
