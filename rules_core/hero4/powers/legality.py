"""The rules that a build breaks. It is costed all the same, since GMs allow exceptions."""

from collections.abc import Iterator
from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.hero4.powers import activation, charges, focus, parts
from rules_core.hero4.powers.build import CUSTOM, Build
from rules_core.hero4.powers.costing import cost
from rules_core.hero4.powers.modifier_values import worth
from rules_core.hero4.powers.specs import MODIFIERS, POWERS, Fit, ModifierSpec
from rules_core.hero4.powers.traits import traits
from rules_core.notation import counted
from rules_core.toolkit.outcome import Note

_PARTIAL = "partially-limited-powers"


def misfits(spec: ModifierSpec, build: Build, campaign: Campaign) -> list[Fit]:
    """The conditions of a modifier that the rest of the build does not meet."""
    others = tuple(each for each in build.modifiers if each.id != spec.id)
    tags = traits(replace(build, modifiers=others), campaign).tags if spec.fits else frozenset()
    return [fit for fit in spec.fits if (fit.needs and tags.isdisjoint(fit.needs)) or tags.intersection(fit.excludes)]


def warnings(build: Build, campaign: Campaign) -> list[Note]:
    priced = cost(build, campaign)
    power = POWERS.get(build.power, campaign)
    found = [each for piece in priced.pieces for each in _modifier_faults(piece.build, campaign)]
    found += [each for piece in priced.pieces for each in _option_faults(piece.build)]
    if priced.bought < power.minimum:
        text = f"{power.name} costs at least {counted(power.minimum, 'point')}; this much would be {priced.bought}."
        found.append((text, "buying-powers#minimum"))
    found += _misstated(build, campaign)
    return [Note(text, rule, warning=True) for text, rule in dict.fromkeys(found)]


def modifier_warnings(build: Build, campaign: Campaign) -> list[Note]:
    return [Note(text, rule, warning=True) for text, rule in dict.fromkeys(_modifier_faults(build, campaign))]


def _misstated(build: Build, campaign: Campaign) -> Iterator[tuple[str, str]]:
    """Figures that players write out though they cannot be chosen, such as an Entangle's DEF."""
    power = POWERS.get(build.power, campaign)
    units = {each.id: each.units for each in parts.priced(power, build.settings, campaign)}
    for key, stated in units.items():
        part = power.parts[key]
        if part.restates and stated != (due := int(units[part.restates])):
            yield f"Its {part.name} is {due}, not {stated}. {part.help}", power.reference


def _modifier_faults(build: Build, campaign: Campaign) -> Iterator[tuple[str, str]]:
    for modifier in build.modifiers:
        if modifier.id != CUSTOM:
            spec = MODIFIERS.get(modifier.id, campaign)
            yield from ((fit.says, spec.reference) for fit in misfits(spec, build, campaign))
            if spec.heroic_only and campaign.setting("power-level") != "heroic":
                yield f"{spec.name} is a Limitation for heroic games, and this one is superheroic.", spec.reference
        if modifier.limits and worth(modifier, build, campaign).value <= 0:
            yield "Only an Advantage can have Limitations of its own; these count for nothing.", _PARTIAL
        if any(worth(limit, build, campaign).value > 0 for limit in modifier.limits):
            yield "An Advantage on an Advantage counts for nothing.", _PARTIAL


def _option_faults(build: Build) -> Iterator[tuple[str, str]]:
    """Clashes between options, which `fits` cannot state since it is about whole modifiers."""
    roll, uses, item = activation.activation_of(build), charges.charges_of(build), focus.focus_of(build)
    if roll and (roll.burnout or roll.jammed) and uses and uses.total == 1:
        yield "A Power with 1 Charge cannot take Burnout or Jammed.", activation.RULE
    if item and item.fragile and item.unbreakable:
        yield "Only a Breakable Focus can be Fragile.", f"{focus.RULE}#breaking"
