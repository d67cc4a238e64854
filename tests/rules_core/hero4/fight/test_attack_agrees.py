"""With the same dice, a fight and the calculators give the same answers."""

from random import Random
from typing import Any

import pytest

from rules_core import run
from rules_core.hero4.fight.attacks.menu import attack_options
from tests.rules_core.hero4.fight.duel import duel, hit, lost, preview

POWERS: list[tuple[str, dict[str, Any]]] = [
    ("9d6 EB", {"dice": "9d6"}),
    ("7½d6 EB, Armor Piercing", {"dice": "7½d6", "armor_piercing": True}),
    ("6d6 EB, Penetrating", {"dice": "6d6", "penetrating": True}),
    ("11d6 EB, Reduced Penetration", {"dice": "11d6", "reduced_penetration": True}),
    ("10d6 EB, Double Knockback", {"dice": "10d6", "double_knockback": True}),
    ("2d6+1 RKA", {"dice": "2d6+1K"}),
    ("3d6 RKA, +1 Increased STUN Multiplier", {"dice": "3d6K", "increased_multiplier": 1}),
    ("3d6 RKA, Reduced Penetration", {"dice": "3d6K", "reduced_penetration": True}),
]


@pytest.mark.parametrize("seed", range(48))
def test_damage_agrees(seed: int) -> None:
    random, (line, args) = Random(seed), POWERS[seed % len(POWERS)]
    armor, located = random.choice((0, 3, 8)), seed % 3 == 0
    options = {"hit-locations": located}
    table = duel(line, options=options, foe=(f"Armor {armor} PD {armor} ED",) * bool(armor))
    table.seed = seed
    meets = {f"meets:{table.scene().profile('hero').attacks[1].name}": "physical"}
    hit(table, "e-0", answers={"hit": 5, **meets})
    dice, log = table.events[-1]["answers"], "\n".join(table.log)
    given = {"faces": dice["damage"], "location": dice.get("location"), "defense": 5, "resistant": armor, "con": 20}
    if "multiplier" in dice:
        given["multiplier"] = max(dice["multiplier"] - 1 + args.get("increased_multiplier", 0), 1)
    count, total = 2 + ("K" in args["dice"]), dice.get("knockback", 2 + ("K" in args["dice"]))
    given["knockback_faces"] = [(total + index) // count for index in range(count)]
    result = run("damage", {**args, **{key: each for key, each in given.items() if each is not None}}, table.campaign)
    assert f"rolls {result['stun']} STUN and {result['body']} BODY" in log
    assert f"Foe takes {result['stun_taken']} STUN and {result['body_taken']} BODY" in log
    assert ("Foe is Stunned" in log.split("hits the ground")[0]) == result["stunned"]
    assert (f'{result["knockback"]}" of Knockback' in log) == (result["knockback"] > 0)


@pytest.mark.parametrize("seed", range(40))
def test_the_roll_to_hit_agrees(seed: int) -> None:
    random = Random(seed)
    options = {"optional-maneuvers": True, "hit-locations": True, "fine-range": seed % 2 == 0, "spreading": True}
    table, ranged = duel("8d6 EB", options=options), seed % 4 < 2
    shared: dict[str, Any] = {
        "cover": random.choice((None, "half-cover")),
        "aim": random.choice((None, "head", "body-shot")),
        "surprise_move": random.randint(0, 2),
    }
    if ranged:
        shared |= {"range": random.randint(1, 99), "brace": random.random() < 0.5, "spread": random.randint(0, 3)}
    else:
        shared |= {
            "maneuver": random.choice(("move-through", "move-by", "haymaker", "grab", "pulling-a-punch")),
            "velocity": random.randint(1, 30),
        }
    state, modifier = random.sample(("prone", "unaware", "blind"), random.randint(0, 2)), random.randint(-3, 3)
    ours = preview(table, "e-0" if ranged else "strike", target_is=state, ocv=modifier, **shared)
    source = {"dice": "8d6"} if ranged else {"str": 20}
    args = {"ocv": 6, "dcv": 4, "target": state or None, "modifier": modifier, **source, **shared}
    theirs = run("to-hit", {key: each for key, each in args.items() if each is not None}, table.campaign)
    row = ours["targets"][0]
    assert (row["needs"], row["chance"], ours["dice"]) == (
        theirs["needs"],
        pytest.approx(theirs["chance"]),
        theirs["dice"],
    )


HOUSE = ("club-weapon", "grab-by", "kick", "rapid-fire", "haymaker", "sweep", "charging-weapon", "suppression-fire")
LINES = (
    *("Nerve Strike", "Killing Strike", "Sacrifice Throw", "Martial Disarm", "Choke Hold", "Weapon Element: Swords"),
    *("Dagger", "Uzi", "Fragmentation Grenade", "3d6 HA", "1d6 HKA", "3d6 Ego Attack", "2d6 Flash, Explosion"),
    *(
        "3d6 Entangle",
        "20 STR Telekinesis",
        "2d6 RKA, Explosion",
        "4d6 EB, NND (Force Field), Area Effect (Cone, Selective)",
    ),
)


@pytest.mark.parametrize("house", [False, True])
def test_every_listed_maneuver_can_be_made_and_costs_what_the_preview_says(house: bool) -> None:
    options = {"optional-maneuvers": True, "hit-locations": house, **{f"house-{each}": house for each in HOUSE}}
    table = duel(*LINES, options=options)
    fresh, made = table.state, 0
    for attack in attack_options(fresh, "hero", table.campaign)["attacks"]:
        for maneuver in attack["maneuvers"]:
            table.state, answers = fresh, dict[str, Any](hit=4)
            action = {"attack": attack["id"], "maneuver": maneuver["id"], "distances": "2"}
            end = preview(table, **action)["end"]
            while "question" in (reply := table.send("attack", who="hero", targets=["foe"], answers=answers, **action)):
                question = reply["question"]
                answers[question["name"]] = next(iter(question["choices"]), question["default"] or 0)
            assert "state" in reply, (action, reply)
            if maneuver["id"] != "covered":
                assert lost(table, "hero")[2] == end, action
            made += 1
    assert made > 40
