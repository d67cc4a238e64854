"""Small Power and Full Power."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.dice.distribution import Distribution
from rules_core.rounding import started_steps, whole_steps

SMALL, FULL = "hb-small-power", "hb-full-power"


@dataclass(frozen=True)
class PowerFigures:
    small_actions: int
    small_base: int
    small_per_level: int
    full_actions: int
    full_multiple: Fraction


FIGURES = Figures("hero-builder/figures/powers", PowerFigures)


def small_limit(level: int, campaign: Campaign) -> int:
    """The most Power Points that a Small Power may cost."""
    figures = FIGURES.get(campaign)
    return figures.small_base + figures.small_per_level * level


def actions(full: bool, campaign: Campaign) -> int:
    figures = FIGURES.get(campaign)
    return figures.full_actions if full else figures.small_actions


@dataclass(frozen=True)
class Scaling:
    """What becomes of a Power's roll, and of a point's dice added to it."""

    multiple: Fraction
    round_up: bool
    point_last: bool

    def exact(self, rolled: int, boost: int) -> Fraction:
        rolled = max(rolled, 0)
        return rolled * self.multiple + boost if self.point_last else (rolled + boost) * self.multiple

    def amount(self, rolled: int, boost: int) -> int:
        return (started_steps if self.round_up else whole_steps)(self.exact(rolled, boost), 1)

    def mean(self, rolls: Distribution, boosts: Distribution) -> Fraction:
        pairs = ((rolled, boost, ways * more) for rolled, ways in rolls.items() for boost, more in boosts.items())
        total = sum(ways * self.amount(rolled, boost) for rolled, boost, ways in pairs if ways)
        return Fraction(total, rolls.ways * boosts.ways)


def scaling(full: bool, round_up: bool, point_last: bool, campaign: Campaign) -> Scaling:
    return Scaling(FIGURES.get(campaign).full_multiple if full else Fraction(1), round_up, point_last)
