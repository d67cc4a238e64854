"""Costs one entry of a sheet."""

from dataclasses import dataclass, replace
from typing import Literal

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, unknown
from rules_core.hero4.characters import packages
from rules_core.hero4.characters.characteristics import CHARACTERISTICS, MOVEMENT, cost_movement
from rules_core.hero4.characters.purchases.pricing import bearing_on, price
from rules_core.hero4.characters.purchases.purchase import Buyer, Purchase
from rules_core.hero4.characters.purchases.specs import ability
from rules_core.hero4.characters.purchases.writer import write_purchase
from rules_core.hero4.characters.sheet.model import Entry, Gear, Package, Sold
from rules_core.hero4.characters.sheet.plain_lines import write_custom, write_maxima, write_package, write_sold
from rules_core.hero4.characters.sheet.play.gear import described, kg_text
from rules_core.hero4.characters.sheet.play.gear_text import gear_label, write_gear
from rules_core.hero4.characters.sheet.settled import settled
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.costing import Cost, cost
from rules_core.hero4.powers.end_cost import end_cost
from rules_core.hero4.powers.frameworks.costing import head_cost, slot_cost
from rules_core.hero4.powers.frameworks.framework import Framework, Slot
from rules_core.hero4.powers.frameworks.legality import head_notes, slot_notes
from rules_core.hero4.powers.frameworks.writer import slot_mark, write_head, write_slot
from rules_core.hero4.powers.legality import warnings
from rules_core.hero4.powers.line.writer import write_line
from rules_core.hero4.powers.specs import POWERS
from rules_core.recent import Bounded
from rules_core.toolkit.outcome import Note, Step

Section = Literal["power", "skill", "perk", "talent", "disadvantage", "package", "gear"]
_POINTS = "character-points"
_MOST_KEPT = 1200  # The largest sheet, and some edits.


@dataclass(frozen=True, kw_only=True)
class Line:
    """An entry, costed. `text` is without its `name`; `build` is a Power with all that its framework adds.

    `mark` is a Multipower slot's u or m. `line` is all of it as text that reads back, where it has such a text.
    """

    entry: Entry
    section: Section
    text: str
    points: int
    rule: str
    name: str = ""
    mark: str = ""
    line: str = ""
    active: int | None = None
    end: int | None = None
    roll: int | None = None
    weight: str = ""
    build: Build | None = None
    cost: Cost | None = None
    steps: tuple[Step, ...] = ()
    warnings: tuple[Note, ...] = ()


_KEPT: Bounded[tuple[int, int, object, str], tuple[Line, Entry | None]] = Bounded(_MOST_KEPT)


def cost_entry(entry: Entry, parent: Entry | None, buyer: Buyer, campaign: Campaign) -> Line:
    """An edit changes few entries, so the lines of the others are kept. An entry that cannot be costed says why."""
    # Each kept value holds its entries, so their ids cannot pass to other objects.
    key = (id(entry), id(parent), _bearing(entry, buyer, campaign), campaign.key)
    return _KEPT.fetch(key, lambda: (_costed(entry, parent, buyer, campaign), parent))[0]


def _costed(entry: Entry, parent: Entry | None, buyer: Buyer, campaign: Campaign) -> Line:
    try:
        line = _line(settled(entry, campaign), parent and settled(parent, campaign), buyer, campaign)
    except RulesError as error:
        return _uncosted(entry, error.message)
    return replace(line, entry=entry)


def _bearing(entry: Entry, buyer: Buyer, campaign: Campaign) -> object:
    try:
        return bearing_on(entry.purchase, buyer, campaign) if entry.purchase else None
    except RulesError:  # No buyer could cost it.
        return None


def _line(entry: Entry, parent: Entry | None, buyer: Buyer, campaign: Campaign) -> Line:
    if entry.power:
        return _power(entry, entry.power, parent.framework if parent else None, campaign)
    if entry.purchase:
        return _purchase(entry, entry.purchase, buyer, campaign)
    if entry.framework:
        return _framework(entry, entry.framework, campaign)
    if entry.gear:
        return _gear(entry, entry.gear, campaign)
    if custom := entry.custom:
        section: Section = "disadvantage" if custom.disadvantage else "power"
        steps = (Step("As entered", custom.points, _POINTS),)
        text, line = custom.name, write_custom(custom)
        return Line(entry=entry, section=section, text=text, line=line, points=custom.points, rule=_POINTS, steps=steps)
    if entry.package:
        return _package(entry, entry.package, campaign)
    if entry.sold:
        return _sold(entry, entry.sold, campaign)
    raise RulesError("This release does not know this kind of entry. It is kept as it is.")


