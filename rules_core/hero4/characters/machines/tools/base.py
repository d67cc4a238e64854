"""`base`: a base's size and points."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError, blaming
from rules_core.hero4.characters.machines import bases, sizes
from rules_core.hero4.characters.machines.bases import Place
from rules_core.hero4.characters.machines.tools import bill
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_SECTION, _SKILLS, _GEAR = "A reinforced section", "Secrecy and a lab", "Identical equipment"


@dataclass(frozen=True)
class Ask:
    area: int = fields.whole("Floor area in hexes", 1, 10**10, example="500")
    defense: int | None = fields.whole("DEF of the walls", 0, 999, default=None, example="6")
    body: int | None = fields.whole("BODY of the walls", 1, 999, default=None)
    grounds: int = fields.whole("Grounds, as a multiple of the area", 1, 10**9, default=1)
    location: Place = fields.choice("Location", bases.LOCATIONS, default="city")
    surroundings: tuple[Place, ...] = fields.several("Surroundings", bases.SURROUNDINGS, group="Location modifiers")
    section_area: int | None = fields.whole("Its area in hexes", 1, 10**10, default=None, group=_SECTION)
    section_defense: int = fields.whole("Extra DEF", 0, 999, default=0, group=_SECTION)
    section_body: int = fields.whole("Extra BODY", 0, 999, default=0, group=_SECTION)
    concealment: int | None = fields.whole("Concealment roll", 3, 50, default=None, group=_SKILLS)
    disguise: int | None = fields.whole("Disguise roll", 3, 50, default=None, group=_SKILLS)
    lab: int | None = fields.whole("The lab's roll", 3, 50, default=None, group=_SKILLS)
    equipment: int = fields.whole("Real cost of one", 0, 9999, default=0, group=_GEAR)
    copies: int = fields.whole("How many", 1, 10**6, default=1, group=_GEAR)
    other: int = bill.other_points("other Powers and personnel")


@Tool(
    name="base",
    title="Base Builder",
    summary="Work out a base's size and points, with its grounds, location, vault and fittings.",
    rule="base-characteristics",
)
def base(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    with blaming("area"):
        size = sizes.base_holding(ask.area, campaign)
    bought = bases.base_rows(bill.given(size=size.size, body=ask.body, **{"def": ask.defense}), campaign).rows
    points, steps = bill.total([*bill.working(bought), *_fittings(ask, size.size, campaign)], ask.other, "outfitting")
    area = notation.number(size.area)
    return Outcome(
        answer=f"This base of {area} hexes is built on {points} points.",
        values=(
            Value("points", "Base points", points, lead=True),
            Value("size", "Size", size.size, lead=True),
            *(Value(key, bought[key].name, bought[key].value) for key in ("def", "body")),
            *bill.dimensions(size),
        ),
        steps=(Step(f"The first Size to hold {ask.area:,} hexes", size.size, "base-size", size.ruling), *steps),
    )


def _fittings(ask: Ask, size: int, campaign: Campaign) -> Iterator[Step]:
    if grounds := bases.grounds_cost(ask.grounds, campaign):
        yield Step(f"Grounds {notation.times(ask.grounds)}", grounds, "base-size#grounds")
    yield from (Step(each.name, each.cost, "base-location") for each in (ask.location, *ask.surroundings) if each.cost)
    if ask.section_defense or ask.section_body:
        with blaming("section_area"):
            if ask.section_area is None:
                raise RulesError("Give the area of the reinforced section.")
            coverage = bases.partial_coverage(size, ask.section_area, campaign)
        cost = bases.section_cost(ask.section_defense, ask.section_body, coverage, campaign)
        yield Step(f"The section, with Partial Coverage ({notation.signed(coverage)})", cost, "partial-coverage")
    for kind, roll in bill.given(concealment=ask.concealment, disguise=ask.disguise, lab=ask.lab).items():
        with blaming(kind):
            cost = bases.skill_cost(kind, roll, campaign)
        yield Step(f"{kind.capitalize()} {roll}-", cost, "labs" if kind == "lab" else "base-location#hidden")
    if ask.equipment:
        cost = bases.copies_cost(ask.equipment, ask.copies, campaign)
        yield Step(f"{ask.copies:,} of a {ask.equipment}-point item", cost, "outfitting#equipment")
