"""The terminal's one way from a file to its text."""

from pathlib import Path

import chardet

from rules_core import RulesError
from rules_core.hero4.characters.importing.opening import NOT_TEXT, TOO_LARGE
from rules_core.saved.files import MOST_BYTES

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def read_text_file(name: str) -> str:
    try:
        with Path(name).open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise RulesError(f"{error.strerror}.", name) from None
    if len(content) > MOST_BYTES:
        raise RulesError(TOO_LARGE, name)
    if not content:
        raise RulesError("That file is empty.", name)
    encoding = chardet.detect(content, max_bytes=MOST_BYTES, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise RulesError(NOT_TEXT, name)
    return content.decode(encoding, errors="replace")
