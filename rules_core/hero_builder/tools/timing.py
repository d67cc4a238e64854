"""The time that a Skill check takes, opposed or not: its fields and results."""

from typing import Any, Protocol

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.tray import Tray
from rules_core.hero_builder import checks
from rules_core.hero_builder.checks import TIME, Pace
from rules_core.hero_builder.tools.common import OURS, faces_field, refuse_unused
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Step, Value

_PACES = {"immediate": "At once, as in combat", "normal": "Out of combat", "careful": "Taking extra time"}
_WHEN_CAREFUL = {"pace": ("careful",)}


def pace_field(label: str) -> Any:
    return fields.choice(label, _PACES, default="immediate")


def spells_field() -> Any:
    hint = "Each takes the time again, and earns the bonus again."
    return fields.whole("Spells of extra time", 1, 20, default=1, group=OURS, shown_when=_WHEN_CAREFUL, help=hint)


def on_top_field() -> Any:
    return fields.flag("Extra time is on top of the rolled time", group=OURS, shown_when=_WHEN_CAREFUL)


def time_faces_field() -> Any:
    return faces_field("The time die's face", "pace", "on_top", shown_when={"pace": ("normal", "careful")})


class Timed(Protocol):
    @property
    def ability(self) -> int: ...

    @property
    def pace(self) -> str: ...

    @property
    def spells(self) -> int: ...

    @property
    def on_top(self) -> bool: ...

    @property
    def time_faces(self) -> tuple[int, ...] | None: ...


def pace_of(ask: Timed) -> Pace:
    pace = Pace(ask.spells, ask.on_top) if ask.pace == "careful" else Pace(0, ask.pace == "normal")
    if not pace.rolled:
        refuse_unused("Time is rolled only out of combat, and extra time takes its place.", time_faces=ask.time_faces)
    return pace


def expected(ask: Timed, campaign: Campaign) -> list[Value]:
    pace = pace_of(ask)
    extra = pace.extra_minutes(campaign)
    if pace.rolled:
        mean = checks.mean_minutes(ask.ability, campaign) + extra
        return [Value("mean_minutes", "Average minutes", mean, notation.decimal(mean))]
    return [Value("minutes", "Time", extra, notation.counted(extra, "minute"))] if pace.spells else []


def rolled(ask: Timed, tray: Tray, campaign: Campaign) -> tuple[str, list[Value], list[Step]]:
    """The end of the answer, and its results and working. All are empty where no time is rolled."""
    pace = pace_of(ask)
    if not pace.rolled:
        return "", [], []
    time = tray.roll("time_faces", checks.time_die(campaign), ask.time_faces, "Time")
    extra = pace.extra_minutes(campaign)
    minutes = checks.minutes(time.total, ask.ability, campaign) + extra
    taken = notation.counted(minutes, "minute")
    label = f"{time.total} on {time.expression}, less the Ability Bonus{f', and {extra} more' if extra else ''}"
    return f", after {taken}", [Value("minutes", "Time", minutes, taken, lead=True)], [Step(label, taken, TIME)]
