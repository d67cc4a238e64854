"""Works backwards: the most of a Power that some points will buy."""

from bisect import bisect_left
from dataclasses import replace
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.dice.expression import MOST_DICE
from rules_core.errors import RulesError
from rules_core.hero4.combat.damage_classes import dice_for_classes
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.costing import cost
from rules_core.hero4.powers.specs import POWERS, Power, Setting

_MOST_DOUBLINGS = 40


def _sizes(power: Power, main: str, campaign: Campaign) -> list[Setting]:
    """Every amount that can be bought, least first."""
    part = power.parts[main]
    if part.shape == "count":
        return list(range(part.least, part.most + 1))
    if part.shape == "doubling":
        steps = (max(int(part.free), 1) * part.factor**step for step in range(_MOST_DOUBLINGS))
        return [each for each in steps if part.least <= each <= part.most]
    if power.damage == "killing":
        return [str(dice_for_classes(classes, "killing", campaign)) for classes in range(1, MOST_DICE)]
    return [str(dice_for_classes(Fraction(halves, 2), "normal", campaign)) for halves in range(1, 2 * MOST_DICE)]


def most_within(build: Build, active: int | None, real: int | None, campaign: Campaign) -> Build:
    """The build with as much of its first part as fits both budgets."""
    power = POWERS.get(build.power, campaign)
    if not (main := parts.main_part(power)):
        raise RulesError(f"{power.name} has no dice or amount to fit to a budget.")

    def sized(size: Setting) -> Build:
        return replace(build, settings=parts.checked(power, {**build.settings, main: size}, campaign))

    def is_over(size: Setting) -> bool:
        priced = cost(sized(size), campaign)
        return (active is not None and priced.active > active) or (real is not None and priced.real > real)

    sizes = _sizes(power, main, campaign)
    if not (fitting := bisect_left(sizes, True, key=is_over)):
        least = cost(sized(sizes[0]), campaign)
        raise RulesError(f"The least {power.name} built this way is {least.active} Active Points, {least.real} Real.")
    return sized(sizes[fitting - 1])
