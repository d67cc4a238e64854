"""How far a built Power reaches, and what it does as an attack."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from fractions import Fraction
from math import prod

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.combat import damage_classes
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.damage_taken import Attack
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import CUSTOM, Build
from rules_core.hero4.powers.costing import Cost, cost
from rules_core.hero4.powers.specs import MODIFIERS, POWERS
from rules_core.hero4.powers.traits import traits
from rules_core.notation import inches
from rules_core.readings import ground, other_reading
from rules_core.toolkit.outcome import Step

ALTERS_DAMAGE = "alters-damage"
_REACHES = {"self": "Self only", "none": "None", "sight": "Line of sight", "unlimited": "Unlimited"}


@dataclass(frozen=True)
class RangeFigures:
    inches_per_point: int
    before_advantages: tuple[str, ...] = ()


RANGE = Figures("hero4/figures/power-range", RangeFigures)


@dataclass(frozen=True)
class Range:
    """`inches` is None where the range is no distance."""

    inches: int | None
    words: str
    steps: tuple[Step, ...] = ()


def _options(build: Build, campaign: Campaign) -> Iterator[parts.Priced]:
    yield from parts.priced(POWERS.get(build.power, campaign), build.settings, campaign)
    for modifier in build.modifiers:
        if modifier.id != CUSTOM:
            yield from parts.priced(MODIFIERS.get(modifier.id, campaign), modifier.settings, campaign)


def levels(build: Build, tag: str, campaign: Campaign) -> int:
    """How many units the build has of the parts that bear `tag`."""
    return int(sum(each.units for each in _options(build, campaign) if tag in each.effects.tags))


def range_of(build: Build, priced: Cost, campaign: Campaign) -> Range:
    reach = traits(build, campaign).range
    if reach != "ranged":
        reading = POWERS.get(build.power, campaign).grounds.get("range")
        steps = (Step("Range", _REACHES[reach], "using-powers", reading),) if reading else ()
        return Range(None, _REACHES[reach], steps)
    per_point = RANGE.get(campaign).inches_per_point
    factor = prod(each.effects.range_times ** int(each.units) for each in _options(build, campaign))
    points, what, ruling = _points_for_range(build, priced, campaign)
    farthest = points * per_point * factor
    label = f"Range: {points} {what} × {inches(per_point)}" + f" × {factor:,}" * (factor > 1)
    return Range(farthest, inches(farthest), (Step(label, inches(farthest), "using-powers", ruling),))


def _points_for_range(build: Build, priced: Cost, campaign: Campaign) -> tuple[int, str, str | None]:
    """The points, what they are, and the ruling or reading that counts them so."""
    ruling = "range-by-active-points" if priced.active != priced.base else None
    if ruling and build.power in RANGE.get(campaign).before_advantages:
        return priced.base, "base points", ground(ruling, campaign)
    if build.power == "clairsentience" and (reading := other_reading("clairsentience-range", campaign)):
        settings = {key: each for key, each in build.settings.items() if key != "range"}
        return cost(replace(build, settings=settings), campaign).active, "Active Points without doubling", reading
    return priced.active, "Active Points", ruling


def damage_classes_of(build: Build, campaign: Campaign) -> int | None:
    """Counts only the Advantages that change how the target takes the damage. None for a Power without dice."""
    power = POWERS.get(build.power, campaign)
    main = parts.main_part(power)
    if not main or power.parts[main].shape != "dice" or "attack" not in traits(build, campaign).tags:
        return None
    counted = [each for each in build.modifiers if each.id != CUSTOM]
    counted = [each for each in counted if ALTERS_DAMAGE in MODIFIERS.get(each.id, campaign).effects.tags]
    options = parts.priced(power, build.settings, campaign)
    kept = {each.id for each in options if each.times != 1 or ALTERS_DAMAGE in each.effects.tags}
    kept |= {main, *(key for key, part in power.parts.items() if part.required)}
    bare = replace(
        build,
        settings={key: setting for key, setting in build.settings.items() if key in kept},
        modifiers=tuple(counted),
        additions=tuple(replace(each, modifiers=()) for each in build.additions),
    )
    priced = cost(bare, campaign)
    by_points = damage_classes.classes_for_points(priced.bought, campaign)
    # Hand-to-Hand Attack is cheaper than other dice, but they hit as hard.
    classes = _dice_classes(priced, campaign) if power.damage else by_points
    return damage_classes.classes_with_advantages(classes, priced.pieces[0].advantages, campaign)


def _dice_classes(priced: Cost, campaign: Campaign) -> Fraction:
    power = POWERS.get(priced.pieces[0].build.power, campaign)
    settings = (piece.build.settings.get(parts.main_part(power)) for piece in priced.pieces)
    each = (damage_classes.classes_for_dice(parts.dice_of(power, dice), campaign) for dice in settings if dice)
    return sum(each, Fraction(0))


@dataclass(frozen=True)
class Blast:
    """The damage of a Power at full strength, before any STR is added."""

    dice: DamageDice
    attack: Attack
    increased_multiplier: int
    reduced_penetration: bool


def damage_args(blast: Blast) -> dict[str, object]:
    """For the `damage` tool."""
    args = {"dice": str(blast.dice), "increased_multiplier": blast.increased_multiplier, **asdict(blast.attack)}
    return {name: value for name, value in (args | {"reduced_penetration": blast.reduced_penetration}).items() if value}


def blast_of(build: Build, priced: Cost, campaign: Campaign) -> Blast | None:
    power = POWERS.get(build.power, campaign)
    if power.damage is None:
        return None
    dice = parts.dice_of(power, build.settings[parts.main_part(power)])
    if build.additions:
        dice = damage_classes.dice_for_classes(_dice_classes(priced, campaign), power.damage, campaign)
    tags = traits(build, campaign).tags
    attack = Attack(
        kind=power.damage,
        armor_piercing="armor-piercing" in tags,
        penetrating="penetrating" in tags,
        nnd="nnd" in tags,
        avld="avld" in tags and "nnd" not in tags,
        stun_only="stun-only" in tags,
    )
    return Blast(dice, attack, levels(build, "stun-multiplier", campaign), "reduced-penetration" in tags)
