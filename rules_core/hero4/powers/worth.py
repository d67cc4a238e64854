"""The value of one modifier on one build."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.hero4.powers.build import Build, Modifier
from rules_core.toolkit.outcome import Step


@dataclass(frozen=True)
class Worth:
    """`steps` explain a value that is more than the sum of its parts."""

    value: Fraction
    ruling: str | None = None
    steps: tuple[Step, ...] = ()


Special = Callable[[Worth, Modifier, Build, Campaign], Worth]
"""Corrects the worth that the data gives, for a modifier that depends on a table or on the rest of the build."""
