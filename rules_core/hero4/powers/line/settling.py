"""Turns drafts into a build, and holds the totals that the line states against the book's."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod

from rules_core.errors import RulesError, quoted
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import Addition, Build
from rules_core.hero4.powers.costing import cost
from rules_core.hero4.powers.end_cost import end_cost
from rules_core.hero4.powers.line import writer
from rules_core.hero4.powers.line.drafts import Draft, Total
from rules_core.hero4.powers.line.findings import Findings, Reading, Understood
from rules_core.hero4.powers.line.modifier_settling import settle_modifiers
from rules_core.hero4.powers.line.open_parts import open_parts
from rules_core.hero4.powers.specs import POWERS, Setting, Spec
from rules_core.notation import d6, number
from rules_core.toolkit.outcome import Note


def settle_power(found: Findings, name: str, drafts: Sequence[Draft], totals: Sequence[Total]) -> Reading:
    first, *more = drafts
    assert first.spec
    spec = POWERS.get(first.spec.id, found.campaign)
    totals = _sized_by_points(found, first, spec, totals)
    build = Build(power=spec.id, settings=_power_settings(found, first, spec, False), name=name, note=first.note)
    build = replace(build, modifiers=settle_modifiers(found, first.modifiers, build))
    if name:
        found.understood.append(Understood(0, name, "Its name", spec.reference))
    found.record(first, writer.power_label(build, found.campaign), spec.reference)
    for draft in more:
        settings = _power_settings(found, draft, spec, True)
        if not settings or draft.notes:
            raise found.fault(draft, f"Say only how much more {spec.name} there is.")
        addition = Addition(
            settings=settings, modifiers=settle_modifiers(found, draft.modifiers, build, build.modifiers)
        )
        build = replace(build, additions=(*build.additions, addition))
        found.record(draft, f"More {spec.name}, with Limitations of its own", "partially-limited-powers")
    with found.at(first):
        _check_totals(found, build, totals)
    return found.reading(build)


def settle_modified(found: Findings, build: Build, drafts: Sequence[Draft]) -> Reading:
    return found.reading(replace(build, modifiers=(*build.modifiers, *settle_modifiers(found, drafts, build))))


def _sized_by_points(found: Findings, draft: Draft, spec: Spec, totals: Sequence[Total]) -> list[Total]:
    """Takes "Growth (15 points)" for its size. Returns the totals that are left to check."""
    main = parts.main_part(spec)
    size = next((each for each in totals if each.kind == "points"), None)
    if not size or not main or main in draft.settings or spec.parts[main].shape == "doubling":
        return list(totals)
    part = spec.parts[main]
    times = prod(each.times for each in parts.priced(spec, draft.settings, found.campaign))
    units = (size.amount - getattr(spec, "base", 0)) / (parts.rate(part, found.campaign) * times or 1)
    if part.shape == "dice" and (units * 2).denominator == 1:
        draft.settings[main] = d6(units)
    elif part.shape == "count" and (units * part.per).denominator == 1 and isinstance(part.free, int):
        draft.settings[main] = int(units * part.per) + part.free
    else:
        raise found.fault(draft, f"{size.text} buys no whole amount of {spec.name}.")
    return [each for each in totals if each is not size]


def _power_settings(found: Findings, draft: Draft, spec: Spec, addition: bool) -> dict[str, Setting]:
    _take_grade_by_value(draft, spec)
    with found.at(draft):
        settings = parts.checked(spec, draft.settings, found.campaign, addition=addition)
        for each in parts.priced(spec, settings, found.campaign, addition=addition):
            if each.id in draft.stated:
                found.differs(each.label, draft.stated[each.id], each.value, spec.reference)
    return settings


def _check_totals(found: Findings, build: Build, totals: Sequence[Total]) -> None:
    priced = cost(build, found.campaign)
    if build.note and not priced.bought and "[" not in found.line:
        raise RulesError(f"Say what it includes, as in {quoted(POWERS.get(build.power, found.campaign).example)}.")
    for total in totals:
        figures = {
            "points": (priced.real, priced.active, priced.base),
            "active": (priced.active,),
            "real": (priced.real,),
            "end": (end_cost(priced, found.campaign).end,),
        }[total.kind]
        if total.amount not in figures and not priced.bought:
            raise RulesError(f"Say what the {total.text} buy.")
        if total.amount not in figures:
            text = f"The line says {quoted(total.text)}, but by the book it is {number(figures[0])}."
            found.doubts.append(Note(text, "buying-powers", warning=True))


def _take_grade_by_value(draft: Draft, spec: Spec) -> None:
    """The value in "Dispel Magic (+¼)" can only be that of its scope."""
    main = parts.main_part(spec)
    for key, part in open_parts(spec, draft.settings).items():
        for grade_id, grade in part.grades.items():
            if grade.value == draft.stated.get(main):
                draft.settings[key] = grade_id
                del draft.stated[main]
