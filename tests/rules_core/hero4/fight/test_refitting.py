"""Play follows later edits to the build."""

import pytest

from rules_core.hero4.characters.starting.written import Written
from rules_core.hero4.fight.play_state import play_state
from tests.rules_core.hero4.fight.table import Table, character


def built(reserve=60, levels=3, battery=40):
    slots = Written(line=f"Multipower, {reserve} point reserve", slots=("m 6d6 EB", 'm 15" Flight'))
    return character("Ox", slots, f"+{levels} Combat Skill Levels: All Combat", f"END Reserve ({battery} END, 2 REC)")


def played():
    table = Table()
    table.do("join", character=built())
    for entry in ("e-0-0", "e-0-1"):
        table.do("switch", who="ox", entry=entry)
    table.do("place_levels", who="ox", entry="e-1", dcv=3)
    table.do("adjust", who="ox", pool="e-2", to=5)
    table.do("adjust", who="ox", pool="stun", by=-7)
    return table


def rejoined(edited):
    table = Table()
    table.do("join", character=edited, play=play_state(played().state, "ox"))
    return table


def refreshed(edited):
    table = played()
    table.do("refresh", who="ox", character=edited)
    return table


@pytest.mark.parametrize("follow", [rejoined, refreshed])
@pytest.mark.parametrize(
    ("edited", "on", "dcv", "pools"),
    [
        (built(), [True, True], 6, [13, 20, 10, 5]),
        (built(reserve=30, levels=2, battery=20), [True, False], 3, [13, 20, 10, 0]),
        (character("Ox", stun=30), [], 3, [23, 20, 10]),
    ],
    ids=["unchanged", "reduced", "removed"],
)
def test_wounds_stay_and_settings_that_no_longer_fit_go(follow, edited, on, dcv, pools):
    table = follow(edited)
    focus = table.look("ox")["focus"]
    assert [each["on"] for each in focus["switches"] if each["framework"]] == on
    assert table.row("ox")["dcv"] == dcv
    assert [each["left"] for each in focus["pools"]] == pools
