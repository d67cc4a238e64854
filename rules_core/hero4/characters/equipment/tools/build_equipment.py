"""`build-weapon` and `build-armor`: what a piece of equipment costs in points."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError, blaming
from rules_core.hero4.characters.character_types import at_level
from rules_core.hero4.characters.equipment import armor, building
from rules_core.hero4.characters.equipment.building import Built, Design, Package
from rules_core.hero4.characters.equipment.stock import ARMOR, Armor, Listed
from rules_core.hero4.combat.sectional_defenses import COVERAGES, Coverage, chance_covered
from rules_core.hero4.powers.legality import warnings
from rules_core.hero4.powers.line.reader import LONGEST_LINE, read_line
from rules_core.hero4.powers.line.writer import write_line
from rules_core.hero4.powers.traits import traits
from rules_core.readings import ground
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Handoff, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_PACKAGES = {
    "melee": "Heroic melee weapon",
    "muscle-powered": "Heroic bow or sling",
    "gun": "Heroic gun",
    "superheroic": "Superheroic: a Focus only",
}
_HANDS = {"one": "One", "one-and-a-half": "One and a half", "two": "Two"}
_SHIFTS = {"ten-lower": "10 lower", "five-lower": "5 lower", "five-higher": "5 higher"}
_LOADING = {"full-phase": "Takes a full Phase", "carried-loaded": "A full Phase, but is carried loaded"}
_MASSES = {"none": "None", "quarter": "Quarter", "half": "Half", "normal": "Normal", "double": "Double"}
_MORE, _SHIELD = "Accuracy and other choices", "Or a shield"
_AS_CALCULATED = "Empty for the calculated figure."


@dataclass(frozen=True)
class WeaponAsk:
    power: str = fields.text("Attack", longest=LONGEST_LINE, example="2d6 HKA", help="With any Advantages.")
    package: Package = fields.choice("Built as", _PACKAGES, default="melee")
    hands: str | None = fields.choice("Hands", _HANDS, default=None)
    str_shift: str | None = fields.choice("STR Min", _SHIFTS, default=None, help=_AS_CALCULATED)
    shots: int | None = fields.whole("Shots", 1, 1000, default=None, shown_when={"package": ("gun", "superheroic")})
    thrown: bool = fields.flag("Can be thrown", shown_when={"package": ("melee",)})
    loading: Literal["full-phase", "carried-loaded"] | None = fields.choice(
        "Loading", _LOADING, default=None, shown_when={"package": ("muscle-powered",)}
    )
    ocv: int = fields.whole("OCV bonus", 0, 20, default=0, group=_MORE)
    range_mod: int = fields.whole("R Mod bonus", 0, 20, default=0, group=_MORE)
    not_independent: bool = fields.flag("Not Independent", group=_MORE)


@Tool(
    name="build-weapon",
    title="Build a Weapon",
    summary="Cost a sword, bow or gun with the book's package of Limitations, and find its STR Min.",
    rule=building.WEAPON_RULE,
    aliases=("weapon builder", "magic weapon cost"),
)
def build_weapon(ask: WeaponAsk, campaign: Campaign, _: Random) -> Outcome:
    with blaming("power"):
        reading = read_line(ask.power, campaign)
        if "attack" not in traits(reading.build, campaign).tags:
            raise RulesError("A weapon is an attack, such as 2d6 HKA or 1d6+1 RKA.")
        design = Design(
            attack=reading.build,
            package=ask.package,
            hands=ask.hands,
            shift=ask.str_shift,
            shots=ask.shots,
            thrown=ask.thrown,
            loading=ask.loading,
            independent=not ask.not_independent,
            ocv=ask.ocv,
            range_levels=ask.range_mod,
        )
        built = building.build_weapon(design, campaign)
    levels = [f"{notation.signed(size)} {name}" for name, size in (("OCV", ask.ocv), ("R Mod", ask.range_mod)) if size]
    outcome = _priced("The weapon", built, campaign, " and ".join(levels))
    return replace(outcome, notes=(*reading.doubts, *outcome.notes))


@dataclass(frozen=True)
class ArmorAsk:
    armor: Armor | None = fields.choice("Listed armor", Listed(ARMOR), default=None, example="chain")
    pd: int | None = fields.whole("Resistant PD", 0, 40, default=None, help="Replaces the listed figure.")
    ed: int | None = fields.whole("Resistant ED", 0, 40, default=None, help="Replaces the listed figure.")
    coverage: Coverage | None = fields.choice("Covers", COVERAGES, default=None, help="Empty for the whole body.")
    mass: str | None = fields.choice("Mass", _MASSES, default=None)
    superheroic: bool = fields.flag("Superheroic: a Focus only")
    not_independent: bool = fields.flag("Not Independent")
    shield: int | None = fields.whole("Shield's DCV", 1, 20, default=None, group=_SHIELD, help="In place of armor.")
    str_shift: str | None = fields.choice(
        "Its STR Min", dict(list(_SHIFTS.items())[1:]), default=None, group=_SHIELD, help=_AS_CALCULATED
    )


@Tool(
    name="build-armor",
    title="Build Armor or a Shield",
    summary="Find the weight, coverage and cost of a suit of armor, or the cost and STR Min of a shield.",
    rule=building.ARMOR_RULE,
    aliases=("armor weight calculator", "armor builder", "shield builder"),
)
def build_armor(ask: ArmorAsk, campaign: Campaign, _: Random) -> Outcome:
    terms = {"independent": not ask.not_independent, "heroic": not ask.superheroic}
    if ask.shield:
        built = building.build_shield(ask.shield, ask.str_shift, campaign, **terms)
        return _priced(f"A shield of {notation.signed(ask.shield)} DCV", built, campaign)
    if ask.str_shift:
        raise RulesError("Only a shield has a STR Min. Give its DCV.", "shield")
    listed = armor.worn(ask.armor) if ask.armor else armor.Suit(0, 0)
    pd, ed = listed.pd if ask.pd is None else ask.pd, listed.ed if ask.ed is None else ask.ed
    if not pd + ed:
        raise RulesError("Choose an armor, or give its PD and ED or a shield's DCV.", "pd")
    suit = armor.Suit(pd, ed, ask.mass or listed.mass, ask.coverage)
    kg, covered = armor.suit_kg(suit, campaign), chance_covered(suit.locations)
    weight = f"{notation.decimal(kg)} kg"
    outcome = _priced(f"Armor of {pd} PD/{ed} ED, {weight},", building.build_armor(suit, campaign, **terms), campaign)
    label = f"Weight at DEF {max(pd, ed)}, Mass {_MASSES[suit.mass].lower()}"
    return replace(
        outcome,
        values=(
            Value("kg", "Weight", kg, weight, lead=True),
            *outcome.values,
            Value("locations", "Covers locations", suit.locations),
            Value("chance", "Share of hits covered", covered, notation.percent(covered)),
        ),
        steps=(Step(label, weight, f"{armor.RULE}#weight", ground(armor.WEIGHT_RULING, campaign)), *outcome.steps),
    )


def _priced(what: str, built: Built, campaign: Campaign, levels: str = "") -> Outcome:
    """A line cannot hold a weapon's `levels`, so with any it is not handed on."""
    values = [
        Value("real", "Real cost", built.real, lead=True),
        Value("active", "Active Points", built.active, lead=True),
        *([] if built.str_min is None else [Value("str_min", "STR Min", built.str_min, lead=True)]),
        Value("limitations", "Limitations", -built.limitations, notation.signed(-built.limitations)),
    ]
    needs = "" if built.str_min is None else f", with STR Min {built.str_min}"
    answer = f"{what} is {built.active} Active Points and {built.real} Real{needs}."
    if built.build is None:
        return Outcome(answer=answer, values=tuple(values), steps=built.steps)
    line = write_line(built.build, campaign)
    return Outcome(
        answer=answer,
        values=(*values, Value("line", "In full", line, f"{line}; with {levels}" if levels else None)),
        steps=built.steps,
        # These packages are the heroic rules, whatever the campaign.
        notes=tuple(warnings(built.build, at_level(campaign, heroic=True))),
        blocks=() if levels else (Handoff("Change it in the Power Builder", "cost", {"power": line}),),
    )
