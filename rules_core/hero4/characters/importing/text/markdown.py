"""Turns our own Markdown write-up back into the lines of the plain one."""

import re
from collections.abc import Iterator, Sequence
from html import unescape

from rules_core.hero4.characters.importing.text.lines import Line
from rules_core.hero4.characters.importing.text.own import LEVEL
from rules_core.hero4.characters.sheet.write_up.quoting import json_line

_COMPANION = re.compile(r"## Sheet ([\d.]+): (.*)")
_NEXT_FACT = re.compile(r"; (?=(?:Kind|Most Disadvantages|Campaign|Campaign id|Waived): )")


def is_our_markdown(lines: Sequence[Line]) -> bool:
    filled = [each.text for each in lines[:20] if each.text.strip()]
    return len(filled) > 2 and filled[0].startswith("# ") and bool(LEVEL.match(filled[1])) and filled[2][:3] == "## "


def as_plain(lines: Sequence[Line]) -> list[Line]:
    """Where one line becomes several, the first keeps its original."""
    plain, title, is_past_points, is_story = [], "", False, False
    for line in lines:
        text = line.text.strip()
        companion = _COMPANION.fullmatch(text)
        if companion or text.startswith("# "):
            title, is_past_points, is_story = "", False, False
            name = json_line(_unescaped(companion[2] if companion else text[2:]))
            made = [f"===== Sheet {companion[1]} =====", name] if companion else [name]
        elif text.startswith("#"):
            title = _unescaped(text.lstrip("# "))
            is_story = is_past_points and (is_story or title != "Experience")
            is_past_points = is_past_points or title == "Points"
            made = [f"{title}:" if is_story else title if title == "Characteristics" else "---"]
        elif is_story and text:
            made = [f"| {json_line(_unescaped(text))}"]
        elif text.startswith("|"):
            made = list(_row([each.strip() for each in text.strip("|").split("|")], title))
        else:
            made = [_unescaped(each) for each in _NEXT_FACT.split(text.removeprefix("- "))]
        plain += [Line(line.number, "" if place else line.raw, each) for place, each in enumerate(made)]
    return plain


def _unescaped(text: str) -> str:
    return unescape(re.sub(r"\\(.)", r"\1", text))


def _row(cells: list[str], title: str) -> Iterator[str]:
    lead, words, third, fourth, *_ = *cells, "", "", "", ""
    if title == "Characteristics" or not lead.strip("-:"):
        yield "  ".join(cells)
    elif title == "Experience":
        yield f"{lead:<5} " + {"Kind": "Experience", "spent": "Spent"}.get(words, "Awarded")
        details = (("Date", third), ("Notes", fourth)) if words != "Kind" else ()
        yield from (f"  {label}: {json_line(_unescaped(text))}" for label, text in details if text)
    else:
        words, *notes = words.split(" *(")
        yield f"{lead:<5} " + _unescaped("  " + words[2:] if words.startswith("↳ ") else words)
        yield from (f"  {_unescaped(each.removesuffix(')*'))}" for each in notes)
