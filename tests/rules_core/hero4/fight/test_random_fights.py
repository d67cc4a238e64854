"""Seeded fights in which the table taps whatever is offered, and types what it likes."""

from collections import Counter
from random import Random

import pytest

from rules_core.dice.expression import parse
from rules_core.dice.rolling import roll
from rules_core.errors import RulesError
from rules_core.hero4.characters.starting.ready_made import READY_MADES, ready_made
from rules_core.hero4.combat.phases import phase_segments
from rules_core.hero4.fight.attacks.menu import attack_options
from rules_core.hero4.fight.document import check_log
from rules_core.hero4.fight.session import replay_fight
from rules_core.saved.files import Log, Row
from tests.rules_core.hero4.fight.table import Table, character

HEROIC = ("hit-locations", "bleeding", "impairing", "disabling", "knockdown", "wounding", "sectional-defenses")
HOUSE = ("house-hurry", "house-hipshot", "house-phase-zero", "house-stunned", "house-haymaker", "house-low-body")
CAMPAIGNS = (
    {},
    {"mid-turn-speed-change": True, "optional-maneuvers": True},
    {"power-level": "heroic", **dict.fromkeys(HEROIC, True)},
    dict.fromkeys(HOUSE, True),
)
ODD_POWERS = ("4d6 Drain SPD", "3d6 Aid DEX", "4d6 Entangle", "3d6 Flash", "12d6 Mind Control", "5d6 EB, Autofire")
NONSENSE = (None, "", "nobody", -1, 10**9, 1.5, [], [[]], {}, {"a": 1}, True)
TIMING = ("hold", "use_held", "abort", "wait", "hurry", "start")
STEPS = 100


def value_for(field, random):
    choices = list(field["choices"])
    if field["dice"]:
        faces = roll(parse(field["dice"]), random).faces
        return list(faces) if field["kind"] == "dice" else sum(faces)
    match field["kind"]:
        case "choice":
            return random.choice(choices) if choices else None
        case "several":
            return random.sample(choices, min(len(choices), random.randint(1, 2)))
        case "flag":
            return random.random() < 0.3
        case "number":
            return random.randint(1, 14) if field["default"] is None or random.random() < 0.4 else field["default"]
    return field["default"] or "Extra 3 12"


def tappable(held):
    """Every ready-made action in a view, wherever it is."""
    if isinstance(held, dict):
        if isinstance(held.get("action"), dict):
            yield held
        held = list(held.values())
    for each in held if isinstance(held, list) else ():
        yield from tappable(each)


def an_attack(table, who, ids, random):
    attacks = attack_options(table.state, who, table.campaign)["attacks"]
    if not attacks:
        return {"do": "next"}
    attack = random.choice(attacks)
    action = {"do": "attack", "who": who, "attack": attack["id"], "targets": [random.choice(ids)]}
    fields = attack["fields"]
    if attack["maneuvers"] and random.random() < 0.5:
        maneuver = random.choice(attack["maneuvers"])
        action["maneuver"], fields = maneuver["id"], [*fields, *maneuver["fields"]]
    return action | {each["name"]: value_for(each, random) for each in fields if random.random() < 0.05}


def choose(table, random):
    ids = [each["id"] for each in table.view["combatants"]]
    if table.acting and random.random() < 0.2:
        return {"do": "next"}
    if table.acting and random.random() < 0.4:
        return an_attack(table, table.acting if random.random() < 0.9 else random.choice(ids), ids, random)
    view = table.look(random.choice(ids)) if ids and random.random() < 0.3 else table.view
    holders = [who for who in ids if any(each.startswith("Holding") for each in table.badges(who))]
    if holders and random.random() < 0.5:
        view = table.look(random.choice(holders))
    offers = list(tappable(view))
    kinds = sorted({each["action"]["do"] for each in offers})
    kind = random.choices(kinds, [4 if each in TIMING else 1 for each in kinds])[0]
    offer = random.choice([each for each in offers if each["action"]["do"] == kind])
    if offer["action"]["do"] in ("stop", "leave", "join") and random.random() < 0.7:
        return choose(table, random)
    action = offer["action"] | {each["name"]: value_for(each, random) for each in offer.get("fields", ())}
    if random.random() < 0.1 and (keys := [key for key in action if key != "do"]):
        action[random.choice(keys)] = random.choice(NONSENSE)
    return action


def play(table, action, random):
    """Answers each question; the GM lets each refusal stand. Returns whether anything happened."""
    answers, real_dice = {}, random.random() < 0.2
    for _ in range(300):
        try:
            reply = table.send(**action, answers=answers, real_dice=real_dice)
        except RulesError:
            return False
        if "question" not in reply:
            return "state" in reply
        assert reply["question"]["name"] not in answers
        answers = reply["answers"] | {reply["question"]["name"]: value_for(reply["question"], random)}
    raise AssertionError(f"{action} never stopped asking.")


def opening(seed):
    random = Random(seed)
    table = Table(CAMPAIGNS[seed % len(CAMPAIGNS)], seed)
    for each in random.sample(READY_MADES.all(None), 3):
        table.do("join", character=ready_made(each.id, each.id), side=random.choice("AB"))
    table.do("join", character=character("Odd", *ODD_POWERS, dex=20, ego=14, spd=random.randint(1, 12), end=99))
    table.do("join", line="Agent x2 SPD 3 DEX 14; 2d6 RKA", side="B", run_by_player=seed % 5 == 0)
    table.do("start")
    return table, random


def check_turn(table, fight, spd_changed):
    """Each Phase of the chart has come up once, for all who have kept one SPD."""
    for who, each in fight.combatants.items():
        timing = each.timing
        assert list(timing.begun) == sorted(set(timing.begun))
        if who not in spd_changed and timing.spd and fight.now.turn > 1:
            chart = phase_segments(timing.spd, table.scene().campaign)
            assert timing.begun == chart[: len(timing.begun)]
            assert set(timing.begun) >= {segment for segment in chart if segment < fight.now.segment}


def fight(seed, steps=STEPS):
    table, random = opening(seed)
    attacks, irregular = Counter(), set()
    for _ in range(steps):
        before, state = table.scene().fight, table.state
        action = choose(table, random)
        if not play(table, action, random):
            assert table.state == state
            continue
        state, after = table.state, table.scene().fight
        table.undo()
        assert table.scene().fight == before
        table.redo()
        assert table.state == state
        if not (before.now and after.now):
            attacks.clear()
            continue
        for who, each in after.combatants.items():
            was = before.combatants.get(who)
            if was is None or was.timing.spd != each.timing.spd or action["do"] == "change_speed":
                irregular.add(who)
            if was and was.timing.left != "none" and not was.timing.held and who in before.acting:
                continue
            # Whoever gains the floor has not yet used up a Phase in this Segment.
            if who in after.acting:
                assert not attacks[who, each.number, after.now], (who, action)
        for who, each in after.combatants.items():
            attacks[who, each.number, each.timing.attacked] = 1
        check_turn(table, after, irregular)
    return table


@pytest.mark.parametrize("seed", range(4))
def test_a_random_fight_keeps_time_replays_and_undoes(seed):
    table = fight(seed)
    assert len(table.events) > STEPS // 3
    assert replay_fight({}, [each["changes"] for each in table.events], campaign=table.campaign)["state"] == table.state
    rows = tuple(Row(number=number, value=each) for number, each in enumerate(table.events, 1))
    check_log({"state": table.state, "at": len(rows)}, Log(id="f", events=rows))
