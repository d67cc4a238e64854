"""Guesses at what a line that cannot be read was meant to say. Each guess comes with the words that admit it."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from rules_core.errors import quoted
from rules_core.hero4.characters.purchases.specs import KINDS, abilities
from rules_core.hero4.powers.line.phrases import modifier_openers, openers, power_openers
from rules_core.hero4.powers.line.tokens import LineError, clauses

_WORD = re.compile(r"([A-Za-z]+)(\.?) *")
_DICE_ALONE = re.compile(r"d6(?= ?,? (?:NND|AVLD)\b)", re.IGNORECASE)
_FLAVOR = re.compile(r"d6 ([a-z]+) ", re.IGNORECASE)
_LABEL = re.compile(r"= ?([A-Za-z][A-Za-z ]{0,30})\.?$")
_SHORTEST_CLIP = 3
_MOST_STARTS = 8


def rewordings(line: str, error: LineError) -> Iterator[tuple[str, str]]:
    """Other lines to try, each with the doubt to state if it reads."""
    yield from _spelled_out(line, error)
    if dice := _DICE_ALONE.search(line):
        yield f"{line[: dice.end()]} EB{line[dice.end() :]}", "The line names no Power, so it is read as Energy Blast."
    flavor = None if "Did you mean" in error.message else _FLAVOR.search(line)
    for found in (flavor if flavor and _names_power(line, flavor.end()) else None, _LABEL.search(line)):
        if found and found.start(1) == error.start:
            noted = f"{line[: found.start(1)]}[{found[1]}]{line[found.end(1) :]}"
            yield noted, f"{quoted(found[1])} is kept as a note, and changes no cost."


def _names_power(line: str, start: int) -> bool:
    try:
        found = clauses(line, start)
    except LineError:
        return False
    return bool(found) and any(not match.first for match in power_openers().matches(found[0].tokens))


@cache
def _names() -> dict[str, list[tuple[list[str], str]]]:
    """Names of several words by their first letter, each with the id of what it names."""
    bought = (phrase for category in KINDS for spec in abilities(category, None) for phrase in openers(spec))
    names: dict[str, list[tuple[list[str], str]]] = {}
    for phrase in (*power_openers().phrases, *modifier_openers().phrases, *bought):
        if re.fullmatch(r"[A-Za-z]+(?: [A-Za-z]+)+", phrase.text):
            meaning = f"{phrase.spec.id} {dict(phrase.sets)}"
            names.setdefault(phrase.text[0].lower(), []).append((phrase.text.split(), meaning))
    return names


def _spelled_out(line: str, error: LineError) -> Iterator[tuple[str, str]]:
    """`Comp Prog` and `Off. Strike` are clipped from one name only. `M. Strike` might be from several."""
    words = list(_WORD.finditer(line))
    starts = [place for place, word in enumerate(words) if error.start <= word.start() < error.end]
    for place in starts[:_MOST_STARTS]:
        fitting = [
            (name, meaning)
            for name, meaning in _names().get(words[place][0][0].lower(), ())
            if _is_clipped(words[place : place + len(name)], name)
        ]
        if len({meaning for _, meaning in fitting}) == 1:
            name = max((name for name, _ in fitting), key=len)
            start, end = words[place].start(), words[place + len(name) - 1].end(2)
            full = " ".join(name)
            yield line[:start] + full + line[end:], f"{quoted(line[start:end])} is read as {quoted(full)}."


def _is_clipped(words: list[re.Match[str]], name: list[str]) -> bool:
    if len(words) < len(name) or any(one.end() != two.start() for one, two in pairwise(words)):
        return False
    pairs = [(word[1].lower(), bool(word[2]), full.lower()) for word, full in zip(words, name, strict=True)]
    fits = (
        short == full or (full.startswith(short) and (dotted or len(short) >= _SHORTEST_CLIP))
        for short, dotted, full in pairs
    )
    return all(fits) and any(short != full for short, _, full in pairs)
