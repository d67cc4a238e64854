"""The framework builder's way into the core: text and one edit in, the new text and its controls out.

Edits are shaped like the Power builder's. Each rewrites one line, so a slot that cannot be read yet is never lost.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.powers.build import CUSTOM, Modifier
from rules_core.hero4.powers.controls import build_controls
from rules_core.hero4.powers.editor import edit_power, power_choices
from rules_core.hero4.powers.frameworks.costing import control_worth, listed_cost, slot_cost
from rules_core.hero4.powers.frameworks.framework import (
    MULTIPOWER,
    NAMES,
    POOL,
    POOL_CONTROLS,
    SIZE_NAMES,
    Framework,
)
from rules_core.hero4.powers.frameworks.head_reader import LARGEST_SIZE, read_head
from rules_core.hero4.powers.frameworks.legality import slot_notes
from rules_core.hero4.powers.frameworks.reader import MOST_SLOTS, numbered_lines, read_slot, split_slot
from rules_core.hero4.powers.frameworks.sharing import head_build
from rules_core.hero4.powers.frameworks.writer import slot_mark, write_head
from rules_core.hero4.powers.line.reader import read_line
from rules_core.hero4.powers.line.writer import write_line
from rules_core.hero4.powers.specs import POWERS
from rules_core.notation import signed
from rules_core.reading import read_whole
from rules_core.toolkit.runner import campaign_for

_STEP = 5
_FIRST_HEAD = Framework(kind=MULTIPOWER, size=50)
Edit = Mapping[str, Any]


def edit_framework(text: str, edit: Edit | None = None, options: Mapping[str, str] | None = None) -> dict[str, Any]:
    """`form` is None while the head cannot be read. `refused` says why an edit was not made."""
    campaign = campaign_for(options or {}, None)
    lines = [line for _, line in numbered_lines(text)] or [write_head(_FIRST_HEAD, campaign)]
    refused = None
    try:
        if edit:
            lines = _edited(lines, edit, options, campaign)
            text = "\n".join(lines)
    except RulesError as error:
        refused = error.message
    try:
        form = _form(read_head(lines[0], campaign).framework, lines[1 : MOST_SLOTS + 1], campaign)
    except RulesError:
        form = None  # The tool's own field names the fault.
    return {"text": text, "refused": refused, "form": form}


def _edited(lines: list[str], edit: Edit, options: Mapping[str, str] | None, campaign: Campaign) -> list[str]:
    head, slots = read_head(lines[0], campaign).framework, lines[1:]
    if edit["at"][0] == "slots":
        return [lines[0], *_edited_slots(head, slots, edit, campaign)]
    changed = _edited_head(head, edit, options, campaign)
    if changed.kind != head.kind:
        slots = [_slot_line(changed, each.power, each.fixed) for each in map(split_slot, slots)]
    written = write_head(changed, campaign)
    read_head(written, campaign)  # The pickers must never leave a head that cannot be read.
    return [written, *slots]


def _edited_head(head: Framework, edit: Edit, options: Mapping[str, str] | None, campaign: Campaign) -> Framework:
    key, value = edit["at"][0], edit.get("value")
    if key == "kind":
        return replace(head, kind=edit["value"], control=head.control if value == POOL else ())
    if key == "name":
        return replace(head, name=" ".join(str(value).split()))
    if key == "size":
        size = max(head.size + edit["value"] * _STEP, 1) if edit["do"] == "step" else value
        return replace(head, size=read_whole(size, 1, LARGEST_SIZE))
    if key == "control":
        ticked = edit["at"][1]
        others = tuple(each for each in head.control if _control_key(each) != ticked)
        return replace(head, control=(*others, Modifier(id=ticked)) if value else others)
    reply = edit_power(write_line(head_build(head), campaign), edit, options)
    if reply["refused"]:
        raise RulesError(reply["refused"])
    return replace(head, modifiers=read_line(reply["line"], campaign).build.modifiers)


def _edited_slots(head: Framework, slots: list[str], edit: Edit, campaign: Campaign) -> list[str]:
    if edit["do"] == "add":
        if len(slots) >= MOST_SLOTS:
            raise RulesError(f"The limit is {MOST_SLOTS} slots.")
        return [*slots, _slot_line(head, POWERS.get(edit["value"], campaign).example, False)]
    _, place, *key = edit["at"]
    if place >= len(slots):
        raise RulesError("That slot is no longer there.")
    old, kept = split_slot(slots[place]), []
    if key:
        power, fixed = (edit["value"], old.fixed) if key == ["power"] else (old.power, edit["value"])
        kept = [_slot_line(head, power, fixed)]
    return [*slots[:place], *kept, *slots[place + 1 :]]


def _slot_line(head: Framework, power: str, fixed: bool) -> str:
    """A dash holds the place of a slot that has been emptied."""
    return slot_mark(head, fixed) + " ".join(power.split()) or "- "


def _control_key(modifier: Modifier) -> str:
    return f"[{modifier.note}]" if modifier.id == CUSTOM else modifier.id


def _form(head: Framework, slots: list[str], campaign: Campaign) -> dict[str, Any]:
    kinds = [{"id": kind, "name": name} for kind, name in NAMES.items()]
    customs = [each for each in head.control if each.id == CUSTOM]
    offered = [*(Modifier(id=row.id) for row in POOL_CONTROLS.all(campaign)), *customs] if head.kind == POOL else []
    return {
        "controls": [
            {"kind": "choice", "at": ["kind"], "label": "Kind", "value": head.kind, "choices": kinds},
            {"kind": "amount", "at": ["size"], "label": SIZE_NAMES[head.kind].capitalize(), "value": str(head.size)},
            {"kind": "text", "at": ["name"], "label": "Name", "value": head.name},
            *(_control_flag(each, head, campaign) for each in offered),
        ],
        "modifiers": build_controls(head_build(head), campaign)["modifiers"],
        "modified_line": write_line(head_build(head), campaign),
        "slots": [_slot(head, line, campaign) for line in slots],
        "powers": power_choices(campaign),
    }


def _control_flag(modifier: Modifier, head: Framework, campaign: Campaign) -> dict[str, Any]:
    key, (name, value) = _control_key(modifier), control_worth(modifier, campaign)
    ticked = key in map(_control_key, head.control)
    return {"kind": "flag", "at": ["control", key], "label": name, "value": ticked, "worth": signed(value)}


def _slot(head: Framework, line: str, campaign: Campaign) -> dict[str, Any]:
    text = split_slot(line)
    shown = {"power": text.power.strip(), "fixed": text.fixed if head.kind == MULTIPOWER else None}
    try:
        slot = read_slot(line, head, campaign).slot
        priced = slot_cost(head, slot, campaign)
    except RulesError:
        return shown | {"cost": "?", "active": None, "warnings": ["This slot cannot be read."]}
    real = listed_cost(head, priced)
    warnings = [note.text for note in slot_notes(head, slot, campaign) if note.warning]
    cost = f"{real}{slot_mark(head, slot.fixed).strip()}"
    return shown | {"cost": cost, "active": priced.power.active, "warnings": warnings}
