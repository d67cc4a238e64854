"""The rolls of Danger Sense, Simulate Death and Accidental Change, which a line of a sheet does not state."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.characters.purchases.purchase import Purchase
from rules_core.hero4.combat import time_chart
from rules_core.hero4.combat.time_chart import Interval
from rules_core.notation import roll, signed
from rules_core.readings import ground, other_reading
from rules_core.rounding import round_benefit, whole_steps
from rules_core.toolkit.outcome import Step

DANGER_SENSE, SIMULATE_DEATH, ACCIDENTAL_CHANGE = "danger-sense", "simulate-death", "accidental-change"
PINPOINTING, HURRYING, CHANGING = f"{DANGER_SENSE}#roll", f"{SIMULATE_DEATH}#hurrying", f"{ACCIDENTAL_CHANGE}#in-play"


@dataclass(frozen=True)
class DangerFigures:
    located_at: Fraction


@dataclass(frozen=True)
class TranceFigures:
    minutes: int
    per_step: int
    in_a_phase: int
    oversleep_dice: int
    paramedic: int
    slower: int


DANGER = Figures("hero4/figures/danger-sense", DangerFigures)
TRANCE = Figures("hero4/figures/simulate-death", TranceFigures)


@dataclass(frozen=True)
class Needed:
    name: str
    needs: int
    step: Step


@dataclass(frozen=True)
class Hurry:
    time: Interval
    modifier: int
    step: Step


def pinpoints_on(danger_sense: int, campaign: Campaign) -> Needed:
    exact = danger_sense * DANGER.get(campaign).located_at
    needs = whole_steps(exact, 1) if other_reading("half-danger-sense", campaign) else round_benefit(exact)
    ruling = None if needs == exact else ground("half-danger-sense", campaign)
    return Needed(
        "Pinpoints on",
        needs,
        Step(f"Half of {roll(danger_sense)} pinpoints the danger", roll(needs), PINPOINTING, ruling),
    )


def hurried_trances(campaign: Campaign) -> list[Hurry]:
    """Each time that is shorter than the usual one, longest first, with its modifier to the EGO Roll."""
    figures, hurries = TRANCE.get(campaign), []
    for time in reversed(time_chart.intervals(campaign)):
        if (faster := time_chart.steps_between(time.id, f"{figures.minutes}-minutes", campaign)) > 0:
            modifier, ruling = faster * figures.per_step, None
            if time.id == "phase":
                modifier, ruling = figures.in_a_phase, ground("hurried-trance", campaign)
            hurries.append(
                Hurry(time, modifier, Step(f"EGO Roll for a trance in {time.name}", signed(modifier), HURRYING, ruling))
            )
    return hurries


def hurry_words(hurries: list[Hurry]) -> str:
    return ", ".join(f"{signed(each.modifier)} in {each.time.name.partition(' (')[0]}" for each in hurries)


def changes_on(purchase: Purchase | None, campaign: Campaign) -> Needed | None:
    """None for anything but an Accidental Change."""
    if purchase is None or purchase.id != ACCIDENTAL_CHANGE:
        return None
    if not (grade := str(purchase.settings.get("roll"))).isdecimal():  # A stored entry that cannot be costed.
        return None
    listed, name = int(grade), purchase.name or f"Accidental Change: {purchase.subject}".removesuffix(": ")
    under = other_reading("accidental-change-roll", campaign)
    needs, label = (listed - 1, f"A roll under {listed}") if under else (listed, f"A roll of {listed} or less")
    return Needed(
        name,
        needs,
        Step(f"{label} brings on the change", roll(needs), CHANGING, ground("accidental-change-roll", campaign)),
    )
