"""A portrait is a picture inside the file, never an address that a browser would fetch."""

import re

from rules_core.errors import RulesError
from rules_core.saved.versions import Document, migrated

_IMAGE = re.compile(r"data:image/(jpeg|png|webp);base64,[A-Za-z0-9+/]+=*")


def checked(document: Document) -> Document:
    current = migrated(document, "portrait")
    if not _IMAGE.fullmatch(str(current.get("image"))):
        raise RulesError("This portrait is damaged: its image is not a JPEG, PNG or WebP held in the file.")
    if current["id"] != f"{current.get('owner')}:portrait":
        raise RulesError("This portrait is damaged: its id is not its owner's followed by ':portrait'.")
    return current
