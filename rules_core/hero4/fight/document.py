"""A fight as it is stored: a small document, with a log of events and checkpoints beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules_core.errors import RulesError, quoted
from rules_core.hero4.characters.sheet.document import read_character
from rules_core.hero4.characters.sheet.model import CampaignReference
from rules_core.hero4.combat.phases import Moment
from rules_core.hero4.fight.changes import replayed
from rules_core.hero4.fight.state import State, read_fight
from rules_core.records import build
from rules_core.saved.files import Log
from rules_core.saved.versions import Document, Migration, migrated

FORMAT = "segment-twelve/fight"
MIGRATIONS: tuple[Migration, ...] = ()
VERSION = len(MIGRATIONS) + 1


@dataclass(frozen=True, kw_only=True)
class SavedFight:
    """Its state is not here: that is what the events of its log make of an empty one."""

    id: str
    name: str = ""
    campaign: CampaignReference | None = None


@dataclass(frozen=True, kw_only=True)
class Working:
    label: str
    value: object = None
    rule: str = ""


@dataclass(frozen=True, kw_only=True)
class Sentence:
    text: str
    rule: str = ""
    steps: tuple[Working, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Edit:
    """It also has `from` and `to`, the values before and after. One is absent where the key was."""

    path: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Event:
    """An action taken `at` some moment, with its dice in `answers`; or the `undo` or `redo` of an event, by number."""

    changes: tuple[Edit, ...]
    action: Mapping[str, object] = field(default_factory=dict)
    answers: Mapping[str, object] = field(default_factory=dict)
    at: Moment | None = None
    log: tuple[Sentence, ...] = ()
    undo: int | None = None
    redo: int | None = None


def checked(document: Document) -> Document:
    current = migrated(document, "fight", MIGRATIONS)
    build(SavedFight, current, "The fight", lenient=True)
    if "owner" in current:
        raise RulesError("This fight is damaged: a fight cannot have an owner.")
    return current


def check_log(log: Log) -> None:
    """Every event must follow from those before it, and every checkpoint must be what they add up to."""
    state: State = {}
    checkpoints = {row.number: row.value for row in log.checkpoints}
    for row in log.events:
        value: Any = row.value
        place = f"Event {row.number} of the fight {quoted(log.id)}"
        event = build(Event, value, place, lenient=True)
        if any(not 0 < other < row.number for other in (event.undo, event.redo) if other is not None):
            raise RulesError(f"{place} undoes or redoes one that does not come before it.")
        try:
            state = replayed(state, value["changes"])
        except RulesError:
            raise RulesError(f"{place} does not follow from those before it.") from None
        if checkpoints.get(row.number, state) != state:
            raise RulesError(f"{place} does not agree with its checkpoint.")
    for sheet in read_fight(state).sheets.values():
        read_character(sheet)


def fight_text(name: str, events: Sequence[object], working: bool = True) -> str:
    """A whole log, from its first event, as plain text. What stands undone is left out."""
    standing: dict[int, Event] = {}
    read = [build(Event, each, f"Event {number}", lenient=True) for number, each in enumerate(events, 1)]
    for number, event in enumerate(read, 1):
        if event.undo is not None:
            standing.pop(event.undo, None)
        elif 0 < (shown := event.redo or number) <= number:
            standing[shown] = read[shown - 1]
    lines = [name or "Fight", ""]
    for sentence in (each for event in standing.values() for each in event.log):
        lines.append(sentence.text)
        lines += [f"    {step.label}: {step.value}" for step in sentence.steps if working]
    return "\n".join(lines) + "\n"
