"""Checks several characters against one campaign."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.sheet.costed import cost_sheet
from rules_core.hero4.characters.sheet.document import Document, read_character
from rules_core.hero4.characters.sheet.problems import problems_within
from rules_core.toolkit.runner import campaign_for


def check_party(campaign: Mapping[str, object] | None, documents: Sequence[Document]) -> list[dict[str, Any]]:
    """A row for each document. One that cannot be read has that as its problem, and None for its points."""
    played = campaign_for({}, campaign)
    return [{"id": each.get("id"), "name": str(each.get("name", "")), **_checked(each, played)} for each in documents]


def _checked(document: Document, campaign: Campaign) -> dict[str, Any]:
    try:
        sheet = cost_sheet(read_character(document), campaign)
    except RulesError as error:
        fault = {"message": error.message, "text": "The sheet", "rule": "character-points", "waived": False}
        return {"total": None, "available": None, "problems": [fault]}
    found = [
        {"message": each.message, "text": about, "rule": each.rule, "waived": waived}
        for each, about, waived in problems_within(sheet)
    ]
    return {"total": sheet.total, "available": sheet.available, "problems": found}
