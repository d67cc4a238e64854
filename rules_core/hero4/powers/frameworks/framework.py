"""A Power Framework: the choices made, with no costs. It is plain data, and so can be stored as it is."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Final, Literal

from rules_core.catalog import Figures, Table
from rules_core.hero4.powers.build import Build, Modifier

FrameworkKind = Literal["multipower", "elemental-control", "variable-power-pool"]
"""Each is also the id of its page."""

MULTIPOWER: Final = "multipower"
ELEMENTAL_CONTROL: Final = "elemental-control"
POOL: Final = "variable-power-pool"
NAMES: dict[FrameworkKind, str] = {
    MULTIPOWER: "Multipower",
    ELEMENTAL_CONTROL: "Elemental Control",
    POOL: "Variable Power Pool",
}
SIZE_NAMES: dict[FrameworkKind, str] = {MULTIPOWER: "reserve", ELEMENTAL_CONTROL: "base", POOL: "pool"}

PLAIN_POWER = Build(power="energy-blast", settings={"dice": "1d6"})
"""What a modifier on the whole is valued against, since the head is no Power."""


@dataclass(frozen=True, kw_only=True)
class Slot:
    """`build` holds only the slot's own modifiers. `fixed` matters only in a Multipower."""

    build: Build
    fixed: bool = False


@dataclass(frozen=True, kw_only=True)
class Framework:
    """`size` is the reserve, the base or the pool. `modifiers` bear on the head and on every slot.

    `control` bears on a pool's control cost alone; each is a row of `POOL_CONTROLS`, or custom.
    """

    kind: FrameworkKind
    size: int
    name: str = ""
    modifiers: tuple[Modifier, ...] = ()
    control: tuple[Modifier, ...] = ()
    slots: tuple[Slot, ...] = ()


@dataclass(frozen=True)
class PoolControl:
    id: str
    name: str
    value: Fraction
    says: tuple[str, ...]


@dataclass(frozen=True)
class _Figures:
    least_reserve: int
    points_per_flexible_cost: int
    points_per_fixed_cost: int
    least_elemental_slots: int
    elemental_slot_times_base: int
    pool_points_per_control_cost: int


FIGURES = Figures("hero4/figures/power-frameworks", _Figures)
POOL_CONTROLS = Table("hero4/tables/pool-controls", PoolControl)
