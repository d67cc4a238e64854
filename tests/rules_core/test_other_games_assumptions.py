"""Each ruling of the three small games that decides a number is marked in the working, and a field changes it."""

import pytest

from rules_core import RulesError, run
from rules_core.games import HERO
from rules_core.rulings import GAME_RULINGS
from rules_core.toolkit.view import view

GAMES = {"hb": "hero-builder", "dp": "damaging-powers", "ltl": "larger-than-life"}
NO_FIELD = {
    "hb-burst-items": "timing, with no figure",
    "hb-flanking-damage": "no tool rolls a weapon's damage",
    "dp-boost-squared": "the text's own example settles it",
    "dp-range-increments": "derives nothing; the attack tool asks for the penalty",
    "ltl-basis-of-difficulty": "advice",
    "ltl-mild-consequences": "advice",
}
DUAL = "armor=15 dual=1 total=10 second_total=10"
FULL = "full=1 total=8 point=action point_faces=1,3"
EVEN = "power=d4 against=d6"

# The ruling, the tool, its arguments, the change, a result key, and that result before and after.
CASES = [
    ("hb-attack-formula", "attack", "armor=16 ability=4 skill=2", "ability_twice=1", "needs", 10, 6),
    ("hb-attack-formula", "grapple", "reflex=9 strength=3 grab_total=3", "ability_twice=1", "grab_total", 6, 9),
    ("hb-boosted-full-power", "power", FULL, "point_last=1", "amount", 18, 16),
    ("hb-boosted-full-power", "power", "full=1 dice=1d2 point=action", "point_last=1", "mean", 21.5, 15),
    ("hb-dear-powers", "power", "cost=7 total=10", "plain_dear=1", "amount", 15, 10),
    ("hb-dual-dice", "attack", "armor=23 dual=1", "shared_die=1", "both_chance", 1 / 5120**2, 1 / 5120 / 512),
    (
        "hb-dual-extras",
        "attack",
        f"{DUAL} penalty_faces=1,2 stand_ready=1 ready_faces=5",
        "extras_on_both=1",
        "second_total",
        8,
        13,
    ),
    ("hb-edge-stacking", "attack", "armor=10 edges=4", "most_edges=2", "bonus", 4, 2),
    ("hb-edge-stacking", "attack", "armor=10 target_edges=3", "most_edges=2", "defense", 13, 12),
    ("hb-edge-stacking", "grapple", "reflex=9 edges=3 grab_total=3", "most_edges=2", "grab_total", 6, 5),
    ("hb-full-power-rounding", "power", "full=1 dice=1d4", "round_up=1", "mean", 3.5, 4),
    ("hb-grapple-rolls", "grapple", "held=1 strength=-20", "overpower_dice=1d22", "chance", 1 / 512**2, 1 / 22**2),
    (
        "hb-grapple-rolls",
        "grapple",
        "reflex=30 size=3 target_size=1 grab_total=9",
        "grab_adds=size",
        "grab_total",
        9,
        13,
    ),
    ("hb-grapple-rolls", "grapple", "reflex=30 skill=3 other=1 grab_total=9", "grab_adds=other", "grab_total", 13, 10),
    (
        "hb-hero-point-dice",
        "attack",
        "armor=8 point=hero",
        "doubled=1",
        "chance",
        1 - 1 / 512 / 12**4,
        1 - 1 / 512 / 144,
    ),
    ("hb-movement-example", "movement", "dexterity=2 constitution=4", "example_rate=1", "spaces", 6, 5),
    ("hb-movement-penalties", "movement", "dexterity=-1", "penalties=1", "spaces", 2, 1),
    ("hb-opposed-ability", "opposed", "skill=1 ability=3 total=9", "skills_only=1", "total", 13, 10),
    ("hb-opposed-ties", "opposed", "skill=-21", "ties=you", "chance", 0, 1 / 512**2),
    ("hb-opposed-ties", "grapple", "held=1 skill=-21", "ties=you", "chance", 0, 1 / 512**2),
    ("hb-part-spaces", "movement", "dexterity=3 ground=difficult", "round_up=1", "spaces", 2, 3),
    ("hb-points-per-round", "points", "spent_other=1", "separate_limits=1", "allowed", False, True),
    ("hb-power-range", "attack", "armor=9 distance=6", "reach=6", "in_range", False, True),
    ("hb-rest", "points", "use=rest held=2", "regained=1", "left", 8, 3),
    ("hb-run-steps", "attack", "armor=9 run=5", "spaces_per_step=2", "bonus", -10, -6),
    ("hb-taking-time", "check", "pace=careful", "spells=3", "needs", 13, 11),
    ("hb-taking-time", "check", "pace=careful total=9 ability=6", "on_top=1", "minutes", 10, 11),
    ("hb-taking-time", "opposed", "pace=careful total=9", "spells=2", "total", 10, 11),
    ("dp-attack-dice", "attack", "rating=1d6", "attack_dice=3d6", "chance", 0.55, 0.625),
    ("dp-attack-dice", "attack", "rating=1d6 attack_dice=1d20", "mishap_check=on-miss", "mishap_chance", 0.05, 0.0225),
    ("dp-attack-dice", "attack", "rating=1d6", "mishap_misses=1", "chance", 0.55, 0.5225),
    ("dp-burning", "burn", "damage=4", "falls_at_once=1", "total", 10, 6),
    ("dp-half-range", "design", "rating=1d4 e=10 a=13", "half_range=down", "range", 11.5, 11),
    ("dp-half-range", "design", "rating=1d4 e=10 a=13", "half_range=up", "range", 11.5, 12),
    ("dp-save-under", "save", "endurance=14", "equal_saves=1", "needs", 13, 14),
    ("dp-shortfall", "boost", "rating=1d4 power=1", "hit_points_per_pr=2", "shortfall_hit_points", 3, 6),
    (
        "dp-shortfall",
        "boost",
        "rating=1d4 power=1 hit_points_per_pr=1",
        "shortfall_counts=1",
        "short_chance",
        0.025,
        0.055,
    ),
    ("dp-spread-price", "design", "rating=1d20 spread=3", "example_price=1", "pr", 16, 14),
    ("dp-subsidiary-price", "design", "rating=1d20 subsidiary=1", "example_price=1", "pr", 20, 16),
    ("dp-two-levels", "design", "rating=1d4 twice=damage", "free_levels=1", "pr", 4, 2),
    ("dp-whole-cost", "design", "rating=1d4 spread=1 shield_turns=2", "plain_shield=1", "shield_pr", 8, 4),
    ("dp-whole-cost", "boost", "rating=1d10 usual_pr=7", "plain_square=1", "pr", 49, 27),
    ("ltl-complication-award", "awards", "earned=finished,complication", "earned=finished", "points", 2, 1),
    ("ltl-d20-limit", "challenge", "power=d20 against=d6 bonus=1 ladder=6,20,30", "extreme=1", "die", 20, 30),
    ("ltl-going-for-broke", "effect", "broke=1", "broke_levels=2", "levels", 2, 3),
    ("ltl-going-for-broke", "effect", "broke=1 broke_levels=1", "broke_cost=2", "hero_cost", 1, 2),
    ("ltl-going-for-broke", "goon-squad", "power=6 broke_hits=2 broke_levels=1", "broke_cost=2", "hero_cost", 2, 4),
    ("ltl-higher-wins", "challenge", EVEN, "low_wins=1", "chance", 6 / 24, 14 / 24),
    ("ltl-higher-wins", "challenge", EVEN, "lead=2", "tie_chance", 4 / 24, 11 / 24),
    ("ltl-higher-wins", "challenge", EVEN, "ties=success", "chance", 6 / 24, 10 / 24),
    (
        "ltl-higher-wins",
        "recovery",
        "lost=1 heroism=d8 faces=2 opposing_faces=5",
        "low_wins=1",
        "result",
        "failure",
        "success",
    ),
    ("ltl-higher-wins", "knockback", "attack=d8 power=d4", "lead=3", "chance", 6 / 24, 1 / 24),
    ("ltl-knockback-gaps", "knockback", "attack=d4 power=d8", "always_hurts=1", "damage", 0, 1),
    (
        "ltl-knockback-gaps",
        "knockback",
        "attack=d8 power=d8 unskilled=1",
        "unskilled_levels=2",
        "difficulty_die",
        8,
        10,
    ),
    ("ltl-ladder", "recovery", "lost=2 heroism=d8", "ladder=4,6,7,10", "difficulty_die", 8, 7),
    ("ltl-lowest-die", "challenge", f"{EVEN} bonus=-1", "ladder=2,4,6", "die", 4, 2),
    ("ltl-lowest-die", "effect", "kind=drain target=d4", "to_nothing=1", "die", 4, None),
    ("ltl-reroll", "challenge", f"{EVEN} rerolls=1 faces=4,2", "keep=last", "roll", 4, 2),
    ("ltl-split-ratings", "goon-squad", "power=3 acts_at=5 hits=1", "steady=1", "die", 10, 12),
    ("ltl-split-ratings", "goon-squad", "power=6 acts_at=2 hits=3", "to_nothing=1", "die", 4, None),
]


