"""Decisions taken where a book is garbled, silent or at odds with itself."""

from dataclasses import dataclass
from typing import Literal

from rules_core.catalog import Entry
from rules_core.games import HERO, EachGame


@dataclass(frozen=True, kw_only=True)
class Ruling(Entry):
    """`rules` are the pages that show it. `errata` is the publisher's correction; `ruling` is ours.

    One on a house rule cites its `source` in place of a page. Where the `kind` is `two-readings`, the source supports
    another number too, and the option `reading-ID` chooses it.
    """

    rules: tuple[str, ...]
    problem: str
    decision: str
    reason: str
    kind: Literal["two-readings", "silence", "lost-text", "slip", "no-number"] | None = None
    origin: Literal["ruling", "errata"] = "ruling"
    source: str = ""


GAME_RULINGS = EachGame("rulings", Ruling)
RULINGS = GAME_RULINGS.of[HERO]
