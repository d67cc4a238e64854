"""Game terms and their short definitions."""

from dataclasses import dataclass

from rules_core.catalog import Entry
from rules_core.games import EachGame


@dataclass(frozen=True, kw_only=True)
class Term(Entry):
    """`rule` defines the term in full. `marks` are the exact spellings that become tappable on pages."""

    definition: str
    rule: str
    marks: tuple[str, ...] = ()


TERMS = EachGame("terms", Term)
