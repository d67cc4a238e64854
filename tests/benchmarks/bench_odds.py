"""The joint STUN and BODY counts of 30d6, and the whole odds tool, against icepool. All run in this Python."""

from time import perf_counter

import icepool

from rules_core.campaign import BOOK
from rules_core.dice.distribution import joint_totals
from rules_core.hero4.combat.damage_dice import DamageDice, each_die
from rules_core.toolkit.view import view
from tests.benchmarks.measure import Ratio, interleaved_medians

DICE = each_die(DamageDice(30), BOOK)
TARGET = {"dice": "30d6", "defense": 40, "resistant": 25, "con": 35, "current_stun": 80}


def with_icepool():
    return 30 @ icepool.Die([icepool.Vector(face) for face in DICE[0]])  # A new die, since a die caches its sums.


def timed(call):
    def trial():
        start = perf_counter()
        call()
        return (perf_counter() - start) * 1000

    return trial


def measure(_site):
    assert joint_totals(DICE) == {tuple(pair): ways for pair, ways in with_icepool().items()}
    theirs, joint, tool = interleaved_medians(
        timed(with_icepool), timed(lambda: joint_totals(DICE)), timed(lambda: view("odds", TARGET))
    )
    yield Ratio(
        "30d6 joint counts: times faster than icepool",
        theirs / joint,
        at_least=200,
        detail=f"{joint:.1f} ms, {theirs:.0f} ms",
    )
    yield Ratio(
        "30d6 odds tool: times faster than icepool's counts", theirs / tool, at_least=50, detail=f"{tool:.1f} ms"
    )
