"""Writes a framework as canonical text, which reads back to the same framework."""

import json
import re
from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.hero4.powers.build import CUSTOM, Modifier
from rules_core.hero4.powers.frameworks.control_reader import CONTROL_MARK
from rules_core.hero4.powers.frameworks.costing import control_worth
from rules_core.hero4.powers.frameworks.framework import MULTIPOWER, NAMES, SIZE_NAMES, Framework, Slot
from rules_core.hero4.powers.frameworks.head_reader import is_plain_name
from rules_core.hero4.powers.frameworks.sharing import head_build
from rules_core.hero4.powers.line.writer import write_line, write_modifiers, write_note
from rules_core.notation import signed

# A first word like these could be taken for a slot's cost or label.
_LIKE_A_LABEL = re.compile(r"\d|.\b|[umf]\d|slot|fixed|ultra|flexible|standard|multi|variable", re.IGNORECASE)


def write_framework(framework: Framework, campaign: Campaign) -> str:
    slots = (write_slot(each, framework, campaign) for each in framework.slots)
    return "\n".join([write_head(framework, campaign), *slots])


def write_head(framework: Framework, campaign: Campaign) -> str:
    clauses = [NAMES[framework.kind], f"{framework.size} point {SIZE_NAMES[framework.kind]}"]
    clauses += write_head_modifiers(framework, campaign)
    name = framework.name
    return (f"{name if is_plain_name(name) else _quoted(name)}: " if name else "") + ", ".join(clauses)


def write_head_modifiers(framework: Framework, campaign: Campaign) -> list[str]:
    shared = write_modifiers(framework.modifiers, head_build(framework), campaign)
    return [*shared, *(_control(each, campaign) for each in framework.control)]


def write_slot(slot: Slot, head: Framework, campaign: Campaign) -> str:
    mark = slot_mark(head, slot.fixed)
    if _LIKE_A_LABEL.match(slot.build.name):
        return f"{mark}{_quoted(slot.build.name)}: {write_line(replace(slot.build, name=''), campaign)}"
    return mark + write_line(slot.build, campaign)


def slot_mark(head: Framework, fixed: bool) -> str:
    return ("u " if fixed else "m ") if head.kind == MULTIPOWER else ""


def _quoted(name: str) -> str:
    return json.dumps(name, ensure_ascii=False)


def _control(modifier: Modifier, campaign: Campaign) -> str:
    name, value = control_worth(modifier, campaign)
    label = CONTROL_MARK if modifier.id == CUSTOM else name
    return f"{label}{write_note(modifier.note)} ({signed(value) if value else '-0'})"
