"""Subsidiary damage from fire, turn by turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.damaging_powers.ratings import GAME
from rules_core.rounding import started_steps, whole_steps


@dataclass(frozen=True)
class FireFigures:
    fall: int
    left_after_action: Fraction
    out_at: int


FIGURES = Figures(f"{GAME}/figures/burning", FireFigures)


@dataclass(frozen=True)
class Reading:
    """Each departs from what we assume where the text is unclear."""

    falls_at_once: bool = False
    growing_fall: bool = False
    round_up: bool = False
    spare_last: bool = False


@dataclass(frozen=True)
class Turn:
    """`strength` is the fire before that turn's actions, and `damage` what it then deals."""

    strength: int
    actions: int
    damage: int


def burn(rolled: int, actions: Sequence[int], reading: Reading, campaign: Campaign) -> list[Turn]:
    """Every turn until the fire is out. `actions` are those spent on it in each turn, from the first."""
    figures = FIGURES.get(campaign)
    rounded = started_steps if reading.round_up else whole_steps
    turns: list[Turn] = []
    left = rolled
    while not turns or left > figures.out_at:
        falls = len(turns) + reading.falls_at_once
        strength = left = max(left - figures.fall * (falls if reading.growing_fall else min(falls, 1)), 0)
        spent = actions[len(turns)] if len(turns) < len(actions) else 0
        for _ in range(spent):
            left = rounded(left * figures.left_after_action, 1)
        turns.append(Turn(strength, spent, 0 if reading.spare_last and left <= figures.out_at else left))
    return turns
