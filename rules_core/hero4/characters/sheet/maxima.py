"""The Characteristic Maxima that a sheet lives under, and their bearing on bought movement."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.hero4.characters.character_types import at_level
from rules_core.hero4.characters.characteristics import AGES, MOVEMENT, maxima_for
from rules_core.hero4.characters.purchases.disadvantage_checks import MAXIMA
from rules_core.hero4.characters.sheet.model import Character

_MOVEMENT = "hero4/figures/movement"


def maxima_of(character: Character, campaign: Campaign) -> Mapping[str, int] | None:
    """None where there are none. Age and each package move a maximum by as much as they move the normal one."""
    bought = [each.purchase for each in character.entries if each.purchase]
    if not character.heroic and not any(each.id == MAXIMA for each in bought):
        return None
    stated = {str(each.settings.get("age")) for each in bought if each.id == "age"}
    age = max((each for each in AGES if str(each) in stated), default=None)
    maxima = dict(maxima_for(age, campaign))
    if racial := [pair for each in character.entries if each.package for pair in each.package.maxima.items()]:
        normal = maxima_for(None, campaign)
        for key, most in racial:
            if key in normal:
                maxima[key] += most - normal[key]
    return maxima


def movement_campaigns(
    character: Character, maxima: Mapping[str, int] | None, campaign: Campaign
) -> dict[str, Campaign]:
    """For each entry of Running or Swimming, a campaign whose maximum is the room that this character has left.

    A Power is costed alone, so this is how it learns of Age and of the inches in earlier entries.
    """
    if maxima is None:
        return {}
    modes = MOVEMENT.get(campaign).modes
    slots = {each.id for each in character.entries if each.framework}
    held: Counter[str] = Counter()
    for entry in character.entries:
        if entry.sold:
            held[entry.sold.mode] -= entry.sold.inches
    found = {}
    for entry in character.entries:
        if not (build := entry.power) or (mode := build.power) not in modes:
            continue
        # A superhero's maxima bind the character's own legs, and not a Power that adds to them.
        if not character.heroic and (build.modifiers or entry.parent in slots):
            continue
        figures = {**modes[mode][1], "heroic_maximum": maxima[mode] - held[mode]}
        changed = {**campaign.overrides.get(_MOVEMENT, {}), mode: figures}
        heroic = at_level(campaign, heroic=True)
        found[entry.id] = replace(heroic, overrides={**heroic.overrides, _MOVEMENT: changed})
        if entry.parent not in slots:
            amounts = (each.get("inches") for each in (build.settings, *(more.settings for more in build.additions)))
            held[mode] += sum(each for each in amounts if isinstance(each, int))
    return found
