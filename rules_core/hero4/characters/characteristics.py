"""The Characteristics: their bases, their maxima, and what raising or lowering them costs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import floor

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.catalog import Entry, Figures, Kind
from rules_core.notation import Number
from rules_core.readings import ground, other_reading
from rules_core.recent import recent
from rules_core.rounding import round_benefit, round_cost
from rules_core.toolkit.outcome import Note, Step

AGES = (40, 60)
_HALF_POINTS = "half-point-characteristics"
_LOWERING = "lowering-characteristics"


@dataclass(frozen=True, kw_only=True)
class Characteristic(Entry):
    """`cost` is for one point, `order` its place on a character sheet, and `rule` its page.

    A Primary Characteristic has a `base`. A Figured one starts at `plus` and its share of each in `figured_from`.
    """

    order: int
    cost: Fraction
    rule: str
    maxima: Mapping[str, int]
    base: int | None = None
    figured_from: Mapping[str, Fraction] = field(default_factory=dict)
    plus: int = 0
    keeps_fraction: bool = False


@dataclass(frozen=True)
class BuyingFigures:
    times_past_maximum: int
    least_without_permission: int
    least: int
    most_figured_sold: int


@dataclass(frozen=True)
class MovementFigures:
    base_running: int
    base_swimming: int
    running: Mapping[str, int]
    swimming: Mapping[str, int]

    @property
    def modes(self) -> dict[str, tuple[int, Mapping[str, int]]]:
        return {"running": (self.base_running, self.running), "swimming": (self.base_swimming, self.swimming)}


CHARACTERISTICS = Kind("hero4/characteristics", Characteristic)
BUYING = Figures("hero4/figures/buying-characteristics", BuyingFigures)
MOVEMENT = Figures("hero4/figures/movement", MovementFigures)


@dataclass(frozen=True)
class Row:
    """Only SPD has a fractional `base`. `sold` is true even where the value was lowered by a mere fraction."""

    name: str
    value: int
    base: Number
    cost: int = 0
    steps: tuple[Step, ...] = ()
    sold: bool = False


@dataclass(frozen=True)
class CharacteristicCosts:
    """`rows` are in the order of a character sheet."""

    rows: Mapping[str, Row]
    warnings: tuple[Note, ...]

    @property
    def total(self) -> int:
        return sum(row.cost for row in self.rows.values())


def in_sheet_order(campaign: Campaign | None = None) -> list[Characteristic]:
    return sorted(CHARACTERISTICS.all(campaign), key=lambda each: each.order)


def maxima_for(age: int | None, campaign: Campaign) -> Mapping[str, int]:
    """The normal maxima, or those of the Age Disadvantage, with `running` and `swimming`."""
    reached = [f"age_{each}" for each in AGES if age is not None and age >= each]
    column = reached[-1] if reached else "normal"
    maxima = {each.id: each.maxima[column] for each in in_sheet_order(campaign)}
    key = f"{column if reached else 'heroic'}_maximum"
    return maxima | {mode: figures[key] for mode, (_, figures) in MOVEMENT.get(campaign).modes.items()}


def base_value(spec: Characteristic, values: Mapping[str, int], campaign: Campaign) -> Number:
    """Each term of a formula rounds by itself. A Primary Characteristic absent from `values` is at its base."""
    if spec.base is not None:
        return spec.base
    terms = [
        share * values.get(source, CHARACTERISTICS.get(source, campaign).base or 0)
        for source, share in spec.figured_from.items()
    ]
    return spec.plus + (sum(terms) if spec.keeps_fraction else sum(map(round_benefit, terms)))


def formula(characteristic: str, campaign: Campaign | None = None) -> str:
    """A Figured Characteristic's base, as `1 + DEX/10`."""
    spec = CHARACTERISTICS.get(characteristic, campaign)
    terms = [str(spec.plus)] if spec.plus else []
    for source, share in spec.figured_from.items():
        times = f"{share.numerator} × " if share.numerator != 1 else ""
        over = f"/{share.denominator}" if share.denominator != 1 else ""
        terms.append(f"{times}{CHARACTERISTICS.get(source, campaign).name}{over}")
    return " + ".join(terms)


