"""A fight at one moment, as typed values. Each field is a key of what is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rules_core.errors import RulesError, quoted
from rules_core.hero4.combat.phases import Moment
from rules_core.hero4.combat.roster import MOST_COMBATANTS
from rules_core.records import build

Left = Literal["full", "half", "none"]


@dataclass(frozen=True, kw_only=True)
class Condition:
    """Something that lasts. The module that owns its `kind` gives `amount` and `details` their meaning.

    `by` is the combatant who caused it. `until` is when it ends by itself, if it does.
    """

    kind: str
    by: str | None = None
    amount: int = 0
    until: Moment | None = None
    details: Mapping[str, bool | int | str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Timing:
    """A combatant's place on the clock. `due` is its next Phase, at the `spd` in force; `lowered` is a SPD it chose.

    `begun` are the Segments of its Phases so far in this Turn. `left` is of the Phase in progress, or `held`.
    `forfeits` say what has spent each Phase to come. `acted` and `attacked` are when it last did. It waits for those
    whom it is `behind`. `hasty` is the DEX that each maneuver adds to the coming Phase, and `haste` to the one begun.
    A mentalist is `later` while it waits for the lower of DEX and EGO. A held action is `resumed` once in use.
    """

    spd: int = 0
    lowered: int | None = None
    due: Moment | None = None
    begun: tuple[int, ...] = ()
    left: Left = "none"
    held: bool = False
    resumed: bool = False
    forfeits: tuple[Literal["abort", "surprise", "held"], ...] = ()
    acted: Moment | None = None
    attacked: Moment | None = None
    behind: tuple[str, ...] = ()
    hasty: Mapping[str, int] = field(default_factory=dict)
    haste: int = 0
    later: bool = False


@dataclass(frozen=True, kw_only=True)
class Scheduled:
    """An action that happens as Segment `at` ends."""

    who: str
    at: Moment
    label: str
    rule: str
    action: Mapping[str, object]


@dataclass(frozen=True, kw_only=True)
class Combatant:
    """`sheet` is a key of the fight's `sheets`, which a squad shares.

    Losses are kept rather than what is left, so that a corrected sheet keeps its wounds. `spent` is by entry: Charges
    used, or END drawn from a Reserve. `switches` are the `Choices` of its play profile, and `levels` say where its
    Combat Levels are placed. `maneuvers` last until its next Phase. `overrides` are the GM's own figures.
    `unknown` are the figures that a quick entry left out: ask for one before using it, and keep it in `overrides`.
    """

    name: str
    sheet: str
    number: int = 0
    timing: Timing = field(default_factory=Timing)
    unknown: tuple[str, ...] = ()
    side: str = ""
    run_by_player: bool = False
    stun_lost: int = 0
    end_lost: int = 0
    body_lost: int = 0
    spent: Mapping[str, int] = field(default_factory=dict)
    switches: Mapping[str, bool | int] = field(default_factory=dict)
    levels: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    maneuvers: tuple[str, ...] = ()
    conditions: tuple[Condition, ...] = ()
    overrides: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Fight:
    """`now` is None until the fight starts, and for a character played alone. `sheets` are character documents.

    The last of `acting` has the floor, and interrupted those before it. Those `together` act at the same instant.
    `ties` is the order that this Segment's dice gave.
    """

    now: Moment | None = None
    acting: tuple[str, ...] = ()
    ties: tuple[str, ...] = ()
    together: tuple[str, ...] = ()
    scheduled: tuple[Scheduled, ...] = ()
    sheets: Mapping[str, object] = field(default_factory=dict)
    combatants: Mapping[str, Combatant] = field(default_factory=dict)


State = dict[str, Any]
"""A `Fight` as plain data."""


def read_fight(state: object) -> Fight:
    fight = build(Fight, state, "The fight", lenient=True)
    if len(fight.combatants) > MOST_COMBATANTS:
        raise RulesError(f"This fight has {len(fight.combatants):,} combatants; the limit is {MOST_COMBATANTS}.")
    named = {*fight.acting, *(each.who for each in fight.scheduled)} - fight.combatants.keys()
    if missing := named | {each.sheet for each in fight.combatants.values()} - fight.sheets.keys():
        raise RulesError(f"This fight is damaged: {quoted(min(missing))} is named but is not there.")
    if fight.acting and fight.now is None:
        raise RulesError("This fight is damaged: someone is acting, but it has not started.")
    # Undo puts a combatant who left back at the end.
    return replace(fight, combatants=dict(sorted(fight.combatants.items(), key=lambda each: each[1].number)))
