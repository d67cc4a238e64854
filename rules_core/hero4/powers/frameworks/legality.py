"""The rules that a framework breaks. It is costed all the same, since GMs allow exceptions."""

from collections.abc import Iterator
from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.hero4.powers import legality
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.frameworks.costing import head_cost, slot_cost
from rules_core.hero4.powers.frameworks.framework import ELEMENTAL_CONTROL, FIGURES, MULTIPOWER, POOL, Framework, Slot
from rules_core.hero4.powers.frameworks.sharing import head_build, restated
from rules_core.hero4.powers.line.writer import modifier_label
from rules_core.hero4.powers.modifier_values import worth
from rules_core.hero4.powers.specs import POWERS
from rules_core.toolkit.outcome import Note

_BARRED, _SHARED = "power-frameworks#barred", "power-frameworks#shared"
_CHARACTERISTICS = "characteristics-as-powers"


def framework_notes(framework: Framework, campaign: Campaign) -> list[Note]:
    """Those marked `warning` are broken rules; the rest are consequences that are easy to miss."""
    notes = head_notes(framework, campaign) + count_notes(framework, len(framework.slots), campaign)
    for place, slot in enumerate(framework.slots, 1):
        notes += [in_slot(place, each) for each in slot_notes(framework, slot, campaign)]
    return notes


def count_notes(framework: Framework, slots: int, campaign: Campaign) -> list[Note]:
    least = FIGURES.get(campaign).least_elemental_slots
    if framework.kind == ELEMENTAL_CONTROL and slots < least:
        return [Note(f"An Elemental Control needs at least {least} Powers.", ELEMENTAL_CONTROL, warning=True)]
    return []


def in_slot(place: int, note: Note) -> Note:
    return replace(note, text=f"Slot {place}: {note.text}")


def over_pool(active: int, points: int) -> str:
    return f"Its {active} Active Points are more than the pool of {points}."


def head_notes(framework: Framework, campaign: Campaign) -> list[Note]:
    notes = []
    least = FIGURES.get(campaign).least_reserve
    if framework.kind == MULTIPOWER and framework.size < least:
        notes.append(Note(f"A reserve must be at least {least} points.", f"{MULTIPOWER}#cost", warning=True))
    if framework.kind == MULTIPOWER and head_build(framework).modifier("charges"):
        notes.append(Note("All the slots draw on the one stock of Charges.", f"{MULTIPOWER}#limitations"))
    if any(each.limits for each in framework.modifiers):
        notes.append(Note("Limitations on a shared Advantage cut the slots' cost only.", _SHARED, warning=True))
    return notes


def slot_notes(framework: Framework, slot: Slot, campaign: Campaign) -> list[Note]:
    priced = slot_cost(framework, slot, campaign)
    faults = [
        *_size_faults(framework, priced.power.active, campaign),
        *_barred(framework, slot.build, campaign),
        *_weakened(framework, slot, priced.build, campaign),
    ]
    notes = [Note(text, rule, warning=True) for text, rule in faults]
    if framework.kind == MULTIPOWER and slot.build.power == _CHARACTERISTICS:
        notes.append(Note("In a Multipower it adds nothing to Figured Characteristics.", _BARRED))
    if framework.kind == ELEMENTAL_CONTROL and slot.build.modifier("linked"):
        notes.append(Note("It may not be Linked to a Power in another slot.", f"{ELEMENTAL_CONTROL}#using"))
    return [*notes, *legality.warnings(priced.build, campaign)]


def _size_faults(framework: Framework, active: int, campaign: Campaign) -> Iterator[tuple[str, str]]:
    points = head_cost(framework, campaign).points
    least = points * FIGURES.get(campaign).elemental_slot_times_base
    if framework.kind == MULTIPOWER and active > points:
        yield f"Its {active} Active Points are more than the reserve of {points}.", f"{MULTIPOWER}#reserve"
    elif framework.kind == POOL and active > points:
        yield over_pool(active, points), f"{POOL}#powers"
    elif framework.kind == ELEMENTAL_CONTROL and active < least:
        yield f"It has {active} Active Points, and a base of {points} needs {least}.", f"{ELEMENTAL_CONTROL}#cost"


def _barred(framework: Framework, build: Build, campaign: Campaign) -> Iterator[tuple[str, str]]:
    power = POWERS.get(build.power, campaign)
    if power.category == "special":
        yield f"{power.name} is a Special Power, and needs the GM's permission to be in a framework.", _BARRED
    if power.id == _CHARACTERISTICS and framework.kind != MULTIPOWER:
        yield "A Characteristic needs the GM's permission to be in any framework but a Multipower.", _BARRED


def _weakened(framework: Framework, slot: Slot, build: Build, campaign: Campaign) -> Iterator[tuple[str, str]]:
    for shared in framework.modifiers:
        own = restated(shared, slot.build.modifiers, campaign)
        if own and worth(own, build, campaign).value > worth(shared, build, campaign).value < 0:
            mine, theirs = modifier_label(own, campaign), modifier_label(shared, campaign)
            yield f"Its own {mine} limits it less than the {theirs} that every slot must have.", _SHARED
