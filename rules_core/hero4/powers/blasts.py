"""What a built Power does as an attack: its dice, its Damage Classes and how it meets defenses."""

from dataclasses import asdict, dataclass, replace
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.hero4.combat import damage_classes
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.damage_taken import Attack
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import CUSTOM, Build
from rules_core.hero4.powers.costing import Cost, cost
from rules_core.hero4.powers.specs import MODIFIERS, POWERS
from rules_core.hero4.powers.traits import options_of, traits

ALTERS_DAMAGE = "alters-damage"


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
    increase = sum(each.units for each in options_of(build, campaign) if "stun-multiplier" in each.effects.tags)
    return Blast(dice, attack, int(increase), "reduced-penetration" in tags)
