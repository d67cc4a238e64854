"""Finds the one character in the text of a file."""

from rules_core.errors import RulesError
from rules_core.hero4.characters.sheet.document import FORMAT, read_character
from rules_core.hero4.characters.sheet.model import Character
from rules_core.notation import counted
from rules_core.saved.files import read_file


def open_character(text: str) -> Character:
    """Each kind of file is told by its first character, and has a reader of its own."""
    text = text.removeprefix("\ufeff")
    if text.lstrip().startswith("{"):
        return _saved(text)
    raise RulesError("That is not a saved character. Choose Share or print on a sheet, then Character file.")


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
