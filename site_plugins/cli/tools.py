"""Tools in the terminal: their arguments, help and printed results."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING
from itertools import groupby
from typing import Any

from rules_core import RulesError, run
from rules_core.campaign import BOOK, OPTION_PREFIX, OPTIONS
from rules_core.errors import quoted
from rules_core.games import GAMES, HERO
from rules_core.notation import number
from rules_core.toolkit.fields import Field
from rules_core.toolkit.tool import find, tool_names
from rules_core.toolkit.view import view

_TAKES_A_FILE = "sheet"


def listing() -> str:
    tools = [find(name).tool for name in tool_names()]
    lines: list[str] = []
    for game, title in GAMES.items():
        if rows := [(tool.name, tool.summary) for tool in tools if tool.game == game]:
            heading = [] if game == HERO else ["", f"{title} (not HERO System)"]
            lines += [*heading, *_columns(rows)]
    return "\n".join(lines)


def run_command(name: str, words: Sequence[str]) -> str:
    if "--help" in words or "-h" in words:
        return "\n".join(_help(name))
    find(name)  # A wrong name is the first thing to report.
    campaign = None
    if any(word.startswith("--campaign") for word in words):
        from site_plugins.cli.campaigns import without_campaign  # Other commands need not wait for YAML.

        words, campaign = without_campaign(words)
    args = _arguments([_file_as_text(word) if name == _TAKES_A_FILE else word for word in words if word != "--json"])
    if "--json" in words:
        return json.dumps(run(name, args, campaign), indent=2)
    return "\n".join(_printed(view(name, args, campaign)))


def _file_as_text(word: str) -> str:
    """Any word that is not an argument names a file."""
    if word.startswith(("text=", OPTION_PREFIX, "--")):
        return word
    from site_plugins.cli.text_files import read_text_file  # Other commands need not wait for its library.

    return f"text={read_text_file(word)}"


def _arguments(words: Sequence[str]) -> dict[str, str]:
    args: dict[str, str] = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not equals:
            raise RulesError(f"{quoted(word)} is not name=value. Put a value that has spaces in quotes.")
        if name in args:
            raise RulesError("It is given twice.", name)
        args[name] = value
    return args


def _help(name: str) -> Iterator[str]:
    calculator = find(name)
    if name == _TAKES_A_FILE:
        yield f"seg12 {name} FILE [--campaign FILE] [--json]"
    yield f"seg12 {name} name=value ... [--campaign FILE] [--json]\n\n{calculator.tool.summary}\n"
    rows = [(key, _describe(field)) for key, field in calculator.fields.items()]
    for option in (OPTIONS.get(each, BOOK) for each in calculator.tool.options):
        settings = " | ".join(option.choices or ("true", "false"))
        rows.append((OPTION_PREFIX + option.id, f"{option.name}: {settings}"))
    yield from _columns(rows)


def _describe(field: Field) -> str:
    parts = [field.label]
    if field.low is not None and field.high is not None:
        parts.append(f"{number(field.low)} to {number(field.high)}")
    elif field.control in ("flag", "roll-button"):
        parts.append("true | false")
    elif choices := field.choices(BOOK):
        parts.append((" | " if field.control == "choice" else ", ").join(each.id for each in choices))
    if field.default is MISSING:
        parts.append("required")
    elif field.default:
        parts.append(f"default {field.default}")
    return "; ".join(parts) + (f". {field.hints['help']}" if "help" in field.hints else "")


def _printed(shown: Mapping[str, Any]) -> Iterator[str]:
    yield shown["answer"] + "\n"
    yield from _columns([(each["label"], each["shown"]) for each in shown["values"] if each["shown"]])
    for note in shown["notes"]:
        yield f"\n{'Warning' if note['warning'] else 'Note'}: {note['text']} [{note['rule']}]"
    for block in shown["blocks"]:
        if block["kind"] == "grid":
            yield f"\n{block['label']}"
            yield from _columns([block["columns"], *block["rows"]])
        elif block["kind"] == "hexes":
            yield f"\n{block['label']}"
            yield from _map(block["hexes"])
        elif block["kind"] == "faces":
            yield f"\n{block['label']}: {' '.join(map(str, block['faces']))}"
    yield "\nWorking"
    yield from _columns([(step["label"], str(step["value"]), _grounds(step)) for step in shown["steps"]])


def _grounds(step: Mapping[str, Any]) -> str:
    return f"[{step['rule']}; ruling {step['ruling']}]" if step["ruling"] else f"[{step['rule']}]"


def _map(hexes: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    """Every other row is set in by half a cell, as on hex paper."""
    cells = {}
    for each in hexes:
        text = each["text"] or ("o" if each["strength"] else ".")
        cells[each["r"], 2 * each["q"] + each["r"]] = f"[{text}]" if each["marked"] else text
    half = (max(map(len, cells.values())) + 1) // 2
    left = min(column for _, column in cells)
    for _, row in groupby(sorted(cells), key=lambda place: place[0]):
        line = ""
        for place in row:
            line = line.ljust((place[1] - left) * half) + cells[place].center(2 * half)
        yield "  " + line.rstrip()


def _columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
