"""Reads a group for initiative, one to a line: `Vesper +2 +1`, or `Guard 2 +0 +1 +3 rolled 14`."""

import re

from rules_core.errors import RulesError, quoted
from rules_core.hero_builder.initiative import Combatant
from rules_core.notation import plain
from rules_core.reading import read_whole

MOST_COMBATANTS = 50
LONGEST_LINE = 100

_LARGEST_BONUS = 99
_ROLLED = re.compile(r"(?:\brolled|\brolls?|=) *([0-9]+)$", re.IGNORECASE)
_NAME_END = re.compile(r"[:,\t]")
_FIGURE = re.compile(r"[+-]?[0-9]+")
_NUMBERING = re.compile(r"[1-9][0-9]*")
_ADVICE = "write a name, then the Dexterity and Wisdom Bonuses and any other, such as Vesper +2 +1."


def read_group(text: str) -> tuple[Combatant, ...]:
    group: list[Combatant] = []
    for number, line in enumerate(map(plain, re.split(r"\r\n|[\r\n;]", text)), 1):
        if len(line) > LONGEST_LINE:
            raise RulesError(f"Line {number} is longer than {LONGEST_LINE} characters.")
        try:
            group += [_combatant(line)] if line else []
        except RulesError as error:
            raise RulesError(f"Line {number}, {quoted(line)}: {error.message}") from None
    if not group:
        raise RulesError(f"Nobody is listed: {_ADVICE}")
    if len(group) > MOST_COMBATANTS:
        raise RulesError(f"That is {len(group)} combatants; the limit is {MOST_COMBATANTS}.")
    return tuple(group)


def _combatant(line: str) -> Combatant:
    rolled = _ROLLED.search(line)
    name, figures = _split(line[: rolled.start()].rstrip(" ,\t") if rolled else line)
    if not name or len(figures) not in (2, 3) or not all(map(_FIGURE.fullmatch, figures)):
        raise RulesError(_ADVICE)
    dexterity, wisdom, *other = (read_whole(each, -_LARGEST_BONUS, _LARGEST_BONUS) for each in figures)
    return Combatant(name, dexterity, wisdom, sum(other), int(rolled[1]) if rolled else None)


def _split(line: str) -> tuple[str, list[str]]:
    """The name and the figures. In `Guard 2 +0 +1` the signs show that the 2 is part of the name."""
    name, *cells = _NAME_END.split(line)
    if cells and len(figures := " ".join(cells).split()) > 1:
        return name.strip(), figures
    words = _NAME_END.sub(" ", line).split()
    start = len(words)
    while start and _FIGURE.fullmatch(words[start - 1]):
        start -= 1
    if len(words) - start > 1 and _NUMBERING.fullmatch(words[start]):
        if "+" in "".join(words[start:]):
            start += 1
        elif len(words) - start > 2:
            raise RulesError("the first number could be part of the name. End the name with a colon.")
    return " ".join(words[:start]), words[start:]
