"""Picks the reader for the text of a file."""

import re

from rules_core.campaign import Campaign
from rules_core.hero4.characters.importing.found import Found
from rules_core.hero4.characters.importing.hdc.reader import read_hdc
from rules_core.hero4.characters.importing.text.reader import read_text
from rules_core.hero4.characters.sheet.opening import open_character

_XML = re.compile(r"\ufeff?\s*+<(?:\?xml|!--|!DOCTYPE|CHARACTER\b)")


def read_any(text: str, campaign: Campaign) -> Found:
    if text.removeprefix("\ufeff").lstrip().startswith("{"):
        return Found(open_character(text))
    if _XML.match(text):
        return read_hdc(text, campaign)
    return read_text(text, campaign)
