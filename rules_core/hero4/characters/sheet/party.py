"""Checks several characters against one campaign."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.sheet.costed import cost_sheet
from rules_core.hero4.characters.sheet.document import Document, read_character
from rules_core.hero4.characters.sheet.problems import problems_within
from rules_core.toolkit.runner import campaign_for


def check_party(campaign: Mapping[str, object] | None, documents: Sequence[Document]) -> list[dict[str, Any]]:
    """A row for each document. One that cannot be read has that as its problem, and None for its points."""
    return list(_rows(documents, campaign_for({}, campaign)))


def _rows(documents: Sequence[Document], campaign: Campaign) -> Iterator[dict[str, Any]]:
    for document in documents:
        row = {"id": document.get("id"), "name": str(document.get("name", ""))}
        try:
            sheet = cost_sheet(read_character(document), campaign)
        except RulesError as error:
            fault = {"message": error.message, "text": "The sheet", "rule": "character-points", "waived": False}
            yield row | {"total": None, "available": None, "problems": [fault]}
            continue
        found = [
            {"message": each.message, "text": about, "rule": each.rule, "waived": waived}
            for each, about, waived in problems_within(sheet)
        ]
        yield row | {"total": sheet.total, "available": sheet.available, "problems": found}
