"""Base, Active and Real cost."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod

from rules_core.campaign import Campaign
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import CUSTOM, Build, Modifier
from rules_core.hero4.powers.line.writer import modifier_label
from rules_core.hero4.powers.modifier_values import worth
from rules_core.hero4.powers.specs import MODIFIERS, POWERS
from rules_core.notation import Number, number, signed
from rules_core.readings import other_reading
from rules_core.recent import recent
from rules_core.rounding import round_cost
from rules_core.toolkit.outcome import Step

_ADVANTAGES, _LIMITATIONS, _PARTIAL = "power-advantages", "power-limitations", "partially-limited-powers"
_FORM_POWERS = ("multiform", "duplication")


def active_cost(base: int, advantages: Fraction) -> int:
    return round_cost(base * (1 + advantages))


def real_cost(active: Number, limitations: Fraction) -> int:
    """`limitations` is their total size, as a positive number. Nothing that has a cost becomes free."""
    return max(round_cost(active / (1 + limitations)), min(round_cost(active), 1))


@dataclass(frozen=True)
class Piece:
    """The Power as first bought, or one addition to it. `build` holds all the modifiers that apply to it."""

    build: Build
    base: int
    advantages: Fraction
    limitations: Fraction
    active: int
    real: int


@dataclass(frozen=True)
class Cost:
    """`bought` is the base cost before it is raised to the Power's minimum."""

    pieces: tuple[Piece, ...]
    bought: int
    steps: tuple[Step, ...]

    @property
    def base(self) -> int:
        return sum(each.base for each in self.pieces)

    @property
    def active(self) -> int:
        return sum(each.active for each in self.pieces)

    @property
    def real(self) -> int:
        return sum(each.real for each in self.pieces)


# A Power's checks cost it again, as do an import and its attack, so there is room for the largest sheet.
@recent(1000)
def cost(build: Build, campaign: Campaign) -> Cost:
    power = POWERS.get(build.power, campaign)
    build, steps = _with_second_form(build, campaign)
    builds = [replace(build, additions=()), *_additions(build, campaign)]
    bases = [_base(each, builds[:index], campaign) for index, each in enumerate(builds)]
    bought = sum(points for points, _ in bases)
    pieces: list[Piece] = []
    for each, (base, base_steps) in zip(builds, bases, strict=True):
        steps += base_steps
        if not pieces and bought < power.minimum:
            base += power.minimum - bought
            label = f"Raised to the minimum for {power.name}"
            steps.append(Step(label, base, "buying-powers#minimum", power.grounds.get("minimum")))
        piece, piece_steps = modified(each, base, campaign)
        pieces.append(piece)
        steps += piece_steps
    total = Cost(tuple(pieces), bought, ())
    if len(pieces) > 1:
        steps += [Step("Active Points in all", total.active, _PARTIAL), Step("Real cost in all", total.real, _PARTIAL)]
    return replace(total, steps=tuple(steps))


def _with_second_form(build: Build, campaign: Campaign) -> tuple[Build, list[Step]]:
    """Under the other reading, the largest form changes places with the one that is written as the second."""
    more = build.settings.get("more") if build.power in _FORM_POWERS else None
    if not (isinstance(more, tuple) and more and (reading := other_reading("second-form", campaign))):
        return build, []
    largest, *rest = sorted((int(str(each)) for each in (build.settings["points"], *more)), reverse=True)
    step = Step(
        "Points of the largest form, which is the second", largest, POWERS.get(build.power, campaign).reference, reading
    )
    return replace(build, settings={**build.settings, "points": largest, "more": tuple(rest)}), [step]


def _additions(build: Build, campaign: Campaign) -> Iterator[Build]:
    power = POWERS.get(build.power, campaign)
    multiplying = (
        each.id for each in parts.priced(power, build.settings, campaign) if each.value > 0 or each.times != 1
    )
    shared_settings = {part_id: build.settings[part_id] for part_id in multiplying}
    shared = [each for each in build.modifiers if worth(each, build, campaign).value > 0]
    for addition in build.additions:
        own = {each.id for each in addition.modifiers} - {CUSTOM}
        modifiers = (*(each for each in shared if each.id not in own), *addition.modifiers)
        yield Build(power=build.power, settings={**addition.settings, **shared_settings}, modifiers=modifiers)


def _surcharge(build: Build, earlier: Sequence[Build], campaign: Campaign) -> Fraction:
    """The second payment for whatever this piece takes past a heroic maximum."""
    power = POWERS.get(build.power, campaign)
    if not (main := parts.main_part(power)) or not (part := power.parts[main]).heroic_maximum:
        return Fraction(0)
    amounts = [int(str(each.settings.get(main, 0))) for each in (*earlier, build)]
    past = parts.past_maximum(part, sum(amounts), campaign) - parts.past_maximum(part, sum(amounts[:-1]), campaign)
    return past * parts.rate(part, campaign)


