"""The different ways to place a combatant's Combat Levels for one attack."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from rules_core.errors import RulesError
from rules_core.hero4.fight import stances
from rules_core.hero4.fight.attacks.levels import applies
from rules_core.hero4.fight.attacks.plan import Plan
from rules_core.hero4.fight.scene import Scene

MOST_LEVELS = 16
Placed = dict[str, dict[str, int]]
"""As a `Combatant` keeps its `levels`."""


class Totals(NamedTuple):
    """A free level adds more damage than a bought one, so the two are counted apart."""

    ocv: int = 0
    dcv: int = 0
    damage: int = 0
    free_damage: int = 0

    def __str__(self) -> str:
        counts = {"OCV": self.ocv, "DCV": self.dcv, "damage": self.damage + self.free_damage}
        return ", ".join(f"{count} on {job}" for job, count in counts.items() if count)


def level_settings(scene: Scene, plan: Plan) -> dict[Totals, Placed]:
    """One placing for each set of totals. Every level that suits the attack is used, and no other."""
    usable = [
        each
        for each in stances.combat_levels(scene, plan.who)
        if each.scope == "dcv" or applies(scene, plan.who, each, plan.means, plan.maneuver, plan.ranged)
    ]
    if (count := sum(each.count for each in usable)) > MOST_LEVELS:
        raise RulesError(f"It has {count} Combat Levels; the limit for matchups is {MOST_LEVELS}.")
    found: dict[Totals, Placed] = {Totals(): {}}
    for each in usable:
        free = each.scope == stances.FREE_LEVELS
        jobs = stances.level_jobs(scene, each)
        useful = [job for job in jobs if job != "damage" or (plan.means.muscular and not plan.ranged)]
        found = {
            _added(totals, split, free): {**placed, each.entry: split}
            for (totals, placed), split in product(found.items(), _splits(each.count, useful))
        }
    return found


def _splits(count: int, jobs: Sequence[str]) -> Iterator[dict[str, int]]:
    for shares in product(range(count, -1, -1), repeat=len(jobs) - 1):
        if sum(shares) <= count:
            yield dict(zip(jobs, (*shares, count - sum(shares)), strict=True))


def _added(totals: Totals, split: dict[str, int], free: bool) -> Totals:
    ocv, dcv, damage = (split.get(job, 0) for job in ("ocv", "dcv", "damage"))
    return Totals(
        totals.ocv + ocv, totals.dcv + dcv, totals.damage + damage * (not free), totals.free_damage + damage * free
    )
