"""Picks the reader for the text of a file."""

import re

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.importing.found import Found
from rules_core.hero4.characters.importing.hdc.reader import read_hdc
from rules_core.hero4.characters.importing.text.reader import read_text
from rules_core.hero4.characters.sheet.document import FORMAT, read_character
from rules_core.hero4.characters.sheet.model import Character
from rules_core.notation import counted
from rules_core.saved.files import MOST_BYTES, read_file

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
        return Found(_saved(text.removeprefix("\ufeff")))
    if _XML.match(text):
        return read_hdc(text, campaign)
    return read_text(text, campaign)


def _saved(text: str) -> Character:
    held = read_file(text.encode(errors="replace"))
    found = [each for each in held["documents"] if each["format"] == FORMAT and each["id"] not in held["deleted"]]
    if not found:
        raise RulesError("That file holds no character.")
    if len(found) > 1:
        raise RulesError(
            f"That is a backup of {counted(len(found), 'character')}. Open it on the Characters page, "
            "and save the one to check as a character file."
        )
    return read_character(found[0])
