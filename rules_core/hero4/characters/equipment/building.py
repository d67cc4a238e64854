"""Weapons, armor and shields bought with points, under the book's packages of Limitations."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.equipment import wielding
from rules_core.hero4.characters.equipment.armor import Suit
from rules_core.hero4.characters.equipment.figures import BUILDING
from rules_core.hero4.powers import costing, str_minimum
from rules_core.hero4.powers.build import CUSTOM, Build, Modifier
from rules_core.hero4.powers.specs import MODIFIERS
from rules_core.toolkit.outcome import Step

WEAPON_RULE, ARMOR_RULE = "building-weapons", "building-armor"
Package = Literal["melee", "muscle-powered", "gun", "superheroic"]


@dataclass(frozen=True, kw_only=True)
class Design:
    """`hands` and `shift` are grades of Weapon Hands and STR Minimum. `ocv` and `range_levels` are bought as levels."""

    attack: Build
    package: Package
    hands: str | None = None
    shift: str | None = None
    shots: int | None = None
    thrown: bool = False
    loading: Literal["full-phase", "carried-loaded"] | None = None
    independent: bool = True
    ocv: int = 0
    range_levels: int = 0


@dataclass(frozen=True)
class Built:
    """`build` is None for a shield, and leaves out a weapon's levels. `limitations` is their total size."""

    build: Build | None
    active: int
    limitations: Fraction
    real: int
    steps: tuple[Step, ...]
    str_min: int | None = None


def build_weapon(design: Design, campaign: Campaign) -> Built:
    """What the attack's own line already has, such as a Focus, outranks the package."""
    _refuse_misfits(design)
    figures, attack = BUILDING.get(campaign), design.attack
    given = {each.id for each in attack.modifiers} - {CUSTOM}
    added = (each for each in _package(design, campaign) if each.id not in given)
    build = replace(attack, modifiers=(*attack.modifiers, *added))
    bare = costing.cost(attack, campaign).base
    levels = [
        (f"{notation.signed(design.ocv)} OCV, as Combat Levels", design.ocv * figures.points_per_ocv),
        (f"{notation.signed(design.range_levels)} against range", design.range_levels * figures.points_per_range_level),
    ]
    piece, cost_steps = costing.modified(build, bare + sum(points for _, points in levels), campaign)
    steps = [Step("The attack's base cost", bare, "buying-powers")]
    steps += [Step(label, points, f"{WEAPON_RULE}#superheroic") for label, points in levels if points]
    minimum, minimum_steps = _str_minimum(design, piece.active, campaign)
    return Built(build, piece.active, piece.limitations, piece.real, (*steps, *cost_steps, *minimum_steps), minimum)


def _refuse_misfits(design: Design) -> None:
    package, attack = design.package, design.attack
    owned = package != "superheroic" and any(attack.modifier(each) for each in (str_minimum.ID, "weapon-hands"))
    faults = [
        ("power", attack.additions, "Give one attack, without a partly limited addition."),
        ("power", owned, "Leave STR Min and hands out of the line: the fields below set them."),
        ("hands", package == "superheroic" and design.hands, "Hands are a Limitation only in a heroic package."),
        ("hands", package == "muscle-powered" and design.hands not in (None, "two"), "A bow takes both hands."),
        ("str_shift", package == "superheroic" and design.shift, "A superheroic weapon has no STR Min."),
        ("thrown", design.thrown and package != "melee", "Only the melee package can be thrown."),
        ("loading", design.loading and package != "muscle-powered", "Loading time is for a muscle-powered weapon."),
        ("shots", design.shots and package in ("melee", "muscle-powered"), "Shots are for a gun."),
        ("shots", package == "gun" and not (design.shots or attack.modifier("charges")), "Give the size of its clip."),
    ]
    for field, broken, message in faults:
        if broken:
            raise RulesError(message, field)


def _basis(design: Design) -> str:
    return "third" if design.package == "gun" else "half"


