"""Reads a backup, or one document's file. A fault anywhere refuses all of it."""

import json
import re
from base64 import b64decode
from collections import Counter
from dataclasses import dataclass
from importlib import import_module
from itertools import accumulate
from typing import Any

from rules_core.errors import RulesError, quoted
from rules_core.records import build
from rules_core.saved.versions import Document, migrated

BACKUP = "segment-twelve/backup"
MOST_BYTES = 10_000_000
DEEPEST = 64
# Browsers hold no larger whole number exactly.
_LARGEST = 2**53
_FAMILY = "segment-twelve/"
# The module whose `checked(document)` migrates and checks each format. One with a log has `check_log` too.
# A backup carries any other format unread.
_FORMATS = {
    "segment-twelve/character": "rules_core.hero4.characters.sheet.document",
    "segment-twelve/campaign": "rules_core.campaigns.document",
    "segment-twelve/fight": "rules_core.hero4.fight.document",
    "segment-twelve/play": "rules_core.hero4.fight.play_state",
    "segment-twelve/portrait": "rules_core.saved.portrait",
}
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


@dataclass(frozen=True, kw_only=True)
class Head:
    """What every document has."""

    format: str
    version: int
    id: str
    owner: str | None = None


@dataclass(frozen=True, kw_only=True)
class Row:
    number: int
    value: object


@dataclass(frozen=True, kw_only=True)
class Log:
    """The events of the document `id`, and the state after some of them."""

    id: str
    events: tuple[Row, ...] = ()
    checkpoints: tuple[Row, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Backup:
    """Separately versioned documents. `deleted` holds the ids of those that were in the bin."""

    documents: tuple[object, ...]
    saved: str = ""
    deleted: tuple[str, ...] = ()
    logs: tuple[Log, ...] = ()


def open_file(content: str) -> dict[str, Any]:
    """`read_file` for the pages, which send the bytes in base64."""
    return read_file(b64decode(content))


def read_file(content: bytes) -> dict[str, Any]:
    """The file's `documents`, each checked and migrated, with a backup's `deleted` and `logs`."""
    top = _parse(content)
    if not isinstance(top, dict) or not str(top.get("format")).startswith(_FAMILY):
        raise RulesError("That is not a Segment Twelve character, campaign or backup.")
    if top["format"] == BACKUP:
        return _read_backup(migrated(top, "backup"))
    if top["format"] not in _FORMATS:
        raise RulesError(f"This release cannot open a {quoted(top['format'])} file. Update the app to open it.")
    return {"documents": [_checked(top)], "deleted": [], "logs": []}


def file_text(content: bytes) -> str:
    """Without any byte-order mark."""
    if len(content) > MOST_BYTES:
        raise RulesError(f"That file is over the limit of {MOST_BYTES // 10**6} MB.")
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise RulesError(f"That file is not UTF-8 text (see byte {error.start:,}), or it is cut off.") from None
    if not text.strip():
        raise RulesError("That file is empty.")
    return text


def _parse(content: bytes) -> object:
    text = file_text(content)
    if not text.lstrip().startswith("{"):
        raise RulesError("That is not a Segment Twelve character, campaign or backup.")
    # Measured first, since deep nesting overflows the browser's stack before Python notices.
    depths = accumulate(1 if each in "[{" else -1 for each in _ALL_BUT_BRACKETS.sub("", text))
    if any(depth > DEEPEST for depth in depths):
        raise RulesError(f"That file is damaged: it nests more than {DEEPEST} deep.")
    try:
        return json.loads(text, parse_int=_number, parse_float=_number, parse_constant=_number)
    except json.JSONDecodeError as error:
        raise RulesError(f"That file is cut off or damaged at line {error.lineno}, column {error.colno}.") from None


def _number(text: str) -> float:
    value = float(text)
    if not abs(value) < _LARGEST:
        raise RulesError(f"That file is damaged: {quoted(text)} is no number that it can hold.")
    return int(value) if value.is_integer() else value


def _read_backup(top: Document) -> dict[str, Any]:
    backup = build(Backup, top, "The backup", lenient=True)
    documents = []
    for number, each in enumerate(backup.documents, 1):
        try:
            documents.append(_checked(each))
        except RulesError as error:
            name = f", {quoted(each['name'])}" if isinstance(each, dict) and each.get("name") else ""
            raise RulesError(f"Document {number} of the backup{name}: {error.message}") from None
    for kind, ids in (("document", [each["id"] for each in documents]), ("log", [log.id for log in backup.logs])):
        if twice := [each for each, count in Counter(ids).items() if count > 1]:
            raise RulesError(f"This backup is damaged: {kind} {quoted(twice[0])} is there twice.")
    logs = {log.id: log for log in backup.logs}
    for log in backup.logs:
        _check_log(log)
    for each in documents:
        module = _FORMATS.get(each["format"])
        if module and (check := getattr(import_module(module), "check_log", None)):
            check(each, logs.get(each["id"], Log(id=each["id"])))
    return {"documents": documents, "deleted": list(backup.deleted), "logs": top.get("logs", [])}


def _checked(document: Any) -> Document:
    if not build(Head, document, "The document", lenient=True).id:
        raise RulesError("The document's id is empty.")
    module = _FORMATS.get(document["format"])
    current: Document = import_module(module).checked(document) if module else document
    return current


def _check_log(log: Log) -> None:
    events, checkpoints = ([row.number for row in rows] for rows in (log.events, log.checkpoints))
    if events != list(range(1, len(events) + 1)) or checkpoints != sorted(set(checkpoints) & set(events)):
        raise RulesError(f"This backup is damaged: the log of {quoted(log.id)} has a gap or is out of order.")
