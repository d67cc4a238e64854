"""A hero part-way through the guided build: an archetype and the cards taken."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from rules_core.campaign import Campaign
from rules_core.errors import unknown
from rules_core.hero4.characters.character_types import CharacterType
from rules_core.hero4.characters.sheet.costed import Sheet, cost_sheet
from rules_core.hero4.characters.sheet.document import read_character
from rules_core.hero4.characters.sheet.limits import Limits, limits_for, type_of
from rules_core.hero4.characters.sheet.model import Character
from rules_core.hero4.characters.sheet.session import new_sheet
from rules_core.hero4.characters.starting.suggestions import Archetype, Card, Group, groups_for
from rules_core.hero4.characters.starting.written import with_entries
from rules_core.recent import Bounded


@dataclass(frozen=True)
class Offer:
    """A card, with the `sheet` of someone who has taken nothing else. No card changes the cost of another."""

    group: Group
    card: Card
    sheet: Sheet


@dataclass(frozen=True)
class Draft:
    archetype: Archetype
    blank: Character
    offers: Mapping[str, Offer]
    picks: frozenset[str]
    campaign: Campaign

    @property
    def type(self) -> CharacterType:
        return type_of(self.blank, self.campaign)

    @property
    def limits(self) -> Limits:
        return limits_for(self.blank, self.campaign)

    @cached_property
    def taken(self) -> list[Offer]:
        return [offer for key, offer in self.offers.items() if key in self.picks]

    @cached_property
    def sheet(self) -> Sheet:
        character = _with_characteristics(self.blank, [each.card for each in self.taken], self.campaign)
        entries = tuple(entry for each in self.taken for entry in each.sheet.character.entries)
        return cost_sheet(replace(character, entries=entries), self.campaign)

    def toggled(self, card_id: str) -> "Draft":
        if card_id not in self.offers:
            raise unknown("suggestion", card_id, self.offers)
        group = self.offers[card_id].group
        if group.one:
            return replace(self, picks=self.picks - {each.id for each in group.cards} | {card_id})
        return replace(self, picks=self.picks ^ {card_id})


_OFFERS: Bounded[tuple[str, str], Mapping[str, Offer]] = Bounded(4)


def start_draft(archetype: Archetype, picks: Iterable[str] | None, campaign: Campaign) -> Draft:
    """None takes the archetype's own picks. Cards that are no longer offered are passed over."""
    blank = read_character(new_sheet(id="draft", type=archetype.type))
    offers = _OFFERS.fetch((archetype.id, campaign.key), lambda: _offers(archetype, blank, campaign))
    if picks is None:
        return Draft(archetype, blank, offers, frozenset(archetype.picks), campaign)
    required = frozenset(each for each in archetype.picks if offers[each].group.one)
    draft = Draft(archetype, blank, offers, required, campaign)
    for each in sorted(offers.keys() & set(picks)):
        draft = draft.toggled(each)
    return draft


def _offers(archetype: Archetype, blank: Character, campaign: Campaign) -> dict[str, Offer]:
    return {
        card.id: Offer(group, card, _sheet_of(blank, card, campaign))
        for group in groups_for(archetype, campaign)
        for card in group.cards
    }


def _sheet_of(blank: Character, card: Card, campaign: Campaign) -> Sheet:
    return cost_sheet(with_entries(_with_characteristics(blank, [card], campaign), card, card.id, campaign), campaign)


def _with_characteristics(blank: Character, cards: list[Card], campaign: Campaign) -> Character:
    values = {key: value for card in cards for key, value in card.characteristics.items()}
    rows = cost_sheet(replace(blank, characteristics=dict(values)), campaign).characteristics.rows
    for card in cards:
        for key, more in card.adds.items():
            values[key] = values.get(key, rows[key].value) + more
    return replace(blank, characteristics=values)
