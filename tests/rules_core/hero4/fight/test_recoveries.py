"""What the clock does to a body, against the Recovery calculator and by hand."""

from itertools import takewhile

import pytest

from rules_core.hero4.combat.recovery import Patient, Reserves, recoveries
from tests.rules_core.hero4.fight.table import Table
from tests.rules_core.hero4.fight.test_harm import pools

HOUSE = dict.fromkeys(("house-dazed", "house-stunned", "house-gratis-recovery", "house-recovery-when-out"), True)


def fight(*lines, options=None, **figures):
    """Timer acts first and Last last, in every Segment. It opens on Timer's Phase in Segment 12."""
    table = Table(options)
    own = {"spd": 3, "dex": 20, "con": 15, "pd": 0, "rec": 6, "stun": 40, "end": 30, **figures}
    table.join("Hero", *lines, **own)
    table.join("Timer", spd=12, dex=30)
    table.join("Last", spd=12, dex=1)
    table.do("start")
    return table


def test_advance_undo_advance_gives_one_free_recovery():
    table = fight()
    table.do("adjust", who="hero", pool="stun", to=10)
    table.until("last", 12)
    table.do("next")
    table.undo()
    assert pools(table)[0] == 10
    table.do("next")
    assert pools(table)[0] == 16


def test_the_free_recovery_does_not_end_being_stunned_but_the_next_phase_does():
    table = fight("Force Field 5 PD/5 ED")
    table.until("last", 12)
    table.do("take_hit", who="hero", stun=25, body=0)
    assert table.look("hero")["focus"]["switches"][0]["on"]
    table.do("next")
    assert (pools(table)[0], table.badges("hero")) == (26, ["Stunned"])
    assert not table.look("hero")["focus"]["switches"][0]["on"]
    table.until("timer", 4)
    table.do("next")
    assert (table.acting, table.badges("hero"), pools(table)[0]) == ("last", [], 26)
    table.until("hero")
    assert table.now[1] == 8


@pytest.mark.parametrize(("hit", "stun"), [(None, 22), (0, 22), (1, 15)])
def test_a_recovery_on_segment_12_comes_with_the_free_one_unless_a_hit_gets_through(hit, stun):
    table = fight()
    table.do("adjust", who="hero", pool="stun", to=10)
    table.until("hero")
    table.do("recover", who="hero")
    assert table.row("hero")["dcv"] == 4
    if hit is not None:
        table.do("take_hit", who="hero", stun=hit, body=0)
    table.do("next")
    assert pools(table)[0] == stun


def test_a_recovery_stops_powers_that_cost_end_and_is_never_held():
    table = fight("Force Field 15 PD/15 ED")
    table.do("adjust", who="hero", pool="end", to=10)
    table.until("hero")
    assert pools(table)[1] == 7
    table.do("recover", who="hero")
    assert (pools(table)[1], table.look("hero")["focus"]["switches"][0]["on"]) == (10, False)
    table.until("hero")
    table.do("hold", who="hero")
    assert "held action" in table.send("recover", who="hero")["refusal"]["message"]


@pytest.mark.parametrize(("stun", "options"), [(-8, {}), (-15, {}), (-22, {}), (-8, HOUSE), (-24, HOUSE)])
def test_the_knocked_out_recover_when_the_calculator_says(stun, options):
    table = Table(options)
    table.join("Hero", spd=3, dex=20, rec=6, stun=40, end=30)
    table.join("Last", spd=12, dex=1)
    table.do("start")
    table.until("last", 5)
    table.do("adjust", who="hero", pool="stun", to=stun)
    patient = Patient(recovery=6, speed=3, full=Reserves(40, 30))
    every = recoveries(Reserves(stun, 30), patient, 5, table.scene().campaign)
    expected = list(takewhile(lambda each: each.seconds < 120, every))
    for elapsed in range(1, 120):
        table.do("next")
        # Last's Phase comes before the end of its Segment, so only the gratis Recovery shows by then.
        due = [each for each in expected if each.seconds < elapsed or (each.seconds == elapsed and each.gratis)]
        assert pools(table)[0] == (due[-1].reserves.stun if due else stun)
        if pools(table)[0] > 0:
            break
    assert pools(table)[:2] == (due[-1].reserves.stun, due[-1].reserves.end)


def test_a_deep_knockout_waits_for_the_gm():
    table = fight()
    table.do("adjust", who="hero", pool="stun", to=-31)
    table.until("last", 1)
    assert pools(table)[0] == -31
    table.do("recover", who="hero", free=True)
    assert pools(table)[0] == -25


def test_house_rules_name_dazed_and_stunned_apart():
    table = fight(options=HOUSE)
    table.do("take_hit", who="hero", stun=16, body=0)
    assert table.badges("hero") == ["Dazed"]
    table.do("take_hit", who="hero", stun=30, body=0)
    table.do("take_hit", who="hero", stun=2, body=0)
    assert (pools(table), table.badges("hero"), table.row("hero")["dcv"]) == ((-8, 30, 10), ["Stunned", "Dazed"], 0)


def test_regeneration_and_reserves_refill_each_turn_and_rest_leaves_wounds():
    table = fight("Regeneration 2 BODY per Turn", "END Reserve 50 END, 5 REC")
    table.do("adjust", who="hero", pool="body", by=-5)
    table.do("adjust", who="hero", pool="stun", by=-30)
    table.do("adjust", who="hero", pool="e-1", by=-20)
    table.until("timer", 1)
    assert [each["left"] for each in table.look("hero")["focus"]["pools"]] == [16, 30, 7, 35]
    assert "refusal" in table.send("rest")
    table.do("stop")
    table.do("rest")
    assert [each["left"] for each in table.look("hero")["focus"]["pools"]] == [40, 30, 7, 50]


def test_long_term_endurance_lowers_what_a_recovery_can_restore():
    table = fight("Force Field 30 PD/30 ED", options={"long-term-endurance": True}, rec=3)
    table.until("timer", 1)
    table.do("recover", who="hero", free=True)
    assert (pools(table)[1], table.badges("hero")) == (29, ["1 Long Term END lost"])
