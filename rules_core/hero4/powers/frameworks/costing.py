"""What a framework's head and each of its slots cost."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.hero4.powers.build import CUSTOM, Build, Modifier
from rules_core.hero4.powers.costing import Cost, active_cost, cost, real_cost
from rules_core.hero4.powers.frameworks.framework import (
    FIGURES,
    MULTIPOWER,
    POOL,
    POOL_CONTROLS,
    SIZE_NAMES,
    Framework,
    Slot,
)
from rules_core.hero4.powers.frameworks.sharing import effective_build, head_build
from rules_core.hero4.powers.line.writer import modifier_label, power_label
from rules_core.hero4.powers.modifier_values import worth
from rules_core.notation import number, signed
from rules_core.readings import ground, other_reading
from rules_core.rounding import round_cost, started_steps
from rules_core.toolkit.outcome import Step


@dataclass(frozen=True)
class HeadCost:
    """`points` is what the slots are held against: the size, grown by any Advantage on a whole reserve or base.

    For a pool, `active` and `real` include the control cost, and `control` is that part of `real`.
    """

    points: int
    active: int
    real: int
    control: int
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class SlotCost:
    """`build` and `power` are the effective Power and its cost outside a framework. `real` is what the slot costs."""

    build: Build
    power: Cost
    real: int
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class FrameworkCost:
    head: HeadCost
    slots: tuple[SlotCost, ...]

    @property
    def total(self) -> int:
        return self.head.real + sum(each.real for each in self.slots)


def framework_cost(framework: Framework, campaign: Campaign) -> FrameworkCost:
    slots = tuple(slot_cost(framework, each, campaign) for each in framework.slots)
    return FrameworkCost(head_cost(framework, campaign), slots)


def listed_cost(framework: Framework, slot: SlotCost) -> int:
    """What is written in front of a slot. A Power in a pool costs nothing, and shows what it takes of the pool."""
    return slot.power.real if framework.kind == POOL else slot.real


def working(framework: Framework, priced: FrameworkCost) -> tuple[Step, ...]:
    slots = (
        replace(step, label=f"Slot {place}: {step.label}")
        for place, slot in enumerate(priced.slots, 1)
        for step in slot.steps
    )
    return (*priced.head.steps, *slots, Step("Total cost", priced.total, framework.kind))


def control_worth(modifier: Modifier, campaign: Campaign) -> tuple[str, Fraction]:
    """The name and value of a modifier on a pool's control cost."""
    if modifier.id == CUSTOM:
        return modifier.note, modifier.value or Fraction(0)
    row = {each.id: each for each in POOL_CONTROLS.all(campaign)}[modifier.id]
    return row.name, row.value


def head_cost(framework: Framework, campaign: Campaign) -> HeadCost:
    kind, size = framework.kind, framework.size
    title, base, rule = SIZE_NAMES[kind].capitalize(), size, f"{kind}#cost"
    steps = [Step(title, size, rule)]
    if kind == POOL:
        per = FIGURES.get(campaign).pool_points_per_control_cost
        title, base = "Control cost", round_cost(Fraction(size, per))
        steps.append(Step(f"{title}: {size} / {per}", base, rule))
    valued = list(_valued(framework, campaign))
    steps += [step for _, step in valued]
    advantages = sum((value for value, _ in valued if value > 0), Fraction(0))
    limitations = -sum((value for value, _ in valued if value < 0), Fraction(0))
    active = active_cost(base, advantages)
    real = real_cost(active, limitations)
    if advantages:
        ruling = None if kind == POOL else "framework-advantages"
        steps.append(Step(f"{title} with Advantages: {base} × {number(1 + advantages)}", active, rule, ruling))
    if limitations:
        steps.append(Step(f"{title} with Limitations: {active} / {number(1 + limitations)}", real, rule))
    if kind == POOL:
        return HeadCost(size, size + active, size + real, real, tuple(steps))
    return HeadCost(active, active, real, 0, tuple(steps))


def _valued(framework: Framework, campaign: Campaign) -> Iterator[tuple[Fraction, Step]]:
    for modifier in framework.modifiers:
        found = worth(modifier, head_build(framework), campaign)
        label = f"On the whole: {modifier_label(modifier, campaign)}"
        yield found.value, Step(label, signed(found.value), "power-frameworks#shared", found.ruling)
    for modifier in framework.control:
        name, value = control_worth(modifier, campaign)
        yield value, Step(name, signed(value), f"{POOL}#control")


def slot_cost(
    framework: Framework, slot: Slot, campaign: Campaign, price: Callable[[Build, Campaign], Cost] = cost
) -> SlotCost:
    """`slot` need not be one of the framework's own."""
    build = effective_build(framework, slot, campaign)
    power = price(build, campaign)
    rule = f"{framework.kind}#cost"
    rulings = (step.ruling for step in power.steps if step.ruling)
    label = f"Active Points of {build.name or power_label(build, campaign)}"
    first = Step(label, power.active, "buying-powers#cost", next(rulings, None))
    if framework.kind == POOL:
        return SlotCost(build, power, 0, (first, Step("its Real Cost, held in the pool", power.real, f"{POOL}#powers")))
    if framework.kind == MULTIPOWER:
        figures = FIGURES.get(campaign)
        per = figures.points_per_fixed_cost if slot.fixed else figures.points_per_flexible_cost
        rounds_up = other_reading("slot-rounding", campaign)
        share = max(started_steps(power.active, per) if rounds_up else round_cost(Fraction(power.active, per)), 1)
        label = f"{'fixed' if slot.fixed else 'flexible'}, {power.active} / {per}"
        second = Step(label, share, rule, ground("slot-rounding", campaign) if power.active % per else None)
    else:
        base = head_cost(framework, campaign).points
        share = max(power.active - base, base)
        second = Step(f"less the base, {power.active} - {base}", share, rule)
        if power.active - base < base:
            second = Step("raised to the cost of the base", share, rule, "elemental-small-slot")
    real, limited = _limited(share, power, rule)
    return SlotCost(build, power, real, (first, second, *limited))


def _limited(share: int, power: Cost, rule: str) -> tuple[int, tuple[Step, ...]]:
    piece, *more = power.pieces
    if power.active and (more or any(each.limits for each in piece.build.modifiers)):
        real = max(round_cost(Fraction(share * power.real, power.active)), 1)
        return real, (Step(f"partly limited, {share} × {power.real} / {power.active}", real, rule, "slot-rounding"),)
    real = real_cost(share, piece.limitations)
    step = Step(f"with Limitations, {share} / {number(1 + piece.limitations)}", real, rule)
    return real, (step,) if piece.limitations else ()
