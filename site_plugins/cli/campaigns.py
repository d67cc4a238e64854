"""`--campaign`: a built-in campaign's id, or a JSON or YAML file."""

from collections.abc import Sequence
from pathlib import Path

import yaml

from rules_core import RulesError
from rules_core.campaigns.built_in import BUILT_IN, BuiltIn
from rules_core.campaigns.document import FORMAT, checked
from rules_core.errors import blaming, quoted
from rules_core.records import build
from rules_core.saved.files import DEEPEST, MOST_BYTES, file_text, read_file
from rules_core.saved.versions import Document

FLAG = "--campaign"


def without_campaign(words: Sequence[str]) -> tuple[list[str], Document | None]:
    """The other words of a command, and the campaign that it names."""
    rest = [part for word in words for part in (word.split("=", 1) if word.startswith(f"{FLAG}=") else [word])]
    if FLAG not in rest:
        return rest, None
    at = rest.index(FLAG)
    with blaming(FLAG):
        if rest.count(FLAG) > 1:
            raise RulesError("It is given twice.")
        if at + 1 == len(rest):
            raise RulesError(f"Name a file, or one of: {', '.join(BUILT_IN.ids(None))}.")
        return rest[:at] + rest[at + 2 :], _open(rest[at + 1])


def _open(name: str) -> Document:
    if name in BUILT_IN.ids(None):
        return BUILT_IN.get(name, None).document()
    try:
        with Path(name).open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        known = ", ".join(BUILT_IN.ids(None))
        raise RulesError(f"{quoted(name)}: {error.strerror}. The built-in campaigns are: {known}.") from None
    text = file_text(content)
    if text.lstrip().startswith("{") and '"format"' in text:
        return _saved(content)
    held = _yaml(text)
    if not isinstance(held, dict):
        raise RulesError("That is not a Segment Twelve campaign.")
    if "format" in held:
        return checked(held)
    return build(BuiltIn, {"id": "file", "name": "", "page": 0, **held}, "The campaign").document()


def _saved(content: bytes) -> Document:
    held = read_file(content)
    found: list[Document] = [
        each for each in held["documents"] if each["format"] == FORMAT and each["id"] not in held["deleted"]
    ]
    if len(found) != 1:
        raise RulesError(f"That file holds {len(found) or 'no'} campaigns. Save the one to use as a campaign file.")
    return found[0]


def _yaml(text: str) -> object:
    """Aliases and deep nesting are refused before anything is built, since either can take all memory."""
    depth = 0
    try:
        for event in yaml.parse(text, yaml.SafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent) or depth > DEEPEST:
                raise RulesError(f"A campaign file can neither use YAML aliases nor nest more than {DEEPEST} deep.")
        return yaml.safe_load(text)
    except RulesError:
        raise
    except yaml.MarkedYAMLError as error:
        place = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise RulesError(f"That file is damaged{place}: {error.problem}.") from None
    except (yaml.YAMLError, ValueError) as error:
        raise RulesError(f"That file is damaged: {' '.join(str(error).split())}") from None
