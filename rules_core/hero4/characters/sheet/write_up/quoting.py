"""Keeps a user's words to one line, so that they can never pass for part of the layout."""

import json
import re

# Line ends, terminal controls, direction overrides and halves of characters.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_A_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')


def one_line(text: str, keeps_spaces: bool = False) -> str:
    """The text itself, or a JSON string where it could be misread. `keeps_spaces` says that its place does."""
    is_plain = (keeps_spaces or text == text.strip()) and not _UNSAFE.search(text) and not _A_STRING.fullmatch(text)
    return text if is_plain else json_line(text)


def json_line(value: object) -> str:
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


def spaced(text: str) -> str:
    """For text that is never read back."""
    return " ".join(_UNSAFE.sub(" ", text).split())
