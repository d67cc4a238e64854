"""Combat maneuvers: their shape as data, and what each does to its user's OCV and DCV."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rules_core import notation
from rules_core.campaign import OPTIONS, Campaign
from rules_core.catalog import Entry, Kind
from rules_core.rounding import round_benefit, round_cost, whole_steps
from rules_core.toolkit.outcome import Note, Step

RULE = "combat-maneuvers"
ROUNDING_RULING = "velocity-rounding"


@dataclass(frozen=True, kw_only=True)
class Blow:
    """The damage that a maneuver does. `dice` add to STR in a normal attack, and are the base of any other kind."""

    kind: Literal["normal", "killing", "nnd"] = "normal"
    str_factor: Fraction = Fraction(1)
    push_after_factor: bool = False
    dice: Fraction = Fraction(0)
    velocity_per_die: int | None = None
    target_velocity: bool = False
    """The velocity is the target's, and only complete steps of it count."""
    body_factor: Fraction = Fraction(1)
    recoil: Fraction = Fraction(0)
    """The share of the damage that the attacker takes."""
    recoil_if_unmoved: Fraction | None = None
    """That share when the target is neither knocked down nor back, where it differs."""

    @property
    def pulled(self) -> bool:
        return self.body_factor != 1


@dataclass(frozen=True, kw_only=True)
class Contest:
    """The roll of STR against STR that a maneuver leads to."""

    kind: Literal["hold", "escape", "disarm"]
    str_bonus: int = 0


@dataclass(frozen=True, kw_only=True)
class Maneuver(Entry):
    """`phase` is None where the time varies. A maneuver with a `cost` is martial."""

    group: str
    effect: str
    phase: Fraction | None
    ocv: int
    dcv: int
    order: int = 0
    option: str | None = None
    cost: int | None = None
    abort: bool = False
    roll: Literal["attack", "block", "none"] = "attack"
    """An attack is rolled against DCV, and a block against the attacker's OCV."""
    dcv_factor: Fraction = Fraction(1)
    range_offset: int = 0
    velocity_per_ocv: int | None = None
    dice_per_ocv: int | None = None
    ocv_per_extra_target: int = 0
    ocv_per_earlier_block: int = 0
    extra_segments: int = 0
    damage_taken_factor: Fraction = Fraction(1)
    target_falls: bool = False
    attacker_falls: bool = False
    damage: Blow | None = None
    contest: Contest | None = None

    @property
    def martial(self) -> bool:
        return self.cost is not None


MANEUVERS = Kind("hero4/maneuvers", Maneuver)


@dataclass(frozen=True)
class Selection:
    """The maneuvers that pass a test, as the choices of a tool."""

    test: Callable[[Maneuver], object]

    def all(self, campaign: Campaign | None) -> tuple[Maneuver, ...]:
        return tuple(each for each in MANEUVERS.all(campaign) if self.test(each))


@dataclass(frozen=True, kw_only=True)
class Use:
    """How a maneuver is used this Phase. Each maneuver reads only what matters to it."""

    velocity: int = 0
    targets: int = 1
    dice: Fraction | int = 0


@dataclass(frozen=True)
class Modifiers:
    """`range_offset` only cancels range penalties. The user's DCV changes by `dcv`, then by `dcv_factor`."""

    ocv: int
    range_offset: int
    dcv: int
    dcv_factor: Fraction
    ocv_steps: tuple[Step, ...]
    dcv_steps: tuple[Step, ...]

    def own_dcv(self, dcv: int) -> int:
        return round_benefit((dcv + self.dcv) * self.dcv_factor)

    @property
    def dcv_text(self) -> str:
        """`-3`, `×½` or both."""
        if self.dcv_factor == 1:
            return notation.signed(self.dcv)
        factor = notation.times(self.dcv_factor)
        return f"{notation.signed(self.dcv)}, {factor}" if self.dcv else factor


def maneuver_modifiers(maneuver: Maneuver, use: Use) -> Modifiers:
    changes = [change for change in _ocv_changes(maneuver, use) if change[1]]
    dcv_changes = [notation.signed(maneuver.dcv)] if maneuver.dcv else []
    if maneuver.dcv_factor != 1:
        dcv_changes.append(notation.times(maneuver.dcv_factor))
    return Modifiers(
        ocv=sum(change for _, change, _ in changes),
        range_offset=maneuver.range_offset,
        dcv=maneuver.dcv,
        dcv_factor=maneuver.dcv_factor,
        ocv_steps=tuple(Step(label, notation.signed(change), maneuver.id, ruling) for label, change, ruling in changes),
        dcv_steps=tuple(Step(f"{maneuver.name}: own DCV", change, maneuver.id) for change in dcv_changes),
    )


def _ocv_changes(maneuver: Maneuver, use: Use) -> list[tuple[str, int, str | None]]:
    name = maneuver.name
    changes: list[tuple[str, int, str | None]] = [
        (f"{name}: OCV", maneuver.ocv, None),
        (f"{name} at {use.targets} targets: OCV", maneuver.ocv_per_extra_target * (use.targets - 1), None),
    ]
    if per := maneuver.velocity_per_ocv:
        penalty = round_cost(Fraction(use.velocity, per))
        ruling = ROUNDING_RULING if use.velocity % per else None
        changes.append((f"{name} at {notation.inches(use.velocity)}: OCV", -penalty, ruling))
    if per := maneuver.dice_per_ocv:
        ruling = ROUNDING_RULING if use.dice % per else None
        changes.append((f"{name} of {notation.d6(use.dice)}: OCV", -whole_steps(use.dice, per), ruling))
    return changes


def option_notes(maneuver: Maneuver, campaign: Campaign) -> tuple[Note, ...]:
    """A warning when the maneuver belongs to an optional rule that the campaign does not use."""
    if maneuver.option is None or campaign.uses(maneuver.option):
        return ()
    option = OPTIONS.get(maneuver.option, campaign)
    return (Note(f"{maneuver.name} needs the GM's consent: “{option.name}” is off.", option.rule, warning=True),)
