"""A sheet's totals, and the working behind each."""

from collections.abc import Iterator

from rules_core.errors import unknown
from rules_core.hero4.characters.disadvantage_limits import RULE as LIMITS
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.toolkit.outcome import Step

_POINTS, _EXPERIENCE = "character-points", "experience"
_LABELS = {
    "characteristics": "Characteristics",
    "abilities": "Abilities",
    "total": "Total cost",
    "base": "Base points",
    "disadvantages": "Disadvantages",
    "uncounted": "Disadvantages past the limits",
    "experience": "Experience",
    "available": "Points to spend",
    "left": "Points left",
    "experience_spent": "Experience spent",
    "experience_left": "Experience unspent",
}
# The totals that are sums of others. A minus sign takes one away.
_SUMS = {
    "total": ("characteristics", "abilities"),
    "available": ("base", "disadvantages", "-uncounted", "experience"),
    "left": ("available", "-total"),
    "experience_left": ("experience", "-experience_spent"),
}


def totals(sheet: Sheet) -> dict[str, int]:
    """Experience is spent once the starting points are gone, whatever the log says of it."""
    left = sheet.available - sheet.total
    spent = min(max(sheet.experience - left, 0), max(sheet.experience, 0))
    return {
        "characteristics": sheet.characteristics.total,
        "abilities": sheet.abilities,
        "total": sheet.total,
        "base": sheet.base,
        "disadvantages": sheet.disadvantages,
        "uncounted": sheet.disadvantages - sheet.disadvantage_total.counted,
        "experience": sheet.experience,
        "available": sheet.available,
        "left": left,
        "experience_spent": spent,
        "experience_left": sheet.experience - spent,
    }


def total_steps(sheet: Sheet, key: str) -> list[Step]:
    """The last step is the total, and the others add up to it."""
    values = totals(sheet)
    if key not in _LABELS:
        raise unknown("total", key, _LABELS)
    return [*_terms(sheet, key, values), Step(_LABELS[key], values[key], _POINTS)]


def _terms(sheet: Sheet, key: str, values: dict[str, int]) -> Iterator[Step]:
    for term in _SUMS.get(key, ()):
        name = term.removeprefix("-")
        if values[name] or name != "uncounted":
            yield Step(_LABELS[name], values[name] if name == term else -values[name], _POINTS)
    if key == "characteristics":
        rows = sheet.characteristics.rows.values()
        yield from (Step(f"{row.name} {row.value}", row.cost, _POINTS) for row in rows if row.cost)
    elif key in ("abilities", "disadvantages"):
        lines = (each for each in sheet.lines if (each.section == "disadvantage") == (key == "disadvantages"))
        yield from (_step(each) for each in lines if each.points)
    elif key == "uncounted":
        cuts = ((each, each.value) for each in sheet.disadvantage_total.steps if each.rule == LIMITS)
        yield from (Step(each.label, -int(value), each.rule) for each, value in cuts)
    elif key == "experience":
        awards = (each for each in sheet.character.experience if each.kind == "award")
        yield from (Step(each.note or each.date or "Award", each.points, _EXPERIENCE) for each in awards)
    elif key == "experience_spent":
        yield Step("Total cost past the starting points, up to the awards", values[key], f"{_EXPERIENCE}#spending")


def _step(line: Line) -> Step:
    return Step(line.name or line.text, line.points, line.rule)
