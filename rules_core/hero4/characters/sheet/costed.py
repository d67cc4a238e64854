"""A whole character, costed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from rules_core.campaign import Campaign
from rules_core.hero4.characters.characteristics import CharacteristicCosts, cost_characteristics, maxima_for
from rules_core.hero4.characters.purchases.purchase import Buyer
from rules_core.hero4.characters.sheet.lines import Line, cost_entry
from rules_core.hero4.characters.sheet.model import Character


@dataclass(frozen=True)
class Sheet:
    """`campaign` is the one that it was costed under, at the character's own power level."""

    character: Character
    campaign: Campaign
    characteristics: CharacteristicCosts
    maxima: Mapping[str, int] | None
    buyer: Buyer
    lines: tuple[Line, ...]

    @cached_property
    def abilities(self) -> int:
        return sum(each.points for each in self.lines if each.section != "disadvantage")

    @cached_property
    def disadvantages(self) -> int:
        return sum(each.points for each in self.lines if each.section == "disadvantage")

    @property
    def total(self) -> int:
        return self.characteristics.total + self.abilities

    @property
    def experience(self) -> int:
        return sum(each.points for each in self.character.experience if each.kind == "award")

    @property
    def available(self) -> int:
        return self.character.base_points + self.disadvantages + self.experience


def cost_sheet(character: Character, campaign: Campaign) -> Sheet:
    campaign = campaign.with_options({"power-level": "heroic" if character.heroic else "superheroic"})
    maxima = _maxima(character, campaign)
    characteristics = cost_characteristics(character.characteristics, maxima, campaign)
    buyer = Buyer(
        characteristics={key: row.value for key, row in characteristics.rows.items()},
        owns=frozenset(each.purchase.id for each in character.entries if each.purchase),
    )
    by_id = {each.id: each for each in character.entries}
    lines = tuple(cost_entry(each, by_id.get(each.parent or ""), buyer, campaign) for each in character.entries)
    return Sheet(character, campaign, characteristics, maxima, buyer, lines)


def _maxima(character: Character, campaign: Campaign) -> Mapping[str, int] | None:
    taken = {each.purchase.id for each in character.entries if each.purchase}
    return maxima_for(None, campaign) if character.heroic or "normal-characteristic-maxima" in taken else None
