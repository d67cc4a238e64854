"""Martial Arts as a whole: the listed styles, and the least that must be spent on maneuvers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rules_core import catalog
from rules_core.campaign import Campaign
from rules_core.catalog import Table
from rules_core.hero4.characters.purchases.purchase import Purchase
from rules_core.hero4.characters.purchases.specs import MARTIAL, ability
from rules_core.toolkit.outcome import Note


@dataclass(frozen=True, kw_only=True)
class Style:
    """`maneuvers` gives each maneuver's id with its name in this style. `skills` are lines that go with it."""

    id: str
    name: str
    about: str
    maneuvers: Mapping[str, str]
    skills: tuple[str, ...]
    aliases: tuple[str, ...] = ()


STYLES = Table("hero4/tables/martial-arts-styles", Style)


def maneuver_points(ids: Iterable[str], campaign: Campaign) -> int:
    """Extra Damage Classes and weapon groups are no maneuvers, and count for nothing."""
    specs = (ability("skill", each, campaign) for each in ids)
    return sum(spec.base for spec in specs if "maneuver" in spec.effects.tags)


def is_martial(purchase: Purchase, campaign: Campaign) -> bool:
    return purchase.category == "skill" and ability("skill", purchase.id, campaign).group == MARTIAL


def martial_warnings(purchases: Iterable[Purchase], campaign: Campaign) -> tuple[Note, ...]:
    """For all that one character has bought."""
    martial = [each.id for each in purchases if is_martial(each, campaign)]
    spent = maneuver_points(martial, campaign)
    least = catalog.raw("hero4/figures/maneuver-details", campaign)["least_martial_points"]
    if not martial or spent >= least:
        return ()
    text = f"Martial Arts need at least {least} points of maneuvers, and these come to {spent}."
    return (Note(text, "martial-arts#minimum", warning=True),)
