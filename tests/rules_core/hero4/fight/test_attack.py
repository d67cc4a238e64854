"""One attack, from the roll to the landing."""

from typing import Any

from rules_core.hero4.fight.attacks.menu import preview_attack
from tests.rules_core.hero4.fight.table import Table

MISS = {"hit": 17}


def duel(*lines: str, options: dict[str, Any] | None = None, foe: tuple[str, ...] = (), **figures: int) -> Table:
    """Hero has OCV 6 and STR 20. Foe has DCV 4, 5 PD and ED, CON 20, 15 BODY and 60 STUN."""
    table = Table(options)
    table.join("Hero", *lines, **{"str": 20, "dex": 18, "spd": 4, "end": 80, "stun": 50, "pd": 6, **figures})
    table.join("Foe", *foe, dex=12, spd=3, pd=5, ed=5, con=20, body=15, stun=60)
    return table


def hit(table: Table, attack: str = "strike", targets: tuple[str, ...] = ("foe",), **more: Any) -> str:
    return table.do("attack", who="hero", attack=attack, targets=list(targets), **more)


def preview(table: Table, attack: str = "strike", **more: Any) -> dict[str, Any]:
    return preview_attack(table.state, {"who": "hero", "attack": attack, "targets": ["foe"], **more}, table.options)


def lost(table: Table, who: str) -> tuple[int, int, int]:
    one = table.scene()[who]
    return one.stun_lost, one.body_lost, one.end_lost


def test_an_ordinary_attack_runs_to_the_landing_and_asks_nothing() -> None:
    table = duel("8d6 EB")
    log = hit(table, "e-0", answers={"hit": 10, "damage": [6, 6, 4, 4, 3, 3, 2, 2], "knockback": 6, "impact": [6, 5]})
    assert "needs 13- and rolls 10: a hit" in log
    assert '4" of Knockback' in log
    assert lost(table, "foe") == (25 + 6, 5, 0)
    assert lost(table, "hero") == (0, 0, 4)
    assert {"Stunned", "Prone"} <= set(table.badges("foe"))
