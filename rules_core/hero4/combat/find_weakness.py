"""Find Weakness: the roll for each try, and the defense that is left."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.combat import range as ranges
from rules_core.notation import inches, roll, signed
from rules_core.readings import other_reading
from rules_core.rounding import round_benefit
from rules_core.toolkit.outcome import Step

RULE = "find-weakness"


@dataclass(frozen=True)
class WeaknessFigures:
    defense_left: Fraction
    per_earlier_try: int
    prepared: int


FIGURES = Figures("hero4/figures/find-weakness", WeaknessFigures)


@dataclass(frozen=True, kw_only=True)
class Search:
    """`successes` are earlier ones on this target in this fight. `alien` and `lack_of_weakness` are penalties."""

    skill: int
    successes: int = 0
    distance: Fraction = Fraction(0)
    prepared: bool = False
    alien: int = 0
    lack_of_weakness: int = 0
    modifier: int = 0


def weakness_roll(search: Search, campaign: Campaign) -> tuple[int, tuple[Step, ...]]:
    figures, listed = FIGURES.get(campaign), f"{RULE}#modifiers"
    modifiers = (
        (f"Try number {search.successes + 1}", search.successes * figures.per_earlier_try, listed),
        (f"Range of {inches(search.distance)}", ranges.range_modifier(search.distance, campaign), ranges.RULE),
        ("Prepared for a Phase", figures.prepared * search.prepared, listed),
        ("Strange body or structure", -search.alien, listed),
        ("Lack of Weakness", -search.lack_of_weakness, "lack-of-weakness"),
        ("Other modifier", search.modifier, listed),
    )
    needs = search.skill + sum(value for _, value, _ in modifiers)
    steps = (Step(label, signed(value), rule) for label, value, rule in modifiers if value)
    return needs, (Step("Find Weakness", roll(search.skill), RULE), *steps, Step("Needs", roll(needs), RULE))


def share_left(successes: int, campaign: Campaign) -> Fraction:
    return FIGURES.get(campaign).defense_left ** successes


def weakened(defense: int, successes: int, campaign: Campaign) -> int:
    if successes > 1 and other_reading("weakness-rounding", campaign):
        return weakened(weakened(defense, 1, campaign), successes - 1, campaign)
    return round_benefit(defense * share_left(successes, campaign))
