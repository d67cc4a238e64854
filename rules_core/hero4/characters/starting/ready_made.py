"""Finished characters of our own, to play or to change."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules_core.campaign import Campaign
from rules_core.catalog import Entry, Kind
from rules_core.hero4.characters.sheet.document import Document, read_character, to_document
from rules_core.hero4.characters.sheet.model import Character, SheetKind
from rules_core.hero4.characters.sheet.session import Options, new_sheet
from rules_core.hero4.characters.starting.written import Writing, with_entries
from rules_core.toolkit.runner import campaign_for


@dataclass(frozen=True, kw_only=True)
class ReadyMade(Entry, Writing):
    """`type` is a character type's id, and `page` gives its points. A vehicle or base states its own `points`."""

    order: int
    group: str
    role: str
    about: Mapping[str, str]
    type: str = "superhero"
    kind: SheetKind = "character"
    points: int | None = None


READY_MADES = Kind("hero4/ready-mades", ReadyMade)


def build_ready_made(ready: ReadyMade, character_id: str, campaign: Campaign) -> Character:
    blank = read_character(new_sheet(id=character_id, kind=ready.kind, name=ready.name, type=ready.type))
    character = replace(blank, about=ready.about, characteristics=ready.characteristics)
    return with_entries(character, ready, "ready", campaign)


def ready_made(id: str, which: str, campaign: Options = None) -> Document:
    """A copy of one, under the new `id`."""
    played = campaign_for({}, campaign)
    return to_document(build_ready_made(READY_MADES.get(which, played), id, played))


def list_ready_mades() -> list[dict[str, str]]:
    known = sorted(READY_MADES.all(campaign_for({}, None)), key=lambda each: each.order)
    return [{"id": each.id, "name": each.name, "role": each.role} for each in known]
