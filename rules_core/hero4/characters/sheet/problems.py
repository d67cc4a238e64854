"""The rules that a sheet breaks. None of them blocks the player, and the GM can waive each."""

from collections.abc import Iterator

from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.ground_rules import campaign_problems
from rules_core.hero4.characters.sheet.kinds.checks import kind_problems
from rules_core.hero4.characters.sheet.kinds.specs import KINDS
from rules_core.hero4.characters.sheet.problem import Problem, about
from rules_core.hero4.characters.sheet.spanning import spanning_problems
from rules_core.notation import counted


def problems(sheet: Sheet) -> list[Problem]:
    return [
        *_of_points(sheet),
        *_of_characteristics(sheet),
        *(about(line, each.text, each.rule) for line in sheet.lines for each in line.warnings),
        *spanning_problems(sheet),
        *campaign_problems(sheet),
        *kind_problems(sheet, problems),
    ]


def problems_within(costed: Sheet, place: str = "") -> Iterator[tuple[Problem, str, bool]]:
    """Each with what it is about and whether it is waived. A companion's follow, under its name."""
    for each in problems(costed):
        yield each, place + each.text, each.key in costed.character.waivers
    for inner in costed.companions.values():
        yield from problems_within(inner, f"{place}{inner.character.name or KINDS[inner.character.kind].name}: ")


def _of_points(sheet: Sheet) -> Iterator[Problem]:
    if (over := sheet.total - sheet.available) > 0:
        yield Problem(f"It costs {counted(over, 'point')} more than it has.", "Total cost", "character-points")
    for category, note in sheet.disadvantage_total.excesses.items():
        yield Problem(note.text, "Disadvantages", note.rule, topic=category)
    logged = sum(each.points for each in sheet.character.experience if each.kind == "spent")
    if logged > max(sheet.experience, 0):
        text = f"The log spends {counted(logged, 'Experience Point')}, but awards {sheet.experience}."
        yield Problem(text, "Experience", "experience#spending")


def _of_characteristics(sheet: Sheet) -> Iterator[Problem]:
    """A warning that begins with a Characteristic's name is waived for that one alone."""
    rows = sheet.characteristics.rows
    for note in sheet.characteristics.warnings:
        name = next((row.name for row in rows.values() if note.text.startswith(f"{row.name} ")), "Characteristics")
        yield Problem(note.text, name, note.rule)
