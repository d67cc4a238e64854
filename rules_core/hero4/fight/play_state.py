"""A character's state between fights: a document that its sheet owns, and that `join` takes."""

from dataclasses import dataclass, replace
from typing import Any

from rules_core.errors import RulesError
from rules_core.hero4.fight.state import Combatant, State, Timing, read_fight
from rules_core.records import build, to_plain
from rules_core.saved.versions import Document, Migration, migrated

FORMAT = "segment-twelve/play"
MIGRATIONS: tuple[Migration, ...] = ()
VERSION = len(MIGRATIONS) + 1


@dataclass(frozen=True, kw_only=True)
class SavedPlay:
    """`owner` is the character's id. The `combatant` names no sheet: it is played from its owner's, as that now is."""

    id: str
    owner: str
    combatant: Combatant


def checked(document: Document) -> Document:
    current = migrated(document, "play state", MIGRATIONS)
    saved = build(SavedPlay, current, "The play state", lenient=True)
    if saved.id != f"{saved.owner}:play":
        raise RulesError("This play state is damaged: its id is not its owner's followed by ':play'.")
    return current


def play_state(state: State, who: str) -> Document:
    """What a combatant takes with it out of a fight, or from one visit to its play view to the next."""
    fight = read_fight(state)
    if who not in fight.combatants:
        raise RulesError("That combatant is not in the fight.")
    combatant = fight.combatants[who]
    document: Any = fight.sheets[combatant.sheet]
    saved = SavedPlay(id=f"{document['id']}:play", owner=document["id"], combatant=_alone(combatant))
    return {"format": FORMAT, "version": VERSION, **to_plain(saved)}


def _alone(combatant: Combatant) -> Combatant:
    """Without what has meaning in one fight only."""
    conditions = tuple(replace(each, by=None, until=None) for each in combatant.conditions if each.until is None)
    return replace(combatant, sheet="", number=0, side="", run_by_player=False, timing=Timing(), conditions=conditions)


def read_play_state(document: object, fresh: Combatant) -> Combatant:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise RulesError("That is not a Segment Twelve play state.")
    saved = build(SavedPlay, checked(document), "The play state", lenient=True).combatant
    return replace(_alone(saved), name=fresh.name, sheet=fresh.sheet)
