"""Whether the Powers in use at one time fit the reserve or the pool."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.powers.costing import Cost
from rules_core.hero4.powers.frameworks.costing import head_cost, slot_cost
from rules_core.hero4.powers.frameworks.framework import (
    ELEMENTAL_CONTROL,
    MULTIPOWER,
    POOL,
    SIZE_NAMES,
    Framework,
    FrameworkKind,
)
from rules_core.hero4.powers.frameworks.legality import in_slot, over_pool
from rules_core.hero4.powers.specs import POWERS
from rules_core.notation import counted
from rules_core.toolkit.outcome import Note


@dataclass(frozen=True)
class Allocation:
    """`free` is what is left of the reserve or pool, perhaps below zero."""

    free: int
    faults: tuple[Note, ...]

    @property
    def fits(self) -> bool:
        return not self.faults


def share_taken(kind: FrameworkKind, fixed: bool, power: Cost, used: int) -> int:
    """What one slot draws while `used` of its Active Points are in use."""
    return {MULTIPOWER: power.active if fixed else used, POOL: power.real, ELEMENTAL_CONTROL: 0}[kind] if used else 0


def allocate(framework: Framework, points: Sequence[int], campaign: Campaign) -> Allocation:
    """`points` are the Active Points in use in each slot, with 0 for one that is off.

    A fixed slot in use takes all its points, and a Power in a pool its whole Real Cost.
    The slots of an Elemental Control take nothing from each other.
    """
    if len(points) != len(framework.slots) or min(points, default=0) < 0:
        raise RulesError(f"Give {counted(len(framework.slots), 'number')} of 0 or more, one for each slot.")
    kind, room = framework.kind, head_cost(framework, campaign).points
    rule = f"{kind}#" + {MULTIPOWER: "reserve", POOL: "powers", ELEMENTAL_CONTROL: "using"}[kind]
    taken, faults = [], []
    for place, (slot, used) in enumerate(zip(framework.slots, points, strict=True), 1):
        power = slot_cost(framework, slot, campaign).power
        taken.append(share_taken(kind, slot.fixed, power, used))
        least = POWERS.get(slot.build.power, campaign).minimum
        broken = {
            f"It holds at most {power.active} points.": used > power.active,
            f"It does not work on fewer than {least} points.": kind == MULTIPOWER and 0 < taken[-1] < least,
            over_pool(power.active, room): kind == POOL and used > 0 and power.active > room,
        }
        faults += [in_slot(place, Note(text, rule, warning=True)) for text, holds in broken.items() if holds]
    if sum(taken) > room:
        faults.append(Note(f"That takes {sum(taken)} points of a {SIZE_NAMES[kind]} of {room}.", rule, warning=True))
    return Allocation(room - sum(taken), tuple(faults))
