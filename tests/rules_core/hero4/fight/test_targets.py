from rules_core.hero4.fight.attacks.menu import preview_attack, preview_targets
from tests.rules_core.hero4.fight.table import Table


def test_each_possible_target_shows_the_roll_it_would_need_once_added():
    table = Table()
    table.join("Brick", dex=18)
    table.join("Slow", dex=9)
    table.join("Quick", dex=30)
    action = {"who": "brick", "attack": "strike"}
    rows = preview_targets(table.state, action)
    assert (rows["slow"]["needs"], rows["quick"]["needs"]) == (14, 7)

    passing = {**action, "maneuver": "move-by", "targets": ["slow"]}
    rows = preview_targets(table.state, passing)
    both = preview_attack(table.state, {**passing, "targets": ["slow", "quick"]})
    assert "slow" not in rows
    assert rows["quick"]["needs"] == both["targets"][1]["needs"] < 7