def _uncosted(entry: Entry, reason: str) -> Line:
    return Line(
        entry=entry,
        section="disadvantage" if entry.is_disadvantage else "power",
        text=entry.source.text if entry.source else "An entry that cannot be costed",
        points=0,
        rule=_POINTS,
        warnings=(Note(f"It counts as 0 points. {reason}", _POINTS, warning=True),),
    )


def _power(entry: Entry, own: Build, framework: Framework | None, campaign: Campaign) -> Line:
    if framework:
        slot = Slot(build=own, fixed=entry.fixed)
        found = slot_cost(framework, slot, campaign)
        build, priced, points, steps = found.build, found.power, found.real, found.steps
        notes = slot_notes(framework, slot, campaign)
    else:
        build, priced = own, cost(own, campaign)
        points, steps, notes = priced.real, priced.steps, warnings(own, campaign)
    end = end_cost(priced, campaign)
    return Line(
        entry=entry,
        section="power",
        name=own.name,
        text=write_line(replace(own, name=""), campaign),
        line=write_slot(slot, framework, campaign) if framework else write_line(own, campaign),
        mark=slot_mark(framework, entry.fixed).strip() if framework else "",
        points=points,
        active=priced.active,
        end=end.end,
        rule=POWERS.get(own.power, campaign).reference,
        build=build,
        cost=priced,
        steps=(*steps, *end.steps),
        warnings=tuple(each for each in notes if each.warning),
    )


def _purchase(entry: Entry, purchase: Purchase, buyer: Buyer, campaign: Campaign) -> Line:
    priced, line = price(purchase, buyer, campaign), write_purchase(purchase, buyer, campaign)
    return Line(
        entry=entry,
        section=purchase.category,
        name=purchase.name,
        text=write_purchase(replace(purchase, name=""), buyer, campaign) if purchase.name else line,
        line=line,
        points=priced.points,
        active=priced.active,
        roll=priced.roll,
        rule=ability(purchase.category, purchase.id, campaign).reference,
        steps=priced.steps,
        warnings=priced.warnings,
    )


def _package(entry: Entry, package: Package, campaign: Campaign) -> Line:
    """Its members are costed on their own lines, which leaves it the changed maxima."""
    for key in package.maxima:
        if key not in (known := [each.id for each in CHARACTERISTICS.all(campaign)]):
            raise unknown("Characteristic", key, known)
    maxima = packages.racial_maxima(package.maxima, campaign)
    points = maxima.paid - maxima.returned
    return Line(
        entry=entry,
        section="package",
        name=package.name,
        text="Package Deal" + write_maxima(package, campaign),
        line=write_package(package, campaign),
        points=points,
        rule=packages.RULE,
        steps=(*maxima.steps, Step("Cost, apart from what it holds", points, packages.RULE, "package-counted-once")),
    )


def _sold(entry: Entry, sold: Sold, campaign: Campaign) -> Line:
    if sold.inches < 1:
        raise RulesError("At least one inch must be sold.")
    base, _ = MOVEMENT.get(campaign).modes[sold.mode]
    row, text = cost_movement(sold.mode, base - sold.inches, None, campaign), write_sold(sold)
    steps = tuple(replace(each, ruling="selling-movement") for each in row.steps)
    return Line(entry=entry, section="power", text=text, line=text, points=row.cost, rule="base-movement", steps=steps)


def _gear(entry: Entry, gear: Gear, campaign: Campaign) -> Line:
    """A faulty setting leaves it among the equipment, where it can be put right, but with no `line` and no effect."""
    try:
        found = described(entry.id, gear, campaign)
    except RulesError as error:
        fault = Note(f"It counts for nothing in play. {error.message}", "weapons", warning=True)
        text = gear.name or gear.item.rpartition("/")[2].replace("-", " ").title()
        return Line(entry=entry, section="gear", text=text, points=0, rule="weapons", warnings=(fault,))
    return Line(
        entry=entry,
        section="gear",
        name=gear.name if gear.item else "",
        text=gear_label(gear, campaign),
        line=write_gear(gear, campaign),
        points=0,
        weight="" if found.kg is None else kg_text(found.kg),
        rule=found.rule,
        steps=found.steps,
        warnings=found.warnings,
    )


def _framework(entry: Entry, framework: Framework, campaign: Campaign) -> Line:
    priced = head_cost(framework, campaign)
    return Line(
        entry=entry,
        section="power",
        name=framework.name,
        text=write_head(replace(framework, name=""), campaign),
        line=write_head(framework, campaign),
        points=priced.real,
        active=priced.active,
        rule=framework.kind,
        steps=priced.steps,
        warnings=tuple(each for each in head_notes(framework, campaign) if each.warning),
    )
