"""What a built Power is like in play: its END, range, duration, target and Damage Classes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import prod
from typing import TYPE_CHECKING

from rules_core.campaign import Campaign
from rules_core.hero4.combat import endurance
from rules_core.hero4.combat.house import marked
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import CUSTOM, Build
from rules_core.hero4.powers.specs import MODIFIERS, POWERS, Duration, Effects, Reach
from rules_core.notation import inches
from rules_core.readings import other_reading
from rules_core.recent import recent
from rules_core.rounding import round_cost
from rules_core.toolkit.outcome import Step

if TYPE_CHECKING:
    from rules_core.hero4.powers.costing import Cost, Piece


@dataclass(frozen=True)
class Traits:
    """`end` is how END is counted. `tags` hold the rest, and each trait as a tag such as `range:self`."""

    end: str
    half_end: bool
    end_times: int
    range: Reach
    duration: Duration
    target: str
    tags: frozenset[str]


def _effects(build: Build, campaign: Campaign) -> Iterator[Effects]:
    power = POWERS.get(build.power, campaign)
    yield power.effects
    yield from (each.effects for each in parts.priced(power, build.settings, campaign))
    for modifier in build.modifiers:
        if modifier.id != CUSTOM:
            spec = MODIFIERS.get(modifier.id, campaign)
            yield spec.effects
            yield from (each.effects for each in parts.priced(spec, modifier.settings, campaign))


@recent(256)  # Range, END, area and damage each ask.
def traits(build: Build, campaign: Campaign) -> Traits:
    """The order of the modifiers does not matter: where two disagree, the later value in each list here wins."""
    power = POWERS.get(build.power, campaign)
    effects = list(_effects(build, campaign))
    ends = {each.end for each in effects}
    # Costs END outranks Charges, so that a Power can have both; it leaves a Power's own way of counting alone.
    own = [power.end, *(way for way in ("movement", "strength") if way in ends)][-1]
    end = "none" if "none" in ends else own
    if "points" in ends:
        end = "points" if own == "none" else own
    reaches: tuple[Reach, ...] = ("self", "ranged", "sight", "unlimited", "none")
    durations: tuple[Duration, ...] = ("instant", "constant", "persistent")
    reach = [power.range, *(each for each in reaches if any(e.range == each for e in effects))][-1]
    duration = [power.duration, *(each for each in durations if any(e.duration == each for e in effects))][-1]
    target = [power.target, *(each for each in ("dcv", "ecv", "hex") if any(e.target == each for e in effects))][-1]
    tags = {tag for each in effects for tag in each.tags}
    if reach == "self" and "on-others" in tags:
        reach = "none"
    tags |= {f"power:{power.id}", f"category:{power.category}", f"end:{end}", f"range:{reach}", f"target:{target}"}
    tags |= {f"duration:{duration}", f"damage:{power.damage or 'none'}", *(f"has:{m.id}" for m in build.modifiers)}
    return Traits(
        end, "half" in ends, prod(each.end_times for each in effects), reach, duration, target, frozenset(tags)
    )


@dataclass(frozen=True)
class EndCost:
    end: int
    steps: tuple[Step, ...]


def end_cost(cost: "Cost", campaign: Campaign) -> EndCost:
    """For a Phase at full strength, without any STR that is used with it."""
    steps = tuple(_piece_end(piece, campaign) for piece in cost.pieces)
    end = sum(int(step.value) for step in steps)
    return EndCost(end, (*steps, Step("END in all", end, "partially-limited-powers")) if len(steps) > 1 else steps)


def end_ruling(steps: Iterable[Step]) -> str | None:
    """What decided the END in a Power's working, for a step elsewhere that repeats the figure."""
    return next((each.ruling for each in steps if each.rule == "endurance" and each.ruling), None)


def _piece_end(piece: "Piece", campaign: Campaign) -> Step:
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
        if (rest := piece.active - strength) and any(each.end == "points" for each in _effects(piece.build, campaign)):
            end += endurance.end_for_active_points(rest * first, campaign, half_end=half)
            basis += f" and {rest} others"
    else:
        end = endurance.end_for_active_points(piece.active * first, campaign, half_end=half)
        basis = f"{piece.active} Active Points"
    label = f"END for {basis}" + f" × {first}" * (first > 1) + ", halved" * half + f", {end} × {last}" * (last > 1)
    free = None if end else other_reading("end-minimum", campaign)
    return Step(label, end * last, "endurance", rounds_last or by_points or free)


def moves_by_points(piece: "Piece", campaign: Campaign) -> str | None:
    """The reading by which movement with an Advantage pays END as other Powers do, where it applies."""
    reading = other_reading("movement-end-advantages", campaign)
    return reading if reading and piece.advantages and traits(piece.build, campaign).end == "movement" else None


def _active_strength(piece: "Piece", campaign: Campaign) -> int:
    """Other Characteristics that are bought beside STR add nothing to its END."""
    priced = parts.priced(POWERS.get(piece.build.power, campaign), piece.build.settings, campaign)
    points = sum(each.points for each in priced if each.effects.end == "strength")
    return round_cost(points * (1 + piece.advantages)) if points else piece.active
