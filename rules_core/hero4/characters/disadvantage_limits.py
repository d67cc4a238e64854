"""The campaign's limits on points from Disadvantages: in all, and from one category."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.hero4.characters.packages import BONUS
from rules_core.hero4.characters.purchases.specs import DISADVANTAGES
from rules_core.toolkit.outcome import Note, Step

RULE = "disadvantages#limits"
IN_ALL, CUSTOM = "in-all", "custom"


@dataclass(frozen=True)
class DisadvantageTotal:
    """`taken` is the plain sum, and `counted` what the limits leave of it. `excesses` are by category, or `IN_ALL`."""

    taken: int
    counted: int
    steps: tuple[Step, ...]
    excesses: Mapping[str, Note]

    @property
    def warnings(self) -> tuple[Note, ...]:
        return tuple(self.excesses.values())


def total_disadvantages(
    taken: Iterable[tuple[str, int]],
    most: int,
    most_per_category: int,
    campaign: Campaign,
    is_waived: Callable[[str], bool] = lambda _: False,
) -> DisadvantageTotal:
    """`taken` holds each Disadvantage's id and points. An id is a category, so Watched counts with Hunted.

    `CUSTOM` ones have no category. Points past a limit count where the GM has waived that limit.
    """
    sums: Counter[str] = Counter()
    for category, points in taken:
        sums[category] += points
    bonus = sums.pop(BONUS, 0)
    allowed = custom = sums.pop(CUSTOM, 0)
    steps, excesses = [Step("Custom Disadvantages", custom, "disadvantages")] * bool(custom), {}
    for category, points in sums.items():
        spec = DISADVANTAGES.get(category, campaign)
        steps.append(Step(spec.name, points, spec.reference))
        allowed += points
        if (over := points - most_per_category) > 0:
            if not is_waived(category):
                allowed -= over
                steps.append(Step(f"{spec.name} past the limit", -over, RULE))
            text = f"{spec.name} comes to {points} points, {over} over the limit of {most_per_category} for one kind."
            excesses[category] = Note(text, RULE, warning=True)
    if allowed > most and not is_waived(IN_ALL):
        steps.append(Step("Past the limit on the total", most - allowed, RULE))
        allowed = most
    if (total := sums.total() + custom) > most:
        text = f"Disadvantages come to {total} points, {total - most} over the limit of {most}."
        excesses[IN_ALL] = Note(text, RULE, warning=True)
    if bonus:
        steps.append(Step("Package Bonus", bonus, "package-deals#package-bonus", "package-bonus-and-limits"))
    return DisadvantageTotal(total + bonus, allowed + bonus, tuple(steps), excesses)