def _package(design: Design, campaign: Campaign) -> Iterator[Modifier]:
    bow = design.package == "muscle-powered"
    if design.thrown:
        yield Modifier(id="can-be-thrown")
    if design.shots or bow:
        yield Modifier(id="charges", settings={"charges": design.shots or 1} | ({"recoverable": True} if bow else {}))
    yield Modifier(id="focus", settings={"kind": "oaf"})
    if design.package == "superheroic":
        return
    if design.independent:
        yield Modifier(id="independent")
    shift = {"shift": design.shift} if design.shift else {}
    yield Modifier(id=str_minimum.ID, settings={"basis": _basis(design), **shift})
    if design.package != "melee":
        yield Modifier(id="str-adds-no-damage")
    if (hands := "two" if bow else design.hands) and hands != "one":
        yield Modifier(id="weapon-hands", settings={"hands": hands})
    if bow and not design.attack.modifier("concentrate"):
        yield Modifier(id=CUSTOM, note="Half DCV to aim", value=BUILDING.get(campaign).bow_concentration)
    if design.loading:
        halved = {"start-up": True} if design.loading == "carried-loaded" else {}
        yield Modifier(id="extra-time", settings={"time": "phase", **halved})


def _str_minimum(design: Design, active: int, campaign: Campaign) -> tuple[int | None, list[Step]]:
    """For its usual grip, followed in the steps by the other ways to hold it."""
    if design.package == "superheroic":
        return None, []
    figures, rule, gun = wielding.FIGURES.get(campaign), str_minimum.RULE, design.package == "gun"
    base = str_minimum.calculated(active, _basis(design), campaign)
    shift = BUILDING.get(campaign).str_shifts[design.shift] if design.shift else 0
    hands = design.hands or "one"
    shouldered = gun and hands == "two"
    minimum = max(base + shift - shouldered * figures.rifle_one_hand, 0)
    steps = [Step("STR Min as calculated", base, rule)]
    if minimum != base:
        steps.append(Step("STR Min as built", minimum, rule, wielding.GUN_RULING if shouldered else None))
    grips = [
        ("in two hands", figures.melee_second_hand, not gun and hands == "one-and-a-half"),
        ("in two hands", figures.pistol_second_hand, gun and hands == "one"),
        ("in one hand", figures.hand_and_a_half_gun_one_hand, gun and hands == "one-and-a-half"),
        ("in one hand", figures.rifle_one_hand, shouldered),
        ("for a single shot", -figures.autofire, gun and design.attack.modifier("autofire") is not None),
    ]
    steps += [Step(f"STR Min {how}", max(minimum + by, 0), f"{wielding.RULE}#grip") for how, by, fits in grips if fits]
    return minimum, steps


def build_armor(suit: Suit, campaign: Campaign, *, independent: bool = True, heroic: bool = True) -> Built:
    """Partial coverage is priced as the Activation Roll that it matches."""
    modifiers = [Modifier(id="focus", settings={"kind": "oif"})]
    if heroic:
        modifiers += [Modifier(id="independent")] * independent
        modifiers += [Modifier(id="real-armor"), Modifier(id="armor-mass", settings={"mass": suit.mass})]
    if suit.coverage:
        modifiers.append(Modifier(id="activation", settings={"roll": suit.coverage.activation}))
    build = Build(power="armor", settings={"pd": suit.pd, "ed": suit.ed}, modifiers=tuple(modifiers))
    priced = costing.cost(build, campaign)
    return Built(build, priced.active, priced.pieces[0].limitations, priced.real, priced.steps)


def build_shield(
    dcv: int, shift: str | None, campaign: Campaign, *, independent: bool = True, heroic: bool = True
) -> Built:
    figures, rule = BUILDING.get(campaign), f"{ARMOR_RULE}#shields"
    if shift == "ten-lower" or (shift and not heroic):
        raise RulesError("A shield's STR Min moves one step at most, and only in the heroic package.", "str_shift")
    values = {"OAF": MODIFIERS.get("focus", campaign).parts["kind"].grades["oaf"].value}
    minimum = None
    if heroic:
        parts = MODIFIERS.get(str_minimum.ID, campaign).parts
        minimum = figures.shield_str_base + figures.shield_str_per_dcv * dcv + figures.str_shifts.get(shift or "", 0)
        values |= {"Independent": MODIFIERS.get("independent", campaign).value} if independent else {}
        shifted = parts["shift"].grades[shift].value if shift else 0
        values[f"STR Min {minimum}"] = parts["basis"].grades["half"].value + shifted
    active, limitations = dcv * figures.points_per_shield_dcv, -sum(values.values(), Fraction(0))
    real = costing.real_cost(active, limitations)
    steps = (
        Step(f"Active Points for {notation.signed(dcv)} DCV", active, rule),
        *(Step(label, notation.signed(value), rule) for label, value in values.items()),
        Step(f"Real cost: {active} / {notation.number(1 + limitations)}", real, "power-limitations"),
    )
    return Built(None, active, limitations, real, steps, minimum)