def _base(build: Build, earlier: Sequence[Build], campaign: Campaign) -> tuple[int, list[Step]]:
    power, addition = POWERS.get(build.power, campaign), bool(earlier)
    priced = list(parts.priced(power, build.settings, campaign, addition=addition))
    factor = prod(each.times for each in priced)
    rows: list[tuple[str, Number, str | None]] = [(power.name, power.base, None)] if power.base and not addition else []
    for index, each in enumerate(priced):
        if index == 0 and factor != 1:
            label = ", ".join([each.label, *(other.label for other in priced[1:] if other.times != 1)])
            rulings = (other.ruling for other in priced if other.ruling and (other is each or other.times != 1))
            rows.append((label, each.points * factor, next(rulings, None)))
        elif each.points:
            rows.append((each.label, each.points, each.ruling))
    if surcharge := _surcharge(build, earlier, campaign):
        rows.append(("Double cost past the heroic maximum", surcharge, None))
    total = round_cost(sum(points for _, points, _ in rows))
    steps = [
        Step("Plus " * addition + label, number(points), power.reference, ruling) for label, points, ruling in rows
    ]
    is_sum = len(rows) > 1 or any(points != total for _, points, _ in rows)
    return total, [*steps, Step("Base cost", total, "buying-powers")] if is_sum else steps


@dataclass(frozen=True)
class _Applied:
    value: Fraction
    steps: tuple[Step, ...]
    limits: Fraction = Fraction(0)


def _applied(modifier: Modifier, build: Build, campaign: Campaign) -> _Applied:
    found = worth(modifier, build, campaign)
    custom_rule = "limited-power" if found.value <= 0 else _ADVANTAGES
    rule = custom_rule if modifier.id == CUSTOM else MODIFIERS.get(modifier.id, campaign).reference
    own = Step(modifier_label(modifier, campaign), signed(found.value), rule, found.ruling)
    limits = [_applied(each, build, campaign) for each in modifier.limits]
    limit_steps = (replace(step, label=f"On that alone: {step.label}") for each in limits for step in each.steps)
    return _Applied(found.value, (*found.steps, own, *limit_steps), _limitations(limits))


def _limitations(applied: Sequence[_Applied]) -> Fraction:
    return -sum((each.value for each in applied if each.value < 0), Fraction(0))


def modified(build: Build, base: int, campaign: Campaign) -> tuple[Piece, list[Step]]:
    power = POWERS.get(build.power, campaign)
    priced = {each.id: each for each in parts.priced(power, build.settings, campaign)}
    applied = [
        _Applied(each.value, (Step(each.label, signed(each.value), power.reference, each.ruling),))
        for each in priced.values()
        if each.value and not power.parts[each.id].limits_only
    ]
    applied += [_applied(each, build, campaign) for each in build.modifiers]
    gains = [each for each in applied if each.value > 0]
    advantages = sum((each.value for each in gains), Fraction(0))
    limitations = _limitations(applied)
    active = active_cost(base, advantages)
    steps = [step for each in gains for step in each.steps]
    steps.append(Step("Active Points" + (f": {base} × {number(1 + advantages)}" if gains else ""), active, _ADVANTAGES))
    steps += [step for each in applied if each.value <= 0 for step in each.steps]
    real, plain = 0, active
    for each in gains:
        if each.limits:
            share = round_cost(base * each.value)
            paid = real_cost(share, limitations + each.limits)
            real, plain = real + paid, plain - share
            steps.append(Step(f"Limited Advantage: {share} / {number(1 + limitations + each.limits)}", paid, _PARTIAL))
    for limit in priced.values():
        if limit.value and (limited := priced.get(power.parts[limit.id].limits_only)):
            share = min(round_cost(limited.points * (1 + advantages)), plain)
            paid = real_cost(share, limitations - limit.value)
            real, plain = real + paid, plain - share
            label = f"{limited.label}, {limit.label}: {share} / {number(1 + limitations - limit.value)}"
            steps.append(Step(label, paid, power.reference, limit.ruling))
    dropped = base * (1 + advantages) - active
    reading = other_reading("active-rounded-first", campaign) if dropped and limitations and plain else None
    divided = plain + dropped if reading else plain
    sums = (f"{number(divided) if reading else plain} / {number(1 + limitations)}" if limitations else str(plain)) + (
        f" + {real}" if real else ""
    )
    label = f"Real cost: {sums}" if limitations or real else "Real cost"
    real += real_cost(divided, limitations)
    return Piece(build, base, advantages, limitations, active, real), [*steps, Step(label, real, _LIMITATIONS, reading)]
