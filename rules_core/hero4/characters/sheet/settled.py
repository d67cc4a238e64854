"""A file may have been edited by hand, so a stored entry gets the checks that a typed line has had."""

from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.errors import unknown
from rules_core.hero4.characters.purchases.specs import ability
from rules_core.hero4.characters.sheet.model import Entry
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import CUSTOM, Addition, Build, Modifier
from rules_core.hero4.powers.frameworks.framework import POOL_CONTROLS
from rules_core.hero4.powers.frameworks.head_reader import LARGEST_SIZE
from rules_core.hero4.powers.specs import MODIFIERS, POWERS
from rules_core.reading import read_whole


def settled(entry: Entry, campaign: Campaign) -> Entry:
    """The entry with its defaults filled in. Refuses settings that cannot be priced."""
    if entry.power:
        return replace(entry, power=_build(entry.power, campaign))
    if bought := entry.purchase:
        settings = parts.checked(ability(bought.category, bought.id, campaign), bought.settings, campaign)
        modifiers = _modifiers(bought.modifiers, campaign)
        return replace(entry, purchase=replace(bought, settings=settings, modifiers=modifiers))
    if head := entry.framework:
        known = [CUSTOM, *(each.id for each in POOL_CONTROLS.all(campaign))]
        if strangers := [each.id for each in head.control if each.id not in known]:
            raise unknown("pool control", strangers[0], known)
        size, modifiers = read_whole(head.size, 1, LARGEST_SIZE), _modifiers(head.modifiers, campaign)
        return replace(entry, framework=replace(head, size=size, modifiers=modifiers))
    return entry


def _build(build: Build, campaign: Campaign) -> Build:
    spec = POWERS.get(build.power, campaign)
    additions = tuple(
        Addition(
            settings=parts.checked(spec, each.settings, campaign, addition=True),
            modifiers=_modifiers(each.modifiers, campaign),
        )
        for each in build.additions
    )
    settings = parts.checked(spec, build.settings, campaign)
    return replace(build, settings=settings, modifiers=_modifiers(build.modifiers, campaign), additions=additions)


def _modifiers(modifiers: tuple[Modifier, ...], campaign: Campaign) -> tuple[Modifier, ...]:
    return tuple(
        replace(
            each,
            settings={}
            if each.id == CUSTOM
            else parts.checked(MODIFIERS.get(each.id, campaign), each.settings, campaign),
            limits=_modifiers(each.limits, campaign),
        )
        for each in modifiers
    )
