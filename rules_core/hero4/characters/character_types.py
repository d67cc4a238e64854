"""The two power levels, and the points that each type of character starts with."""

from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.catalog import Table


@dataclass(frozen=True)
class CharacterType:
    """`total` is the most that it starts on. `heroic` types live under the normal Characteristic Maxima."""

    id: str
    name: str
    base: int
    most_disadvantages: int
    most_per_category: int
    total: int
    heroic: bool
    aliases: tuple[str, ...] = ()


CHARACTER_TYPES = Table("hero4/tables/character-types", CharacterType)


def at_level(campaign: Campaign, *, heroic: bool) -> Campaign:
    return campaign.with_options({"power-level": "heroic" if heroic else "superheroic"})
