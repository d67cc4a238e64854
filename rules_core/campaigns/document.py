"""A campaign as it is stored and sent. Keys that this release does not know survive."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from rules_core.campaign import OPTION_PREFIX, Campaign
from rules_core.errors import RulesError, quoted
from rules_core.records import build
from rules_core.saved.versions import Document, Migration, migrated

FORMAT = "segment-twelve/campaign"
# One function for each change of format, in order. Never edit one that has been released.
MIGRATIONS: tuple[Migration, ...] = ()
VERSION = len(MIGRATIONS) + 1
LONGEST_NAME = 100
MOST_NOTES = 500
LONGEST_NOTE = 5000
_RULE_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,79}")


@dataclass(frozen=True, kw_only=True)
class SavedCampaign:
    """`options` are by option id or data id. `notes` are the GM's own text, by the id of a rule."""

    id: str
    name: str = ""
    options: Mapping[str, bool | int | float | str] = field(default_factory=dict)
    notes: Mapping[str, str] = field(default_factory=dict)


def read_document(document: object) -> tuple[SavedCampaign, Campaign]:
    """Refuses what is no campaign, or is damaged, too large or from a newer release."""
    if not isinstance(document, Mapping) or document.get("format") != FORMAT:
        raise RulesError("That is not a Segment Twelve campaign.")
    saved = build(SavedCampaign, migrated(document, "campaign", MIGRATIONS), "The campaign", lenient=True)
    if not saved.id or "owner" in document:
        raise RulesError("This campaign is damaged: it needs an id, and cannot have an owner.")
    _check_text(saved)
    try:
        return saved, Campaign(has_document=True).with_options(saved.options)
    except RulesError as error:
        if not error.field:
            raise
        key = error.field.removeprefix(OPTION_PREFIX)
        raise RulesError(f"The campaign's option “{key[:100]}”: {error.message}") from None


def checked(document: Document) -> Document:
    """The document in this release's version, once `read_document` accepts it."""
    saved, _ = read_document(document)
    return {"name": saved.name, "options": {}, "notes": {}, **migrated(document, "campaign", MIGRATIONS)}


def _check_text(saved: SavedCampaign) -> None:
    if len(saved.name) > LONGEST_NAME:
        raise RulesError(f"The campaign's name is {len(saved.name):,} characters; the limit is {LONGEST_NAME}.")
    if len(saved.notes) > MOST_NOTES:
        raise RulesError(f"This campaign has {len(saved.notes):,} notes; the limit is {MOST_NOTES}.")
    for rule, text in saved.notes.items():
        if not isinstance(rule, str) or not _RULE_ID.fullmatch(rule):
            raise RulesError(f"A note is on {quoted(rule)}, which is not the id of a rule.")
        if len(text) > LONGEST_NOTE:
            raise RulesError(f"The note on {quoted(rule)} is {len(text):,} characters; the limit is {LONGEST_NOTE:,}.")
