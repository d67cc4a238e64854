"""`units`: game inches to and from real distances and speeds."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.combat import phases
from rules_core.hero4.combat.movement import KM_PER_MILE, SCALE, exact_kph
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_SCALE, _SPEED = "game-scale", "velocity-conversions"
_METERS_PER_KM = 1000
# Each unit's name, and what follows a figure.
_UNITS = {
    "inches": ("Game inches", '"'),
    "meters": ("Meters", " m"),
    "feet": ("Feet, about", " ft"),
    "km": ("Kilometers", " km"),
    "miles": ("Miles", " mi"),
    "per-segment": ("Inches per Segment", '" a Segment'),
    "per-turn": ("Inches per Turn", '" a Turn'),
    "kph": ("Kilometers per hour", " km/h"),
    "mph": ("Miles per hour", " mph"),
}


@dataclass(frozen=True)
class Ask:
    amount: Fraction = fields.fraction("Amount", 0, 10**9, example="12")
    unit: str = fields.choice("Unit", {unit: name for unit, (name, _) in _UNITS.items()}, default="inches")
    spd: int | None = fields.whole("SPD", 1, phases.HIGHEST_SPD, default=None, help="To count it as a move per Phase.")


@Tool(
    name="units",
    title="Units",
    summary="Convert game inches to and from meters, feet, miles, km/h and mph.",
    rule=_SCALE,
    aliases=("unit converter", "inches to meters"),
)
def units(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    lengths, speeds = _per_inch(campaign), _per_inch_a_turn(campaign)
    given = _text(ask.amount, ask.unit)
    if ask.unit in speeds:
        per_turn = ask.amount / speeds[ask.unit]
        values = _converted(per_turn, speeds, ask.unit, ("per-turn", "kph", "mph"))
        steps = [Step(given, _text(per_turn, "per-turn"), _SPEED)]
        answer = f"{given} is {_leading(values)}."
        if ask.spd:
            shown = f'{notation.decimal(per_turn / ask.spd)}"'
            values.append(Value("inches", f"Per Phase at SPD {ask.spd}", per_turn / ask.spd, shown, lead=True))
            steps.append(Step(f"Divided by SPD {ask.spd}", shown, _SPEED))
            answer += f" At SPD {ask.spd} that is {shown} a Phase."
        return Outcome(answer=answer, values=tuple(values), steps=tuple(steps))
    inches = ask.amount / lengths[ask.unit]
    values = _converted(inches, lengths, ask.unit, ("inches", "meters", "feet"))
    steps = [Step(_text(inches, "inches"), _text(inches * lengths["meters"], "meters"), _SCALE)]
    answer = f"{given} is {_leading(values)}."
    if ask.spd:
        pace = _converted(inches * ask.spd, speeds, ask.unit, ("kph", "mph"))
        values += pace
        steps.append(Step(f"Times SPD {ask.spd}", _text(inches * ask.spd, "per-turn"), _SPEED))
        answer += f" Each Phase at SPD {ask.spd}, that is {_leading(pace)}."
    return Outcome(answer=answer, values=tuple(values), steps=tuple(steps))


def _per_inch(campaign: Campaign) -> dict[str, Fraction]:
    scale = SCALE.get(campaign)
    km = Fraction(scale.meters_per_inch, _METERS_PER_KM)
    meters = Fraction(scale.meters_per_inch)
    return {"inches": Fraction(1), "meters": meters, "feet": scale.feet_per_inch, "km": km, "miles": km / KM_PER_MILE}


def _per_inch_a_turn(campaign: Campaign) -> dict[str, Fraction]:
    kph, per_segment = exact_kph(1, campaign), Fraction(1, phases.FIGURES.get(campaign).segments_per_turn)
    return {"per-segment": per_segment, "per-turn": Fraction(1), "kph": kph, "mph": kph / KM_PER_MILE}


def _converted(base: Fraction, rates: dict[str, Fraction], given: str, leading: tuple[str, ...]) -> list[Value]:
    return [
        Value(
            unit.replace("-", "_"),
            _UNITS[unit][0],
            base * rate,
            _text(base * rate, unit),
            unit in leading and unit != given,
        )
        for unit, rate in rates.items()
    ]


def _text(amount: Fraction, unit: str) -> str:
    return notation.decimal(amount) + _UNITS[unit][1]


def _leading(values: list[Value]) -> str:
    return " or ".join(str(each.shown) for each in values if each.lead)
