"""What every reader of a character returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rules_core.hero4.characters.sheet.model import Character
from rules_core.toolkit.outcome import Note

# "detail" is a fact that was taken in, such as the name or a note on an entry. "derived" is a figure that the rules
# work out. "unread" should have been part of the character, but is in no entry; its doubts say why.
Role = Literal["entry", "characteristic", "heading", "total", "detail", "story", "derived", "blank", "unread"]
# "available" is the base points, Disadvantages and experience together.
Total = Literal["characteristics", "abilities", "total", "disadvantages", "available"]


@dataclass(frozen=True, kw_only=True)
class Row:
    """One piece of the original and how it was read.

    `number` is its first line, from 1. Columns that stand side by side give several rows with one number, and an entry
    that wraps is one row whose `text` has several lines. `printed` is the cost or total that stood there.
    """

    number: int
    text: str
    role: Role
    entry: str | None = None
    characteristic: str | None = None
    total: Total | None = None
    printed: int | None = None
    doubts: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Found:
    """`printed` holds the totals that the original states, keyed by `Total`. `doubts` are about no one row."""

    character: Character
    rows: tuple[Row, ...] = ()
    printed: Mapping[str, int] = field(default_factory=dict)
    doubts: tuple[Note, ...] = ()
