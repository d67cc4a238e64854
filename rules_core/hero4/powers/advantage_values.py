"""The Advantages whose value depends on the Power or on its other modifiers."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.powers.build import Build, Modifier
from rules_core.hero4.powers.specs import MODIFIERS, POWERS
from rules_core.hero4.powers.worth import Special, Worth
from rules_core.notation import signed
from rules_core.readings import ground, other_reading
from rules_core.toolkit.outcome import Step


@dataclass(frozen=True)
class AutofireCosts:
    """An attack is unusual if it avoids the normal Attack Roll or normal defenses."""

    reduced_end_times: int
    unusual_value: Fraction
    unusual_categories: tuple[str, ...]
    unusual_powers: tuple[str, ...]
    unusual_modifiers: tuple[str, ...]


@dataclass(frozen=True)
class InvisibleMental:
    value: Fraction


AUTOFIRE = Figures("hero4/figures/autofire-costs", AutofireCosts)
INVISIBLE_MENTAL = Figures("hero4/figures/invisible-mental-powers", InvisibleMental)


def _autofire(summed: Worth, modifier: Modifier, build: Build, campaign: Campaign) -> Worth:
    ruling = ground("autofire-more-shots", campaign) if _has_more_shots(modifier, campaign) else None
    if not _is_unusual(build, campaign):
        return Worth(summed.value, ruling)
    extra = summed.value if other_reading("autofire-unusual", campaign) else AUTOFIRE.get(campaign).unusual_value
    label = f"Autofire is {signed(summed.value)}, and this attack avoids the normal roll or defenses"
    step = Step(label, signed(extra), "autofire#unusual", ground("autofire-unusual", campaign))
    return Worth(summed.value + extra, ruling, (step,))


def _reduced_endurance(summed: Worth, _: Modifier, build: Build, campaign: Campaign) -> Worth:
    if not build.modifier("autofire"):
        return summed
    times = AUTOFIRE.get(campaign).reduced_end_times
    step = Step(f"Reduced Endurance is {signed(summed.value)}, and with Autofire", f"×{times}", "autofire#end")
    return Worth(summed.value * times, steps=(step,))


def _persistent(summed: Worth, _: Modifier, build: Build, campaign: Campaign) -> Worth:
    reading = other_reading("autofire-persistent", campaign) if build.modifier("autofire") else None
    return Worth(summed.value * AUTOFIRE.get(campaign).reduced_end_times, reading) if reading else summed


def _invisible_power_effects(summed: Worth, _: Modifier, build: Build, campaign: Campaign) -> Worth:
    most = INVISIBLE_MENTAL.get(campaign).value
    if summed.value <= most or _category(build, campaign) != "mental":
        return summed
    return Worth(most, steps=(Step("Sense Groups that notice a Mental Power", 1, "invisible-power-effects#mental"),))


def _has_more_shots(modifier: Modifier, campaign: Campaign) -> bool:
    return int(str(modifier.settings["shots"])) > int(MODIFIERS.get(modifier.id, campaign).parts["shots"].free)


def _category(build: Build, campaign: Campaign) -> str:
    """Based on CON makes a Mental Power an ordinary, visible attack."""
    return "standard" if build.modifier("based-on-con") else POWERS.get(build.power, campaign).category


def _is_unusual(build: Build, campaign: Campaign) -> bool:
    costs = AUTOFIRE.get(campaign)
    # A Selective or Nonselective area still rolls against each target.
    modifiers = {each.id for each in build.modifiers if "targets" not in each.settings}
    return (
        build.power in costs.unusual_powers
        or _category(build, campaign) in costs.unusual_categories
        or not modifiers.isdisjoint(costs.unusual_modifiers)
    )


SPECIAL: Mapping[str, Special] = {
    "autofire": _autofire,
    "invisible-power-effects": _invisible_power_effects,
    "persistent": _persistent,
    "reduced-endurance": _reduced_endurance,
}
