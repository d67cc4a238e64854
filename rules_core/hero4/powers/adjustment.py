"""Adjustment Powers in play: the points that move, what they are worth, and how they fade."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import BOOK, Campaign
from rules_core.catalog import Figures, Table
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.specs import POWERS
from rules_core.readings import other_reading
from rules_core.rounding import round_benefit, round_cost, whole_steps
from rules_core.toolkit.outcome import Step

RULE = "adjustment-powers"
_ORDER = "adjustment-halving"


@dataclass(frozen=True)
class AdjustmentFigures:
    points_per_fade: int
    defense_divisor: int


@dataclass(frozen=True)
class _Defense:
    id: str
    name: str
    ruling: str | None = None


FIGURES = Figures("hero4/figures/adjustment-powers", AdjustmentFigures)
DEFENSES = Table("hero4/tables/adjusted-defenses", _Defense)


@dataclass(frozen=True)
class Ability:
    """What is adjusted. Only a Characteristic has a `cost`; a Power is counted in Active Points."""

    id: str
    name: str
    cost: Fraction | None = None
    is_defense: bool = False
    ruling: str | None = None


def abilities(campaign: Campaign | None) -> tuple[Ability, ...]:
    """The Characteristics, the Powers that are defenses, and one entry for any other Power."""
    defenses = {each.id: each for each in DEFENSES.all(campaign)}
    found = []
    for key, part in POWERS.get("characteristics-as-powers", campaign).parts.items():
        if part.shape == "count":
            defense = defenses.pop(key, None)
            cost = parts.rate(part, campaign or BOOK)
            reading = other_reading("adjustment-presence", campaign or BOOK) if key == "pre" else None
            ruling = reading or (defense.ruling if defense else None)
            found.append(Ability(key, part.name, cost, bool(defense) and not reading, ruling))
    powers = (Ability(each.id, each.name, is_defense=True) for each in defenses.values())
    return (*found, *powers, Ability("power", "Another Power"))


@dataclass(frozen=True)
class Change:
    """Character Points, negative for a loss. `lasting` of them only restore what was missing, and never fade."""

    ability: Ability
    points: int
    steps: tuple[Step, ...]
    lasting: int = 0


def lose(effect: int, ability: Ability, room: int | None, campaign: Campaign) -> Change:
    """`effect` is the roll less Power Defense. `room` is what is left of the maximum, which a Drain lacks."""
    points, steps = _limited(effect, ability, room, False, campaign)
    return Change(ability, -points, steps)


def gain(effect: int, ability: Ability, room: int, campaign: Campaign) -> Change:
    return Change(ability, *_limited(effect, ability, room, True, campaign))


def transferred(loss: Change, into: Ability, campaign: Campaign) -> Change:
    """The other side of a Transfer. Points that were halved as they were taken are not halved again."""
    if loss.ability.is_defense:
        return Change(into, -loss.points, ())
    return gain(-loss.points, into, -loss.points, campaign)


def restoring(change: Change, missing: int, restore_only: bool) -> Change:
    """A gain for an ability that stands `missing` points below its starting value."""
    lasting = min(change.points, missing)
    steps = [Step("Restored for good", lasting, f"{RULE}#healing")] if lasting or restore_only else []
    return Change(change.ability, lasting if restore_only else change.points, (*change.steps, *steps), lasting)


def _limited(
    effect: int, ability: Ability, room: int | None, gained: bool, campaign: Campaign
) -> tuple[int, tuple[Step, ...]]:
    points, steps = effect, []
    if ability.is_defense:
        exact = Fraction(effect, FIGURES.get(campaign).defense_divisor)
        reading = other_reading(_ORDER, campaign) if exact.denominator > 1 else None
        points = round_benefit(exact) if gained != bool(reading) else round_cost(exact)
        ruling = reading or ability.ruling or (_ORDER if points != exact else None)
        steps.append(Step(f"Halved, as {ability.name} is a defense", points, f"{RULE}#defenses", ruling))
    elif ability.ruling:
        steps.append(Step(f"Not halved, as {ability.name} is no defense", points, f"{RULE}#defenses", ability.ruling))
    if room is not None and points > room:
        points = room
        steps.append(Step("Held to the maximum", points, f"{RULE}#maximum", _ORDER if ability.is_defense else None))
    return points, tuple(steps)


def amount(points: int, ability: Ability, campaign: Campaign) -> int:
    """What so many Character Points, gained or lost, change the ability by."""
    if ability.cost is None:
        return points
    if ability.id == "spd" or other_reading("adjustment-fractions", campaign):
        return whole_steps(abs(points), ability.cost) * (1 if points > 0 else -1)
    return round_benefit(points / ability.cost)


def points_left(change: Change, fades: int, campaign: Campaign) -> int:
    """The change that remains once it has faded this many times."""
    left = max(abs(change.points) - fades * FIGURES.get(campaign).points_per_fade, change.lasting)
    return left if change.points > 0 else -left


def transferred_left(loss: Change, gained: Change, fades: int, campaign: Campaign) -> int:
    """A Transfer's gain fades as the victim's points return."""
    if not (still_lost := points_left(loss, fades, campaign)):
        return gained.lasting
    returned = Fraction(still_lost - loss.points)
    if gained.ability.is_defense and not loss.ability.is_defense:
        returned /= FIGURES.get(campaign).defense_divisor
    return max(gained.points - round_cost(returned), gained.lasting)


def fading(change: Change, campaign: Campaign) -> Iterator[int]:
    """The change at first, and after each fade until no more will go."""
    fades = 0
    while (left := points_left(change, fades, campaign)) != change.lasting:
        yield left
        fades += 1
    yield left
