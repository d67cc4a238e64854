from itertools import product

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK
from rules_core.hero4.combat import phases
from rules_core.hero4.combat.phases import Moment, Readiness, phase_segments

MID_TURN = BOOK.with_options({phases.MID_TURN_OPTION: True})
TWELVE = range(1, 13)


def test_the_speed_chart():
    assert phase_segments(1, BOOK) == (7,)
    assert phase_segments(7, BOOK) == (2, 4, 6, 7, 9, 11, 12)
    for spd in range(2, 13):
        assert phase_segments(spd, BOOK) == tuple(-(-12 * phase // spd) for phase in range(1, spd + 1))
    with pytest.raises(RulesError, match="off the Speed Chart"):
        phase_segments(13, BOOK)


@pytest.mark.parametrize("campaign", [BOOK, MID_TURN])
def test_any_spd_changes_to_any_other_in_any_segment_without_a_lost_or_doubled_phase(campaign):
    for old, new, segment in product(TWELVE, repeat=3):
        now = Moment(0, segment)
        taken = [each for each in phase_segments(old, campaign) if each <= segment]
        taken += phases.phases_before_speed_change(old, new, now, campaign)
        moment = phases.phase_after_speed_change(old, new, now, campaign)
        while moment.turn == 0:
            assert moment.segment in phase_segments(new, campaign)
            taken.append(moment.segment)
            moment = phases.next_phase(new, moment, campaign)
        assert taken == sorted(set(taken))
        assert min(old, new) <= len(taken) <= max(old, new), (old, new, segment)
        assert moment == Moment(1, phase_segments(new, campaign)[0])


@pytest.mark.parametrize(("old", "new", "segment", "acts"), [(3, 5, 4, 8), (4, 7, 6, 9), (4, 5, 3, 8), (6, 2, 2, 6)])
def test_a_change_within_a_turn_waits_for_both_speeds(old, new, segment, acts):
    args = {"spd": old, "new_spd": new, "segment": segment, "opt.mid-turn-speed-change": True}
    assert run("next-phase", args)["next_segment"] == acts


def test_by_default_the_old_spd_finishes_the_turn():
    result = run("next-phase", {"spd": 6, "new_spd": 2, "segment": 8, "action": "change-spd"})
    assert (result["next_segment"], result["turns_ahead"], result["new_spd_segment"]) == (10, 0, 6)
    with pytest.raises(RulesError, match="new_spd: New SPD is needed"):
        run("next-phase", {"spd": 6, "segment": 8, "action": "change-spd"})


def test_an_attacker_aborts_only_from_the_next_segment():
    assert not run("next-phase", {"spd": 4, "segment": 3, "action": "abort", "so_far": "attacked"})["allowed"]
    result = run("next-phase", {"spd": 4, "segment": 4, "action": "abort"})
    assert (result["allowed"], result["spends"], result["next_segment"]) == (True, 6, 9)


@pytest.mark.parametrize(
    ("spd", "segment", "readiness", "spends", "acts"),
    [
        (4, 3, Readiness.WAITING, Moment(0, 3), Moment(0, 6)),
        (4, 3, Readiness.ACTED, Moment(0, 6), Moment(0, 9)),
        (4, 4, Readiness.HOLDING, None, Moment(0, 6)),
        (4, 12, Readiness.ACTED, Moment(1, 3), Moment(1, 6)),
        (1, 8, Readiness.WAITING, Moment(1, 7), Moment(2, 7)),
    ],
)
def test_what_an_abort_spends(spd, segment, readiness, spends, acts):
    assert phases.abort(spd, Moment(0, segment), readiness, BOOK) == phases.Abort(spends, acts)


def test_a_held_action_lapses_at_the_next_phase():
    result = run("next-phase", {"spd": 3, "segment": 12, "action": "hold"})
    assert (result["next_segment"], result["turns_ahead"]) == (4, 1)
