"""A vehicle in combat: how hard it is to hit, and what a hit costs it."""

from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.catalog import Table
from rules_core.errors import RulesError
from rules_core.hero4.characters.machines.sizes import vehicle_size
from rules_core.hero4.combat import movement
from rules_core.hero4.combat.combat_value import combat_value, reduced
from rules_core.hero4.combat.modifiers import MODIFIERS, NONCOMBAT
from rules_core.notation import inches, signed
from rules_core.toolkit.outcome import Step

_HITTING, _DRIVING = "vehicle-combat#hitting", "vehicle-combat#driving"


@dataclass(frozen=True)
class Loss:
    id: str
    die: int
    name: str


LOSSES = Table("hero4/tables/vehicle-damage", Loss)


@dataclass(frozen=True, kw_only=True)
class Drive:
    """`full_spd` runs the vehicle at its own SPD even where the driver is slower. `velocity` is inches a Phase."""

    size: int
    dex: int
    spd: int
    driver_dex: int
    driver_spd: int
    skilled: bool
    noncombat: bool = False
    full_spd: bool = False
    velocity: int | None = None


@dataclass(frozen=True)
class Handling:
    dex: int
    spd: int
    dcv: int
    overdriven: bool
    steps: tuple[Step, ...]


def handling(drive: Drive, campaign: Campaign) -> Handling:
    dex = min(drive.dex, drive.driver_dex)
    overdriven = drive.full_spd and drive.spd > drive.driver_spd
    spd = drive.spd if overdriven else min(drive.spd, drive.driver_spd)
    noncombat = drive.noncombat or overdriven
    dcv = combat_value(dex, campaign)
    steps = [
        Step("The vehicle's own SPD" if overdriven else "The lower SPD", spd, _DRIVING),
        Step(f"DCV from the lower DEX, {dex}", dcv, _HITTING),
    ]
    if noncombat and campaign.uses(movement.VELOCITY_DCV_OPTION):
        if drive.velocity is None:
            raise RulesError("Velocity DCV needs the inches moved in a Phase.", "velocity")
        dcv = movement.velocity_dcv(drive.velocity * spd, campaign)
        ruling = None if drive.skilled else "vehicle-dcv"
        steps.append(Step(f"In its place, for {inches(drive.velocity * spd)} a Turn", dcv, "velocity-dcv", ruling))
    elif noncombat or not drive.skilled:
        dcv = reduced(dcv, MODIFIERS.get(NONCOMBAT, campaign).dcv_factor)
        why = "at noncombat speed" if noncombat else "without the combat Skill"
        steps.append(Step(f"Halved {why}", dcv, _HITTING, "vehicle-dcv"))
    size = vehicle_size(drive.size, campaign)
    steps.append(Step(f"Size {size.size}", signed(size.dcv), "vehicle-size", size.ruling))
    return Handling(dex, spd, dcv + size.dcv, overdriven, (*steps, Step("DCV", dcv + size.dcv, _HITTING)))


def body_taken(body: int, defense: int) -> int:
    """DEF is resistant, so killing and normal attacks fare alike."""
    return max(body - defense, 0)


def loss(die: int, campaign: Campaign) -> Loss:
    return next(each for each in LOSSES.all(campaign) if each.die == die)
