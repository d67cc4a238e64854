"""Reads a whole file."""

import re
from dataclasses import replace
from math import floor

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.character_types import at_level
from rules_core.hero4.characters.characteristics import MOVEMENT, base_value, in_sheet_order
from rules_core.hero4.characters.importing.found import Found, Row
from rules_core.hero4.characters.importing.hdc.abilities import Place, Reading, read_ability
from rules_core.hero4.characters.importing.hdc.sections import GRAMS_PER_POUND, RULE, Gathered
from rules_core.hero4.characters.importing.hdc.stated import described
from rules_core.hero4.characters.importing.hdc.tables import WORDS
from rules_core.hero4.characters.importing.hdc.tree import Node, parse
from rules_core.hero4.characters.sheet.model import Character, Entry, Experience, Sold
from rules_core.toolkit.outcome import Note

_ABILITIES = ("SKILLS", "PERKS", "TALENTS", "MARTIALARTS", "POWERS", "DISADVANTAGES")
_HEAD = ("BASIC_CONFIGURATION", "CHARACTER_INFO", "CHARACTERISTICS")
_SIXTH_ONLY = ("OCV", "DCV", "OMCV", "DMCV")
_MACHINE = re.compile(r"builtIn\.(Vehicle|Base|Computer|AI|Automaton)\.hdt", re.IGNORECASE)
_CM_PER_INCH = 2.54
_RECOSTED = "The file was made by 5th edition rules and holds no totals. All is costed here by 4th Edition rules."


def read_hdc(text: str, campaign: Campaign) -> Found:
    root = parse(text)
    template = _template(root)
    heroic = bool(re.search(r"(?<!super)heroic|normal", template, re.IGNORECASE))
    gathered = Gathered(at_level(campaign, heroic=heroic))
    character = _with_points(Character(id="imported", heroic=heroic), root.child("BASIC_CONFIGURATION"), gathered)
    character = _with_texts(character, root.child("CHARACTER_INFO"), gathered)
    values = _characteristics(root.child("CHARACTERISTICS"), gathered)
    first = [root.child(each) for each in _HEAD]
    for section in root.children:
        if section.tag in _ABILITIES:
            gathered.take_section(section)
        elif section.tag == "EQUIPMENT":
            gathered.take_equipment(section)
        elif section.tag in ("RULES", "TEMPLATE", "IMAGE"):
            gathered.row(
                section, "detail", section.tag.title(), ["The file's house rules, template and picture are not read."]
            )
        elif section not in first:
            gathered.row(section, "unread", section.tag, ["This part of the file is not known, and is not read."])
    character = replace(character, characteristics=values, entries=tuple(gathered.entries))
    return Found(character, tuple(gathered.rows), doubts=(Note(_RECOSTED, RULE),))


def _template(root: Node) -> str:
    """Refuses what is no 5th edition character."""
    if root.tag != "CHARACTER" or not any(each.tag in (*_HEAD, *_ABILITIES) for each in root.children):
        raise RulesError(
            f"That XML is no Hero Designer character: its <{root.tag[:40]}> holds no character's sections."
        )
    name = (
        root.get("TEMPLATE")
        or root.child("BASIC_CONFIGURATION").get("TEMPLATE")
        or root.child("TEMPLATE").get("extends")
    )
    if re.search(r"6E(?:\.hdt)?$", name, re.IGNORECASE) or any(
        each.tag in _SIXTH_ONLY for each in root.child("CHARACTERISTICS").children
    ):
        raise RulesError(
            "That is a 6th edition character. It has other Characteristics, no Figured ones, and meters for inches, "
            "so its numbers would be wrong here. Only files on a 5th edition template can be read."
        )
    if machine := _MACHINE.fullmatch(name):
        raise RulesError(f"That file is on the {machine[1]} template. Only people can be read from Hero Designer.")
    return name


def _with_points(character: Character, node: Node, gathered: Gathered) -> Character:
    if not node.get("BASE_POINTS"):
        gathered.row(node, "detail", "Base points", [f"The file gives none, so {character.base_points} are assumed."])
        return character
    base, most, earned = (int(node.number(each)) for each in ("BASE_POINTS", "DISAD_POINTS", "EXPERIENCE"))
    gathered.row(node, "detail", f"{base} base points, up to {most} from Disadvantages, {earned} experience")
    experience = (Experience(id="x1", points=earned),) if earned else ()
    return replace(
        character,
        base_points=base,
        most_disadvantages=most if node.get("DISAD_POINTS") else None,
        experience=experience,
    )


def _with_texts(character: Character, info: Node, gathered: Gathered) -> Character:
    topics = WORDS.get(None).texts
    texts = [(info, key, _fact(info, key)) for key in info.attributes if key not in ("CHARACTER_NAME", "IMAGE_PATH")]
    about: dict[str, list[str]] = {}
    if name := info.get("CHARACTER_NAME"):
        gathered.row(info, "detail", name)
    for node, key, text in (*texts, *((each, each.tag, each.text) for each in info.children)):
        if text:
            topic = topics.get(key, "notes")
            is_plain = topic in (key.lower(), "identity", "player") or key.startswith("NOTES")
            about.setdefault(topic, []).append(text if is_plain else f"{key.replace('_', ' ').capitalize()}: {text}")
            gathered.row(node, "story", about[topic][-1])
    return replace(character, name=name, about={key: "\n".join(lines) for key, lines in about.items()})


def _fact(info: Node, key: str) -> str:
    """A file holds inches and pounds."""
    if key in ("HEIGHT", "WEIGHT") and re.fullmatch(r"[0-9]{1,9}(?:\.[0-9]{1,20})?", info.get(key)):
        unit, factor = ("cm", _CM_PER_INCH) if key == "HEIGHT" else ("kg", GRAMS_PER_POUND / 1000)
        return f"{round(info.number(key) * factor)} {unit}"
    return info.attributes[key].strip()


def _characteristics(section: Node, gathered: Gathered) -> dict[str, int]:
    """LEVELS is the amount above the base. One that has modifiers is a Power here."""
    values: dict[str, int] = {}
    read = set()
    for spec in in_sheet_order(gathered.campaign):
        node = section.child(spec.id.upper())
        if node not in section.children or any(node.extras()):
            continue
        read.add(node)
        value = floor(base_value(spec, values, gathered.campaign)) + node.levels
        if node.levels:
            values[spec.id] = value
        gathered.rows.append(
            Row(number=node.line, text=f"{spec.name} {value}", role="characteristic", characteristic=spec.id)
        )
    for node in section.children:
        if node in read:
            continue
        if not node.levels and not any(node.extras()):
            gathered.row(node, "derived", described(node))
        elif node.levels < 0 and node.tag.lower() in MOVEMENT.get(gathered.campaign).modes:
            sold = Sold(mode="running" if node.tag == "RUNNING" else "swimming", inches=-node.levels)
            gathered.add(node, Reading(Entry(id="", sold=sold)))
        else:
            gathered.add(node, read_ability(node, Place(gathered.campaign)))
    return values
