"""How the modifiers on a whole framework reach its slots."""

from collections.abc import Sequence
from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.hero4.powers.build import CUSTOM, Build, Modifier
from rules_core.hero4.powers.frameworks.framework import PLAIN_POWER, Framework, Slot
from rules_core.hero4.powers.modifier_values import worth
from rules_core.hero4.powers.specs import MODIFIERS


def head_build(framework: Framework) -> Build:
    return replace(PLAIN_POWER, modifiers=framework.modifiers)


def effective_build(framework: Framework, slot: Slot, campaign: Campaign) -> Build:
    """The slot as it is played: with each shared modifier, once. One that the slot has itself stands in its place."""
    build = slot.build
    whole = replace(build, modifiers=_with(build.modifiers, framework.modifiers, campaign))
    # An addition already takes the Power's Advantages, but not its Limitations.
    limits = [each for each in framework.modifiers if build.additions and worth(each, whole, campaign).value <= 0]
    additions = tuple(replace(each, modifiers=_with(each.modifiers, limits, campaign)) for each in build.additions)
    return replace(whole, additions=additions)


def restated(shared: Modifier, own: Sequence[Modifier], campaign: Campaign) -> Modifier | None:
    """The slot's own version of a shared modifier."""
    alike = [each for each in own if each.id == shared.id]
    if shared.id == CUSTOM:
        alike = [each for each in alike if each.note.casefold() == shared.note.casefold()]
    elif MODIFIERS.get(shared.id, campaign).repeats:
        alike = [each for each in alike if (each.settings, each.note.lower()) == (shared.settings, shared.note.lower())]
    return next(iter(alike), None)


def _with(own: Sequence[Modifier], shared: Sequence[Modifier], campaign: Campaign) -> tuple[Modifier, ...]:
    return (*own, *(each for each in shared if restated(each, own, campaign) is None))