@recent(8)
def cost_characteristics(
    values: Mapping[str, int], maxima: Mapping[str, int] | None, campaign: Campaign
) -> CharacteristicCosts:
    """An id absent from `values` stays at its base for nothing. A SPD given below its base sells the fraction too."""
    specs = in_sheet_order(campaign)
    rows = {spec.id: _row(spec, values, (maxima or {}).get(spec.id), campaign) for spec in specs}
    return CharacteristicCosts(rows, tuple(_warnings(specs, rows, campaign)))


def cost_movement(mode: str, inches: int | None, maxima: Mapping[str, int] | None, campaign: Campaign) -> Row:
    """Plain `running` or `swimming` of so many inches in all."""
    base, figures = MOVEMENT.get(campaign).modes[mode]
    row = Row(mode.title(), base if inches is None else inches, base)
    return price_row(row, figures["points_per_inch"], (maxima or {}).get(mode), "base-movement", campaign)


def _row(spec: Characteristic, values: Mapping[str, int], maximum: int | None, campaign: Campaign) -> Row:
    base = base_value(spec, values, campaign)
    row = Row(spec.name, values.get(spec.id, floor(base)), base)
    if spec.figured_from:
        label = f"{spec.name} starts at {formula(spec.id, campaign)}"
        row = replace(row, steps=(Step(label, notation.decimal(base), "figured-characteristics"),))
    return price_row(row, spec.cost, maximum, spec.rule, campaign) if spec.id in values else row


def price_row(row: Row, each: Number, maximum: int | None, rule: str, campaign: Campaign) -> Row:
    change = Fraction(row.value - row.base)
    if not change:
        return row
    exact = change * each
    label = f"{row.name} {row.value}: {notation.decimal(abs(change))} × {notation.number(each)}"
    if change > 0:
        steps = [Step(label, _points(exact), rule)]
    else:
        ruling = "selling-speed" if row.base.denominator > 1 else None
        steps = [Step(f"{label}, sold back", _points(exact), _LOWERING, ruling)]
    if maximum is not None and (past := row.value - max(maximum, row.base)) > 0:
        extra = past * each * (BUYING.get(campaign).times_past_maximum - 1)
        label = f"{row.name}: extra for {notation.decimal(past)} bought past the maximum of {maximum}"
        ruling = "base-above-maximum" if row.base > maximum else None
        steps.append(Step(label, _points(extra), "characteristic-maxima", ruling))
        exact += extra
    cost = round_benefit(exact) if other_reading(_HALF_POINTS, campaign) else round_cost(exact)
    if cost != exact:
        steps.append(Step(f"{row.name}, rounded", cost, "rounding", ground(_HALF_POINTS, campaign)))
    return replace(row, cost=cost, steps=(*row.steps, *steps), sold=change < 0)


def _points(points: Number) -> int | str:
    return int(points) if points.denominator == 1 else notation.number(points)


def _warnings(specs: list[Characteristic], rows: Mapping[str, Row], campaign: Campaign) -> Iterator[Note]:
    figures = BUYING.get(campaign)
    sold = [(spec, rows[spec.id]) for spec in specs if rows[spec.id].sold]
    for spec, row in sold:
        if row.value < figures.least:
            yield Note(f"{row.name} {row.value}: nothing can be sold below {figures.least}.", _LOWERING, warning=True)
        elif not spec.figured_from and row.value < figures.least_without_permission:
            text = f"{row.name} {row.value} needs the GM's permission, being below {figures.least_without_permission}."
            yield Note(text, _LOWERING, warning=True)
    figured = [f"{row.name} (base {notation.decimal(row.base)})" for spec, row in sold if spec.figured_from]
    if len(figured) > figures.most_figured_sold:
        allowed = notation.counted(figures.most_figured_sold, "Figured Characteristic")
        text = f"Only {allowed} may be sold back, but {len(figured)} are: {', '.join(figured)}."
        yield Note(text, _LOWERING, warning=True)