def arguments(text):
    return dict(each.split("=") for each in text.split())


def marks(tool, args):
    return {step["ruling"] for step in view(tool, args)["steps"]}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case[0]} {case[1]} {case[3]}")
def test_an_assumption_is_marked_and_can_be_changed(case):
    ruling, name, given, change, key, ours, theirs = case
    tool, args = f"{GAMES[ruling.partition('-')[0]]}-{name}", arguments(given)
    assert ruling in marks(tool, args)
    assert run(tool, args)[key] == pytest.approx(ours)
    assert run(tool, args | arguments(change))[key] == pytest.approx(theirs)


def test_no_ruling_is_left_out():
    rulings = {each.id for game, kind in GAME_RULINGS.of.items() if game != HERO for each in kind.all(None)}
    assert rulings == {case[0] for case in CASES} | NO_FIELD.keys() | {"hb-stray-shots"}


@pytest.mark.parametrize(("bare", "needs"), [(False, 8), (True, 14)])
def test_a_stray_shot_keeps_the_bonuses_unless_told_not_to(bare, needs):
    tool = "hero-builder-attack"
    args = arguments("armor=30 ability=3 ability_twice=1 into_group=1 total=9") | {"bare_stray": bare}
    [onward] = (each for each in view(tool, args)["blocks"] if each["kind"] == "handoff")
    assert run(tool, {**onward["args"], "armor": 14})["needs"] == needs
    assert ("hb-stray-shots" in marks(tool, args)) != bare


def test_hero_points_can_share_the_maximum_and_the_rest():
    tool, hero = "hero-builder-points", {"point": "hero", "held": 9}
    assert "hb-points-per-round" in marks(tool, hero)
    with pytest.raises(RulesError, match="8 Hero Points at most"):
        run(tool, hero | {"hero_rests": True})
    resting = hero | {"held": 2, "use": "rest"}
    with pytest.raises(RulesError, match="By our ruling"):
        run(tool, resting)
    assert run(tool, resting | {"hero_rests": True})["left"] == 8
