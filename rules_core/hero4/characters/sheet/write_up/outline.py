"""What a write-up says and in what order, whatever its style."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rules_core.hero4.characters.sheet.costed import Sheet, waiver_key
from rules_core.hero4.characters.sheet.kinds.specs import KINDS
from rules_core.hero4.characters.sheet.model import Character, Experience
from rules_core.hero4.characters.sheet.view import sheet_view
from rules_core.hero4.characters.sheet.write_up.rows import Detail, Row, entry_row

_TITLES = {
    "power": "Powers",
    "skill": "Skills",
    "perk": "Perks",
    "talent": "Talents",
    "package": "Package Deals",
    "gear": "Equipment",
    "disadvantage": "Disadvantages",
}
_COMBAT = ("OCV", "DCV", "ECV", "Phases")


@dataclass(frozen=True)
class Table:
    """`lead` heads the first column."""

    lead: str
    title: str
    rows: tuple[Row, ...]


@dataclass(frozen=True, kw_only=True)
class Outline:
    """One sheet. A companion's `number` is its place under its owner, such as 2 or 2.1."""

    number: str
    name: str
    level: str
    details: tuple[Detail, ...]
    characteristics: tuple[tuple[str, str, str], ...]
    characteristics_cost: int
    tables: tuple[Table, ...]
    combat: str
    totals: tuple[Detail, ...]
    experience: tuple[Experience, ...]
    about: Mapping[str, str]


def outlines(sheet: Sheet, number: str = "") -> list[Outline]:
    """The sheet, then its companions'."""
    numbers = {entry_id: f"{number}.{place}".lstrip(".") for place, entry_id in enumerate(sheet.companions, 1)}
    inner = (each for entry_id, held in sheet.companions.items() for each in outlines(held, numbers[entry_id]))
    return [_outline(sheet, number, numbers), *inner]


def _outline(sheet: Sheet, number: str, companions: Mapping[str, str]) -> Outline:
    character, view = sheet.character, sheet_view(sheet)
    figures = {row["label"]: row["shown"] for group in reversed(view["play"]["groups"]) for row in group["rows"]}
    return Outline(
        number=number,
        name=character.name,
        level=f"{'Heroic' if character.heroic else 'Superheroic'} campaign, {character.base_points} base points",
        details=tuple(_details(character)),
        characteristics=tuple((str(row["value"]), row["name"], str(row["cost"])) for row in view["characteristics"]),
        characteristics_cost=view["totals"]["characteristics"],
        tables=tuple(_tables(sheet, companions)),
        combat="; ".join(f"{label}: {figures[label]}" for label in _COMBAT if label in figures),
        totals=tuple(_totals(view["totals"])),
        experience=character.experience,
        about={key: text for key, text in character.about.items() if text},
    )


def _details(character: Character) -> Iterator[Detail]:
    if character.kind != "character":
        yield "Kind", KINDS[character.kind].name
    if character.most_disadvantages is not None:
        yield "Most Disadvantages", str(character.most_disadvantages)
    if character.campaign:
        yield "Campaign", character.campaign.name
        yield "Campaign id", character.campaign.id
    of_entries = tuple(waiver_key(each.id, "") for each in character.entries)
    yield from (("Waived", key) for key in character.waivers if not key.startswith(of_entries))


def _tables(sheet: Sheet, companions: Mapping[str, str]) -> Iterator[Table]:
    """A slot or a package's member stands under its parent, whatever its own section."""
    entries = {each.id: each for each in sheet.character.entries}
    families: dict[str, list[Row]] = {}
    for line in sheet.lines:
        entry = line.entry
        row = entry_row(line, entries.get(entry.parent or ""), sheet, companions.get(entry.id))
        families.setdefault(entry.parent or entry.id, []).append(row)
    for section, title in _TITLES.items():
        heads = (each.entry.id for each in sheet.lines if each.section == section and each.entry.parent is None)
        if rows := tuple(row for head in heads for row in families[head]):
            lead = {"gear": "Qty", "disadvantage": f"{sheet.base}+"}.get(section, "Cost")
            yield Table(lead, title, rows)


def _totals(totals: Mapping[str, Any]) -> Iterator[Detail]:
    yield "Characteristics Cost", str(totals["characteristics"])
    yield "Abilities Cost", str(totals["abilities"])
    yield "Total Cost", str(totals["total"])
    yield "Disadvantages Total", str(totals["disadvantages"])
    if totals["uncounted"]:
        yield "Past the Limits", str(-totals["uncounted"])
    if totals["experience"]:
        yield "Experience Total", str(totals["experience"])
    yield "Total Points", str(totals["available"])
