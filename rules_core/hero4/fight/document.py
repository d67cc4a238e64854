"""A fight as it is stored: a document that holds its state, with a log of events beside it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rules_core.errors import RulesError, quoted
from rules_core.hero4.characters.sheet.document import read_character
from rules_core.hero4.combat.phases import Moment
from rules_core.hero4.fight.changes import replayed
from rules_core.hero4.fight.state import Fight, read_fight
from rules_core.records import build
from rules_core.saved.files import Log
from rules_core.saved.versions import Document, Migration, migrated

FORMAT = "segment-twelve/fight"
MIGRATIONS: tuple[Migration, ...] = ()
VERSION = len(MIGRATIONS) + 1


@dataclass(frozen=True, kw_only=True)
class SavedFight:
    """`state` is the fight after the first `at` events of its log. Any later ones are undone, and can be redone."""

    id: str
    name: str = ""
    state: Fight
    at: int


@dataclass(frozen=True, kw_only=True)
class Working:
    label: str
    value: object
    rule: str


@dataclass(frozen=True, kw_only=True)
class Sentence:
    """Any `brief` stands for it in a summary. An empty one leaves it out."""

    text: str
    rule: str
    steps: tuple[Working, ...]
    brief: str | None = None


@dataclass(frozen=True, kw_only=True)
class Edit:
    """It also has `from` and `to`, the values before and after. One is absent where the key was."""

    path: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Event:
    """An action taken `at` some moment, with its dice in `answers`."""

    changes: tuple[Edit, ...]
    log: tuple[Sentence, ...]
    action: Mapping[str, object] = field(default_factory=dict)
    answers: Mapping[str, object] = field(default_factory=dict)
    at: Moment | None = None


def checked(document: Document) -> Document:
    current = migrated(document, "fight", MIGRATIONS)
    if build(SavedFight, current, "The fight", lenient=True).at < 0:
        raise RulesError("This fight is damaged: it stands before its first event.")
    _check_state(current["state"])
    return current


def _check_state(state: object) -> None:
    for sheet in read_fight(state).sheets.values():
        read_character(sheet)


def check_log(document: Document, log: Log) -> None:
    """Undo and redo must each be able to reach their end of the log."""
    name, at = quoted(document.get("name") or log.id), document["at"]
    events: list[Any] = [row.value for row in log.events]
    if at > len(events):
        raise RulesError(f"The fight {name} stands at event {at:,}, but its log has {len(events):,}.")
    for numbers, backwards in ((range(at, 0, -1), True), (range(at + 1, len(events) + 1), False)):
        state = document["state"]
        for number in numbers:
            place = f"Event {number} of the fight {name}"
            build(Event, events[number - 1], place, lenient=True)
            try:
                state = replayed(state, events[number - 1]["changes"], backwards=backwards)
            except RulesError:
                raise RulesError(f"{place} does not fit the events beside it.") from None
        _check_state(state)
