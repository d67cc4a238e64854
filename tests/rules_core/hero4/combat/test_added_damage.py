from random import Random

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.toolkit.view import view

KILLING_BY_CLASS = (
    "1 pip; ½d6, 1d6-1; 1d6; 1d6+1; 1½d6, 2d6-1; 2d6; 2d6+1; 2½d6, 3d6-1; 3d6; "
    "3d6+1; 3½d6, 4d6-1; 4d6; 4d6+1; 4½d6, 5d6-1; 5d6; 5d6+1; 5½d6, 6d6-1; 6d6"
)


def blow(maneuver="strike", **args):
    return run("maneuver-damage", {"maneuver": maneuver, **args})


def pick(result, *keys):
    return tuple(result[key] for key in keys)


@pytest.mark.parametrize(("dc", "killing"), list(enumerate(KILLING_BY_CLASS.split("; "), 1)))
def test_each_row_of_the_damage_class_table_reads_every_way(dc, killing):
    spellings = killing.split(", ")
    starts = [{"dc": dc}, {"active": 5 * dc}, {"dice": f"{dc}d6"}]
    for start in starts + [{"dice": each, "kind": "killing"} for each in spellings]:
        result = run("damage-classes", start)
        assert pick(result, "dc", "normal", "killing", "active") == (dc, f"{dc}d6", spellings[0], 5 * dc)


@pytest.mark.parametrize(("dice", "advantages", "dc"), [("3d6", 1, 6), ("8d6", "1/2", 12), ("1d6K", "1/2", 4)])
def test_advantages_raise_the_class(dice, advantages, dc):
    assert run("damage-classes", {"dice": dice, "advantages": advantages})["dc"] == dc


def test_the_converter_adds_strength_and_levels_up_to_the_cap():
    assert run("damage-classes", {"dice": "1d6+1K", "levels": 2})["killing"] == "1½d6"
    assert run("damage-classes", {"dice": "1d6K", "str": 50})["killing"] == "2d6"
    assert run("damage-classes", {"dice": "4d6", "str": 50})["normal"] == "14d6"


def test_a_pushed_haymaker():
    result = blow("haymaker", str=40, push=10, segment=4)
    assert pick(result, "dice", "dcv", "lands", "end") == ("14d6", -5, 5, 14)
    assert blow("haymaker", str=40, segment=12)["lands"] == 1


def test_a_move_by_on_three_targets():
    result = blow("move-by", str=40, velocity=20, targets=3)
    assert pick(result, "dice", "ocv", "dcv", "recoil", "end") == ("8d6", -6, -2, 1 / 3, 8)


def test_a_move_through_hurts_more_when_the_target_stands_fast():
    result = blow("move thru", str=30, velocity=15, stun=40, body=12, pd=15)
    assert pick(result, "dice", "ocv", "dcv") == ("11d6", -3, -3)
    assert pick(result, "recoil_stun", "recoil_stun_unmoved", "recoil_body", "recoil_body_unmoved") == (5, 25, 0, 0)


def test_a_martial_blow_carries_its_extra_knockback_die_on():
    onward = view("maneuver-damage", {"maneuver": "martial-strike", "str": 15})["blocks"][0]["args"]
    assert run("damage", onward | {"faces": [3] * 5, "knockback_faces": "1,1,1"})["knockback"] == 2


def test_a_pulled_punch():
    assert pick(blow("pulling-a-punch", str=60), "dice", "ocv") == ("12d6", -4)
    onward = view("maneuver-damage", {"maneuver": "pulling-a-punch", "str": 60})["blocks"][0]["args"]
    assert pick(run("damage", onward | {"faces": [3] * 12}), "stun_taken", "body_taken") == (36, 6)


