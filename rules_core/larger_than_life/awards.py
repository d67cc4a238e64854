"""Hero Points for an adventure."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.larger_than_life.ladder import GAME
from rules_core.toolkit.outcome import Step

RULE = "ltl-experience"


@dataclass(frozen=True)
class Award:
    id: str
    name: str
    points: int
    ruling: str | None = None


@dataclass(frozen=True)
class Floor:
    least: int


AWARDS = Table(f"{GAME}/tables/awards", Award)
FLOOR = Figures(f"{GAME}/figures/awards", Floor)


def hero_points(earned: Iterable[Award], other: int, campaign: Campaign) -> tuple[int, list[Step]]:
    lines = [(each.name, each.points, each.ruling) for each in earned]
    lines += [("The GM's own award", other, None)] if other else []
    total, least = sum(points for _, points, _ in lines), FLOOR.get(campaign).least
    steps = [Step(name, f"{points:+}", RULE, ruling) for name, points, ruling in lines]
    steps.append(Step("Total" if total >= least else f"An award is never below {least}", max(total, least), RULE))
    return max(total, least), steps
