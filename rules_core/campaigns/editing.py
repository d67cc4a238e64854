"""What the campaign's page asks of the core. It keeps the document; each call is given it whole."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from rules_core import catalog
from rules_core.campaign import Campaign
from rules_core.campaigns.built_in import switches_of
from rules_core.campaigns.document import checked, read_document
from rules_core.campaigns.settings import figure_control, option_groups, own_figure_ids
from rules_core.errors import RulesError, blaming, unknown
from rules_core.own_figures import MANEUVERS, OF_ADDED, read_figure
from rules_core.reading import name_key, read_flag
from rules_core.records import build
from rules_core.saved.versions import Document


@dataclass(frozen=True, kw_only=True)
class Action:
    """Each kind of edit reads only the keys that it needs."""

    do: str
    key: str = ""
    value: object = None
    name: str = ""
    rule: str = ""
    text: str = ""
    source: str = ""
    id: str = ""


def edit_campaign(document: Document, action: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """`action` is `{"do": NAME, ...}` for one of `EDITS`, or None just to look. A bad edit changes nothing."""
    document = checked(document)
    if action is not None:
        asked = build(Action, action, "The edit")
        if asked.do not in EDITS:
            raise unknown("edit", asked.do, EDITS)
        document = checked(document | EDITS[asked.do](document, asked))
    return {"document": document, "view": _view(document)}


def _with_options(document: Document, options: Mapping[str, object]) -> Document:
    return {"options": dict(read_document(document)[1].with_options(options).settings)}


def _set(document: Document, action: Action) -> Document:
    """`key` and `value`. No value, or an empty one, goes back to the book."""
    is_empty = action.value is None or not str(action.value).strip()
    if is_empty:
        return {"options": {key: each for key, each in document["options"].items() if key != action.key}}
    if renamed := re.fullmatch(r"maneuvers/(.*)\.name", action.key):
        _refuse_taken(action.value, read_document(document)[1], renamed[1])
    return _with_options(document, {action.key: action.value})


def _set_source(document: Document, action: Action) -> Document:
    """Turns every house rule of `source` on or off."""
    return _with_options(document, dict.fromkeys(switches_of(action.source), read_flag(action.value)))


def _rename(_: Document, action: Action) -> Document:
    return {"name": action.name.strip()}


def _note(document: Document, action: Action) -> Document:
    """`rule` and `text`. An empty text removes the note."""
    return {"notes": {rule: text for rule, text in (document["notes"] | {action.rule: action.text}).items() if text}}


def _add_maneuver(document: Document, action: Action) -> Document:
    """`name`. It starts as a plain Strike."""
    with blaming("name"):
        name = str(read_figure("maneuvers/custom-new.name", action.name))
        campaign = read_document(document)[1]
        _refuse_taken(name, campaign)
    taken = campaign.added
    stem = "-".join(["custom", *(re.findall("[a-z0-9]+", name.lower())[:6] or ["maneuver"])])
    free = next(each for each in (stem, *(f"{stem}-{n + 2}" for n in range(len(taken)))) if each not in taken)
    return _with_options(document, {f"maneuvers/{free}.name": name, f"maneuvers/{free}.damage.kind": "normal"})


def _refuse_taken(name: object, campaign: Campaign, own_id: str = "") -> None:
    """Only an edit is refused, so that a maneuver in a later release cannot spoil a saved campaign."""
    for each in (*catalog.load(MANEUVERS), *campaign.added):
        entry = catalog.raw(ref := f"{MANEUVERS}/{each}", campaign)
        names = map(name_key, (entry["name"], *entry.get("aliases", ())))
        if each != own_id and catalog.exists(ref, campaign) and name_key(name) in names:
            raise RulesError(f"This campaign already has {entry['name']}. Change its figures, or choose another name.")


def _remove_maneuver(document: Document, action: Action) -> Document:
    own = f"maneuvers/{action.id}."
    return {"options": {key: each for key, each in document["options"].items() if not key.startswith(own)}}


EDITS: Mapping[str, Callable[[Document, Action], Document]] = {
    "set": _set,
    "set_source": _set_source,
    "rename": _rename,
    "note": _note,
    "add_maneuver": _add_maneuver,
    "remove_maneuver": _remove_maneuver,
}


def _view(document: Document) -> dict[str, Any]:
    saved, campaign = read_document(document)
    return {
        "name": saved.name,
        "groups": option_groups(campaign),
        "figures": [figure_control(each, campaign) for each in own_figure_ids(campaign)],
        "maneuvers": [
            {
                "id": each,
                "name": catalog.raw(f"{MANEUVERS}/{each}", campaign)["name"],
                "settings": [figure_control(f"maneuvers/{each}.{key}", campaign) for key in OF_ADDED],
            }
            for each in campaign.added
        ],
        "notes": [{"rule": rule, "text": text} for rule, text in saved.notes.items()],
    }
