"""What only our own write-ups have: labelled details, quoted text and companions. See docs/manual/write-ups.md."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from rules_core.errors import RulesError
from rules_core.hero4.characters.importing.found import Row
from rules_core.hero4.characters.importing.text.lines import Line
from rules_core.hero4.characters.packages import read_maxima
from rules_core.hero4.characters.sheet.kinds.specs import KINDS
from rules_core.hero4.characters.sheet.model import CampaignReference, Character, Custom, Entry, Gear, Package, Source
from rules_core.records import build

LEVEL = re.compile(r"(Heroic|Superheroic) campaign, (-?\d{1,9}) base points")
_DIVIDER = re.compile(r"===== Sheet ([\d.]{1,40}) =====")
_FACT = re.compile(r"(Kind|Most Disadvantages|Campaign|Campaign id|Waived):(?: |$)")
_DETAIL = re.compile(
    r"\s++(Notes|Copies|Maxima|Sheet|Item|Name|Weight|Carried|Settings|Waived|Source|Printed cost|Data|Date):(?: |$)"
)
_KIND_IDS = {each.name: each.id for each in KINDS.values()}


@dataclass
class Part:
    """One sheet's lines, less those that `rows` account for. `head` is None in anyone else's write-up."""

    lines: list[Line]
    head: Character | None = None
    rows: list[Row] = field(default_factory=list)


def parts_of(lines: Sequence[Line]) -> dict[str, Part]:
    """By the number of the sheet. The first has none."""
    parts, number = {"": Part([])}, ""
    for line in lines:
        if (found := _DIVIDER.fullmatch(line.text.strip())) and found[1] not in parts:
            number = found[1]
            parts[number] = Part([], rows=[line.row("heading")])
        else:
            parts[number].lines.append(line)
    return {number: _folded(part) for number, part in parts.items()}


def unquoted(text: str) -> str:
    if text.startswith('"'):
        with suppress(ValueError):
            return str(json.loads(text))
    return text


def _folded(part: Part) -> Part:
    filled = [each for each in part.lines if each.text.strip()]
    if len(filled) < 2 or not (level := LEVEL.fullmatch(filled[1].text.strip())):
        return part
    name, facts, *rest = filled
    kept, rows = [facts], [*part.rows, name.row("detail"), facts.row("detail")]
    rows += [each.row("blank") for each in part.lines if not each.text.strip()]
    about: list[tuple[str, str]] = []
    at = 0
    while at < len(rest):
        line, end = rest[at], at + 1
        while line.text.rstrip().endswith(":") and end < len(rest) and rest[end].text.lstrip().startswith("|"):
            end += 1
        prose = "\n".join(unquoted(each.text.lstrip()[2:]) for each in rest[at + 1 : end])
        if found := _FACT.match(line.text) if len(kept) == 1 else _DETAIL.match(line.text):
            kept[-1].details.append((found[1], prose or unquoted(line.text[found.end() :].strip())))
        elif end > at + 1:
            title = line.text.strip()[:-1]
            about.append((unquoted(title) if title.startswith('"') else title.lower(), prose))
        else:
            kept.append(line)
        if kept[-1] is not line:
            rows += [each.row("detail" if found else "story") for each in rest[at:end]]
        at = end
    named = Character(id="", name=unquoted(name.text.strip()), heroic=level[1] == "Heroic", base_points=int(level[2]))
    return Part(kept[1:], _with_facts(replace(named, about=dict(about)), facts), rows)


def _with_facts(character: Character, line: Line) -> Character:
    told = dict(line.details)
    if (kind := told.get("Kind", "Character")) not in _KIND_IDS:
        raise RulesError(f"Under line {line.number}, the Kind must be one of {', '.join(_KIND_IDS)}.")
    campaign = (
        CampaignReference(id=told["Campaign id"], name=told.get("Campaign", "")) if "Campaign id" in told else None
    )
    return replace(
        character,
        kind=_KIND_IDS[kind],
        most_disadvantages=_number(told, "Most Disadvantages"),
        campaign=campaign,
        waivers=tuple(waived(line.details)),
    )


def waived(details: Iterable[tuple[str, str]]) -> list[str]:
    return [text for label, text in details if label == "Waived"]


def _number(told: Mapping[str, str], label: str) -> int | None:
    if label not in told:
        return None
    if not (found := re.fullmatch(r"(-?\d{1,12})(?: g)?", told[label])):
        raise RulesError(f"“{label}” must be a whole number.")
    return int(found[1])


def _json(told: Mapping[str, str], label: str) -> dict[str, object]:
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(told.get(label, "{}")), dict):
            return found
    raise RulesError(f"Its “{label}” is cut off or damaged.")


def labelled_entry(text: str, points: int, is_earned: bool, told: Mapping[str, str]) -> Entry | None:
    """A row that is no line of the builder's."""
    label, _, name = text.partition(":")
    name = name.removeprefix(" ")
    if "Data" in told:
        return build(Entry, {**_json(told, "Data"), "id": ""}, "Its data", lenient=True)
    if label == "Custom":
        return Entry(id="", custom=Custom(name=name, points=points, disadvantage=is_earned))
    if label == "Package Deal" and "; maxima" not in name:
        return Entry(id="", package=Package(name=name, maxima=read_maxima(told["Maxima"]) if "Maxima" in told else {}))
    return None


def gear_entry(named: Gear, quantity: int, told: Mapping[str, str]) -> Entry:
    """`named` is what the row's words alone make of it."""
    gear = Gear(item=told["Item"], name=told.get("Name", "")) if "Item" in told else named
    settings = build(Gear, {"settings": _json(told, "Settings")}, "Its settings").settings
    carried, grams = "Carried" not in told, _number(told, "Weight")
    return Entry(id="", gear=replace(gear, quantity=quantity, grams=grams, carried=carried, settings=settings))


def with_details(entry: Entry, told: Mapping[str, str]) -> Entry:
    source = Source(text=told["Source"], cost=_number(told, "Printed cost")) if "Source" in told else None
    copies = _number(told, "Copies")
    return replace(entry, notes=told.get("Notes", entry.notes), copies=1 if copies is None else copies, source=source)
