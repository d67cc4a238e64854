from random import Random

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.combat.recovery import Patient, Reserves, recoveries


def recovery(**args):
    return run("recovery", {"rec": 8, "spd": 4, "full_stun": 30, "segment": 4} | args)


def test_a_light_knockout_ends_next_phase_with_end_equal_to_stun():
    result = recovery(stun=-6, end=25, full_end=40)
    assert (result["wake_seconds"], result["wake_stun"], result["wake_end"]) == (2, 2, 2)


@pytest.mark.parametrize(
    ("args", "seconds"),
    [
        ({"stun": -6, "stunned": True}, 5),
        ({"stun": -8}, 5),  # Exactly 0 STUN is still Knocked Out.
        ({"stun": -11}, 11),
        ({"stun": -11, "helped": True}, 5),
        ({"stun": -21}, 71),
        ({"stun": -31, "helped": True}, 74),
        ({"stun": -6, "segment": 12, "stunned": True}, 0),
    ],
)
def test_depth_help_and_stunning_set_the_time_to_wake(args, seconds):
    assert recovery(**args)["wake_seconds"] == seconds


@pytest.mark.parametrize("args", [{"stun": -31}, {"stun": -15, "impaired": True}])
def test_the_gm_decides_when_no_recovery_can_come(args):
    result = recovery(**args)
    assert (result["seconds"], result["recoveries"]) == (None, 0)


def test_a_phase_on_segment_twelve_and_the_free_recovery_both_count():
    assert recovery(stun=14, segment=11)["seconds"] == 1
    assert recovery(stun=14, segment=11, busy=True)["seconds"] == 13
    assert recovery(stun=14, segment=11, impaired=True)["seconds"] == 4


def test_recoveries_come_in_order_add_rec_and_stop_at_full():
    random = Random(12)
    for _ in range(100):
        full = Reserves(random.randint(1, 60), random.randint(1, 60))
        patient = Patient(recovery=random.randint(1, 20), speed=random.randint(1, 12), full=full)
        stun, seconds = random.randint(-30, 0), 0
        history = list(recoveries(Reserves(stun, 0), patient, random.randint(1, 12), BOOK))
        for each in history:
            assert each.reserves.stun == min(stun + patient.recovery, full.stun)
            assert each.seconds >= seconds
            stun, seconds = each.reserves.stun, each.seconds
        assert history[-1].reserves == full


def test_more_than_full_is_refused():
    with pytest.raises(RulesError, match=r"^stun:"):
        recovery(stun=31)
    with pytest.raises(RulesError, match=r"^full_end:"):
        recovery(stun=5, end=10)
