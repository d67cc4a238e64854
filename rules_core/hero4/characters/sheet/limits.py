"""Every cap that a sheet is held to."""

from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.hero4.characters.character_types import CHARACTER_TYPES, CharacterType
from rules_core.hero4.characters.sheet.model import Character
from rules_core.reading import read_id


@dataclass(frozen=True)
class Limits:
    most_disadvantages: int
    most_per_category: int


def limits_for(character: Character, campaign: Campaign) -> Limits:
    """The one source of caps. A superhero's cap on one category grows in step with the base points.

    A campaign's limits outrank a player character's own.
    """
    usual, own = type_of(character, campaign), character.most_disadvantages
    scaled = usual.most_per_category * character.base_points // usual.base if usual.base else 0
    in_all, of_one = (
        usual.most_disadvantages if own is None else own,
        usual.most_per_category if usual.heroic else scaled,
    )
    if character.kind != "character":
        return Limits(in_all, of_one)
    most, per_kind = campaign.limit("limit-disadvantages"), campaign.limit("limit-disadvantage-kind")
    return Limits(in_all if most is None else most, of_one if per_kind is None else per_kind)


def type_of(character: Character, campaign: Campaign) -> CharacterType:
    """The greatest type of its power level that its base points reach, or else the least."""
    types = [each for each in CHARACTER_TYPES.all(campaign) if each.heroic == character.heroic]
    return max((each for each in types if each.base <= character.base_points), key=lambda t: t.base, default=types[0])


def type_fields(name: object, campaign: Campaign) -> dict[str, object]:
    """The keys of a document that make it of this type."""
    types = {each.id: each for each in CHARACTER_TYPES.all(campaign)}
    chosen = types[read_id(name, "character type", {key: (each.name, *each.aliases) for key, each in types.items()})]
    return {"heroic": chosen.heroic, "base_points": chosen.base}
