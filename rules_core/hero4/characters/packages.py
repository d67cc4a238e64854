"""Package Deals: the Package Bonus, racial maxima, and the net cost."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.errors import RulesError, quoted
from rules_core.hero4.characters.characteristics import CHARACTERISTICS, maxima_for
from rules_core.reading import read_id, read_list, read_whole
from rules_core.rounding import round_benefit, round_cost
from rules_core.toolkit.fields import CHOICE_SEPARATORS
from rules_core.toolkit.outcome import Note, Step

RULE = "package-deals"
BONUS = "package-bonus"
_MAXIMUM = re.compile(r"([A-Za-z]+(?: +[A-Za-z]+)*)[ :]*(\d+)")


@dataclass(frozen=True)
class BonusRow:
    least: int
    bonus: int


@dataclass(frozen=True)
class PackageFigures:
    usual_maximum: int
    lowered_maximum_returns: Fraction


BONUSES = Table("hero4/tables/package-bonus", BonusRow)
FIGURES = Figures("hero4/figures/package-deals", PackageFigures)


@dataclass(frozen=True, kw_only=True)
class Package:
    """`skills` holds the points in Skills and Perks, and `other` the rest, which earn no bonus."""

    skills: int = 0
    other: int = 0
    disadvantages: int = 0
    maxima: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class MaximaCost:
    paid: int
    returned: int
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class PackageCost:
    cost: int
    bonus: int
    maxima: MaximaCost
    steps: tuple[Step, ...]
    warnings: tuple[Note, ...]


def package_bonus(skills_and_perks: int, campaign: Campaign) -> int:
    return max((row.bonus for row in BONUSES.all(campaign) if row.least <= skills_and_perks), default=0)


def racial_maxima(maxima: Mapping[str, int], campaign: Campaign) -> MaximaCost:
    """`maxima` holds those that differ from the normal ones. Each rounds by itself, in the character's favor."""
    normal, share = maxima_for(None, campaign), FIGURES.get(campaign).lowered_maximum_returns
    costs, steps = [], []
    for key, maximum in maxima.items():
        spec = CHARACTERISTICS.get(key, campaign)
        change = (maximum - normal[key]) * spec.cost
        costs.append(round_cost(change) if change > 0 else -round_benefit(-change * share))
        steps.append(Step(f"{spec.name} maximum from {normal[key]} to {maximum}", costs[-1], f"{RULE}#racial-maxima"))
    return MaximaCost(sum(max(each, 0) for each in costs), sum(max(-each, 0) for each in costs), tuple(steps))


def cost_package(package: Package, campaign: Campaign) -> PackageCost:
    bonus, maxima = package_bonus(package.skills, campaign), racial_maxima(package.maxima, campaign)
    cost = package.skills + package.other + maxima.paid - maxima.returned - bonus - package.disadvantages
    steps = (
        Step("Skills and Perks", package.skills, RULE),
        Step("Package Bonus", -bonus, f"{RULE}#package-bonus"),
        *([Step("Powers, Talents and movement", package.other, f"{RULE}#racial")] if package.other else []),
        *maxima.steps,
        Step("Disadvantages", -package.disadvantages, RULE),
        Step("Package cost", cost, RULE),
    )
    most = FIGURES.get(campaign).usual_maximum
    dear = Note(f"A package seldom costs more than {most} points.", f"{RULE}#designing", warning=True)
    return PackageCost(cost, bonus, maxima, steps, (dear,) if cost > most else ())


def read_maxima(text: str) -> dict[str, int]:
    names = {each.id: (each.name, *each.aliases) for each in CHARACTERISTICS.all(None)}
    maxima = {}
    for item in read_list(text, CHOICE_SEPARATORS):
        if not (match := _MAXIMUM.fullmatch(str(item).strip())):
            raise RulesError(
                f"Cannot read {quoted(str(item))}. Write a Characteristic and its maximum, as in “STR 25”."
            )
        if (key := read_id(match[1], "Characteristic", names)) in maxima:
            raise RulesError(f"{names[key][0]} is given twice.")
        maxima[key] = read_whole(match[2], 1, 999)
    return maxima
