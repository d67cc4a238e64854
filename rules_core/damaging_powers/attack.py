"""Hitting and mishaps. The text gives the numbers to roll but not the dice, so `Method` holds what we assume."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rules_core.campaign import Campaign
from rules_core.damaging_powers.design import NEGATIVE, RATES, SPREAD
from rules_core.damaging_powers.ratings import BASICS, BASICS_RULE, PERCENTILE, percentile_chance
from rules_core.dice.distribution import Distribution
from rules_core.toolkit.outcome import Step

MishapCheck = Literal["separate", "on-miss", "worst-rolls"]


def to_hit(spread: int, narrow_beam: int, campaign: Campaign) -> tuple[int, list[Step]]:
    base, bonus = BASICS.get(campaign).to_hit, spread * RATES.get(campaign).spread_bonus
    changes = (("Spread", bonus, SPREAD), ("Narrow beam", -narrow_beam, NEGATIVE))
    steps = [Step(f"{label}, to hit", f"{change:+}", rule) for label, change, rule in changes if change]
    return base + bonus - narrow_beam, [Step("Base to hit", base, BASICS_RULE), *steps]


def mishap_percent(extra: int, campaign: Campaign) -> tuple[int, Step]:
    base = BASICS.get(campaign).mishap_percent
    total = min(base + extra, PERCENTILE)
    if extra:
        return total, Step(f"Mishap, {base}% raised by {extra}", f"{total}%", NEGATIVE)
    return total, Step("Mishap", f"{total}%", BASICS_RULE)


@dataclass(frozen=True)
class Method:
    dice: Distribution
    check: MishapCheck
    mishap_misses: bool


@dataclass(frozen=True)
class Attack:
    needs: int
    mishap_percent: int
    method: Method

    def rolls_for_mishap(self, roll: int) -> bool:
        return self.method.check == "separate" or (self.method.check == "on-miss" and roll > self.needs)

    def is_mishap(self, roll: int, percentile: int | None) -> bool:
        if percentile is not None and self.rolls_for_mishap(roll):
            return percentile <= self.mishap_percent
        return self._mishap_chance(roll) == 1

    def hits(self, roll: int, mishap: bool) -> bool:
        return roll <= self.needs and not (mishap and self.method.mishap_misses)

    def odds(self) -> tuple[Fraction, Fraction]:
        """The chances of a hit and of a mishap."""
        hit = mishap = Fraction(0)
        for roll, ways in self.method.dice.items():
            chance, risk = Fraction(ways, self.method.dice.ways), self._mishap_chance(roll)
            hit += chance * (risk * self.hits(roll, True) + (1 - risk) * self.hits(roll, False))
            mishap += chance * risk
        return hit, mishap

    def _mishap_chance(self, roll: int) -> Fraction:
        stated = percentile_chance(self.mishap_percent)
        if self.method.check == "worst-rolls":
            return Fraction(self.method.dice.chance_at_least(roll) <= stated)
        return stated if self.rolls_for_mishap(roll) else Fraction(0)