@pytest.mark.parametrize(
    ("maneuver", "args", "dice"),
    [
        ("strike", {"str": 22}, "4d6"),
        ("strike", {"str": 23}, "4½d6"),
        ("strike", {"str": 10, "levels": 10}, "4d6"),
        ("strike", {"str": 20, "martial_dcs": 3}, "4d6"),
        ("haymaker", {"str": 30, "push": 10}, "11d6"),
        ("haymaker", {"str": 30, "armor_piercing": True}, "8d6"),
        ("haymaker", {"str": 30, "push": 10, "armor_piercing": True}, "10d6"),
        ("haymaker", {"str": 40, "weapon": "4d6"}, "16d6"),
        ("haymaker", {"str": 20, "weapon": "3d6K"}, "5d6"),
        ("move-by", {"str": 15, "velocity": 15}, "4½d6"),
        ("move-through", {"str": 5, "velocity": 30}, "11d6"),
        ("move-through", {"str": 20, "velocity": 18, "armor_piercing": True}, "8d6"),
        ("move-through", {"str": 10, "velocity": 30, "weapon": "1d6K"}, "2d6"),
        ("martial-strike", {"str": 20, "martial_dcs": 3}, "9d6"),
        ("martial-strike", {"str": 10, "weapon": "1d6K", "str_min": 10}, "1d6+1"),
        ("martial-throw", {"str": 10, "velocity": 14}, "4d6"),
        ("sacrifice-throw", {"str": 10, "velocity": 14}, "2d6"),
        ("martial-grab", {"str": 20, "martial_dcs": 2}, "4d6"),
        ("nerve-strike", {"str": 40, "martial_dcs": 1}, "2½d6"),
        ("killing-strike", {"str": 30}, "1d6+1"),
        ("killing-strike", {"str": 0, "martial_dcs": 2}, "1d6"),
        ("killing-strike", {"str": 30, "martial_dcs": 2}, "2d6"),
        ("strike", {"str": 18, "weapon": "1d6-1K", "str_min": 8}, "1d6+1"),
        ("haymaker", {"str": 18, "weapon": "1d6-1K", "str_min": 8}, "1d6+1"),
        ("strike", {"str": 40, "weapon": "3d6", "str_min": 10}, "6d6"),
    ],
)
def test_dice(maneuver, args, dice):
    assert blow(maneuver, **args)["dice"] == dice


def test_end_follows_the_campaign_and_only_the_attackers_own_effort():
    assert run("maneuver-damage", {"str": 20}, {"options": {"power-level": "heroic"}})["end"] == 4
    assert blow("martial-throw", str=20, velocity=30)["end"] == 2
    assert blow("nerve-strike", str=40)["end"] == 1
    assert blow("move-through", str=20, velocity=30, moved=10)["end"] == 4


def test_more_strength_never_does_less_and_a_weapon_never_more_than_doubles():
    random = Random(12)
    maneuvers = [each.id for each in MANEUVERS.all(BOOK) if each.damage and each.damage.kind == "normal"]
    for _ in range(200):
        whole, strength = random.randint(1, 4), random.randint(0, 80)
        extras = {name: random.randint(0, 12) for name in ("velocity", "levels", "martial_dcs", "push", "str_min")}
        args = {"maneuver": random.choice(maneuvers), "weapon": f"{whole}d6K", **extras}
        weaker, stronger = (blow(str=each, **args)["dc"] for each in (strength, strength + 5))
        assert 3 * whole <= weaker <= stronger <= 6 * whole


@pytest.mark.parametrize(
    "args",
    [
        {"str": 23},
        {"str": 20, "maneuver": "killing-strike"},
        {"str": 20, "maneuver": "nerve-strike"},
        {"str": 0, "weapon": "1 pip"},
        {"str": 20, "armor_piercing": True},
    ],
)
def test_the_dice_carry_on_into_damage_and_odds(args):
    handoffs = view("maneuver-damage", args)["blocks"]
    assert [each["tool"] for each in handoffs] == ["damage", "odds"]
    assert run("damage", handoffs[0]["args"])["stun"] > 0
    assert run("odds", handoffs[1]["args"])["mean_stun_taken"] > 0


@pytest.mark.parametrize(
    ("tool", "args", "field"),
    [
        ("maneuver-damage", {"str": 10, "maneuver": "dodge"}, "maneuver"),
        ("maneuver-damage", {"str": 10, "maneuver": "nerve-strike", "weapon": "2d6"}, "weapon"),
        ("maneuver-damage", {"str": 10, "kind": "killing"}, "weapon"),
        ("maneuver-damage", {"str": 10, "weapon": "2d8"}, "weapon"),
        ("damage-classes", {"dice": "2d6+3K"}, "dice"),
        ("damage-classes", {"dice": "2d6+1"}, "dice"),
        ("damage-classes", {"dice": "2d6", "dc": 3}, "dice"),
        ("damage-classes", {}, "dice"),
    ],
)
def test_bad_input_names_its_field(tool, args, field):
    with pytest.raises(RulesError) as caught:
        run(tool, args)
    assert caught.value.field == field
