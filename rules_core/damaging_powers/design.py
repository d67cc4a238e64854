"""What an attack power costs, and how far it reaches."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.damaging_powers.ratings import GAME, RATING_RULE, RATINGS, Rating
from rules_core.errors import RulesError
from rules_core.rounding import started_steps, whole_steps
from rules_core.toolkit.outcome import Step

SPREAD = "dp-spread"
ACCURACY = "dp-range-accuracy"
SUBSIDIARY = "dp-subsidiary-damage"
NEGATIVE = "dp-negative-modifiers"
TWICE = "dp-rolled-twice"
SHIELDS = "dp-damage-shields"
Half = Literal["keep", "down", "up"]


@dataclass(frozen=True)
class Rates:
    spread_cost: int
    spread_bonus: int
    accuracy_cost: int
    first_accuracy_inches: int
    subsidiary_factor: int
    rolled_twice_levels: int
    top_pr_in_examples: int


RATES = Figures(f"{GAME}/figures/modifiers", Rates)


@dataclass(frozen=True)
class Modifiers:
    """`subsidiary_cost` replaces the suggested price. `priced_by_gm` names each other modifier, with its PR."""

    spread: int = 0
    accuracy: int = 0
    subsidiary: bool = False
    subsidiary_cost: int | None = None
    priced_by_gm: tuple[tuple[str, int], ...] = ()


def raised(rating: Rating, campaign: Campaign) -> tuple[Rating, int]:
    """The rating of a power rolled twice for damage, and how many of its new levels lie past the table."""
    ratings = RATINGS.all(campaign)
    wanted = ratings.index(rating) + RATES.get(campaign).rolled_twice_levels
    reached = min(wanted, len(ratings) - 1)
    return ratings[reached], wanted - reached


def as_in_examples(rating: Rating, campaign: Campaign) -> Rating:
    """The text's examples price its top rating lower than its table does."""
    is_top = rating == RATINGS.all(campaign)[-1]
    return replace(rating, pr=RATES.get(campaign).top_pr_in_examples) if is_top else rating


def pr_cost(rating: Rating, modifiers: Modifiers, campaign: Campaign) -> tuple[int, list[Step]]:
    rates = RATES.get(campaign)
    # The text's own prices for the top rating disagree with its table.
    misprinted = rating == RATINGS.all(campaign)[-1]
    parts: list[tuple[str, int, str, str | None]] = []
    if modifiers.subsidiary_cost is not None:
        parts.append(("Subsidiary damage, as the GM prices it", modifiers.subsidiary_cost, SUBSIDIARY, None))
    elif modifiers.subsidiary:
        suggested = rating.pr * (rates.subsidiary_factor - 1)
        ruling = "dp-subsidiary-price" if misprinted else None
        parts.append(("Subsidiary damage, as suggested", suggested, SUBSIDIARY, ruling))
    spread, accuracy = modifiers.spread * rates.spread_cost, modifiers.accuracy * rates.accuracy_cost
    parts.append((f"Spread {modifiers.spread}", spread, SPREAD, "dp-spread-price" if misprinted else None))
    parts.append((f"Greater Range Accuracy {modifiers.accuracy}", accuracy, ACCURACY, None))
    parts += [(f"{name}, as the GM prices it", pr, NEGATIVE, None) for name, pr in modifiers.priced_by_gm]
    total = rating.pr + sum(pr for _, pr, _, _ in parts)
    if total < 0:
        raise RulesError(f"The savings come to {-total} PR more than the {rating.name} attack costs. Lower them.")
    steps = [Step(label, f"{pr:+}", rule, ruling) for label, pr, rule, ruling in parts if pr]
    base = Step(f"Base PR of {rating.name}", rating.pr, RATING_RULE)
    return total, [base, *steps, Step("PR for each attack", total, RATING_RULE)] if steps else [base]


def base_range(e: int, a: int, half: Half) -> Fraction:
    exact = Fraction(e + a, 2)
    return exact if half == "keep" else Fraction((started_steps if half == "up" else whole_steps)(exact, 1))


def shield_cost(pr: int, turns: Fraction) -> int:
    return pr * started_steps(turns, 1)
