"""What a tool returns: an answer, its results, the working and anything to draw."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Step:
    """One line of working. `rule` is a page's id, with `#anchor` for a part of it.

    `ruling` is set only where that ruling decided this very number.
    """

    label: str
    value: int | str
    rule: str
    ruling: str | None = None


@dataclass(frozen=True)
class Value:
    """One result key, which is public for good. `value` is plain data; a Fraction leaves as a JSON number.

    `shown` is its text for people, where that differs. `lead` marks the few that are printed large.
    """

    key: str
    label: str
    value: object
    shown: str | None = None
    lead: bool = False


@dataclass(frozen=True)
class Note:
    """A consequence or a broken rule that the user should know of."""

    text: str
    rule: str
    warning: bool = False


@dataclass(frozen=True)
class Faces:
    """Dice as they fell. With `half_die`, the last one counts as half a die."""

    label: str
    faces: tuple[int, ...]
    sides: int = 6
    half_die: bool = False


@dataclass(frozen=True)
class Grid:
    """A table of text. `marked` holds the indexes of rows to highlight."""

    label: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    marked: tuple[int, ...] = ()


@dataclass(frozen=True)
class Series:
    """Chances for the consecutive whole numbers from `start`."""

    label: str
    start: int
    chances: tuple[float, ...]


@dataclass(frozen=True)
class Chart:
    """Distributions over one axis, with an optional line at `marker`."""

    label: str
    axis: str
    series: tuple[Series, ...]
    marker: int | None = None
    marker_label: str = ""


@dataclass(frozen=True)
class Hex:
    """`q` counts hexes to the right, and `r` rows down, each set half a hex further right. `strength` is 0 to 1."""

    q: int
    r: int
    text: str = ""
    strength: float = 1
    marked: bool = False


@dataclass(frozen=True)
class Hexes:
    """A map. `description` says it in words, for those who cannot see it."""

    label: str
    description: str
    hexes: tuple[Hex, ...]


@dataclass(frozen=True)
class Handoff:
    """A link that carries this result on into another tool."""

    label: str
    tool: str
    args: Mapping[str, object]


Block = Faces | Grid | Chart | Hexes | Handoff


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """`answer` is one sentence that stands alone in a chat.

    `rolled` gives, for each die that the tool rolled, the arguments that replay it. With them the
    same call rolls nothing and gives the same results, so a shared roll is never rolled again.
    """

    answer: str
    values: tuple[Value, ...]
    steps: tuple[Step, ...]
    notes: tuple[Note, ...] = ()
    blocks: tuple[Block, ...] = ()
    rolled: Mapping[str, object] = field(default_factory=dict)

    def settled(
        self, answer: str, values: Iterable[Value], steps: Iterable[Step], notes: Iterable[Note] = ()
    ) -> "Outcome":
        """What a roll did, ahead of these odds that it had."""
        return replace(
            self,
            answer=answer,
            values=(*values, *(replace(each, lead=False) for each in self.values)),
            steps=(*self.steps, *steps),
            notes=(*self.notes, *notes),
        )
