"""Makes a character out of whatever the GM knows, and notes what was left out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, blaming, quoted, unknown
from rules_core.hero4.characters.characteristics import CHARACTERISTICS
from rules_core.hero4.characters.sheet.document import Document, read_character, to_document
from rules_core.hero4.characters.sheet.session import new_sheet
from rules_core.hero4.characters.starting.written import Writing, with_entries
from rules_core.hero4.combat.phases import HIGHEST_SPD
from rules_core.hero4.combat.roster import read_group
from rules_core.reading import read_list, read_whole

LONGEST_NAME, LONGEST_LINE, MOST_LINES, MOST_POINTS = 80, 2000, 20, 999
_COMBAT_VALUES = ("ocv", "dcv", "ecv")
_RESISTANT = {"rpd": "pd", "red": "ed"}
_SHORTHAND = {"cv": ("ocv", "dcv"), "def": ("pd", "ed"), "resistant": ("rpd", "red"), "rdef": ("rpd", "red")}
_SYNONYMS = {"speed": "spd", "dexterity": "dex", "res": "resistant"}
_SQUAD = re.compile(r"^(\d{1,4}) ?[x×] +|(?<!\S)[x×] ?(\d{1,4})(?=[\s,:]|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Quick:
    document: Document
    unknown: tuple[str, ...]
    overrides: Mapping[str, int]


def figure_keys(campaign: Campaign) -> list[str]:
    return [*(each.id for each in CHARACTERISTICS.all(campaign)), *_COMBAT_VALUES, *_RESISTANT, *_SHORTHAND]


def read_name(name: object) -> str:
    text = " ".join(str(name or "").split())
    if len(text) > LONGEST_NAME:
        raise RulesError(f"That is longer than {LONGEST_NAME} characters.")
    return text


def read_stat_line(line: object, campaign: Campaign) -> dict[str, object]:
    """`Agent x8 SPD 3 DEX 14 STUN 24; 8d6 EB` as `join`'s arguments. Attacks and other abilities follow semicolons."""
    if len(text := str(line)) > LONGEST_LINE:
        raise RulesError(f"That is longer than {LONGEST_LINE:,} characters.")
    head, *attacks = read_list(text, ";\n") or [""]
    head, given = " ".join(str(head).split()), dict[str, object](attacks=attacks)
    if squad := _SQUAD.search(head):
        given["count"], head = squad[1] or squad[2], f"{head[: squad.start()]} {head[squad.end() :]}"
    label = f"(?P<label>{'|'.join([*figure_keys(campaign), *_SYNONYMS])})"
    is_label_last = re.search(rf"\d ?{label}\W*$", head, re.IGNORECASE)
    pattern = rf"(?<![\w.-])(?P<figure>-?\d+) ?{label}\b" if is_label_last else rf"\b{label}[ :=]*(?P<figure>-?\d+)\b"
    found = list(re.finditer(pattern, head, re.IGNORECASE))
    if len(found) == 1 and found[0]["label"].lower() == "ego" and head[found[0].end() :].strip().isdigit():
        found = []  # It is part of the name, as in Dr. Ego 4 14.
    for match, following in zip(found, [*(each.start() for each in found[1:]), len(head)], strict=False):
        if stray := head[match.end() : following].strip(" ,/|.()"):
            raise RulesError(f"{quoted(stray)} is not a figure such as STUN 24. Put a semicolon before each attack.")
        if (key := _SYNONYMS.get(match["label"].lower(), match["label"].lower())) in given:
            raise RulesError(f"{key.upper()} comes twice.")
        given[key] = match["figure"]
    name = head[: found[0].start()] if found else head
    if "spd" in given or "dex" in given:
        return {**given, "name": name.strip(" ,:|(-")}
    bare = read_group(name)[0]
    return {"name": bare.name, "spd": bare.spd, "dex": bare.dex, "ego": bare.ego, **given}


def quick_entry(name: str, attacks: object, given: Mapping[str, object], campaign: Campaign) -> Quick:
    """PD and ED are totals, of which `rpd` and `red` are the resistant part."""
    figures = _figures(given, campaign)
    for key, value in (("name", name), ("spd", figures.get("spd")), ("dex", figures.get("dex"))):
        if value in (None, ""):
            raise RulesError("A quick entry needs a name, SPD and DEX.", key)
    keys = [each.id for each in CHARACTERISTICS.all(campaign)]
    lines = tuple(str(each) for each in read_list(attacks or (), ";\n"))
    if len(lines) > MOST_LINES:
        raise RulesError(f"A quick entry holds at most {MOST_LINES} attacks and abilities.", "attacks")
    blank = read_character(new_sheet(id="quick", name=name, campaign={"options": campaign.settings}))
    character = replace(blank, characteristics={key: figures[key] for key in keys if key in figures})
    with blaming("attacks"):
        character = with_entries(character, Writing(lines=lines), "quick", campaign)
    for part, whole in _RESISTANT.items():
        if figures.get(part, 0) > figures.get(whole, MOST_POINTS):
            raise RulesError(f"Resistant {whole.upper()} is part of {whole.upper()}, so it cannot be more.", part)
    return Quick(
        to_document(character),
        tuple(key for key in (*keys, *_RESISTANT) if key not in figures),
        {key: figures[key] for key in (*_COMBAT_VALUES, *_RESISTANT) if key in figures},
    )


def _figures(given: Mapping[str, object], campaign: Campaign) -> dict[str, int]:
    figures: dict[str, int] = {}
    known = figure_keys(campaign)
    for key, value in sorted(given.items(), key=lambda each: each[0] not in _SHORTHAND):
        if key not in known:
            raise unknown("figure", key, known)
        if value is not None and value != "":
            with blaming(key):
                figure = read_whole(value, *((1, HIGHEST_SPD) if key == "spd" else (0, MOST_POINTS)))
            figures |= dict.fromkeys(_SHORTHAND.get(key, (key,)), figure)
    return figures
