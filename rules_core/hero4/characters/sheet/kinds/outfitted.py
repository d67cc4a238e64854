"""Lines whose price or END depends on the kind of sheet that they stand on."""

from dataclasses import replace
from typing import TYPE_CHECKING

from rules_core.hero4.characters.machines import automatons, bases, vehicles
from rules_core.hero4.characters.sheet.kinds.rows import takes_no_stun
from rules_core.hero4.characters.sheet.kinds.specs import STRUCTURES
from rules_core.hero4.characters.sheet.lines import Line, cost_entry
from rules_core.hero4.characters.sheet.model import Entry
from rules_core.hero4.powers.end_cost import end_cost
from rules_core.hero4.powers.frameworks.costing import slot_cost
from rules_core.hero4.powers.frameworks.framework import Slot
from rules_core.hero4.powers.specs import POWERS
from rules_core.notation import signed
from rules_core.toolkit.outcome import Step

if TYPE_CHECKING:
    from rules_core.hero4.characters.sheet.costed import Sheet

FREE_TO_MOVE = Step("END that a vehicle pays to move", 0, "vehicle-movement")


def outfitted(sheet: "Sheet") -> tuple[Line, ...]:
    character, lines = sheet.character, sheet.lines
    by_id = {each.id: each for each in character.entries}
    if character.kind == "automaton" and takes_no_stun(character):
        return tuple(_without_stun(each, by_id.get(each.entry.parent or ""), sheet) for each in lines)
    if character.kind == "vehicle":
        lines = tuple(_driven(each, by_id.get(each.entry.parent or ""), sheet) for each in lines)
    return tuple(_copied(_as_defense(each), sheet) for each in lines) if character.kind in STRUCTURES else lines


def _without_stun(line: Line, parent: Entry | None, sheet: "Sheet") -> Line:
    if not (line.build and line.entry.power):
        return line
    campaign = sheet.campaign
    priced = automatons.cost_without_stun(line.build, campaign)
    if priced == line.cost:
        return line
    points, steps = priced.real, priced.steps
    if parent and parent.framework:
        slot = Slot(build=line.entry.power, fixed=line.entry.fixed)
        found = slot_cost(parent.framework, slot, campaign, automatons.cost_without_stun)
        points, steps = found.real, found.steps
    end = end_cost(priced, campaign)
    return replace(line, points=points, active=priced.active, cost=priced, end=end.end, steps=(*steps, *end.steps))


def _driven(line: Line, parent: Entry | None, sheet: "Sheet") -> Line:
    if not line.build or POWERS.get(line.build.power, sheet.campaign).category != "movement":
        return line
    line = cost_entry(line.entry, parent, sheet.buyer, vehicles.without_human_limits(sheet.campaign))
    return replace(line, end=0, steps=(*line.steps, FREE_TO_MOVE))


def _as_defense(line: Line) -> Line:
    """Extra DEF is no Power, yet is just what Limited Coverage is for."""
    if not (line.entry.purchase and line.entry.purchase.id == "reinforcement"):
        return line
    return replace(line, warnings=tuple(each for each in line.warnings if each.rule != "limited-coverage"))


def takes_copies(line: Line, sheet: "Sheet") -> bool:
    """Companions, and equipment that stands by itself in a vehicle or base."""
    entry = line.entry
    return bool(entry.companion or (sheet.character.kind in STRUCTURES and entry.power and not entry.parent))


def _copied(line: Line, sheet: "Sheet") -> Line:
    copies = line.entry.copies
    if copies <= 1 or line.entry.companion or not takes_copies(line, sheet):
        return line
    points = bases.copies_cost(line.points, copies, sheet.campaign)
    step = Step(f"{copies:,} of them", signed(points - line.points), "outfitting#equipment")
    return replace(line, text=f"{line.text} (×{copies:,})", points=points, steps=(*line.steps, step))
