"""The sample write-ups, as text and as documents."""

from pathlib import Path

from rules_core.campaign import BOOK
from rules_core.hero4.characters.importing.text.reader import read_text
from rules_core.hero4.characters.sheet.document import to_document

HEAD = {"format": "segment-twelve/character", "version": 1}


def sample(name):
    return (Path(__file__).parent / f"{name}.txt").read_text(encoding="utf-8")


def read_write_up(text):
    return to_document(read_text(text, BOOK).character)
