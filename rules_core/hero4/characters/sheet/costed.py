"""A whole character, costed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rules_core.campaign import Campaign
from rules_core.hero4.characters.characteristics import CharacteristicCosts, cost_characteristics, maxima_for
from rules_core.hero4.characters.purchases.purchase import Buyer, Price
from rules_core.hero4.characters.sheet.kinds.charges import as_its_kind
from rules_core.hero4.characters.sheet.kinds.rows import buying_as, machine_rows
from rules_core.hero4.characters.sheet.kinds.specs import KINDS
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
    companions: Mapping[str, "Sheet"] = field(default_factory=dict)
    charge: Price | None = None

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
    def base(self) -> int:
        """What an owner pays for has no allowance: it is built on what it costs."""
        return (
            self.character.base_points
            if KINDS[self.character.kind].budgeted
            else max(self.total - self.disadvantages - self.experience, 0)
        )

    @property
    def available(self) -> int:
        return self.base + self.disadvantages + self.experience


def cost_sheet(character: Character, campaign: Campaign, owner_total: int | None = None) -> Sheet:
    campaign = campaign.with_options({"power-level": "heroic" if character.heroic else "superheroic"})
    maxima = _maxima(character, campaign)
    characteristics = machine_rows(character, campaign) or cost_characteristics(
        character.characteristics, maxima, campaign
    )
    buyer = Buyer(
        characteristics={key: row.value for key, row in characteristics.rows.items()},
        owns=frozenset(each.purchase.id for each in character.entries if each.purchase),
    )
    buyer = buying_as(character, buyer, campaign)
    by_id = {each.id: each for each in character.entries}
    lines = tuple(cost_entry(each, by_id.get(each.parent or ""), buyer, campaign) for each in character.entries)
    return as_its_kind(Sheet(character, campaign, characteristics, maxima, buyer, lines), owner_total, cost_sheet)


def _maxima(character: Character, campaign: Campaign) -> Mapping[str, int] | None:
    taken = {each.purchase.id for each in character.entries if each.purchase}
    return maxima_for(None, campaign) if character.heroic or "normal-characteristic-maxima" in taken else None
