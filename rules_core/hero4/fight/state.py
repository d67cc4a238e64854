"""A fight at one moment, as typed values. Each field is a key of what is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rules_core.hero4.combat.phases import Moment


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
class Combatant:
    """`sheet` is a key of the fight's `sheets`, which a squad shares.

    Losses are kept rather than what is left, so that a corrected sheet keeps its wounds. `spent` is by entry: Charges
    used, or END drawn from a Reserve. `switches` are the `Choices` of its play profile, and `levels` say where its
    Combat Levels are placed. `maneuvers` last until its next Phase. `overrides` are the GM's own figures.
    """

    name: str
    sheet: str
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
    """`now` is None until the fight starts, and for a character played alone. `sheets` are character documents."""

    now: Moment | None = None
    sheets: Mapping[str, object] = field(default_factory=dict)
    combatants: Mapping[str, Combatant] = field(default_factory=dict)


State = dict[str, Any]
"""A `Fight` as plain data."""
