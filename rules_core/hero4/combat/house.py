"""The figures of house rules that have no counterpart in the book, and how a result says that one is in force."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import OPTIONS, Campaign
from rules_core.catalog import Figures
from rules_core.toolkit.outcome import Note


@dataclass(frozen=True)
class HouseFigures:
    hurt_below: Fraction
    stun_per_time_step: int
    push: int
    great_push: int
    great_push_margin: int
    points_per_free_level: int


FIGURES = Figures("hero4/figures/house-rules", HouseFigures)


def marked(label: str, option: str, campaign: Campaign) -> str:
    return f"{label} (house rule)" if campaign.uses(option) else label


def house_notes(rule: str, campaign: Campaign) -> tuple[Note, ...]:
    """Each house rule in force on a page, for the parts of it that no number shows."""
    options = (each for each in OPTIONS.all(campaign) if each.kind == "house" and campaign.uses(each.id))
    return tuple(Note(f"House rule: {each.summary}", rule) for each in options if rule in (each.rule, *each.rules))
