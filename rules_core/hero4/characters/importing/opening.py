"""Picks the reader for the text of a file."""

import re

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.importing.found import Found
from rules_core.hero4.characters.importing.hdc.reader import read_hdc
from rules_core.hero4.characters.importing.text.reader import read_text
from rules_core.hero4.characters.sheet.opening import open_character
from rules_core.saved.files import MOST_BYTES

TOO_LARGE = f"That is over the limit of {MOST_BYTES // 10**6} MB."
NOT_TEXT = (
    "That is not plain text. In a word processor or spreadsheet, choose Save As, then Plain Text (.txt) or CSV. "
    "From a PDF or a picture, copy the text and paste it, or save it as a .txt file."
)
# Documents whose bytes pass for text.
_MARKED_UP = ("{\\rtf", "%PDF-")

_XML = re.compile(r"\ufeff?\s*+<(?:\?xml|!--|!DOCTYPE|CHARACTER\b)")


def read_any(text: str, campaign: Campaign) -> Found:
    if text.startswith(_MARKED_UP):
        raise RulesError(NOT_TEXT)
    if text.removeprefix("\ufeff").lstrip().startswith("{"):
        return Found(open_character(text))
    if _XML.match(text):
        return read_hdc(text, campaign)
    return read_text(text, campaign)
