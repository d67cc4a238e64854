"""Two combatants with round figures, for tests of attacks."""

from typing import Any

from rules_core.hero4.fight.attacks.menu import preview_attack
from tests.rules_core.hero4.fight.table import Table

MISS = {"hit": 17}
FOE = {"dex": 12, "spd": 3, "pd": 5, "ed": 5, "con": 20, "body": 15, "stun": 60}


def duel(*lines: str, options: dict[str, Any] | None = None, foe: tuple[str, ...] = (), **figures: int) -> Table:
    """Hero has OCV 6, STR 20 and 6 PD. Foe has OCV and DCV 4."""
    table = Table(options)
    table.join("Hero", *lines, **{"str": 20, "dex": 18, "spd": 4, "end": 80, "stun": 50, "pd": 6, **figures})
    table.join("Foe", *foe, **FOE)
    return table


def hit(table: Table, attack: str = "strike", targets: tuple[str, ...] = ("foe",), **more: Any) -> str:
    return table.do("attack", who="hero", attack=attack, targets=list(targets), **more)


def preview(table: Table, attack: str = "strike", **more: Any) -> dict[str, Any]:
    return preview_attack(table.state, {"who": "hero", "attack": attack, "targets": ["foe"], **more}, table.campaign)


def needs(table: Table, attack: str = "strike", **more: Any) -> int:
    return int(preview(table, attack, **more)["targets"][0]["needs"])


def lost(table: Table, who: str) -> tuple[int, int, int]:
    """STUN, BODY and END."""
    one = table.scene()[who]
    return one.stun_lost, one.body_lost, one.end_lost
