"""The Experience Points that an adventure earns."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.errors import RulesError
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Step

RULE = "experience"
_AWARDS = f"{RULE}#awards"
_RULING = "experience-base"


@dataclass(frozen=True)
class ExperienceFigures:
    base: int
    long_base: int
    per_further_session: int
    least: int


@dataclass(frozen=True)
class Merit:
    """Rows that share a `scale` are opposites, so only one of them can apply."""

    id: str
    name: str
    points: int
    scale: str | None = None


FIGURES = Figures("hero4/figures/experience", ExperienceFigures)
MERITS = Table("hero4/tables/experience-merits", Merit)


def award(sessions: int, long: bool, merits: Sequence[Merit], campaign: Campaign) -> tuple[int, list[Step]]:
    """One character's points, apart from any that the GM assigns."""
    for scale in {each.scale for each in merits if each.scale}:
        if len(names := [each.name for each in merits if each.scale == scale]) > 1:
            raise RulesError(f"Choose only one of these: {'; '.join(names)}.")
    figures = FIGURES.get(campaign)
    base = figures.long_base if long else figures.base
    reading = other_reading(_RULING, campaign)
    further = min(sessions - 1, 1) if reading else sessions - 1
    extras = [
        (
            f"{notation.counted(sessions - 1, 'session')} after the first",
            further * figures.per_further_session,
            reading,
        ),
        *((each.name, each.points, None) for each in merits),
    ]
    steps = [
        Step("A very long adventure", base, _AWARDS, reading or _RULING) if long else Step("Taking part", base, _AWARDS)
    ]
    steps += [Step(label, notation.signed(points), _AWARDS, why) for label, points, why in extras if points]
    total = base + sum(points for _, points, _ in extras)
    if total < figures.least:
        steps.append(Step("Never less than", figures.least, _AWARDS))
    return max(total, figures.least), steps
