"""Reads the modifiers that only a pool's control cost can take."""

import re

from rules_core.campaign import Campaign
from rules_core.hero4.powers.build import CUSTOM, Modifier
from rules_core.hero4.powers.frameworks.framework import POOL, POOL_CONTROLS, PoolControl
from rules_core.hero4.powers.line.stretches import value_of
from rules_core.hero4.powers.line.tokens import Clause, LineError
from rules_core.notation import signed
from rules_core.toolkit.outcome import Note

CONTROL_MARK = "control:"
_COSMIC = ("zero-phase", "no-skill-roll")


def read_control(line: str, clause: Clause, campaign: Campaign) -> tuple[list[Modifier], list[Note]]:
    """No modifiers, if the clause is about something else."""
    stated, start, end = value_of(clause) or (None, clause.end, clause.end)
    words = (line[clause.start : start] + line[end : clause.end]).strip(" ,")
    note = clause.notes[0].text if clause.notes else ""
    marked = words.lower().startswith(CONTROL_MARK)
    bare = " ".join(re.findall(r"\w+", words.partition("[")[0].lower()))
    if rows := [] if marked else _rows(bare, campaign):
        value = sum(row.value for row in rows)
        text = f"{rows[0].name} is stated as {signed(stated or 0)}, but is {signed(value)} by the book, as used here."
        doubts = [Note(text, f"{POOL}#control", warning=True)] if stated not in (None, value) else []
        # The row's name says it all, but for which circumstance or which type of Power.
        described = rows[0].id in ("circumstance", "restricted") and bare != rows[0].name.lower()
        return [Modifier(id=row.id, note=note or words * described) for row in rows], doubts
    if not marked and (stated is None or not re.search(r"\b(?:chang|switch)", bare)):
        return [], []
    if stated is None:
        raise LineError(line, clause.start, clause.end, "State its value, such as (-½).")
    name = note or words[len(CONTROL_MARK) * marked :].strip()
    return [Modifier(id=CUSTOM, note=name, value=stated)], []


def _rows(words: str, campaign: Campaign) -> list[PoolControl]:
    rows = POOL_CONTROLS.all(campaign)
    if words == "cosmic":
        return [row for row in rows if row.id in _COSMIC]
    named = [row for row in rows if words == row.name.lower()]
    if named:
        return named
    said = [row for row in rows if any(_says(phrase, words) for phrase in row.says)]
    # "Changes as a 0 Phase action with no Skill Roll" is both Advantages.
    return [row for row in said if row.value > 0] or said[:1]


def _says(phrase: str, words: str) -> bool:
    pattern = "".join(r"(?:\w+ )*" if word == "*" else re.escape(word) + " " for word in phrase.split())
    return re.fullmatch(pattern, words + " ") is not None
