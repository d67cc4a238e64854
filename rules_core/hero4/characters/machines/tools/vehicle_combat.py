"""`vehicle-combat`: a vehicle's DCV with its driver, and what a hit does to it."""

from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice import rolling
from rules_core.errors import RulesError
from rules_core.hero4.characters.machines import driving, sizes, vehicles
from rules_core.hero4.characters.machines.tools.bill import given
from rules_core.hero4.characters.machines.vehicles import Stock
from rules_core.hero4.combat.movement import VELOCITY_DCV_OPTION
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Faces, Handoff, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_OWN, _HIT = "Your own vehicle, or changes", "A hit"
_DAMAGE = "vehicle-combat#damage"


@dataclass(frozen=True)
class Ask:
    model: Stock | None = fields.choice("Vehicle", vehicles.STOCK, default=None, example="porsche")
    driver_dex: int = fields.whole("Driver's DEX", 0, 300, default=10)
    driver_spd: int = fields.whole("Driver's SPD", 1, 12, default=2)
    skilled: bool = fields.flag("Has Combat Driving or Piloting")
    noncombat: bool = fields.flag("At noncombat speed")
    full_spd: bool = fields.flag("Driven at the vehicle's full SPD")
    velocity: int | None = fields.whole(
        "Inches a Phase", 0, 10**9, default=None, shown_when={f"opt.{VELOCITY_DCV_OPTION}": ("true",)}
    )
    size: int | None = fields.whole("Size", 0, sizes.LARGEST, default=None, group=_OWN)
    dex: int | None = fields.whole("DEX", 0, 300, default=None, group=_OWN)
    spd: int | None = fields.whole("SPD", 1, 12, default=None, group=_OWN)
    defense: int | None = fields.whole("DEF", 0, 999, default=None, group=_OWN)
    body: int | None = fields.whole("BODY rolled", 0, 9999, default=None, group=_HIT)
    front: bool = fields.flag("From the front", group=_HIT)
    die: int | None = fields.whole("Damage table die", 1, 6, default=None, group=_HIT, rolled_for=("body",))


@Tool(
    name="vehicle-combat",
    title="Vehicle Combat",
    summary="Find a vehicle's DCV and SPD with its driver, and roll what a hit costs it.",
    rule="vehicle-combat",
    options=(VELOCITY_DCV_OPTION,),
)
def vehicle_combat(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    values = _listed(ask) | given(size=ask.size, dex=ask.dex, spd=ask.spd, **{"def": ask.defense})
    vehicle = {key: row.value for key, row in vehicles.vehicle_rows(values, campaign).rows.items()}
    drive = driving.Drive(
        size=vehicle["size"],
        dex=vehicle["dex"],
        spd=vehicle["spd"],
        driver_dex=ask.driver_dex,
        driver_spd=ask.driver_spd,
        skilled=ask.skilled,
        noncombat=ask.noncombat,
        full_spd=ask.full_spd,
        velocity=ask.velocity,
    )
    found = driving.handling(drive, campaign)
    overdriven = Note("It counts as noncombat, and steers only on the driver's Phases.", "vehicle-combat#driving")
    outcome = Outcome(
        answer=f"The vehicle has DCV {found.dcv} and moves at SPD {found.spd}.",
        values=(
            Value("dcv", "DCV", found.dcv, lead=True),
            Value("spd", "SPD", found.spd, lead=ask.body is None),
            Value("dex", "Effective DEX", found.dex),
        ),
        steps=found.steps,
        notes=(overdriven,) * found.overdriven,
        blocks=(Handoff("Attack it", "to-hit", {"dcv": found.dcv}),),
    )
    if ask.body is not None:
        if ask.model and driving.body_taken(ask.body, vehicle["def"]) >= vehicle["body"]:
            wreck = Note(f"That is all of its {vehicle['body']} BODY: it breaks up or explodes.", _DAMAGE)
            outcome = replace(outcome, notes=(*outcome.notes, wreck))
        return _hit(outcome, ask.body, vehicle["def"], ask.die, campaign, random)
    if ask.die:
        raise RulesError("Give the BODY rolled too: the table is used only when some gets through.", "body")
    return outcome


def _listed(ask: Ask) -> dict[str, int]:
    if not (model := ask.model):
        return {}
    defense = model.defense if ask.front or model.side_defense is None else model.side_defense
    return {"size": model.size, "dex": model.dex, "spd": model.spd, "def": defense}


def _hit(outcome: Outcome, body: int, defense: int, die: int | None, campaign: Campaign, random: Random) -> Outcome:
    taken = driving.body_taken(body, defense)
    outcome = replace(
        outcome,
        answer=f"The vehicle's DEF {defense} stops the hit.",
        values=(*outcome.values, Value("body_taken", "BODY taken", taken, lead=True)),
        steps=(*outcome.steps, Step(f"{body} BODY less DEF {defense}", taken, _DAMAGE)),
    )
    if not taken:
        return outcome
    face = die or rolling.roll(rolling.d6s(1), random).total
    loss = driving.loss(face, campaign)
    return replace(
        outcome,
        answer=f"The vehicle takes {notation.number(taken)} BODY and loses {loss.name[0].lower()}{loss.name[1:]}.",
        values=(*outcome.values, Value("loses", "Loses", loss.id, loss.name, lead=True)),
        steps=(*outcome.steps, Step(f"A {face} on the damage table", loss.name, _DAMAGE)),
        blocks=(Faces("Damage table", (face,)), *outcome.blocks),
        rolled={} if die else {"die": face},
    )
