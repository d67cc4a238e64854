"""`vehicle`: a vehicle's size, speed and points."""

from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.machines import sizes, vehicles
from rules_core.hero4.characters.machines.tools import bill
from rules_core.hero4.characters.machines.vehicles import Mode
from rules_core.hero4.combat.movement import velocity
from rules_core.hero4.powers.build import Modifier
from rules_core.readings import other_reading
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_MORE, _LIMITS, _ARMOR = "STR and BODY", "Movement Limitations", "DEF with Limited Coverage"
_BY_SIZE = "The total. Left empty, it is what Size gives."


@dataclass(frozen=True)
class Ask:
    size: int = fields.whole("Size", 0, sizes.LARGEST, default=0, example="4", help="1 is a motorcycle, 8 a tank.")
    defense: int | None = fields.whole("DEF", 0, 999, default=None, example="5")
    dex: int | None = fields.whole("DEX", 0, 300, default=None, example="15")
    spd: int | None = fields.whole("SPD", 1, 12, default=None, example="3")
    mode: Mode = fields.choice("Moves by", vehicles.MODES, default="running")
    inches: int | None = fields.whole("Combat move in inches", 0, 9999, default=None, example="24")
    multiple: int | None = fields.whole("Noncombat multiple", 1, 10**6, default=None, example="4")
    strength: int | None = fields.whole("STR", 0, 999, default=None, group=_MORE, help=_BY_SIZE)
    body: int | None = fields.whole("BODY", 1, 999, default=None, group=_MORE, help=_BY_SIZE)
    stall: int | None = fields.whole("Stall Velocity in inches", 1, 9999, default=None, group=_LIMITS)
    unwieldy: bool = fields.flag("Limited Maneuverability", group=_LIMITS)
    extra_defense: int = fields.whole("Extra DEF", 0, 999, default=0, group=_ARMOR)
    arc: str = fields.choice(
        "It covers", {"sixty": "60 degrees", "half": "180 degrees", "all": "All round"}, default="sixty", group=_ARMOR
    )
    gaps: tuple[str, ...] = fields.several(
        "Other limits", {"level": "Same level only", "open": "Passengers unprotected"}, group=_ARMOR
    )
    other: int = bill.other_points("Powers and equipment")


@Tool(
    name="vehicle",
    title="Vehicle Builder",
    summary="Work out a vehicle's size, top speed, MAX and points.",
    rule="vehicle-characteristics",
)
def vehicle(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    values = bill.given(
        size=ask.size, str=ask.strength, body=ask.body, dex=ask.dex, spd=ask.spd, **{"def": ask.defense}
    )
    bought = vehicles.vehicle_rows(values, campaign).rows
    size = sizes.vehicle_size(ask.size, campaign)
    inches = ask.mode.free if ask.inches is None else ask.inches
    move = vehicles.movement(ask.mode, inches, ask.multiple, _limits(ask), campaign)
    moving = f"{ask.mode.name} {notation.inches(inches)}, {notation.times(move.multiple)} noncombat"
    differs = ask.mode.id in ("tunneling", "teleportation")
    reading = other_reading(vehicles.MOVEMENT_RULING, campaign) if differs else None
    costs = [
        *bill.working(bought),
        Step(moving + (", with Limitations" * bool(_limits(ask))), move.cost, "vehicle-movement", reading),
    ]
    if ask.extra_defense:
        coverage = Modifier(id="limited-coverage", settings={"arc": ask.arc, **dict.fromkeys(ask.gaps, True)})
        costs.append(vehicles.extra_defense(ask.extra_defense, coverage, campaign))
    points, steps = bill.total(costs, ask.other, "outfitting")
    if points < 0:
        raise RulesError(f"This vehicle sells back {notation.counted(-points, 'point')} more than it buys.")
    spd = bought["spd"].value
    top = velocity(vehicles.max_per_turn(spd, inches, move.multiple), campaign)
    shown_max = notation.inches(top.per_turn)
    fighting = {"size": ask.size, "dex": bought["dex"].value, "spd": spd, "defense": bought["def"].value}
    return Outcome(
        answer=f"This vehicle is built on {points} points and covers {shown_max} a Turn ({top.kph:,} km/h).",
        values=(
            Value("points", "Vehicle points", points, lead=True),
            Value("max", "MAX", top.per_turn, shown_max, lead=True),
            Value("kph", "Top speed", top.kph, f"{top.kph:,} km/h"),
            Value("mph", "In miles", top.mph, f"{top.mph:,} mph"),
            *(Value(key, bought[key].name, bought[key].value) for key in ("str", "body", "def", "dex", "spd")),
            *bill.dimensions(size),
            Value("kg", "Mass", size.kg, f"{size.kg:,} kg"),
            Value("knockback", "Knockback", size.knockback),
            Value("passengers", "Room for", sizes.passengers(size, campaign)),
        ),
        steps=(
            *steps,
            Step(f"MAX: SPD {spd} × {notation.inches(inches * move.multiple)}", shown_max, "vehicle-chases"),
            Step(f"DCV for Size {ask.size}", size.dcv, "vehicle-size", size.ruling),
        ),
        blocks=(Handoff("Take it into combat", "vehicle-combat", fighting),),
    )


def _limits(ask: Ask) -> list[Modifier]:
    if ask.stall and ask.mode.id not in ("flight", "gliding"):
        raise RulesError("Only a vehicle that flies can stall.", "stall")
    stall = [Modifier(id="stall-velocity", settings={"inches": ask.stall})] if ask.stall else []
    return stall + [Modifier(id="limited-maneuverability")] * ask.unwieldy
