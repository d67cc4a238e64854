"""What a maneuver does to its user's OCV and DCV."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core import notation
from rules_core.hero4.combat.combat_value import reduced
from rules_core.hero4.combat.maneuvers import ROUNDING_RULING, Maneuver
from rules_core.readings import PREFIX as READING_PREFIX
from rules_core.rounding import round_cost, whole_steps
from rules_core.toolkit.outcome import Step


@dataclass(frozen=True, kw_only=True)
class Use:
    """How a maneuver is used this Phase. Each maneuver reads only what matters to it."""

    velocity: int = 0
    targets: int = 1
    dice: Fraction | int = 0
    classes: Fraction | int | None = None
    """The attack's Damage Classes, where they may differ from its dice."""


@dataclass(frozen=True)
class ManeuverModifiers:
    """`range_offset` only cancels range penalties. The user's DCV changes by `dcv`, then by `dcv_factor`."""

    ocv: int
    range_offset: int
    dcv: int
    dcv_factor: Fraction
    ocv_steps: tuple[Step, ...]
    dcv_steps: tuple[Step, ...]

    def own_dcv(self, dcv: int) -> int:
        return reduced(dcv + self.dcv, self.dcv_factor)

    @property
    def dcv_text(self) -> str:
        """`-3`, `×½` or both."""
        if self.dcv_factor == 1:
            return notation.signed(self.dcv)
        factor = notation.times(self.dcv_factor)
        return f"{notation.signed(self.dcv)}, {factor}" if self.dcv else factor


def maneuver_modifiers(maneuver: Maneuver, use: Use) -> ManeuverModifiers:
    changes = [change for change in _ocv_changes(maneuver, use) if change[1]]
    dcv_changes = [notation.signed(maneuver.dcv)] if maneuver.dcv else []
    if maneuver.dcv_factor != 1:
        dcv_changes.append(notation.times(maneuver.dcv_factor))
    return ManeuverModifiers(
        ocv=sum(change for _, change, _ in changes),
        range_offset=maneuver.range_offset,
        dcv=maneuver.dcv,
        dcv_factor=maneuver.dcv_factor,
        ocv_steps=tuple(Step(label, notation.signed(change), maneuver.id, ruling) for label, change, ruling in changes),
        dcv_steps=tuple(Step(f"{maneuver.label}: own DCV", change, maneuver.id) for change in dcv_changes),
    )


def _ocv_changes(maneuver: Maneuver, use: Use) -> list[tuple[str, int, str | None]]:
    name = maneuver.label
    # Attacks that are paid for one by one may all go at the same target.
    several = f"for {use.targets} attacks" if maneuver.end_per_attack else f"at {use.targets} targets"
    changes: list[tuple[str, int, str | None]] = [
        (f"{name}: OCV", maneuver.ocv, None),
        (f"{name} {several}: OCV", maneuver.ocv_per_extra_target * (use.targets - 1), None),
    ]
    if per := maneuver.velocity_per_ocv:
        exact = Fraction(use.velocity, per)
        penalty = whole_steps(exact, 1) if maneuver.whole_velocity_steps else round_cost(exact)
        ruling = maneuver.velocity_ground if use.velocity % per else None
        changes.append((f"{name} at {notation.inches(use.velocity)}: OCV", -penalty, ruling))
    if (per := maneuver.dice_per_ocv) and maneuver.ocv_by_classes:
        classes = use.dice if use.classes is None else use.classes
        penalty = whole_steps(classes, per) if maneuver.whole_class_steps else round_cost(Fraction(classes, per))
        ruling = READING_PREFIX * maneuver.whole_class_steps + "house-pulled-rounding" if classes % per else None
        changes.append((f"{name} of {notation.number(classes)} DC: OCV", -penalty, ruling))
    elif per:
        ruling = ROUNDING_RULING if use.dice % per else None
        changes.append((f"{name} of {notation.d6(use.dice)}: OCV", -whole_steps(use.dice, per), ruling))
    return changes
