"""Action, Hero and Master Points."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.dice.distribution import Distribution, totals
from rules_core.dice.expression import Expression, parse
from rules_core.notation import counted
from rules_core.toolkit.outcome import Note, Step

NAMES = {"action": "Action Point", "hero": "Hero Point", "master": "Master Point"}
RULES = {"action": "hb-action-points", "hero": "hb-hero-points", "master": "hb-master-points"}
LIMITS_RULING = "hb-points-per-round"
_BARRED_WISHES = {"power-matrix": "raise a Power Matrix", "master-points": "make more Master Points"}


@dataclass(frozen=True)
class PointFigures:
    most_held: int
    per_round: int
    rest_hours: int
    actions: int
    dice: str
    hero_multiple: int


FIGURES = Figures("hero-builder/figures/points", PointFigures)


@dataclass(frozen=True)
class Boost:
    """The dice that one Action or Hero Point adds."""

    kind: str
    dice: Expression
    ruling: str | None

    def step(self, value: int | str) -> Step:
        return Step(f"{NAMES[self.kind]}, {self.dice}", value, RULES[self.kind], self.ruling)

    def span(self) -> Step:
        """The step before the dice fall."""
        dice = totals(self.dice)
        return self.step(f"{dice.lowest} to {dice.highest}")


def _multiple(kind: str, campaign: Campaign) -> int:
    return FIGURES.get(campaign).hero_multiple if kind == "hero" else 1


def boost(kind: str, doubled_total: bool, campaign: Campaign) -> Boost:
    """A Hero Point rolls more dice or, with `doubled_total`, multiplies the usual ones."""
    [dice], multiple = parse(FIGURES.get(campaign).dice).groups, _multiple(kind, campaign)
    dice = replace(dice, factor=multiple) if doubled_total else replace(dice, count=dice.count * multiple)
    return Boost(kind, Expression((dice,)), "hb-hero-point-dice" if kind == "hero" and not doubled_total else None)


def extra_actions(kind: str, campaign: Campaign) -> int:
    return FIGURES.get(campaign).actions * _multiple(kind, campaign)


def round_limit(kind: str, campaign: Campaign, shared: bool = True) -> Note:
    limit = counted(FIGURES.get(campaign).per_round, NAMES[kind])
    ours = " By our ruling, Action and Hero Points share that limit." if shared else ""
    return Note(f"The limit is {limit} a round.{ours}", f"{RULES[kind]}#limits")


def refusal(kind: str, held: int, spent: int, spent_of_other_kind: int, wish: str, campaign: Campaign) -> Step | None:
    """Why the point cannot be spent, if it cannot, after those spent this round."""
    name, rule, limit = NAMES[kind], f"{RULES[kind]}#limits", FIGURES.get(campaign).per_round
    if not held:
        return Step(f"There is no {name} to spend", "No", rule)
    if kind == "master":
        return Step(f"A {name} cannot {_BARRED_WISHES[wish]}", "No", rule) if wish in _BARRED_WISHES else None
    if spent + spent_of_other_kind >= limit:
        ruling = LIMITS_RULING if kind == "hero" or spent < limit else None
        return Step(f"Only {counted(limit, 'point')} may be spent in a round", "No", rule, ruling)
    return None


def after_rest(held: int, regained: int | None, campaign: Campaign) -> int:
    """Points after a rest, which refills them unless the table sets a number."""
    most = FIGURES.get(campaign).most_held
    return most if regained is None else min(held + regained, most)


def boosted(base: int, added: int, full: int | None) -> int:
    """`full` caps a recovery of HP or PP."""
    return base + added if full is None else min(base + added, full)


def mean_total(base: int, dice: Distribution, full: int | None) -> Fraction:
    return Fraction(sum(ways * boosted(base, added, full) for added, ways in dice.items()), dice.ways)


def chance_to_reach(goal: int, base: int, dice: Distribution, full: int | None) -> Fraction:
    return Fraction(sum(ways for added, ways in dice.items() if boosted(base, added, full) >= goal), dice.ways)
