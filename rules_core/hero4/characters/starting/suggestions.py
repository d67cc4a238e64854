"""What the guided build offers: archetypes, and groups of cards to choose from. All of it is our own advice."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rules_core.campaign import Campaign
from rules_core.catalog import Entry, Kind
from rules_core.hero4.characters.starting.written import Writing

StepId = Literal["characteristics", "powers", "skills", "disadvantages"]


@dataclass(frozen=True, kw_only=True)
class Card(Writing):
    """`characteristics` are set outright, while `adds` go on top of a figured value."""

    id: str
    name: str
    says: str
    adds: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Group:
    """With `one`, exactly one of its cards is taken. `typical` is what we expect of a standard superhero."""

    name: str
    step: StepId
    cards: tuple[Card, ...]
    one: bool = False
    says: str = ""
    typical: str = ""


@dataclass(frozen=True, kw_only=True)
class Suggestions(Entry):
    """Groups that every archetype is offered."""

    order: int
    groups: tuple[Group, ...]


@dataclass(frozen=True, kw_only=True)
class Archetype(Entry):
    """`picks` are the ids of the cards that it starts with."""

    order: int
    summary: str
    tactics: str
    picks: tuple[str, ...]
    groups: tuple[Group, ...]
    type: str = "superhero"


ARCHETYPES = Kind("hero4/archetypes", Archetype)
SUGGESTIONS = Kind("hero4/suggestions", Suggestions)


def groups_for(archetype: Archetype, campaign: Campaign) -> tuple[Group, ...]:
    return (*archetype.groups, *(group for shared in SUGGESTIONS.all(campaign) for group in shared.groups))
