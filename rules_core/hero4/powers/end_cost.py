"""The END that a built Power costs."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.hero4.combat import endurance
from rules_core.hero4.combat.house import marked
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.costing import Cost, Piece
from rules_core.hero4.powers.specs import POWERS
from rules_core.hero4.powers.traits import effects_of, traits
from rules_core.notation import inches
from rules_core.readings import other_reading
from rules_core.rounding import round_cost
from rules_core.toolkit.outcome import Step


@dataclass(frozen=True)
class EndCost:
    end: int
    steps: tuple[Step, ...]


def end_cost(cost: Cost, campaign: Campaign) -> EndCost:
    """For a Phase at full strength, without any STR that is used with it."""
    steps = tuple(_piece_end(piece, campaign) for piece in cost.pieces)
    end = sum(int(step.value) for step in steps)
    return EndCost(end, (*steps, Step("END in all", end, "partially-limited-powers")) if len(steps) > 1 else steps)


def end_ruling(steps: Iterable[Step]) -> str | None:
    """What decided the END in a Power's working, for a step elsewhere that repeats the figure."""
    return next((each.ruling for each in steps if each.rule == "endurance" and each.ruling), None)


def _piece_end(piece: Piece, campaign: Campaign) -> Step:
    if campaign.uses(endurance.NO_END_OPTION):
        return Step("END: this campaign charges none", 0, endurance.NO_END_OPTION)
    found = traits(piece.build, campaign)
    power = POWERS.get(piece.build.power, campaign)
    if found.end == "none":
        return Step("END: it costs none", 0, "endurance", power.grounds.get("end"))
    amount, half = piece.build.settings.get(parts.main_part(power), 0), found.half_end
    by_points = moves_by_points(piece, campaign)
    rounds_last = other_reading("increased-end-rounding", campaign) if found.end_times > 1 else None
    first, last = (found.end_times, 1) if rounds_last else (1, found.end_times)
    if found.end == "movement" and isinstance(amount, int) and not by_points:
        end = endurance.end_for_movement(amount * first, campaign, half_end=half)
        basis = marked(inches(amount), endurance.HOUSE_MOVEMENT, campaign)
    elif found.end == "strength":
        strength = _active_strength(piece, campaign)
        end = endurance.end_for_strength(strength * first, campaign, half_end=half)
        basis = f"{strength} Active Points of STR"
        if (rest := piece.active - strength) and any(
            each.end == "points" for each in effects_of(piece.build, campaign)
        ):
            end += endurance.end_for_active_points(rest * first, campaign, half_end=half)
            basis += f" and {rest} others"
    else:
        end = endurance.end_for_active_points(piece.active * first, campaign, half_end=half)
        basis = f"{piece.active} Active Points"
    label = f"END for {basis}" + f" × {first}" * (first > 1) + ", halved" * half + f", {end} × {last}" * (last > 1)
    free = None if end else other_reading("end-minimum", campaign)
    return Step(label, end * last, "endurance", rounds_last or by_points or free)


def moves_by_points(piece: Piece, campaign: Campaign) -> str | None:
    """The reading by which movement with an Advantage pays END as other Powers do, where it applies."""
    reading = other_reading("movement-end-advantages", campaign)
    return reading if reading and piece.advantages and traits(piece.build, campaign).end == "movement" else None


def _active_strength(piece: Piece, campaign: Campaign) -> int:
    """Other Characteristics that are bought beside STR add nothing to its END."""
    priced = parts.priced(POWERS.get(piece.build.power, campaign), piece.build.settings, campaign)
    points = sum(each.points for each in priced if each.effects.end == "strength")
    return round_cost(points * (1 + piece.advantages)) if points else piece.active
