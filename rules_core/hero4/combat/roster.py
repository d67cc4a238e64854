"""Reads a group of combatants as people type or paste it, one to a line."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules_core.errors import RulesError, quoted
from rules_core.hero4.combat.initiative import Combatant
from rules_core.hero4.combat.phases import HIGHEST_SPD
from rules_core.notation import plain, read_number
from rules_core.reading import read_whole

MOST_COMBATANTS = 200
LONGEST_LINE = 200

_ORDER = ("spd", "dex", "ego")
_RANGES = {"spd": (1, HIGHEST_SPD), "dex": (0, 300), "ego": (0, 300)}
_LABELS = {"spd": "spd", "speed": "spd", "dex": "dex", "dexterity": "dex", "ego": "ego"}
_LABEL = rf"(?P<label>{'|'.join(_LABELS)})"
_FIGURE = r"(?P<figure>-?\d+(?:\.\d+)?)"
_LABEL_FIRST = re.compile(rf"\b{_LABEL}[\s:=]*{_FIGURE}", re.IGNORECASE)
_LABEL_LAST = re.compile(rf"(?<![\w.]){_FIGURE}\s*{_LABEL}\b", re.IGNORECASE)
_ENDS_IN_LABEL = re.compile(rf"{_LABEL}\W*$", re.IGNORECASE)
_BARE_FIGURE = re.compile(r"[\s,/]+\d")
_TWO_COMBATANTS = re.compile(r"[^,]+ \d+ \d+, *[^,\d][^,]* \d+ \d+")
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)]) +")
_CELL_BREAK = re.compile(r"[,\t|:]")
_WORD = re.compile(r"(?:[^\s,|:()/]|(?<!\d)/|/(?!\d))+")
_REFLEXES = re.compile(r"(?<=\d)[ ,]+LR ?\+?(\d{1,2})$", re.IGNORECASE)
_NAME_PADDING = " \t,|:-/("
_LOWEST_LIKELY_DEX = 8


def read_group(text: str) -> tuple[Combatant, ...]:
    """A heading such as `Name DEX SPD` sets the order of the bare numbers below it."""
    lines = [(number, plain(line)) for number, line in enumerate(re.split(r"\r\n|[\r\n;]", text), 1)]
    order: Sequence[str] = _ORDER
    group: list[Combatant] = []
    for number, line in lines:
        if len(line) > LONGEST_LINE:
            raise RulesError(f"Line {number} is longer than {LONGEST_LINE} characters.")
        if not any(character.isalnum() for character in line):
            continue
        if heading := _heading(line):
            order = heading
            continue
        if len(group) == MOST_COMBATANTS:
            raise RulesError(f"That is more than {MOST_COMBATANTS} combatants, the limit.")
        try:
            group.append(_combatant(_BULLET.sub("", line).strip("| "), order))
        except RulesError as error:
            raise RulesError(f"Line {number}, {quoted(line)}: {error.message}") from None
    if not group:
        raise RulesError("Nobody is listed. Write a name, SPD and DEX, such as Brick 4 18.")
    return tuple(group)


def _heading(line: str) -> list[str]:
    """The columns after the name. One that is no concern of ours keeps its own title."""
    titles = [_LABELS.get(word, word) for word in _words(line.lower())]
    if any(character.isdigit() for character in line) or not {"spd", "dex"} <= set(titles):
        return []
    return titles if titles[0] in _ORDER else titles[1:]


def _words(text: str) -> list[str]:
    return _WORD.findall(text)


def _combatant(line: str, order: Sequence[str]) -> Combatant:
    if reflexes := _REFLEXES.search(line):
        return replace(_combatant(line[: reflexes.start()], order), reflexes=int(reflexes[1]))
    labelled = list((_LABEL_LAST if _ENDS_IN_LABEL.search(line) else _LABEL_FIRST).finditer(line))
    if len(labelled) == 1 and _BARE_FIGURE.match(line, labelled[0].end()) and labelled[0]["label"].lower() == "ego":
        labelled = []  # Ego is part of the name, as in Dr. Ego 4 14.
    written = {_LABELS[match["label"].lower()]: match["figure"] for match in labelled}
    if len(written) < len(labelled):
        raise RulesError("a Characteristic comes twice. Give each combatant a line.")
    name = line[: labelled[0].start()] if labelled else line
    if not {"spd", "dex"} <= written.keys():
        columns = [column for column in order if column not in written]
        name, figures = _bare_figures(name.rstrip(_NAME_PADDING), columns)
        written |= dict(zip(columns, figures, strict=False))
    name = " ".join(name.strip(_NAME_PADDING).split())
    if not name or not {"spd", "dex"} <= written.keys():
        raise RulesError("write a name, SPD and DEX, such as Brick 4 18.")
    values = {key: _characteristic(key, written[key]) for key in _ORDER if key in written}
    return Combatant(name, values["spd"], values["dex"], values.get("ego"))


def _bare_figures(text: str, columns: Sequence[str]) -> tuple[str, list[str]]:
    """The name, and the numbers that follow it."""
    name, *cells = _CELL_BREAK.split(text)
    figures = _words(" ".join(cells))
    needed = len([column for column in columns if column != "ego"])
    if len(figures) >= needed and cells:
        # Only a last column that is no concern of ours may run to several words.
        if len(figures) > len(columns) and columns[-1] in _ORDER:
            raise RulesError("there are too many columns. Label them, as in Brick SPD 4 DEX 18.")
        if _TWO_COMBATANTS.fullmatch(text):
            raise RulesError("that looks like two combatants. Give each a line.")
        return name, figures
    words = _words(text)
    count = 0
    while count < min(len(columns), len(words) - 1) and read_number(words[-1 - count]) is not None:
        count += 1
    if count > needed and _name_ends_in_number(words[-count:], columns):
        count -= 1
    name_ends = list(_WORD.finditer(text))[-count].start() if count else len(text)
    return text[:name_ends], words[len(words) - count :]


def _name_ends_in_number(figures: Sequence[str], columns: Sequence[str]) -> bool:
    """Tells `Agent 2 3 14` from `Seer 5 20 26`, and refuses to guess at `Agent 2 10 14`."""
    if tuple(columns) != _ORDER:
        return False
    first, second = (read_number(figure) or 0 for figure in figures[:2])
    if second > HIGHEST_SPD:
        return False
    if first > HIGHEST_SPD or second < _LOWEST_LIKELY_DEX:
        return True
    raise RulesError("either number could be the SPD. Label them, as in Agent 2 SPD 3 DEX 14.")


def _characteristic(key: str, figure: str) -> int:
    try:
        return read_whole(figure, *_RANGES[key])
    except RulesError as error:
        raise RulesError(f"{key.upper()} {error.message}") from None
