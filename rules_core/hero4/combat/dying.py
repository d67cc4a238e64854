"""Dying, death and the Paramedic roll that stops it."""

from dataclasses import dataclass
from typing import Literal

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.combat import house
from rules_core.readings import other_reading
from rules_core.rounding import started_steps, whole_steps

RULE = "death-and-dying"
HOUSE_LOW, HOUSE_NEGATIVE = "house-low-body", "house-negative-body"
Harm = Literal["hurt", "unconscious", "immobile"]
Life = Literal["alive", "dying", "dead"]


@dataclass(frozen=True)
class DyingFigures:
    dying_at: int
    body_per_turn: int
    fatal_multiple: int
    body_per_penalty: int
    untrained_paramedic: int


FIGURES = Figures("hero4/figures/death-and-dying", DyingFigures)


def dead_at(full_body: int, campaign: Campaign) -> int:
    return full_body - FIGURES.get(campaign).fatal_multiple * full_body


def life_at(body: int, full_body: int, campaign: Campaign) -> Life:
    if body <= dead_at(full_body, campaign):
        return "dead"
    return "dying" if body <= FIGURES.get(campaign).dying_at else "alive"


def harm_at(body: int, full_body: int, campaign: Campaign, *, was_unconscious: bool = False) -> Harm | None:
    """What house rules make of lost BODY, apart from dying. In the book it hinders nobody."""
    heroic = campaign.setting("power-level") == "heroic"
    if campaign.uses(HOUSE_NEGATIVE) and (body < 0 or (body == 0 and heroic and was_unconscious)):
        return "unconscious" if heroic else "immobile"
    hurt = heroic and campaign.uses(HOUSE_LOW) and body < full_body * house.FIGURES.get(campaign).hurt_below
    return "hurt" if hurt else None


def body_after_turn(body: int, full_body: int, campaign: Campaign, *, stabilized: bool = False) -> int:
    """BODY once Segment 12 has ended."""
    losing = not stabilized and life_at(body, full_body, campaign) == "dying"
    return body - FIGURES.get(campaign).body_per_turn if losing else body


def turns_to_live(body: int, full_body: int, campaign: Campaign) -> int:
    """For a dying character: death comes as this many Segment 12s have ended."""
    return max(started_steps(body - dead_at(full_body, campaign), FIGURES.get(campaign).body_per_turn), 0)


def paramedic_penalty(body: int, campaign: Campaign) -> int:
    """Zero or less, for the patient's BODY now."""
    if other_reading("dying-paramedic-penalty", campaign):
        return 0
    return -whole_steps(max(-body, 0), FIGURES.get(campaign).body_per_penalty)
