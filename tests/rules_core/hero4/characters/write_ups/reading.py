"""Reads our own plain text back, by the manual's description alone, to show that a write-up leaves nothing out."""

import json
import re
from itertools import count
from pathlib import Path

from rules_core.campaign import BOOK
from rules_core.hero4.characters.sheet.costed import cost_sheet
from rules_core.hero4.characters.sheet.document import read_character
from rules_core.hero4.characters.sheet.entry_text import read_entry
from rules_core.hero4.characters.sheet.kinds.specs import KINDS
from rules_core.records import to_plain

HEAD = {"format": "segment-twelve/character", "version": 1}
KIND_IDS = {kind.name: kind.id for kind in KINDS.values()}


def sample(name):
    return (Path(__file__).parent / f"{name}.txt").read_text(encoding="utf-8")


def read_write_up(text):
    parts = re.split(r"^===== Sheet ([\d.]+) =====\n\n", text, flags=re.MULTILINE)
    return HEAD | _sheet(parts[0], dict(zip(parts[1::2], parts[2::2], strict=True)))


def _value(text):
    return json.loads(text) if re.fullmatch(r'"(?:[^"\\]|\\.)*"', text) else text


def _details(lines):
    found = []
    for line in map(str.lstrip, lines):
        if line.startswith("|"):
            found[-1][2].append(_value(line[2:]))
        else:
            label, text = re.fullmatch(r'(".*"|[^:]*): ?(.*)', line).groups()
            found.append((label, _value(text), []))
    return [(label, "\n".join(prose) or text) for label, text, prose in found]


def _rows(lines):
    for block in re.split(r"\n(?=\S)", "\n".join(lines)):
        first, *rest = block.splitlines()
        lead, text = first.split(maxsplit=1)
        yield lead, first[max(len(lead), 5) + 1] == " ", _value(text), _details(rest)


def _sheet(text, others):
    (name, level, *facts), characteristics, *blocks = (each.splitlines() for each in text.strip("\n").split("\n\n"))
    told = dict(facts := _details(facts))
    sheet = {
        "id": "read",
        "name": _value(name),
        "heroic": level.startswith("Heroic"),
        "base_points": int(level.split()[2]),
        "kind": KIND_IDS[told.get("Kind", "Character")],
        "most_disadvantages": int(told["Most Disadvantages"]) if "Most Disadvantages" in told else None,
        "campaign": {"id": told["Campaign id"], "name": told["Campaign"]} if "Campaign id" in told else None,
        "waivers": [key for label, key in facts if label == "Waived"],
        "characteristics": {
            name.lower(): int(value)
            for value, name, cost in map(str.split, characteristics[1:-1])
            if (name, cost) != ("SPD", "0")
        },
        "entries": [],
        "experience": [],
        "about": {},
    }
    for first, *rest in blocks:
        if first.startswith("Pts "):
            sheet["experience"] = [_experience(str(at), *row) for at, row in enumerate(_rows(rest))]
        elif re.match(r"Cost |Qty |-?\d+\+ ", first):
            _add_entries(sheet, first, rest, others)
        elif first.endswith(":"):
            ((title, story),) = _details([first, *rest])
            sheet["about"][_value(title) if title.startswith('"') else title.lower()] = story
    return sheet


def _experience(entry_id, points, _, kind, details):
    told = dict(details)
    fields = {
        "kind": "spent" if kind == "Spent" else "award",
        "date": told.get("Date", ""),
        "note": told.get("Notes", ""),
    }
    return {"id": entry_id, "points": int(points), **fields}


def _add_entries(sheet, heading, lines, others):
    costed = cost_sheet(read_character(HEAD | sheet), BOOK)
    ids, parent, framework = map(str, count(len(sheet["entries"]))), None, None
    for lead, is_member, text, details in _rows(lines):
        told = dict(details)
        entry = json.loads(told["Data"]) if "Data" in told else _labelled(heading, lead, text, told, others)
        if entry is None:
            read = read_entry(text, costed.buyer, costed.campaign, framework if is_member else None).entry
            entry = to_plain(read) | {"fixed": lead.endswith("u")}
        entry |= {"id": next(ids), "notes": told.get("Notes", ""), "copies": int(told.get("Copies", 1))}
        if "Source" in told:
            entry["source"] = {"text": told["Source"], "cost": json.loads(told.get("Printed cost", "null"))}
        if is_member:
            entry["parent"] = parent
        else:
            parent, framework = entry["id"], read_character(HEAD | {"id": "", "entries": [entry]}).entries[0].framework
        sheet["entries"].append(entry)
        sheet["waivers"] += [f"{entry['id']}|{rule}" for label, rule in details if label == "Waived"]


def _labelled(heading, lead, text, told, others):
    label, _, name = text.partition(": ")
    if heading.startswith("Qty"):
        grams = int(told["Weight"].split()[0]) if "Weight" in told else None
        gear = {
            "item": told.get("Item", ""),
            "name": told.get("Name", "" if "Item" in told else text),
            "quantity": int(lead),
            "grams": grams,
        }
        return {"gear": gear | {"carried": "Carried" not in told, "settings": json.loads(told.get("Settings", "{}"))}}
    if label == "Custom":
        earned = heading.endswith("Disadvantages") or lead.startswith("(")
        return {"custom": {"name": name, "points": int(lead.strip("()")), "disadvantage": earned}}
    if label == "Package Deal":
        maxima = (each.split() for each in told.get("Maxima", "").split(", ") if each)
        return {"package": {"name": name, "maxima": {key.lower(): int(value) for key, value in maxima}}}
    return {"companion": _sheet(others[told["Sheet"]], others)} if "Sheet" in told else None
