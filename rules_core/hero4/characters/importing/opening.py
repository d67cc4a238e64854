"""Picks the reader for the text of a file."""

from rules_core.campaign import Campaign
from rules_core.hero4.characters.importing.found import Found
from rules_core.hero4.characters.importing.text.reader import read_text
from rules_core.hero4.characters.sheet.opening import open_character


def read_any(text: str, campaign: Campaign) -> Found:
    if text.removeprefix("\ufeff").lstrip().startswith("{"):
        return Found(open_character(text))
    return read_text(text, campaign)
