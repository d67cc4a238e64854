"""`sheet`: costs and checks a whole character."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from rules_core.campaign import Campaign
from rules_core.errors import blaming
from rules_core.hero4.characters.importing.audit import TOTALS, Audit, audit
from rules_core.hero4.characters.importing.found import Found
from rules_core.hero4.characters.importing.opening import read_any
from rules_core.hero4.characters.sheet.costed import Sheet, cost_sheet
from rules_core.hero4.characters.sheet.totals import totals
from rules_core.hero4.characters.sheet.write_up.quoting import spaced
from rules_core.notation import counted
from rules_core.saved.files import MOST_BYTES
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_POINTS = "character-points"
_EXAMPLE = """{"format": "segment-twelve/character", "version": 1, "id": "example",
 "name": "Dockhand", "heroic": true, "base_points": 25,
 "characteristics": {"str": 18, "dex": 12, "con": 15}}"""


@dataclass(frozen=True)
class Ask:
    text: str = fields.text(
        "Character",
        longest=MOST_BYTES,
        lines=True,
        help="A write-up, or the text of a Hero Designer or character file, up to 10 MB.",
        example=_EXAMPLE,
    )


@Tool(
    name="sheet",
    title="Check a Character",
    summary="Cost a write-up by the rules, and list each wrong cost and broken rule.",
    rule=_POINTS,
    aliases=("character checker", "audit a character"),
)
def sheet(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    with blaming("text"):
        found = read_any(ask.text, campaign)
        costed = cost_sheet(found.character, campaign)
    checked = audit(found, costed)
    notes = sorted(checked.notes(), key=lambda each: not each[1].warning)
    standing = [
        {"message": note.text, "text": about or costed.character.name, "rule": note.rule}
        for about, note in notes
        if note.warning
    ]
    name = spaced(costed.character.name) or "This character"
    verdict = counted(len(standing), "problem") if standing else "no problems"
    return Outcome(
        answer=f"{name} costs {counted(costed.total, 'point')} and has {costed.available}, with {verdict}.",
        values=(
            Value("total", "Total cost", costed.total, lead=True),
            Value("characteristics", "Characteristics", costed.characteristics.total),
            Value("abilities", "Abilities", costed.abilities),
            Value("disadvantages", "Disadvantages", costed.disadvantages),
            Value("available", "Points available", costed.available, lead=True),
            Value("problems", "Problems", standing, str(len(standing)), lead=True),
        ),
        steps=tuple(_working(costed)),
        notes=tuple(
            replace(note, text=spaced(f"{about}: {note.text}" if about else note.text)) for about, note in notes
        ),
        blocks=tuple(_comparisons(found, checked, costed)),
    )


def _comparisons(found: Found, checked: Audit, costed: Sheet) -> Iterator[Grid]:
    ours = totals(costed)
    if rows := [
        (label, str(found.printed[key]), str(ours[key])) for key, label in TOTALS.items() if key in found.printed
    ]:
        differing = tuple(at for at, (_, printed, points) in enumerate(rows) if printed != points)
        yield Grid("Printed totals", ("Total", "Printed", "By the rules"), tuple(rows), differing)
    for each in checked.rows:
        if each.steps and each.row.role != "total":
            steps = tuple((spaced(step.label), str(step.value)) for step in each.steps)
            yield Grid(spaced(f"Line {each.row.number}, read as {each.read}"), ("Step", "Value"), steps)


def _working(costed: Sheet) -> Iterator[Step]:
    def steps(disadvantages: bool) -> Iterator[Step]:
        lines = (each for each in costed.lines if (each.section == "disadvantage") == disadvantages)
        return (Step(spaced(each.name or each.text), each.points, each.rule) for each in lines if not each.entry.gear)

    yield Step("Characteristics", costed.characteristics.total, _POINTS)
    yield from steps(disadvantages=False)
    yield Step("Total cost", costed.total, _POINTS)
    yield Step("Base points", costed.base, _POINTS)
    yield from steps(disadvantages=True)
    if uncounted := costed.disadvantages - costed.disadvantage_total.counted:
        yield Step("Disadvantages past the limits", -uncounted, _POINTS)
    if costed.experience:
        yield Step("Experience", costed.experience, "experience")
    yield Step("Points available", costed.available, _POINTS)
