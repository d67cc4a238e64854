"""Vehicle combat without a map: one Turn of a dogfight, or of an intercept."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from rules_core.campaign import Campaign
from rules_core.catalog import Figures, Table
from rules_core.dice.distribution import d6_totals
from rules_core.errors import RulesError
from rules_core.hero4.combat.printed_ranges import in_ranges
from rules_core.hero4.combat.success import succeeds
from rules_core.notation import roll, signed
from rules_core.readings import ground, other_reading
from rules_core.rounding import whole_steps
from rules_core.toolkit.outcome import Step

MANEUVERS = {"close": "Close", "jink": "Jink", "disengage": "Disengage"}
_TOWARD = {"close": 1, "jink": 0, "disengage": -1}
_SHOWN = {"close": "front", "disengage": "rear"}
_ROLLS = "dogfights#rolls"


@dataclass(frozen=True)
class DogfightFigures:
    for_more: int
    per_doubling: int


@dataclass(frozen=True)
class Situation:
    id: str
    name: str
    modifier: int


@dataclass(frozen=True)
class Position:
    id: str
    name: str
    least: int
    every_phase: bool = False
    ocv: int = 0
    defender_ocv: int = 0
    range_times: Fraction = Fraction(0)
    ruling: str | None = None


@dataclass(frozen=True)
class Facing:
    """With no `ocv`, the vehicle cannot fire."""

    id: str
    name: str
    faces: str
    ocv: int | None = None


FIGURES = Figures("hero4/figures/dogfights", DogfightFigures)
SITUATIONS = Table("hero4/tables/dogfight-modifiers", Situation)
POSITIONS = Table("hero4/tables/dogfight-positions", Position)
FACINGS = Table("hero4/tables/intercept-facing", Facing)


@dataclass(frozen=True)
class Pilot:
    """`skill` is the Combat Piloting roll, and `count` the vehicles on this side."""

    name: str
    skill: int
    velocity: int
    spd: int
    count: int = 1
    situations: tuple[Situation, ...] = ()

    def has(self, situation: str) -> bool:
        return any(each.id == situation for each in self.situations)


def _edge(own: int, other: int, campaign: Campaign) -> int:
    figures = FIGURES.get(campaign)
    bonuses = figures.for_more, (whole_steps(own, other).bit_length() - 1) * figures.per_doubling
    if own <= other:
        return 0
    return max(bonuses) if other_reading("dogfight-doublings", campaign) else sum(bonuses)


def piloting_roll(pilot: Pilot, other: Pilot, campaign: Campaign) -> tuple[int, list[Step]]:
    if pilot.has("side-on") and pilot.has("tail-chase"):
        raise RulesError("Last Turn was side on or a tail chase, not both.")
    edges = [("numbers", pilot.count, other.count), ("speed", pilot.velocity, other.velocity)]
    modifiers = [
        (label, _edge(own, theirs, campaign), ground("dogfight-doublings", campaign) if own >= 2 * theirs else None)
        for label, own, theirs in edges
    ]
    modifiers += [(each.name, each.modifier, None) for each in pilot.situations]
    needs = pilot.skill + sum(value for _, value, _ in modifiers)
    steps = [Step(f"{pilot.name}: {label}", signed(value), _ROLLS, why) for label, value, why in modifiers if value]
    return needs, [*steps, Step(f"{pilot.name}: roll needed", roll(needs), _ROLLS)]


def made_by(total: int, needs: int, campaign: Campaign) -> int:
    """Negative for a failure, an automatic one included."""
    return max(needs - total, 0) if succeeds(total, needs, campaign) else min(needs - total, -1)


@dataclass(frozen=True)
class Result:
    """There is no `attacker` where nobody fires. `escaped` has gained one Escape."""

    position: Position
    margin: int
    attacker: Pilot | None
    escaped: Pilot | None


def resolve(first: Pilot, second: Pilot, first_by: int, second_by: int, campaign: Campaign) -> Result:
    """`first_by` and `second_by` are what each roll was made by."""
    if first.has("escaping") and second.has("escaping"):
        raise RulesError("When both pilots break off, the dogfight is over without a roll.")
    positions = POSITIONS.all(campaign)
    margin = abs(first_by - second_by) if max(first_by, second_by) >= 0 else 0
    winner, loser = (first, second) if first_by >= second_by else (second, first)
    if winner.has("escaping") or (loser.has("escaping") and not margin):
        return Result(positions[0], margin, None, winner if winner.has("escaping") else loser)
    position = next(each for each in reversed(positions) if margin >= each.least)
    outran = loser.has("escaping") and loser.velocity > winner.velocity
    return Result(position, margin, winner if position.range_times else None, loser if outran else None)


def chances(first: Pilot, second: Pilot, campaign: Campaign) -> list[tuple[Result, Fraction]]:
    """Every way that the Turn can end."""
    needs = piloting_roll(first, second, campaign)[0], piloting_roll(second, first, campaign)[0]
    rolls = [[(made_by(total, each, campaign), ways) for total, ways in d6_totals(3).items()] for each in needs]
    counted: Counter[Result] = Counter()
    for (first_by, first_ways), (second_by, second_ways) in product(*rolls):
        counted[resolve(first, second, first_by, second_by, campaign)] += first_ways * second_ways
    return [(result, Fraction(ways, counted.total())) for result, ways in counted.items()]


def intercept_velocity(maneuver: str, max_per_turn: int) -> int:
    return _TOWARD[maneuver] * max_per_turn


def range_after(distance: int, first_velocity: int, second_velocity: int) -> tuple[int, bool]:
    """The new range, and whether the vehicles have passed each other."""
    left = distance - first_velocity - second_velocity
    return abs(left), left < 0


def facing(maneuver: str, die: int | None, campaign: Campaign) -> Facing:
    """Only a jink needs the die."""
    rows = FACINGS.all(campaign)
    if maneuver in _SHOWN:
        return next(each for each in rows if each.id == _SHOWN[maneuver])
    if die is None:
        raise RulesError("A jinking vehicle rolls for its facing.")
    return next(each for each in rows if in_ranges(die, each.faces))
