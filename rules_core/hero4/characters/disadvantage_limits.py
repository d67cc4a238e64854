"""The campaign's limits on points from Disadvantages: in all, and from one category."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.hero4.characters.purchases.specs import DISADVANTAGES
from rules_core.toolkit.outcome import Note, Step

RULE = "disadvantages#limits"
_BONUS = "package-bonus"


@dataclass(frozen=True)
class DisadvantageTotal:
    """`taken` is the plain sum, and `counted` what the limits leave of it."""

    taken: int
    counted: int
    steps: tuple[Step, ...]
    warnings: tuple[Note, ...]


def total_disadvantages(
    taken: Iterable[tuple[str, int]], most: int, most_per_category: int, campaign: Campaign
) -> DisadvantageTotal:
    """`taken` holds each Disadvantage's id and points. An id is a category, so Watched counts with Hunted."""
    sums: Counter[str] = Counter()
    for category, points in taken:
        sums[category] += points
    bonus = sums.pop(_BONUS, 0)
    steps, warnings, allowed = [], [], 0
    for category, points in sums.items():
        spec = DISADVANTAGES.get(category, campaign)
        steps.append(Step(spec.name, points, spec.reference))
        allowed += min(points, most_per_category)
        if (over := points - most_per_category) > 0:
            steps.append(Step(f"{spec.name} past the limit", -over, RULE))
            text = f"{spec.name} comes to {points} points, {over} over the limit of {most_per_category} for one kind."
            warnings.append(Note(text, RULE, warning=True))
    if allowed > most:
        steps.append(Step("Past the limit on the total", most - allowed, RULE))
    if (total := sums.total()) > most:
        text = f"Disadvantages come to {total} points, {total - most} over the limit of {most}."
        warnings.append(Note(text, RULE, warning=True))
    if bonus:
        steps.append(Step("Package Bonus", bonus, "package-deals#package-bonus", "package-bonus-and-limits"))
    return DisadvantageTotal(total + bonus, min(allowed, most) + bonus, tuple(steps), tuple(warnings))
