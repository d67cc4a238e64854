"""Decides whether an item is a slot of a framework above it."""

from collections.abc import Sequence
from dataclasses import replace

from rules_core.hero4.characters.importing.text.items import Item
from rules_core.hero4.characters.importing.text.lines import fault, guess
from rules_core.hero4.characters.importing.text.trials import Trial, Trials
from rules_core.hero4.characters.sheet.model import Entry
from rules_core.hero4.powers.frameworks.framework import ELEMENTAL_CONTROL, FIGURES, MULTIPOWER, NAMES, POOL

Holder = tuple[Item, Entry]
_MARKS = ("u", "m")
_SET_IN = 2


def is_set_in(item: Item, head: Item) -> bool:
    return item.column >= head.column + _SET_IN


def as_slot(
    item: Item, texts: Sequence[str], alone: Trial, holder: Holder | None, frameworks: Sequence[Holder], trials: Trials
) -> Trial | None:
    """`alone` is how it reads outside any framework. `holder` is the one that the items above it belong to."""
    if item.mark in _MARKS:
        suited = (each for each in reversed(frameworks) if each[1].framework and each[1].framework.kind == MULTIPOWER)
        if not (holder := next(suited, holder if holder and holder[1].framework else None)):
            return alone.doubting(fault("It is marked as a slot, but no Multipower stands above it.", MULTIPOWER))
    elif item.mark and not holder and frameworks and not alone.fits:
        holder = frameworks[-1]
    if not holder or not (framework := holder[1].framework) or (alone.entry and alone.entry.framework):
        return None
    head, parent = holder
    is_multipower = framework.kind == MULTIPOWER
    marks = [""] if not is_multipower else [f"{item.mark} "] if item.mark in _MARKS else ["", "u "]
    found = trials.best([mark + each for mark in marks for each in texts], item.cost, parent)
    if not found.entry:
        return found if item.mark in _MARKS else None
    found = replace(found, entry=replace(found.entry, parent=parent.id))
    if item.mark or is_set_in(item, head) or (framework.kind == POOL and not item.cost):
        if is_multipower and item.mark not in _MARKS:
            kind = "fixed" if found.entry and found.entry.fixed else "flexible"
            return found.doubting(guess(f"It has no u or m, and is taken to be a {kind} slot.", MULTIPOWER))
        return (
            None if not item.mark and alone.fits and not found.fits and item.cost and framework.kind != POOL else found
        )
    name = NAMES[framework.kind]
    if not item.cost or alone.fits:
        return None
    if found.fits:
        return found.doubting(guess(f"It is taken to be a slot of the {name}, which fits its cost.", framework.kind))
    least = framework.size * FIGURES.get(trials.campaign).elemental_slot_times_base
    is_nearer = abs(found.points - item.cost.points) < abs(alone.points - item.cost.points)
    if framework.kind == ELEMENTAL_CONTROL and found.active >= least and (is_nearer or not alone.entry):
        return found.doubting(guess(f"It is taken to be a slot of the {name} above it.", framework.kind))
    return None
